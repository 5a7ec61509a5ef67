"""Opening and writing files, as jobs with progress. A bad file leaves the game as it was."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from gomoku_core import formats
from gomoku_core.controller.jobs import Job, Tools
from gomoku_core.controller.match.match import Match
from gomoku_core.controller.mode import UNCHANGED, Result
from gomoku_core.controller.protocol.commands import FileCommand
from gomoku_core.controller.protocol.replies import Extras, ListedGame
from gomoku_core.controller.saving import name_by_content
from gomoku_core.errors import GomokuError
from gomoku_core.formats.draft import Draft, Entry, Layout
from gomoku_core.formats.losses import losses
from gomoku_core.formats.recognition import scan
from gomoku_core.formats.sgf.writer import write_game
from gomoku_core.game import Game, Record
from gomoku_core.rules import DEFAULT_SIZE

_FIRST_PAGE = 50


class _File(NamedTuple):
    entries: list[Entry]
    fingerprint: bytes

    layout: Layout | None
    """How its lines were read, if they can be read in two ways. Only then is `data` kept."""

    data: bytes


class _Answer(NamedTuple):
    extras: Extras


@dataclass(frozen=True)
class _ReadJob(Job):
    kind = "file"

    data: bytes
    layout: Layout | None

    def run(self, tools: Tools) -> Iterator[object]:
        data = self.data
        entries = yield from scan(data, DEFAULT_SIZE, self.layout)
        layout = self.layout or next((each.layout for each in entries if each.layout), None)
        file = _File(entries, b"%d %b" % (len(data), data[:100_000]), layout, data * bool(layout))
        yield file
        following = _PickJob(file, 0) if len(entries) == 1 else _SearchJob(file, "", _FIRST_PAGE)
        yield from following.run(tools)


@dataclass(frozen=True)
class _SearchJob(Job):
    kind = "file"

    file: _File
    text: str
    most: int

    def run(self, tools: Tools) -> Iterator[object]:
        entries, words = self.file.entries, self.text.casefold().split()
        games, matches = list[ListedGame](), 0
        for index, (_, players, title, date, result, _) in enumerate(entries):
            if words and index % 500 == 0:
                yield index / len(entries)
            heading = " ".join([*players, title, date, result]).casefold() if words else ""
            if all(word in heading for word in words) and (matches := matches + 1) <= self.most:
                games.append(
                    ListedGame(
                        index=index, players=[*players], title=title, date=date, result=result
                    )
                )
        yield _Answer({"listing": {"total": len(entries), "matches": matches, "games": games}})


@dataclass(frozen=True)
class _PickJob(Job):
    kind = "file"

    file: _File
    index: int

    def run(self, tools: Tools) -> Iterator[object]:
        if self.index not in range(len(self.file.entries)):
            raise GomokuError("read.no_game")
        draft = yield from self.file.entries[self.index].load()
        name_by_content(draft.record, b"%d %b" % (self.index, self.file.fingerprint))
        yield draft


@dataclass(frozen=True)
class _ExportJob(Job):
    kind = "file"

    record: Record
    shown: Record
    to: str

    def run(self, tools: Tools) -> Iterator[object]:
        """SGF holds the whole tree. The others hold the line that is shown."""
        to = self.to
        text = (
            (yield from write_game(self.record)) if to == "sgf" else formats.write(self.shown, to)
        )
        yield _Answer({"exported": {"format": to, "text": text, "lost": losses(self.record, to)}})


class Files:
    """Its job goes before a mode's."""

    def __init__(self) -> None:
        self.job: Job | None = None
        self._file = _NO_FILE
        self._salvaged: Match | None = None

    def handle(self, command: FileCommand, data: bytes, game: Game) -> Result:
        file, salvaged = self._file, self._salvaged
        match command["type"]:
            case "read":
                self._file, self._salvaged, self.job = _NO_FILE, None, _ReadJob(data, None)
            case "reread":
                self._salvaged, self.job = None, _ReadJob(file.data, command["layout"])
            case "search":
                self.job = _SearchJob(file, command["text"], command["most"])
            case "pick":
                self._salvaged, self.job = None, _PickJob(file, command["index"])
            case "export":
                shown = game.record.with_line(game.line)
                self.job = _ExportJob(game.record, shown, command["format"])
            case "salvage":
                if not salvaged:
                    raise GomokuError("read.no_game")
                self._salvaged = None
                salvaged.game.node.children.clear()
                return _study(salvaged)
        return UNCHANGED

    def on_report(self, report: _File | _Answer | Draft | GomokuError) -> Result:
        if isinstance(report, _File):
            self._file = report
            return Result("none", extras={"layout": report.layout} if report.layout else None)
        self.job = None
        if isinstance(report, _Answer):
            return Result("none", extras=report.extras)
        if isinstance(report, GomokuError):
            raise report
        try:
            return _study(_imported(report.open(), report))
        except GomokuError as error:
            self._salvaged = _imported(report.salvage(), report)
            moves = self._salvaged.head.moves
            return Result(
                "none", extras={"salvageable_moves": moves} if moves else None, refusal=error
            )


_NO_FILE = _File([], b"", None, b"")


def _imported(game: Game, draft: Draft) -> Match:
    return Match(game, is_imported=True, is_rule_guessed=not draft.stated_rule)


def _study(match: Match) -> Result:
    if match.is_library:
        match.game.seek(0)
    return Result(match=match, mode="study")
