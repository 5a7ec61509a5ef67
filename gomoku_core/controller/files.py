"""Opening and writing files, as jobs with progress. A bad file leaves the game as it was."""

from functools import partial

from gomoku_core import formats
from gomoku_core.controller.protocol.replies import ListedGame
from gomoku_core.controller.room import Room, Work
from gomoku_core.controller.saving import name_by_content
from gomoku_core.controller.scenes.study import StudyScene
from gomoku_core.controller.table import Table
from gomoku_core.errors import GomokuError
from gomoku_core.formats.draft import Entry, Layout
from gomoku_core.formats.losses import losses
from gomoku_core.formats.recognition import scan
from gomoku_core.formats.sgf.writer import write_game
from gomoku_core.rules import DEFAULT_SIZE

_FIRST_PAGE = 50


class Files:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._entries: list[Entry] = []
        self._salvaged: Table | None = None
        self._fingerprint = b""
        self._ambiguous = b""
        """The last file, if its lines can be read in two ways."""

    def read(self, data: bytes, layout: Layout | None = None) -> Work:
        self._entries, self._salvaged = [], None
        self._entries = yield from scan(data, DEFAULT_SIZE, layout)
        self._fingerprint = b"%d %b" % (len(data), data[:100_000])
        layout = layout or next((each.layout for each in self._entries if each.layout), None)
        self._ambiguous = data if layout else b""
        self._room.reply["layout"] = layout
        yield from self.pick(0) if len(self._entries) == 1 else self.search("", _FIRST_PAGE)

    def reread(self, layout: Layout) -> Work:
        return self.read(self._ambiguous, layout)

    def search(self, text: str, most: int) -> Work:
        words, games, matches = text.casefold().split(), list[ListedGame](), 0
        for index, (_, players, title, date, result, _) in enumerate(self._entries):
            if words and index % 500 == 0:
                yield index / len(self._entries)
            heading = " ".join([*players, title, date, result]).casefold() if words else ""
            if all(word in heading for word in words) and (matches := matches + 1) <= most:
                games.append(
                    ListedGame(
                        index=index, players=[*players], title=title, date=date, result=result
                    )
                )
        self._room.reply["listing"] = {
            "total": len(self._entries),
            "matches": matches,
            "games": games,
        }
        self._room.change()

    def pick(self, index: int) -> Work:
        if index not in range(len(self._entries)):
            raise GomokuError("read.no_game")
        self._salvaged = None
        draft = yield from self._entries[index].load()
        name_by_content(draft.record, b"%d %b" % (index, self._fingerprint))
        table_for = partial(Table, is_imported=True, is_rule_guessed=not draft.stated_rule)
        try:
            game = draft.open()
        except GomokuError:
            self._salvaged = table_for(draft.salvage())
            self._room.reply["salvageable_moves"] = self._salvaged.head.moves or None
            raise
        self._open(table_for(game))

    def salvage(self) -> None:
        if not (table := self._salvaged):
            raise GomokuError("read.no_game")
        self._salvaged = None
        table.game.node.children.clear()
        self._open(table)

    def export(self, to: str) -> Work:
        """SGF holds the whole tree. The others hold the line that is shown."""
        game = self._room.scene.game
        if to == "sgf":
            text = yield from write_game(game.record)
        else:
            text = formats.write(game.record.with_line(game.line), to)
        self._room.reply["exported"] = {"format": to, "text": text, "lost": losses(game.record, to)}
        self._room.change()

    def _open(self, table: Table) -> None:
        if table.is_library:
            table.game.seek(0)
        self._room.seat(table, StudyScene(self._room))
