"""The network's first layer: a few *channels* for each colour at each cell, as one integer's lanes.

All of it belongs to some line, so it is memoised with that line, and a move swaps four terms.

- A line gives each point on it what the point's *window* is worth.
- Each stone, and each point that would make a three or a four, adds a *halo* to the cells round it.
  That is how a cell learns of what lies a knight's move away, or what a neighbour could start.
"""

from collections.abc import Sequence

from gomoku_core.ai import shapes
from gomoku_core.ai.lines import BLACK, EDGE, SWAP_COLORS, WHITE, Grid, Line
from gomoku_core.ai.state import NO_CELL, State
from gomoku_core.ai.threats import byte_table, cells_with
from gomoku_core.ai.weights import CHANNELS, DISTANCES, Weights, distance_number, window_number

CELL_BYTES = 2 * CHANNELS
"""Black's channels, and then White's."""

_TO_IS_THREAT = byte_table(lambda shape: shape >= shapes.THREE and shape != shapes.FIVE)


class Surroundings(dict[int, int]):
    """From a cell to the lanes that give each cell the bytes in `table` for its distance."""

    def __init__(self, table: Sequence[bytes], size: int, zero: int = 0) -> None:
        """The byte `zero` stands for nothing, so that a lane can also lose."""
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
    """From nine characters of a line to both colours' channels of the middle one."""

    def __init__(self, tables: list[bytes]) -> None:
        self._tables = tables

    def __missing__(self, window: str) -> bytes:
        seen = window if window[4] == "." else "." * 9  # A line says nothing of a taken point.
        black = self._look_up(self._tables[0], seen)
        both = self[window] = black + self._look_up(self._tables[-1], seen.translate(SWAP_COLORS))
        return both

    @staticmethod
    def _look_up(table: bytes, window: str) -> bytes:
        start = window_number(window[3::-1], window[5:]) * CHANNELS
        return table[start : start + CHANNELS]


class Features:
    def __init__(self, grid: Grid, weights: Weights) -> None:
        self._windows = _Windows(weights.windows)
        self._cuts = [slice(start, start + 9) for start in range(grid.size)]
        self._halos = [_halos(weights, side, grid.size) for side in (BLACK, WHITE)]

    def of(self, position: State) -> int:
        parent, fill = position.parent, self._of_line
        if parent is None:
            features = sum(line.features or fill(line) for line in position.lines)
        else:
            features = parent.features or self.of(parent)
            if position.last != NO_CELL:
                for track, _ in position.grid.crossings[position.last]:
                    old, new = parent.lines[track], position.lines[track]
                    features += (new.features or fill(new)) - (old.features or fill(old))
        position.features = features
        return features

    def _of_line(self, line: Line) -> int:
        cells = line.track.cells
        windows = map(line.text.__getitem__, self._cuts[: len(cells)])
        gap = bytes(CELL_BYTES * (cells.step - 1))
        spread = int.from_bytes(gap.join(map(self._windows.__getitem__, windows)), "little")
        features = spread << 8 * CELL_BYTES * cells.start
        for made, mark, (stones, threes, fours) in zip(
            line.shapes, b"XO", self._halos, strict=True
        ):
            if cells.step == 1:  # A stone counts once, with its row.
                for index in cells_with(line.text.encode(), mark):
                    features += stones[cells[index - len(EDGE)]]
            for index in cells_with(made.translate(_TO_IS_THREAT), 1):
                halo = (threes if made[index] == shapes.THREE else fours)[cells[index]]
                features += halo if made[index] <= shapes.FOUR else 2 * halo
        line.features = features
        return features


def _halos(weights: Weights, side: int, size: int) -> list[Surroundings]:
    """Those of `side`'s stones, threes and fours."""
    to_black, to_white = weights.halos[0][side], weights.halos[-1][1 - side]
    halos = []
    for one, other in zip(to_black, to_white, strict=True):
        table = [bytes(128 + n for n in a + b) for a, b in zip(one, other, strict=True)]
        table += [bytes([128] * CELL_BYTES)] * (DISTANCES - len(table))
        halos.append(Surroundings(table, size, zero=128))
    return halos
