"""A small learned network that values a position and scores its moves, with no loop over cells.

Each line gives every empty point on it a few features for each colour, looked up by the
point's window. The four lines' features add up in lanes, and are then read as *boards*, each
with a byte a cell: the mover's channels, the opponent's, the mover's shape sums, the opponent's.

- The value: each board goes through a table and is summed, and the sums feed one hidden layer.
- The move scores: each board goes through another table, and the boards are added cell by cell.
"""

from collections.abc import Iterable
from itertools import repeat
from operator import and_, itemgetter, mul
from typing import Final, Literal, TypeAlias
from zlib import adler32

from gomoku_core.ai.lines import BLACK, WHITE, Grid, Line
from gomoku_core.ai.position import NO_CELL, Position
from gomoku_core.ai.threats import TO_MASK
from gomoku_core.ai.weights import CHANNELS, NEAR, Head, Weights, window_number

Boards: TypeAlias = tuple[bytes, ...]

SCORE_SCALE: Final = 200
"""A score of s is a winning chance of 1 / (1 + e ** (-s / SCORE_SCALE))."""

MOST_SCORE: Final = 3000

_CELL_BYTES = 2 * CHANNELS
_SWAP_COLORS = str.maketrans("XO", "OX")
_LOW_HALF = repeat(0xFFFF)
_LITTLE_ENDIAN: Iterable[Literal["little"]] = repeat("little")


class _Windows(dict[str, bytes]):
    """From nine characters of a line to both colours' features of the middle one."""

    def __init__(self, tables: list[bytes]) -> None:
        self._tables = tables

    def __missing__(self, window: str) -> bytes:
        features = bytes(_CELL_BYTES)
        if window[4] == ".":
            black = self._look_up(self._tables[0], window)
            features = black + self._look_up(self._tables[-1], window.translate(_SWAP_COLORS))
        self[window] = features
        return features

    @staticmethod
    def _look_up(table: bytes, window: str) -> bytes:
        start = window_number(window[3::-1], window[5:]) * CHANNELS
        return table[start : start + CHANNELS]


class _ValueHead:
    """The hidden layer as one integer with a 30-bit lane a unit, which is one digit of it."""

    _ONE = 1 << 19  # Fixed point.
    _LANE_SUM = (1 << 30) - 1  # The remainder by this is the sum of the lanes.

    def __init__(self, head: Head) -> None:
        self.tables = [bytes(table) for table in head.value_tables]
        *self._weights, bias = (
            sum(round(weight * self._ONE) << 30 * unit for unit, weight in enumerate(column))
            for column in zip(*head.hidden, strict=True)
        )
        self._ones = sum(1 << 30 * unit for unit in range(len(head.hidden)))
        # Bit 29 of a lane then tells that it is not negative. Adler-32's sums start at 1.
        self._start = bias + (self._ones << 29) - sum(self._weights)
        self._lowering_shift = 30 * head.raising_units
        self._raising_mask = (1 << self._lowering_shift) - 1
        self._bias = round(head.bias * self._ONE)

    def value(self, boards: Boards) -> int:
        # The low half of Adler-32 is the sum of the bytes, twenty times as fast as `sum`.
        sums = map(and_, map(adler32, map(bytes.translate, boards, self.tables)), _LOW_HALF)
        units: int = sum(map(mul, sums, self._weights), self._start)
        units &= (units >> 29 & self._ones) * 0x1FFFFFFF
        raised = (units & self._raising_mask) % self._LANE_SUM
        lowered = (units >> self._lowering_shift) % self._LANE_SUM
        score = (raised - lowered + self._bias) * SCORE_SCALE >> 19
        return MOST_SCORE if score > MOST_SCORE else -MOST_SCORE if score < -MOST_SCORE else score


class _Nearness(dict[int, int]):
    """From the cell of a recent move to the lanes of what each cell gains by lying near it."""

    def __init__(self, table: list[int], size: int) -> None:
        self._size = size
        self[NO_CELL] = 0
        across = [min(abs(offset), NEAR) for offset in range(1 - size, size)]
        self._rows = [
            bytes(table[max(dx, dy) * (NEAR + 1) + min(dx, dy)] for dx in across) for dy in across
        ]

    def __missing__(self, cell: int) -> int:
        size = self._size
        top, left = (size - 1 - at for at in divmod(cell, size))
        board = b"".join(row[left : left + size] for row in self._rows[top : top + size])
        lanes = self[cell] = int.from_bytes(board, "little")
        return lanes


class Network:
    def __init__(self, grid: Grid, weights: Weights) -> None:
        self._area = area = grid.area
        self._windows = _Windows(weights.windows)
        self._cuts = [slice(start, start + 9) for start in range(grid.size)]
        heads = (weights.heads[0], weights.heads[-1])
        self.move_scales = [head.move_scale for head in heads]
        self._value_heads = [_ValueHead(head) for head in heads]
        self._move_tables = [[bytes(table) for table in head.move_tables] for head in heads]
        self._nearness = [[_Nearness(t, grid.size) for t in head.near_tables] for head in heads]
        channels = [slice(first, _CELL_BYTES * area, _CELL_BYTES) for first in range(_CELL_BYTES)]
        self._channels = {
            BLACK: itemgetter(*channels),
            WHITE: itemgetter(*channels[CHANNELS:], *channels[:CHANNELS]),
        }

    def boards(self, position: Position, own_sums: bytes, their_sums: bytes) -> Boards:
        features = position.features or self._features(position)
        data = features.to_bytes(_CELL_BYTES * self._area, "little")
        # The shape sums come twice, so that the value can take two different tallies of them.
        return (*self._channels[position.side](data), own_sums, their_sums, own_sums, their_sums)

    def value(self, position: Position, boards: Boards) -> int:
        """The score for the side to move."""
        return self._value_heads[position.side].value(boards)

    def move_scores(self, position: Position, boards: Boards) -> int:
        """Lanes with a score from 1 up for each empty cell, and 0 for the others."""
        side, parent = position.side, position.parent
        near_last, near_earlier = self._nearness[side]
        nearness = near_last[position.last] + near_earlier[parent.last if parent else NO_CELL]
        parts = map(bytes.translate, boards, self._move_tables[side])
        scores: int = sum(map(int.from_bytes, parts, _LITTLE_ENDIAN), nearness)
        return scores & int.from_bytes(boards[0].translate(TO_MASK), "little")

    def _features(self, position: Position) -> int:
        parent, fill = position.parent, self._line_features
        if parent is None:
            features = sum(line.features or fill(line) for line in position.lines)
        else:
            features = parent.features or self._features(parent)
            if position.last != NO_CELL:
                for track, _ in position.grid.crossings[position.last]:
                    old, new = parent.lines[track], position.lines[track]
                    features += (new.features or fill(new)) - (old.features or fill(old))
        position.features = features
        return features

    def _line_features(self, line: Line) -> int:
        cells = line.track.cells
        windows = map(line.text.__getitem__, self._cuts[: len(cells)])
        gap = bytes(_CELL_BYTES * (cells.step - 1))
        spread = int.from_bytes(gap.join(map(self._windows.__getitem__, windows)), "little")
        line.features = spread << 8 * _CELL_BYTES * cells.start
        return line.features
