"""Counts the moves played in a position over a collection of games, under all symmetries."""

from __future__ import annotations

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable
from heapq import nlargest
from itertools import islice
from typing import NamedTuple

from gomoku_core.errors import GomokuError
from gomoku_core.formats.draft import Draft
from gomoku_core.game import Record
from gomoku_core.rules import Board, Color, Move, Rule
from gomoku_core.rules.symmetry import symmetries_in, turned
from gomoku_core.study.batches import (
    MAX_BATCH_GAMES,
    RESULTS,
    RULES,
    Batch,
    indexes_in,
    tables_onto,
    untally,
)
from gomoku_core.study.played import Played, iso_date, played
from gomoku_core.study.player_search import is_whole_name, name_contains, search_key

_AS_BLACK, _AS_WHITE = 4, 8
"""A game's *kind* is its index in `RESULTS`, plus these flags for the filtered player's colour."""

# Where the filter fits both players, the game is counted from Black's side.
_KINDS_WON = _AS_BLACK + 1, _AS_WHITE + 2, _AS_BLACK + _AS_WHITE + 1
_KINDS_LOST = _AS_BLACK + 2, _AS_WHITE + 1, _AS_BLACK + _AS_WHITE + 2


class Filter(NamedTuple):
    player: str = ""
    """A name or a part of one, in any case and order. Separate several with semicolons."""

    color: Color | None = None
    """The colour that the player had."""

    rule: Rule | None = None
    since: str = ""
    until: str = ""


class Tally(NamedTuple):
    """Counts of games. `won` and `lost` are the filtered player's. Some games have no result."""

    games: int
    black: int
    white: int
    draw: int
    won: int
    lost: int


class Findings(NamedTuple):
    total: Tally

    moves: dict[Move, Tally]
    """The next moves, most played first. Moves that symmetry makes equivalent count as one."""

    games: list[Played]
    """The newest games, rotated or mirrored to match the board."""


class Explorer:
    """A searchable set of games, in which copies count once. `add`, `at` and `len` are public."""

    def __init__(self, records: Iterable[Record] = ()) -> None:
        self._batches: dict[Batch, int] = {}
        """Each batch, with a byte mask of its games that are in no earlier batch."""

        self._fingerprints: set[bytes] = set()
        self._waiting: dict[int, list[Played]] = defaultdict(list)
        self._names: Counter[str] = Counter()
        self._chosen: tuple[Filter, dict[Batch, tuple[int, bytes]]] | None = None
        for record in records:
            self.add(record)

    def __len__(self) -> int:
        return len(self._fingerprints)

    def __contains__(self, game: Played) -> bool:
        return game.fingerprint in self._fingerprints

    def add(self, record: Record) -> bool:
        """Add a game and return whether it is new. Raise if it is illegal or has set-up stones."""
        return self.add_played(played(Draft(record, record.rule)))

    def add_played(self, game: Played) -> bool:
        if game in self:
            return False
        self._fingerprints.add(game.fingerprint)
        self._waiting[game.size].append(game)
        if len(self._waiting[game.size]) == MAX_BATCH_GAMES:
            self._close_batches()
        return True

    def add_batch(self, batch: Batch) -> None:
        """Add a stored batch, masking out the games that another batch already has."""
        fingerprints = list(map(batch.fingerprint, range(len(batch))))
        self._keep(batch, bytes(255 * (each not in self._fingerprints) for each in fingerprints))
        self._fingerprints.update(fingerprints)

    def sizes(self) -> list[int]:
        """The board sizes in the collection, the most common first."""
        self._close_batches()
        games = Counter[int]()
        for batch in self._batches:
            games[batch.size] += len(batch)
        return [size for size, _ in games.most_common()]

    def names(self, part: str, most: int) -> list[str]:
        """Return up to `most` names that contain `part`, the most frequent players first."""
        wanted = search_key(part)
        return (
            nlargest(most, self._names_containing(wanted), key=self._names.__getitem__)
            if wanted
            else []
        )

    def at(
        self,
        board: Board,
        *,
        player: str = "",
        color: Color | str | None = None,
        rule: Rule | str | None = None,
        since: str = "",
        until: str = "",
        listed: int = 10,
    ) -> Findings:
        """Count the games that reached `board` in any move order, and list the newest `listed`."""
        self._close_batches()
        sides = Color(color) if color else None, Rule(rule) if rule else None
        game_filter = Filter(player, *sides, since, until)
        (black, white, turn), size, plies = board.position(), board.size, len(board.stones)
        tables = tables_onto(black, size), tables_onto(white, size)
        counts, newest = Counter[int](), list[tuple[Batch, int, int]]()
        is_in_turn = len(black) - len(white) == (turn is Color.WHITE)
        for batch, (wanted, kinds) in self._choose(game_filter).items():
            if (
                is_in_turn
                and batch.size == size
                and (found := batch.reaching(tables, plies, wanted))
            ):
                batch.tally(found, plies, kinds, counts)
                newest += ((batch, at, found[at]) for at in islice(indexes_in(found), listed))
        newest = nlargest(listed, newest, key=lambda each: each[0].date[each[1]])
        games = [_turned(batch.game(at), symmetries_in(mask)[0]) for batch, at, mask in newest]
        return Findings(*_tallies(counts, size), games)

    def _close_batches(self) -> None:
        while self._waiting:
            _, games = self._waiting.popitem()
            self._keep(Batch.of(games), b"\xff" * len(games))

    def _keep(self, batch: Batch, is_new: bytes) -> None:
        self._batches[batch], self._chosen = int.from_bytes(is_new), None
        self._names.update(batch.black + batch.white)

    def _choose(self, game_filter: Filter) -> dict[Batch, tuple[int, bytes]]:
        """Return each batch's mask of matching games and their kinds. The last result is cached."""
        if not self._chosen or self._chosen[0] != game_filter:
            dates = read_bound(game_filter.since), read_bound(game_filter.until)
            parts = [part for each in game_filter.player.split(";") if (part := search_key(each))]
            names = self._matching(parts)
            chosen = {}
            for batch, wanted in self._batches.items():
                wanted &= _dated(batch, *dates)
                if game_filter.rule:
                    wanted &= _where(batch.rules, [RULES.index(game_filter.rule)])
                kinds = batch.results
                if parts:
                    kinds = _with_sides(batch, names, game_filter.color)
                    wanted &= _where(kinds, range(_AS_BLACK, 256)) | _titled(
                        batch, parts, game_filter
                    )
                chosen[batch] = wanted, kinds
            self._chosen = game_filter, chosen
        return self._chosen[1]

    def _names_containing(self, part: str) -> list[str]:
        return [name for name in self._names if name_contains(name, part)]

    def _matching(self, parts: list[str]) -> set[str]:
        """Find the matching names. An exact match excludes partial ones: Ann is not also Joanna."""
        found = set[str]()
        for part in parts:
            holding = self._names_containing(part)
            found.update([name for name in holding if is_whole_name(name, part)] or holding)
        return found


def read_bound(text: str) -> str:
    if text and not iso_date(text):
        raise GomokuError("explore.date", text=text)
    return iso_date(text)


def _where(column: bytes, values: Iterable[int]) -> int:
    table = bytearray(256)
    for value in values:
        table[value] = 255
    return int.from_bytes(column.translate(table))


def _dated(batch: Batch, since: str, until: str) -> int:
    """Return a mask of the games within the dates. Any bound excludes games with no date."""
    if not (since or until):
        return -1
    first = bisect_left(batch.date, True, key=lambda date: date[: len(until)] <= until)
    end = bisect_left(batch.date, True, key=lambda date: date < since or not date)
    return int.from_bytes((bytes(first) + b"\xff" * (end - first)).ljust(len(batch), b"\0"))


def _with_sides(batch: Batch, names: set[str], color: Color | None) -> bytes:
    kinds = int.from_bytes(batch.results)
    if color is not Color.WHITE:
        kinds += _AS_BLACK * int.from_bytes(bytes(map(names.__contains__, batch.black)))
    if color is not Color.BLACK:
        kinds += _AS_WHITE * int.from_bytes(bytes(map(names.__contains__, batch.white)))
    return kinds.to_bytes(len(batch))


def _titled(batch: Batch, parts: list[str], game_filter: Filter) -> int:
    """Return a mask of the games that name the player only in their title, as a .psq does."""
    if game_filter.color or "" not in batch.black:
        return 0
    titles = {each for each in set(batch.title) if any(name_contains(each, part) for part in parts)}
    headings = zip(batch.black, batch.white, batch.title, strict=True)
    return int.from_bytes(
        bytes(255 * (not (b or w) and title in titles) for b, w, title in headings)
    )


def _tallies(counts: Counter[int], size: int) -> tuple[Tally, dict[Move, Tally]]:
    """Total the counts. Equivalent moves are listed under the one that was played most often."""
    total, kinds = Counter[int](), defaultdict[frozenset[Move], Counter[int]](Counter)
    spellings = defaultdict[frozenset[Move], Counter[Move]](Counter)
    for mask, kind, move, games in untally(counts, size):
        total[kind] += games
        if move:
            same = [turned(move, size, symmetry) for symmetry in symmetries_in(mask)]
            kinds[frozenset(same)][kind] += games
            spellings[frozenset(same)][same[0]] += games
    moves = [(spellings[same].most_common(1)[0][0], _tally(each)) for same, each in kinds.items()]
    return _tally(total), dict(sorted(moves, key=lambda each: (-each[1].games, str(each[0]))))


def _tally(kinds: Counter[int]) -> Tally:
    results = Counter[str]()
    for kind, games in kinds.items():
        results[RESULTS[kind % _AS_BLACK]] += games
    won, lost = (sum(map(kinds.__getitem__, each)) for each in (_KINDS_WON, _KINDS_LOST))
    return Tally(kinds.total(), results["black"], results["white"], results["draw"], won, lost)


def _turned(game: Played, symmetry: int) -> Played:
    return game._replace(moves=tuple(turned(move, game.size, symmetry) for move in game.moves))
