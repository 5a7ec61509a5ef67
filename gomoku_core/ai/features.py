"""The network's first layer: a few byte *channels* per colour and cell, packed in one integer.

Every contribution comes from one line, so a stone's effect is cached with the line, and a move adds
four terms. A line contributes in two ways.

Each empty point gets the table entry for its *window*: the nine points of the line around it.

Each stone, and each point that would make a two or more, adds a *halo*: gains for the cells around
it that depend on their distance. That is how a cell learns what lies off its own lines.
"""

from collections.abc import Sequence
from functools import cache, partial
from operator import add

from gomoku_core.ai.lines import BLACK, EDGE, SWAP_COLORS, WHITE, Grid, Line
from gomoku_core.ai.state import NO_CELL, State
from gomoku_core.ai.weights import (
    CHANNELS,
    DISTANCES,
    NEUTRAL_CHANNEL,
    STONE_HALO,
    WINDOW_BYTES,
    Weights,
    distance_number,
    window_number,
)

CELL_BYTES = 2 * CHANNELS
"""The bytes per cell: Black's channels, then White's."""

_CLEARED = str.maketrans("XO", "..")


class Surroundings(dict[int, int]):
    """Maps a cell to lanes in which every cell holds the `table` entry for its distance from it."""

    def __init__(self, table: Sequence[bytes], size: int, zero: int = 0) -> None:
        """`zero` is subtracted from each byte of `table`, so that entries can be negative."""
        self._size, self._width = size, len(table[0])
        self._zeros = int.from_bytes(bytes([zero]) * (self._width * size * size), "little")
        self[NO_CELL] = 0
        across = range(1 - size, size)
        rows = [b"".join(table[distance_number(dx, dy)] for dx in across) for dy in range(size)]
        self._rows = rows[:0:-1] + rows

    def __missing__(self, cell: int) -> int:
        size, width = self._size, self._width
        top, left = (size - 1 - at for at in divmod(cell, size))
        cut = slice(left * width, (left + size) * width)
        board = b"".join([row[cut] for row in self._rows[top : top + size]])
        lanes = self[cell] = int.from_bytes(board, "little") - self._zeros
        return lanes


class _Windows(dict[str, tuple[bytes, Surroundings | None]]):
    """Maps nine characters of a line to the middle point's channels, and to its halo if any."""

    def __init__(self, weights: Weights, size: int) -> None:
        self._tables = weights.windows
        self._halo = cache(partial(_halo, weights, size))

    def __missing__(self, window: str) -> tuple[bytes, Surroundings | None]:
        seen = window if window[4] == "." else "." * 9  # An occupied point gets the empty window.
        black = self._look_up(self._tables[0], seen)
        white = self._look_up(self._tables[-1], seen.translate(SWAP_COLORS))
        both = self[window] = black[1:] + white[1:], self._halo(black[0], white[0])
        return both

    @staticmethod
    def _look_up(table: bytes, window: str) -> bytes:
        start = window_number(window[3::-1], window[5:]) * WINDOW_BYTES
        return table[start : start + WINDOW_BYTES]


class Features:
    def __init__(self, grid: Grid, weights: Weights) -> None:
        self._grid, self._windows = grid, _Windows(weights, grid.size)
        self._cuts = [slice(start, start + 9) for start in range(grid.size)]
        self._stone_halos = [
            _halo_of(weights, grid.size, [(side, STONE_HALO)]) for side in (BLACK, WHITE)
        ]
        self._empty = int.from_bytes(bytes([NEUTRAL_CHANNEL]) * CELL_BYTES * grid.area, "little")

    def of(self, position: State) -> int:
        parent = position.parent
        if parent is None:
            features = sum(map(self._of_stones, position.lines), self._empty)
        else:
            features = parent.features or self.of(parent)
            if position.last != NO_CELL:
                for track, index in self._grid.crossings[position.last]:
                    line, slot = parent.lines[track], 2 * index + parent.side
                    features += line.feature_changes.get(slot) or self._change(line, slot)
        position.features = features
        return features

    def _of_stones(self, full: Line) -> int:
        """Return the features that a line's stones add, by placing them one at a time."""
        line, features = self._grid.line(full.track, full.text.translate(_CLEARED)), 0
        for index, mark in enumerate(full.text.strip(EDGE)):
            if mark != ".":
                slot = 2 * index + "XO".index(mark)
                features += line.feature_changes.get(slot) or self._change(line, slot)
                line, _ = line[slot]
        return features

    def _change(self, line: Line, slot: int) -> int:
        """Compute and cache what the stone in `slot` adds to the features through this line."""
        (after, _), (index, side), cells = line[slot], divmod(slot, 2), line.track.cells
        first = max(0, index - 4)
        cuts, look_up = self._cuts[first : min(index + 5, len(cells))], self._windows.__getitem__
        old, old_halos = zip(*map(look_up, map(line.text.__getitem__, cuts)), strict=True)
        new, new_halos = zip(*map(look_up, map(after.text.__getitem__, cuts)), strict=True)
        join = bytes(CELL_BYTES * (cells.step - 1)).join
        change = int.from_bytes(join(new), "little") - int.from_bytes(join(old), "little")
        change <<= 8 * CELL_BYTES * cells[first]
        if cells.step == 1:  # Add the stone's own halo only once, with its row.
            change += self._stone_halos[side][cells[index]]
        for cell, lost, gained in zip(cells[first:], old_halos, new_halos, strict=False):
            if lost is not gained:
                if lost is not None:
                    change -= lost[cell]
                if gained is not None:
                    change += gained[cell]
        line.feature_changes[slot] = change
        return change


def _halo(weights: Weights, size: int, *kinds: int) -> Surroundings | None:
    """Return the halo of a point where Black and White would make shapes of these kinds."""
    sources = [(side, kind) for side, kind in enumerate(kinds) if kind]
    return _halo_of(weights, size, sources) if sources else None


def _halo_of(weights: Weights, size: int, sources: list[tuple[int, int]]) -> Surroundings:
    """Add up the halos of `sources`, each of which is a side and a kind."""
    table = [[128] * CELL_BYTES] * DISTANCES
    for side, kind in sources:
        gains = zip(weights.halos[0][side][kind], weights.halos[-1][1 - side][kind], strict=True)
        for distance, (to_black, to_white) in enumerate(gains):
            table[distance] = list(map(add, table[distance], to_black + to_white))
    return Surroundings(list(map(bytes, table)), size, zero=128)
