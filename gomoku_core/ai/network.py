"""A small neural network that evaluates a position and scores its moves with no loop over cells.

Its inputs are *boards* of one byte per cell: the mover's channels (see `features`), the opponent's
channels, and both sides' shape sums. There is a separate *head* for each `danger`.

For the value, each board is mapped through a table and summed, and the sums feed one hidden layer.
That layer also estimates the value's error, which tells the search how far to trust it.
For the move scores, each is mapped through another table, and they are added by cell.
"""

from collections.abc import Iterable
from itertools import repeat
from operator import getitem, itemgetter, mul
from struct import Struct
from typing import Literal, TypeAlias
from zlib import adler32

from gomoku_core.ai.features import CELL_BYTES, Features, Surroundings
from gomoku_core.ai.lines import BLACK, WHITE, Grid
from gomoku_core.ai.scores import MAX_SCORE, SCORE_SCALE
from gomoku_core.ai.state import NO_CELL, State
from gomoku_core.ai.threats import DOUBLE_THREE, FOUR_THREE, OPEN_FOUR
from gomoku_core.ai.weights import CHANNELS, NEUTRAL_CHANNEL, HeadWeights, Weights

Boards: TypeAlias = tuple[bytearray, ...]
"""These are bytearrays because `bytes.translate` takes half as long again."""

_BOARDS = CELL_BYTES + 4
_pack, _low_halves = Struct(f"<{_BOARDS}I").pack, Struct("<" + "H2x" * _BOARDS).unpack
_own = itemgetter(*range(CHANNELS), CELL_BYTES)
_theirs = itemgetter(*range(CHANNELS, CELL_BYTES), CELL_BYTES + 1)
_join = bytearray().join
_LITTLE_ENDIAN: Iterable[Literal["little"]] = repeat("little")


def danger(their_threats: bytes) -> int:
    """Rate the opponent's top threat from 0 to 3: none, double three, four-three, open four."""
    if OPEN_FOUR in their_threats:
        return 3
    return 2 if FOUR_THREE in their_threats else 1 if DOUBLE_THREE in their_threats else 0


class Head:
    """The network's output layers. The hidden layer is one integer, with a 30-bit lane per unit."""

    _ONE = 1 << 19  # 1.0 in fixed point.
    _LANE_SUM = (1 << 30) - 1  # An integer modulo this is the sum of its lanes.

    def __init__(self, weights: HeadWeights, size: int) -> None:
        self.move_scale = weights.move_scale
        self._value_tables = [bytes.fromhex(table) for table in weights.value_tables]
        move_tables = [bytes.fromhex(table) for table in weights.move_tables]
        self._own_tables, self._their_tables = _own(move_tables), _theirs(move_tables)
        self._halved = int.from_bytes(b"\x7f" * size**2, "little")
        self._near_last, self._near_earlier = (
            Surroundings([bytes([gain]) for gain in table], size) for table in weights.near_tables
        )
        *self._weights, bias = (
            sum(round(weight * self._ONE) << 30 * unit for unit, weight in enumerate(column))
            for column in zip(*weights.hidden, strict=True)
        )
        self._ones = sum(1 << 30 * unit for unit in range(len(weights.hidden)))
        # Subtract an empty board's sums, so that the result does not depend on the board's size.
        empty = [NEUTRAL_CHANNEL] * CELL_BYTES + [0] * 4
        sums = (1 + size**2 * tally for tally in map(getitem, self._value_tables, empty))
        # With this offset, bit 29 of a lane is set just when the unit is not negative.
        self._start: int = bias + (self._ones << 29) - sum(map(mul, sums, self._weights))
        self._lowering_shift = 30 * (weights.error_units + weights.raising_units)
        self._error_mask = (1 << 30 * weights.error_units) - 1
        self._raising_mask = (1 << self._lowering_shift) - 1 - self._error_mask
        self._bias = round(weights.bias * self._ONE)
        self._least_error = round(weights.least_error * self._ONE)

    def value(self, boards: Boards) -> int:
        """The score for the side to move."""
        return self.estimate(boards)[0]

    def estimate(self, boards: Boards) -> tuple[int, int]:
        """The score for the side to move, and the mean error of such a score."""
        # The low half of Adler-32 is 1 plus the sum of the bytes, twenty times as fast as `sum`.
        tallies = map(bytearray.translate, boards, self._value_tables)
        sums = _low_halves(_pack(*map(adler32, tallies)))
        units: int = sum(map(mul, sums, self._weights), self._start)
        units &= (units >> 29 & self._ones) * 0x1FFFFFFF
        raised = (units & self._raising_mask) % self._LANE_SUM
        lowered = (units >> self._lowering_shift) % self._LANE_SUM
        score = (raised - lowered + self._bias) * SCORE_SCALE >> 19
        error = (
            (units & self._error_mask) % self._LANE_SUM + self._least_error
        ) * SCORE_SCALE >> 19
        if -MAX_SCORE < score < MAX_SCORE:
            return score, error
        return MAX_SCORE if score > 0 else -MAX_SCORE, error

    def move_scores(self, position: State, boards: Boards) -> int:
        """Return lanes with a score of at least 1 for each empty cell, and 0 for occupied ones."""
        earlier = position.parent.last if position.parent else NO_CELL
        # Each half may fill a byte, so its tables are twice as fine as one sum would allow.
        parts = map(bytearray.translate, _own(boards), self._own_tables)
        own: int = sum(map(int.from_bytes, parts, _LITTLE_ENDIAN), self._near_earlier[earlier])
        parts = map(bytearray.translate, _theirs(boards), self._their_tables)
        theirs: int = sum(
            map(int.from_bytes, parts, _LITTLE_ENDIAN), self._near_last[position.last]
        )
        return (own & theirs) + ((own ^ theirs) >> 1 & self._halved) & position.vacant


class Network:
    def __init__(self, grid: Grid, weights: Weights) -> None:
        self._features = Features(grid, weights)
        heads = [[Head(head, grid.size) for head in heads] for heads in weights.heads]
        self.heads = heads[0], heads[-1]
        """The heads, indexed by the side to move and then by `danger`."""

        self._length = length = CELL_BYTES * grid.area
        self._mask = (1 << 8 * length) - 1
        channels = [slice(first, length, CELL_BYTES) for first in range(CELL_BYTES)]
        # The shape sums appear twice, so that the value can apply two different tables to them.
        sums = [slice(length, length + grid.area), slice(length + grid.area, None)] * 2
        self._cuts = {
            BLACK: itemgetter(*channels, *sums),
            WHITE: itemgetter(*channels[CHANNELS:], *channels[:CHANNELS], *sums),
        }

    def boards(self, position: State, own_sums: bytes, their_sums: bytes) -> Boards:
        features = position.features or self._features.of(position)
        try:
            data = features.to_bytes(self._length, "little")
        except OverflowError:
            # Training keeps each channel within a byte. A rare overflow only misjudges the
            # position.
            data = (features & self._mask).to_bytes(self._length, "little")
        boards: Boards = self._cuts[position.side](_join((data, own_sums, their_sums)))
        return boards
