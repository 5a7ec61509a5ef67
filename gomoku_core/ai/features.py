"""The network's first layer: a few byte *channels* per colour and cell, packed in one integer.

Every contribution comes from one line, so a stone's effect is cached with the line, and a move adds
four terms. A line contributes in two ways.

Each empty point gets the table entry for its *window*: the nine points of the line around it.

Each stone, and each point that would make a three or a four, adds a *halo*: gains for the nearby
cells that depend on their distance. That is how a cell learns what lies off its own lines.
"""

from collections.abc import Sequence

from gomoku_core.ai import shapes
from gomoku_core.ai.lines import BLACK, EDGE, SWAP_COLORS, WHITE, Grid, Line
from gomoku_core.ai.state import NO_CELL, State
from gomoku_core.ai.threats import byte_table
from gomoku_core.ai.weights import (
    CHANNELS,
    DISTANCES,
    NEUTRAL_CHANNEL,
    Weights,
    distance_number,
    window_number,
)

CELL_BYTES = 2 * CHANNELS
"""The bytes per cell: Black's channels, then White's."""

_HALO_NUMBERS = {shapes.THREE: 1, shapes.FOUR: 2, shapes.OPEN_FOUR: 3, shapes.FOUL: 3}
_TO_HALO = byte_table(lambda shape: _HALO_NUMBERS.get(shape, 0))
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


class _Windows(dict[str, bytes]):
    """Maps nine characters of a line to both colours' channels for the middle point."""

    def __init__(self, tables: list[bytes]) -> None:
        self._tables = tables

    def __missing__(self, window: str) -> bytes:
        seen = window if window[4] == "." else "." * 9  # An occupied point gets the empty window.
        black = self._look_up(self._tables[0], seen)
        both = self[window] = black + self._look_up(self._tables[-1], seen.translate(SWAP_COLORS))
        return both

    @staticmethod
    def _look_up(table: bytes, window: str) -> bytes:
        start = window_number(window[3::-1], window[5:]) * CHANNELS
        return table[start : start + CHANNELS]


class Features:
    def __init__(self, grid: Grid, weights: Weights) -> None:
        self._grid, self._windows = grid, _Windows(weights.windows)
        self._cuts = [slice(start, start + 9) for start in range(grid.size)]
        self._halos = [_halos(weights, side, grid.size) for side in (BLACK, WHITE)]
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
        cuts = self._cuts[first : min(index + 5, len(cells))]
        join, look_up = bytes(CELL_BYTES * (cells.step - 1)).join, self._windows.__getitem__
        old = int.from_bytes(join(map(look_up, map(line.text.__getitem__, cuts))), "little")
        new = int.from_bytes(join(map(look_up, map(after.text.__getitem__, cuts))), "little")
        change = new - old << 8 * CELL_BYTES * cells[first]
        if cells.step == 1:  # Add the stone's own halo only once, with its row.
            change += self._halos[side][0][cells[index]]
        for before, now, halos in zip(line.shapes, after.shapes, self._halos, strict=True):
            before, now = before.translate(_TO_HALO), now.translate(_TO_HALO)
            if before != now:
                for cell, lost, gained in zip(cells, before, now, strict=True):
                    if lost != gained:
                        change = change - halos[lost][cell] if lost else change
                        change = change + halos[gained][cell] if gained else change
        line.feature_changes[slot] = change
        return change


def _halos(weights: Weights, side: int, size: int) -> list[Surroundings]:
    """Return the halos of `side`'s stones, threes, fours and open fours (twice a four's)."""
    to_black, to_white = weights.halos[0][side], weights.halos[-1][1 - side]
    halos = []
    for kind, times in ((0, 1), (1, 1), (2, 1), (2, 2)):
        gains = zip(to_black[kind], to_white[kind], strict=True)
        table = [bytes(128 + times * gain for gain in a + b) for a, b in gains]
        table += [bytes([128] * CELL_BYTES)] * (DISTANCES - len(table))
        halos.append(Surroundings(table, size, zero=128))
    return halos
