"""The search's fast representation of a position. It is immutable: a move returns a new one."""

from __future__ import annotations

from typing import Final

from gomoku_core.ai.lines import BLACK, EDGE, FOUR_WEIGHT, WHITE, Grid, Line
from gomoku_core.rules import Board, Color, Point

NO_CELL: Final = -1


class State:
    __slots__ = ("features", "grid", "key", "lanes", "last", "lines", "parent", "side", "vacant")

    def __init__(
        self,
        grid: Grid,
        lines: list[Line],
        lanes: int,
        key: int,
        vacant: int,
        parent: State | None,
        last: int,
    ) -> None:
        self.grid = grid
        self.lines = lines
        self.lanes = lanes
        self.key = key
        self.side = key & 1
        self.vacant = vacant
        """A mask of the empty cells' lanes."""

        self.parent = parent
        self.last = last
        self.features = 0

    @classmethod
    def of(cls, grid: Grid, board: Board) -> State:
        """Convert a board. Its last two stones are played as moves, since the network uses them."""
        board, recent = board.copy(), list[Point]()
        while len(recent) < 2 and board.moves and isinstance(last := board.moves[-1], Point):
            recent.insert(0, last)
            board.pop()

        marks, key = ["."] * grid.area, 0
        for point, color in board.stones.items():
            side = BLACK if color is Color.BLACK else WHITE
            marks[grid.cell(point)] = "XO"[side]
            key ^= grid.toggles[side][grid.cell(point)]
        lines = [
            grid.line(track, EDGE + "".join(marks[cell] for cell in track.cells) + EDGE)
            for track in grid.tracks
        ]
        key = key & ~1 | (board.turn is Color.WHITE)
        vacant = int.from_bytes(bytes(255 * (mark == ".") for mark in marks), "little")
        position = cls(grid, lines, sum(line.lanes for line in lines), key, vacant, None, NO_CELL)
        for point in recent:
            position = position.after(grid.cell(point))
        return position

    def after(self, cell: int) -> State:
        """Return the state after a move on the empty `cell`.

        It is unrolled, as every node calls it.
        """
        grid = self.grid
        a, b, c, d, slot_a, slot_b, slot_c, slot_d, lane, stone = grid.steps[self.side][cell]
        lines = self.lines.copy()
        lines[a], change_a = lines[a][slot_a]
        lines[b], change_b = lines[b][slot_b]
        lines[c], change_c = lines[c][slot_c]
        lines[d], change_d = lines[d][slot_d]
        lanes = self.lanes + change_a + change_b + change_c + change_d
        return State(grid, lines, lanes, self.key ^ stone, self.vacant ^ lane, self, cell)

    def after_pass(self) -> State:
        return State(self.grid, self.lines, self.lanes, self.key ^ 1, self.vacant, self, NO_CELL)

    def five_points(self, side: int) -> int:
        """Return lanes that are non-zero where `side` would make five."""
        grid = self.grid
        return self.lanes >> 8 * grid.area * (2 + side) & grid.board_mask

    def shape_sums(self, side: int) -> bytes:
        """For each cell, the summed weights of the shapes that `side` would make there."""
        area = self.grid.area
        return (self.lanes >> 8 * area * side & self.grid.board_mask).to_bytes(area, "little")

    def makes_four(self, cell: int) -> bool:
        """Whether the side to move would make a four on `cell`."""
        return self.lanes >> 8 * (cell + self.side * self.grid.area) & 255 >= FOUR_WEIGHT

    def is_empty(self, cell: int) -> bool:
        return not self.key >> 30 + 2 * cell & 3

    def stone_count(self) -> int:
        return (self.key >> 30).bit_count()

    def stones_of(self, side: int) -> int:
        return (self.key >> 30 + side & self.grid.stone_bits).bit_count()

    def empty_cells(self) -> list[int]:
        return [cell for cell in range(self.grid.area) if self.is_empty(cell)]
