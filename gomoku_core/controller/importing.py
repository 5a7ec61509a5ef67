"""Reads games into the explorer, and hands them to the page a batch at a time."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from gomoku_core.controller.collection import Collection
from gomoku_core.controller.files import Answer, Files
from gomoku_core.controller.jobs import EndSlice, Job, Tools
from gomoku_core.controller.match.source import key_of
from gomoku_core.controller.mode import Context, Result
from gomoku_core.controller.protocol.replies import BadGame, Imported, StoredBatch, describe_refusal
from gomoku_core.controller.protocol.study import ImportGames, OwnGame
from gomoku_core.errors import GomokuError
from gomoku_core.formats.draft import Draft, Entry, in_game, later
from gomoku_core.formats.recognition import scan
from gomoku_core.formats.stored import load_record
from gomoku_core.game import Player, Seat
from gomoku_core.rules import DEFAULT_SIZE
from gomoku_core.steps import Steps, scaled, silently
from gomoku_core.study.batches import MOST_GAMES, Batch
from gomoku_core.study.played import Played, played

_SHARE_TO_SCAN = 0.15


@dataclass(frozen=True)
class ImportJob(Job):
    kind = "import"

    collection: Collection
    command: ImportGames
    data: bytes

    def run(self, tools: Tools) -> Iterator[object]:
        yield from scaled(self.collection.read(), 0, 0)
        importer, start = _Importer(self.collection, self.command["skip"]), 0
        for file in self.command["files"]:
            end = start + file["length"]
            begins, share = start / (len(self.data) or 1), file["length"] / (len(self.data) or 1)
            yield from importer.read_file(file["name"], self.data[start:end], begins, share)
            start = end
        own = [partial(_own_game, game, self.command["me"]) for game in self.command["own_games"]]
        yield from importer.read("", [Entry(later(each)) for each in own], 0, 1)
        yield importer.report(is_last=True)


def start(context: Context, command: ImportGames, files: Files) -> Result:
    return files.start(ImportJob(context.collection or Collection(), command, context.data))


class _Importer:
    def __init__(self, collection: Collection, skip: int) -> None:
        self._explorer, self._skip, self._read = collection.explorer, skip, 0
        self._games: dict[bytes, Played] = {}
        self._known, self._bad = 0, list[BadGame]()

    def read_file(self, name: str, data: bytes, begins: float, share: float) -> Iterator[object]:
        scanning = share * _SHARE_TO_SCAN
        try:
            entries = yield from scaled(scan(data, DEFAULT_SIZE), begins, scanning)
        except GomokuError as error:
            self._bad.append(BadGame(file=name, refusal=describe_refusal(error)))
        else:
            yield from self.read(name, entries, begins + scanning, share - scanning)

    def read(
        self, name: str, entries: list[Entry], begins: float, share: float
    ) -> Iterator[object]:
        for index, entry in enumerate(entries):
            self._read += 1
            if self._read <= self._skip:
                continue
            try:
                yield from self._add(entry)
            except GomokuError as error:
                placed = in_game(error, index, entries)
                self._bad.append(BadGame(file=name, refusal=describe_refusal(placed)))
            yield begins + share * index / len(entries)
            if self._read % MOST_GAMES == 0:
                yield from (self.report(is_last=False), EndSlice())

    def report(self, is_last: bool) -> Answer:
        by_size, batches = defaultdict[int, list[Played]](list), list[StoredBatch]()
        for game in self._games.values():
            by_size[game.size].append(game)
        for batch in map(Batch.of, by_size.values()):
            self._explorer.add_batch(batch)
            text = batch.stored()
            batches.append(StoredBatch(key=key_of(text.encode()), text=text, games=len(batch)))
        news = Imported(
            batches=batches, read=self._read, known=self._known, bad=self._bad, is_last=is_last
        )
        self._games, self._known, self._bad = {}, 0, []
        return Answer({"imported": news}, is_last)

    def _add(self, entry: Entry) -> Steps[None]:
        game = played((yield from silently(entry.load())))
        if game in self._explorer or game.fingerprint in self._games:
            self._known += 1
        else:
            self._games[game.fingerprint] = game


def _own_game(game: OwnGame, me: str) -> Draft:
    record = load_record(game["record"])
    has_ai = any(seat.player is Player.AI for seat in record.seats)

    def named(seat: Seat) -> Seat:
        name = f"AI {seat.level}" if seat.player is Player.AI else me if has_ai else ""
        return replace(seat, name=seat.name or name)

    record.seats, record.date = (named(record.seats[0]), named(record.seats[1])), game["date"]
    return Draft(record, record.rule)
