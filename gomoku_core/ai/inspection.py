"""Static facts about a position, found without a search. `gomoku_core.bots` is built on these."""

from gomoku_core.ai import shapes
from gomoku_core.ai.evaluation import Evaluator
from gomoku_core.ai.lines import BLACK, WHITE
from gomoku_core.ai.memory import Memory
from gomoku_core.ai.scores import WIN
from gomoku_core.ai.state import State
from gomoku_core.ai.threats import (
    blocks,
    cells_in,
    is_forbidden,
    is_legal,
    legal_cells,
    near_stones,
    open_fours,
    threats,
)
from gomoku_core.rules import Board, Color, Move, Point

_MAX_BYTES = 64 << 20


class Inspector:
    """Answers questions about boards. It caches the last line, so push and pop are cheap."""

    def __init__(self) -> None:
        self._memory = Memory(None)
        self._memory.bytes = _MAX_BYTES
        self._start: object = None
        self._moves: list[Move] = []
        self._states: list[State] = []

    def shapes(self, board: Board, color: Color) -> dict[Point, list[int]]:
        """Map each point where `color` may play to the shapes that it would make there, if any."""
        position, side = self._position(board), BLACK if color is Color.BLACK else WHITE
        grid, lines, found = position.grid, position.lines, {}
        cells = {cell for cell, total in enumerate(position.shape_sums(side)) if total}
        for cell in sorted(cells.union(cells_in(position.five_points(side)))):
            if not (grid.has_fouls[side] and is_forbidden(position, cell, side)):
                made = (lines[track].shapes[side][index] for track, index in grid.crossings[cell])
                found[grid.point(cell)] = [shape for shape in made if 0 < shape < shapes.FOUL]
        return found

    def threats(self, board: Board, color: Color) -> list[Point]:
        position, side = self._position(board), BLACK if color is Color.BLACK else WHITE
        fives = list(cells_in(position.five_points(side)))
        cells = fives or open_fours(position, side, threats(position, side))
        return sorted(map(position.grid.point, cells))

    def nearby(self, board: Board) -> list[Point]:
        position = self._position(board)
        cells = [cell for cell in cells_in(near_stones(position)) if is_legal(position, cell)]
        return sorted(map(position.grid.point, cells or legal_cells(position)))

    def score(self, board: Board) -> int:
        """Evaluate for the side to move, after any forced blocks. The game must not be over."""
        position, sign = self._position(board), 1
        while not position.five_points(position.side):
            if not (fives := position.five_points(1 - position.side)):
                return sign * self._value(self._memory.evaluator_for(board), position)
            if not (replies := blocks(position, fives)):
                return -sign * WIN
            position, sign = position.after(replies[0]), -sign
        return sign * WIN

    def _value(self, evaluator: Evaluator, position: State) -> int:
        self._memory.trim(evaluator)
        entry = evaluator.table.get(position.key) or evaluator.evaluate(position)
        return (evaluator.search_vcf(position, entry) if entry.may_win_by_fours else entry).value

    def _position(self, board: Board) -> State:
        grid, moves = self._memory.evaluator_for(board).grid, board.moves
        if self._start != (grid, board.setup):
            start = State.of(grid, Board(board.rule, board.size, board.setup))
            self._start, self._moves, self._states = (grid, board.setup), [], [start]
        shared = min(len(moves), len(self._moves))
        while tuple(self._moves[:shared]) != moves[:shared]:
            shared -= 1
        del self._moves[shared:], self._states[shared + 1 :]
        for move in moves[shared:]:
            last = self._states[-1]
            after = last.after(grid.cell(move)) if isinstance(move, Point) else last.after_pass()
            self._moves.append(move)
            self._states.append(after)
        return self._states[-1]
