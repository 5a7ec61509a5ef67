"""Represents the board as lines, and caches each state of a line so that it is analysed once.

A *cell* is a point as a number, `row * size + column`. A *side* is 0 for Black and 1 for White.

A big integer serves as a vector of bytes, its *lanes*: one addition updates them all, inside
CPython's C code. A line's lanes are four boards, each with one byte per cell, lowest first:

    Black's shapes, White's shapes, Black's five points, White's five points

The lanes of a position are the sum of its lines' lanes.
"""

from __future__ import annotations

import random
from itertools import cycle
from typing import Final, NamedTuple

from gomoku_core.ai import shapes
from gomoku_core.rules import Board, Color, Point, Rule
from gomoku_core.rules.points import DIRECTIONS

BLACK: Final = 0
WHITE: Final = 1
EDGE: Final = "||||"
"""Pads both ends of a line's text, so that each point has four neighbours on either side."""

# Four lines cross at a cell. Each weight is over four times the one before, so their sum encodes
# the count of each shape. An open four counts as two fours, and the sum is at most 168.
BUILD_WEIGHT, THREE_WEIGHT, FOUR_WEIGHT = 1, 5, 21
_WEIGHTS = {
    shapes.BUILD: BUILD_WEIGHT,
    shapes.THREE: THREE_WEIGHT,
    shapes.FOUR: FOUR_WEIGHT,
    shapes.OPEN_FOUR: 2 * FOUR_WEIGHT,
    shapes.FOUL: 2 * FOUR_WEIGHT,
}
_TO_WEIGHT = bytes(_WEIGHTS.get(shape, 0) for shape in range(256))
_TO_FIVE = bytes(shape == shapes.FIVE for shape in range(256))
SWAP_COLORS = str.maketrans("XO", "OX")


class Track(NamedTuple):
    """The cells of one row, column or diagonal, and the cache of its `Line` states."""

    cells: range
    states: dict[str, Line]

    linked: list[Line]
    """The lines that have cached successors, including evicted ones that a position still holds."""


class Line(dict[int, tuple["Line", int]]):
    """One arrangement of stones on a track.

    As a dictionary, it maps a *slot*, `2 * index + side`, to the line after that move and the
    change in the position's lanes.
    """

    __slots__ = ("feature_changes", "grid", "lanes", "shapes", "text", "track")

    def __init__(self, grid: Grid, track: Track, text: str) -> None:
        self.grid, self.track = grid, track
        self.text = text
        """The stones, with `X` for Black and `O` for White, between two `EDGE`s."""

        inner = slice(len(EDGE), -len(EDGE))
        black = grid.shapes[BLACK].along(text)[inner]
        white = grid.shapes[WHITE].along(text.translate(SWAP_COLORS))[inner]
        self.shapes = (black, white)

        self.lanes = self._spread(_TO_WEIGHT)
        if shapes.FIVE in black or shapes.FIVE in white:
            self.lanes |= self._spread(_TO_FIVE) << 16 * grid.area

        self.feature_changes: dict[int, int] = {}
        """Each slot's change to the network's features.

        It is filled lazily, as many are never used.
        """

    def __missing__(self, slot: int) -> tuple[Line, int]:
        at = len(EDGE) + slot // 2
        text = self.text[:at] + "XO"[slot % 2] + self.text[at + 1 :]
        line = self.grid.line(self.track, text)
        if not self:
            self.track.linked.append(self)
        step = self[slot] = line, line.lanes - self.lanes
        return step

    def _spread(self, table: bytes) -> int:
        area, cells = self.grid.area, self.track.cells
        boards = bytearray(2 * area)
        start, stop, step = cells.start, cells[-1] + 1, cells.step
        boards[start:stop:step] = self.shapes[BLACK].translate(table)
        boards[area + start : area + stop : step] = self.shapes[WHITE].translate(table)
        return int.from_bytes(boards, "little")


class Grid:
    """The geometry of one board size under one rule, and the cache of its lines."""

    def __init__(self, rule: Rule, size: int, max_lines: int = 20_000) -> None:
        self.rule, self.size, self.area = rule, size, size * size
        self.shapes = [shapes.shapes_for(rule, color) for color in Color]
        self.is_caro, self.is_renju = rule.is_caro, rule is Rule.RENJU
        self.has_fouls = tuple(rule.has_fouls(color) for color in Color)
        """For each side, whether some moves are forbidden to it."""

        self.board_mask = (1 << 8 * self.area) - 1
        self.off_left_edge = int.from_bytes((b"\0" + b"\xff" * (size - 1)) * size, "little")
        self.stone_bits = (1 << 2 * self.area) // 3
        """A mask of alternate bits, which selects one side's stones in a position's key."""

        self.max_lines = max_lines
        self._line_count = 0

        self.tracks = [Track(cells, {}, []) for cells in self._tracks()]
        self._tracks_in_turn = cycle(self.tracks)
        self.crossings: list[list[tuple[int, int]]] = [[] for _ in range(self.area)]
        """For each cell, the number of each of its four tracks, and its index on that track."""
        for number, track in enumerate(self.tracks):
            for index, cell in enumerate(track.cells):
                self.crossings[cell].append((number, index))

        self.influence_masks = [self._influence_mask(cell) for cell in range(self.area)]
        """For each cell, a mask of the cells that its shapes depend on: five points each way."""

        noise = random.Random(0)
        self.steps = tuple(
            [self._step(side, cell, noise) for cell in range(self.area)] for side in (BLACK, WHITE)
        )
        """For each side and cell, the precomputed values that `State.after` uses."""

        self.toggles = [[step[-1] for step in steps] for steps in self.steps]
        """For each side and cell, the bits that the stone flips in a position's key."""

    @classmethod
    def of(cls, board: Board) -> Grid:
        return cls(board.rule, board.size)

    def fits(self, board: Board) -> bool:
        return (self.rule, self.size) == (board.rule, board.size)

    def cell(self, point: Point) -> int:
        return point.row * self.size + point.column

    def point(self, cell: int) -> Point:
        return Point(cell % self.size, cell // self.size)

    def line(self, track: Track, text: str) -> Line:
        if (line := track.states.get(text)) is None:
            if self._line_count >= self.max_lines:
                # Evict one track at a time, since freeing all would stall a search for 50 ms.
                self._forget_track(next(self._tracks_in_turn))
            self._line_count += 1
            line = track.states[text] = Line(self, track, text)
        return line

    def forget(self) -> None:
        """Empty the cache. Lines that positions still hold stay valid."""
        for track in self.tracks:
            self._forget_track(track)

    def _forget_track(self, track: Track) -> None:
        self._line_count -= len(track.states)
        for line in track.linked:
            line.clear()
            line.feature_changes.clear()
        track.linked.clear()
        track.states.clear()

    def _tracks(self) -> list[range]:
        tracks = []
        for column_step, row_step in DIRECTIONS:
            direction = (column_step, row_step) if row_step >= 0 else (-column_step, -row_step)
            for first in map(self.point, range(self.area)):
                if not first.step(direction, -1).is_on_board(self.size):
                    length = 1
                    while first.step(direction, length).is_on_board(self.size):
                        length += 1
                    stride = direction[1] * self.size + direction[0]
                    tracks.append(
                        range(self.cell(first), self.cell(first) + length * stride, stride)
                    )
        return tracks

    def _influence_mask(self, cell: int) -> int:
        mask = bytearray(self.area)
        for track, index in self.crossings[cell]:
            near = self.tracks[track].cells[max(0, index - 5) : index + 6]
            mask[near.start : near[-1] + 1 : near.step] = b"\xff" * len(near)
        return int.from_bytes(mask, "little")

    def _step(self, side: int, cell: int, noise: random.Random) -> tuple[int, ...]:
        """Return a move's four tracks, its four slots, its cell's lane and its key bits.

        A key has an exact bit for each stone, so that a proof never depends on a hash. Its lowest
        bit is the side to move, and the random bits above that spread keys over a dictionary.
        """
        tracks = [number for number, _ in self.crossings[cell]]
        slots = [2 * index + side for _, index in self.crossings[cell]]
        stone = 1 << 30 + 2 * cell + side | noise.getrandbits(30) | 1
        return (*tracks, *slots, 255 << 8 * cell, stone)
