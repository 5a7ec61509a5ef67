"""Reads files of games for the explorer, a few thousand games at a time."""

from collections import defaultdict
from typing import TypedDict

from gomoku_core.controller.collection import Collection
from gomoku_core.controller.protocol.replies import Refusal, describe_refusal
from gomoku_core.errors import GomokuError
from gomoku_core.formats.draft import Entry, in_game
from gomoku_core.formats.recognition import scan
from gomoku_core.rules import DEFAULT_SIZE
from gomoku_core.steps import Steps, scaled
from gomoku_core.study.batches import MAX_BATCH_GAMES, Batch
from gomoku_core.study.played import Played, played_entry

_SHARE_TO_SCAN = 0.25
"""Roughly how much of a file's time goes to finding its games, for the progress bar."""


class StoredBatch(TypedDict):
    """Some of an import's games. The page never looks inside `text`."""

    key: str
    import_id: str
    text: str
    games: int


class BadGame(TypedDict):
    file: str
    refusal: Refusal


class ImportReport(TypedDict):
    """What is new since the last report. Only `read` counts from the start of the import."""

    batches: list[StoredBatch]
    read: int
    added: int
    known: int
    bad: list[BadGame]
    is_last: bool


class Importer:
    """An import stores every game of its files, even one that another import has too.

    So removing one import never takes a game from another. The explorer counts each game once.
    """

    def __init__(self, import_id: str, files: list[tuple[str, bytes]], collection: Collection):
        self._id, self._files, self._collection = import_id, files, collection
        self._file_index = self._entry_index = self._read = 0
        self._entries: list[Entry] | None = None
        self._seen: set[bytes] = set()
        self._games: list[Played] = []
        self._bad: list[BadGame] = []
        self._repeats = 0

    def read_more(self, skip: int) -> Steps[ImportReport]:
        """Read up to the next multiple of `MAX_BATCH_GAMES`, skipping the first `skip` games."""
        end = (max(skip, self._read) // MAX_BATCH_GAMES + 1) * MAX_BATCH_GAMES
        while self._file_index < len(self._files) and self._read < end:
            name, data = self._files[self._file_index]
            try:
                if self._entries is None:
                    share = _SHARE_TO_SCAN / len(self._files)
                    self._entries = yield from scaled(
                        scan(data, DEFAULT_SIZE), self._done(0), share
                    )
                    self._files[self._file_index] = name, b""  # Frees memory for the batches.
                elif self._entry_index < len(self._entries):
                    if self._read >= skip:
                        yield from self._add(self._entries)
                        yield self._done(self._entry_index / len(self._entries))
                    self._read, self._entry_index = self._read + 1, self._entry_index + 1
                else:
                    self._file_index, self._entry_index = self._file_index + 1, 0
                    self._entries = None
            except GomokuError as error:
                self._bad.append(BadGame(file=name, refusal=describe_refusal(error)))
                self._entries = []
        return self._report()

    def _done(self, share_of_games: float) -> float:
        in_file = share_of_games and _SHARE_TO_SCAN + (1 - _SHARE_TO_SCAN) * share_of_games
        return (self._file_index + in_file) / len(self._files)

    def _add(self, entries: list[Entry]) -> Steps[None]:
        try:
            game = yield from played_entry(entries[self._entry_index])
        except GomokuError as error:
            refusal = describe_refusal(in_game(error, self._entry_index, entries))
            self._bad.append(BadGame(file=self._files[self._file_index][0], refusal=refusal))
            return
        if game.fingerprint in self._seen:
            self._repeats += 1
        else:
            self._seen.add(game.fingerprint)
            self._games.append(game)

    def _report(self) -> ImportReport:
        explorer, by_size = self._collection.explorer, defaultdict[int, list[Played]](list)
        added = sum(game not in explorer for game in self._games)
        for game in self._games:
            by_size[game.size].append(game)
        batches = list[StoredBatch]()
        for size, games in by_size.items():
            self._collection.add_batch(batch := Batch.of(games))
            key = f"{self._id}-{self._read}-{size}"
            batches.append(
                StoredBatch(key=key, import_id=self._id, text=batch.stored(), games=len(batch))
            )
        report = ImportReport(
            batches=batches,
            read=self._read,
            added=added,
            known=len(self._games) - added + self._repeats,
            bad=self._bad,
            is_last=self._file_index == len(self._files),
        )
        self._games, self._bad, self._repeats = [], [], 0
        return report
