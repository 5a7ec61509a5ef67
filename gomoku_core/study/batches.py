"""A batch: a few thousand games of one board size, stored so that all are searched at once.

The moves are a table of bytes with a row per game, so one slice takes the same ply of every game.
`translate` maps each move to the symmetries under which the wanted position has that stone. ANDing
these over all plies leaves, for each game, the symmetries under which it reached the position. A
change to the stored form needs a new version: see `formats.stored`.
"""

from __future__ import annotations

import sys
import zlib
from binascii import a2b_base64, b2a_base64
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import compress, takewhile
from typing import Any, Final

from gomoku_core.formats.stored import dump_versioned, load_versioned, one_of, typed
from gomoku_core.rules import PASS, SIZES, Move, Point, Rule
from gomoku_core.rules.symmetry import masks_onto
from gomoku_core.study.played import FINGERPRINT_BYTES, Played

MAX_BATCH_GAMES: Final = 2000

RULES: Final = (Rule.FREESTYLE, Rule.STANDARD, Rule.RENJU, Rule.CARO, Rule.CARO6, Rule.OMOK)
RESULTS: Final = ("", "black", "white", "draw")

_POINTS_PER_BYTE, _PASS, _NONE = 254, 254, 255
_TO_FLAG = bytes(map(bool, range(256)))
_SPARSE_SHARE = 0.9
"""If this share of the games missed the position, it is quicker to visit the rest one by one."""

_HEADINGS = ("black", "white", "title", "date")


@cache
def _codes(size: int) -> dict[Move, bytes]:
    """Encode each move as one byte up to 15x15. Larger boards use two, of which one is `_NONE`."""
    length = -(-size * size // _POINTS_PER_BYTE)
    codes: dict[Move, bytes] = {PASS: bytes([_PASS]).ljust(length, b"\xff")}
    for number in range(size * size):
        code = bytearray([_NONE] * length)
        code[number // _POINTS_PER_BYTE] = number % _POINTS_PER_BYTE
        codes[Point(*divmod(number, size))] = bytes(code)
    return codes


@cache
def _moves(size: int) -> dict[bytes, Move]:
    return {code: move for move, code in _codes(size).items()}


def tables_onto(stones: Iterable[Point], size: int) -> list[bytes]:
    """Build a table for each byte of a move, giving the symmetries that map it into `stones`."""
    tables = [bytearray(256) for _ in _codes(size)[PASS]]
    for point, mask in masks_onto(stones, size).items():
        for table, byte in zip(tables, _codes(size)[point], strict=True):
            table[byte] = mask * (byte != _NONE)
    return list(map(bytes, tables))


@dataclass(eq=False)
class Batch:
    """Games stored by column: each field has one item per game, the newest game first."""

    size: int
    moves: bytes
    fingerprints: bytes
    rules: bytes
    results: bytes
    black: list[str]
    white: list[str]
    title: list[str]
    date: list[str]

    @classmethod
    def of(cls, games: Iterable[Played]) -> Batch:
        games = sorted(games, key=lambda game: game.date, reverse=True)
        size, codes = games[0].size, _codes(games[0].size)
        width = len(codes[PASS]) * (1 + max(len(game.moves) for game in games))
        rows = (b"".join(map(codes.__getitem__, game.moves)) for game in games)
        return cls(
            size,
            b"".join(row.ljust(width, b"\xff") for row in rows),
            b"".join(game.fingerprint for game in games),
            bytes(RULES.index(game.rule) for game in games),
            bytes(RESULTS.index(game.result) for game in games),
            *([sys.intern(getattr(game, name)) for game in games] for name in _HEADINGS),
        )

    def __len__(self) -> int:
        return len(self.rules)

    def fingerprint(self, index: int) -> bytes:
        return self.fingerprints[index * FINGERPRINT_BYTES : (index + 1) * FINGERPRINT_BYTES]

    def game(self, index: int) -> Played:
        moves, step = _moves(self.size), len(_codes(self.size)[PASS])
        row = self.moves[index * self._width : (index + 1) * self._width]
        codes = takewhile(moves.__contains__, (row[n : n + step] for n in range(0, len(row), step)))
        black, white, title, date = (getattr(self, name)[index] for name in _HEADINGS)
        return Played(
            RULES[self.rules[index]],
            self.size,
            tuple(map(moves.__getitem__, codes)),
            *(black, white, title, date),
            RESULTS[self.results[index]],
            self.fingerprint(index),
        )

    def reaching(self, tables: Sequence[list[bytes]], plies: int, wanted: int) -> bytes:
        """Return a byte per game: the symmetries under which it reached the position.

        `wanted` has a byte of 255 for each game to try. The result is empty if none got there.
        """
        step = len(tables[0])
        if step * plies >= self._width:
            return b""
        for ply in range(plies):
            fitting = 0
            for offset, table in enumerate(tables[ply % 2], start=step * ply):
                fitting |= int.from_bytes(self.moves[offset :: self._width].translate(table))
            if not (wanted := wanted & fitting):
                break
        return wanted.to_bytes(len(self)) if wanted else b""

    def tally(self, reaching: bytes, plies: int, kinds: bytes, counts: Counter[int]) -> None:
        """Add each game that reached the position to `counts`, for `untally` to decode."""
        step, packed = len(_codes(self.size)[PASS]), bytearray(4 * len(self))
        packed[0::4], packed[1::4] = reaching, kinds
        for offset in range(step):
            packed[2 + offset :: 4] = self.moves[step * plies + offset :: self._width]
        numbers = memoryview(packed).cast("I")
        if reaching.count(0) > _SPARSE_SHARE * len(self):
            counts.update(map(numbers.__getitem__, indexes_in(reaching)))
        else:
            counts.update(compress(numbers, reaching))

    def stored(self) -> str:
        texts = dict.fromkeys(text for name in _HEADINGS for text in getattr(self, name))
        numbers = {text: number for number, text in enumerate(texts)}
        return dump_versioned(
            size=self.size,
            texts=[*texts],
            **{name: _pack(getattr(self, name)) for name in _PACKED},
            **{name: [numbers[text] for text in getattr(self, name)] for name in _HEADINGS},
        )

    @classmethod
    def restored(cls, text: str) -> Batch:
        """Load a stored batch. Raises `FormatError` if it is damaged or from a newer version."""
        return load_versioned(text, cls._load)

    @classmethod
    def _load(cls, stored: dict[str, Any]) -> Batch:
        texts = [sys.intern(text) for text in stored["texts"]]
        moves, fingerprints, rules, results = (_unpack(stored[name]) for name in _PACKED)
        headings = [list(map(texts.__getitem__, stored[name])) for name in _HEADINGS]
        size, count = one_of(stored["size"], *SIZES), len(rules)
        lengths = {len(results), len(fingerprints) / FINGERPRINT_BYTES, *map(len, headings)}
        if not count or lengths != {count} or len(moves) % (count * len(_codes(size)[PASS])):
            raise ValueError("the columns differ in length")
        if max(rules) >= len(RULES) or max(results) >= len(RESULTS) or not moves:
            raise ValueError("no such rule or result")
        return cls(size, moves, fingerprints, rules, results, *headings)

    @property
    def _width(self) -> int:
        return len(self.moves) // len(self)


_PACKED = ("moves", "fingerprints", "rules", "results")


def indexes_in(reaching: bytes) -> Iterator[int]:
    """Yield the indexes of the games that reached the position."""
    flags, index = reaching.translate(_TO_FLAG), -1
    while (index := flags.find(1, index + 1)) >= 0:
        yield index


def untally(counts: Counter[int], size: int) -> Iterator[tuple[int, int, Move | None, int]]:
    """Decode `counts` into (symmetries, kind, next move, number of games)."""
    step = len(_codes(size)[PASS])
    for number, games in counts.items():
        packed = number.to_bytes(4, sys.byteorder)
        yield packed[0], packed[1], _moves(size).get(packed[2 : 2 + step]), games


def _pack(data: bytes) -> str:
    return b2a_base64(zlib.compress(data), newline=False).decode()


def _unpack(text: str) -> bytes:
    try:
        return zlib.decompress(a2b_base64(typed(text, str)))
    except zlib.error as error:
        raise ValueError(error) from None
