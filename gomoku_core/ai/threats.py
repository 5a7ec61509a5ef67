"""Finds a position's threats, the replies that they force, and the forbidden points."""

from collections.abc import Callable, Iterator
from typing import Final

from gomoku_core.ai import shapes
from gomoku_core.ai.lines import EDGE, FOUR_WEIGHT, THREE_WEIGHT, Line
from gomoku_core.ai.state import State

# The threat that a stone would make on its four lines together, weakest first.
QUIET: Final = 0
BUILD: Final = 1
THREE: Final = 2
DOUBLE_THREE: Final = 3
FOUR: Final = 4
FOUR_BUILD: Final = 5
FOUR_THREE: Final = 6
OPEN_FOUR: Final = 7
"""An open four or two fours. It may be a foul instead: see `is_forbidden`."""

MIN_FOUL_SUM: Final = 2 * THREE_WEIGHT
"""A point with a smaller shape sum is never forbidden."""


def _threat(shape_sum: int) -> int:
    fours, rest = divmod(shape_sum, FOUR_WEIGHT)
    threes, builds = divmod(rest, THREE_WEIGHT)
    if fours > 1:
        return OPEN_FOUR
    if fours:
        return FOUR_THREE if threes else FOUR_BUILD if builds else FOUR
    if threes:
        return DOUBLE_THREE if threes > 1 else THREE
    return BUILD if builds else QUIET


def byte_table(function: Callable[[int], int]) -> bytes:
    """A table for `bytes.translate`, which applies `function` to a whole board at C speed."""
    return bytes(map(function, range(256)))


TO_THREAT: Final = byte_table(_threat)
_TO_FOUR_MASK = byte_table(lambda shape_sum: 255 if shape_sum >= FOUR_WEIGHT else 0)


def threats(position: State, side: int) -> bytes:
    """For each cell, the threat that a stone of `side` would make."""
    return position.shape_sums(side).translate(TO_THREAT)


def cells_with(board: bytes, value: int) -> Iterator[int]:
    cell = board.find(value)
    while cell >= 0:
        yield cell
        cell = board.find(value, cell + 1)


def cells_in(lanes: int) -> Iterator[int]:
    """The cells whose lanes are not zero."""
    while lanes:
        yield (cell := lanes.bit_length() - 1 >> 3)
        lanes &= (1 << 8 * cell) - 1


def four_points(position: State, side: int) -> int:
    """A mask of the lanes where `side` would make a four."""
    return int.from_bytes(position.shape_sums(side).translate(_TO_FOUR_MASK), "little")


def open_fours(position: State, side: int, board: bytes) -> list[int]:
    """Return the cells where `side` may make an unstoppable four. `board` holds its threats."""
    cells = cells_with(board, OPEN_FOUR)
    if position.grid.has_fouls[side]:
        return [cell for cell in cells if not is_forbidden(position, cell, side)]
    return list(cells)


def blocks(position: State, fives: int) -> list[int]:
    """Return the legal moves that remove all of `fives`, the opponent's five points."""
    cell = fives.bit_length() - 1 >> 3
    if position.grid.is_caro:
        return _caro_blocks(position, cell)
    return [cell] if not fives & (1 << 8 * cell) - 1 and is_legal(position, cell) else []


def _caro_blocks(position: State, five: int) -> list[int]:
    """Find Caro's blocks, which include a stone just past the far end of the five."""
    opponent = 1 - position.side
    return [
        cell
        for line, index in _lines_through(position, five)
        if line.shapes[opponent][index] == shapes.FIVE
        for cell in line.track.cells[max(0, index - 5) : index + 6]
        if position.is_empty(cell) and not position.after(cell).five_points(opponent)
    ]


def defences(position: State, targets: list[int]) -> int:
    """Return a mask of the cells that may stop all the opponent's open fours at `targets`.

    A defence takes the target, or one of the five points that it would create. Counter-fours are
    not included, nor is the rare defence of making the target forbidden.
    """
    grid, opponent = position.grid, 1 - position.side
    mask = grid.board_mask
    for target in targets:
        useful = 255 << 8 * target
        for line, index in _lines_through(position, target):
            if line.shapes[opponent][index] >= shapes.FOUR:
                fives = line[2 * index + opponent][0].lanes >> 8 * grid.area * (2 + opponent)
                useful |= (fives & grid.board_mask) * 255
                if grid.is_caro:
                    useful |= _empty_lanes(line, index)
        mask &= useful
    return mask


def candidates(position: State, their_board: bytes) -> int:
    """Return a mask of the moves worth trying.

    Against an open three, only defences and fours are.
    """
    if targets := OPEN_FOUR in their_board and open_fours(position, 1 - position.side, their_board):
        return defences(position, targets) | four_points(position, position.side)
    return position.vacant


def _empty_lanes(line: Line, index: int) -> int:
    near = range(max(0, index - 5), min(index + 6, len(line.track.cells)))
    return sum(255 << 8 * line.track.cells[at] for at in near if line.text[len(EDGE) + at] == ".")


def is_legal(position: State, cell: int) -> bool:
    """Whether the side to move may play on the empty `cell`."""
    side = position.side
    return not (position.grid.has_fouls[side] and is_forbidden(position, cell, side))


def legal_cells(position: State) -> list[int]:
    return [cell for cell in position.empty_cells() if is_legal(position, cell)]


def by_urgency(position: State) -> list[int]:
    """Sort the legal cells by the opponent's threat there, then by nearness to a stone.

    This orders moves where the network's scores are no help, as when every move loses.
    """
    side, fives = position.side, position.five_points(1 - position.side)
    own, theirs = position.shape_sums(side), position.shape_sums(1 - side)
    near = near_stones(position)

    def urgency(cell: int) -> tuple[int, ...]:
        return fives >> 8 * cell & 255, theirs[cell], near >> 8 * cell & 255, own[cell]

    return sorted(legal_cells(position), key=urgency, reverse=True)


def near_stones(position: State) -> int:
    """A mask of the empty cells within two points of a stone."""
    grid = position.grid
    mask = grid.board_mask ^ position.vacant
    for _ in range(2):
        mask |= (mask & grid.off_left_edge) >> 8 | (mask << 8) & grid.off_left_edge
        mask |= mask >> 8 * grid.size | mask << 8 * grid.size
    return mask & position.vacant


def is_forbidden(position: State, cell: int, side: int, consulted: list[int] | None = None) -> bool:
    """Whether the empty `cell` is forbidden to `side`, which must have fouls, whoever is to move.

    If `consulted` is given, the cells whose lines the answer depends on are appended to it.
    """
    grid = position.grid
    if position.lanes >> 8 * (cell + side * grid.area) & 255 < MIN_FOUL_SUM:
        return False
    lines = position.lines
    made = [lines[track].shapes[side][index] for track, index in grid.crossings[cell]]
    if shapes.FIVE in made:
        return False
    is_foul = grid.is_renju and (
        shapes.FOUL in made or made.count(shapes.FOUR) + made.count(shapes.OPEN_FOUR) > 1
    )
    if not is_foul and made.count(shapes.THREE) < 2:
        return False
    consulted = [] if consulted is None else consulted
    consulted.append(cell)
    if is_foul:
        return True
    after = (position if position.side == side else position.after_pass()).after(cell)
    crossing = zip(made, _lines_through(after, cell), strict=True)
    threes = (at for shape, at in crossing if shape == shapes.THREE)
    return sum(_is_real(after, side, line, index, consulted) for line, index in threes) > 1


def _is_real(position: State, side: int, line: Line, index: int, consulted: list[int]) -> bool:
    """Whether `side` may extend its three through `index` to a straight four, and not to a five."""
    text, own = line.text[len(EDGE) : -len(EDGE)], "XO"[side]
    for gap in (len(text[:index].rstrip(own)) - 1, len(text) - len(text[index:].lstrip(own))):
        if not 0 <= gap < len(text) or line.shapes[side][gap] != shapes.OPEN_FOUR:
            continue
        # Under Omok, two fours on one line cannot be stopped either, but are no straight four.
        others = len(text[:gap].rstrip(own)) + len(text[gap + 1 :].lstrip(own))
        if len(text) - others == 4:
            cell = line.track.cells[gap]
            consulted.append(cell)
            makes_five = position.five_points(side) >> 8 * cell & 255
            if not makes_five and not is_forbidden(position, cell, side, consulted):
                return True
    return False


def _lines_through(position: State, cell: int) -> list[tuple[Line, int]]:
    return [(position.lines[track], index) for track, index in position.grid.crossings[cell]]
