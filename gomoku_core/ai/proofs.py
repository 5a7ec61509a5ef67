"""Extracts from a VCF that was found its line of play, and the replies that could stop it."""

from gomoku_core.ai.state import State
from gomoku_core.ai.threats import blocks, cells_in, four_points, is_forbidden, is_legal


def refuting_cells(position: State, winning_moves: dict[int, int]) -> int:
    """Return a mask of the cells where an extra defending stone could stop the VCF.

    `position` has the attacker to move. A stone can stop the win by taking a point that it uses, by
    making a four together with a forced block, or by changing which points are forbidden.
    """
    grid, attacker = position.grid, position.side
    mask, waiting = 0, [position]
    consulted: list[int] = []
    while waiting:
        position = waiting.pop()
        cell = winning_moves[position.key]
        attacked = position.after(cell)
        fives = attacked.five_points(attacker)
        mask |= four_points(position, 1 - attacker) | 255 << 8 * cell | fives * 255
        if grid.is_caro:
            consulted.append(cell)  # A stone at the end of a five may block it.
        if grid.has_fouls[attacker]:
            is_forbidden(position, cell, attacker, consulted)
        if grid.has_fouls[1 - attacker] and len(points := list(cells_in(fives))) == 1:
            about_block: list[int] = []
            if is_forbidden(attacked, points[0], 1 - attacker, about_block):
                consulted += about_block
        waiting += map(attacked.after, blocks(attacked, fives))
    for cell in consulted:
        mask |= grid.influence_masks[cell]
    return mask


def line_of_fours(position: State, winning_moves: dict[int, int]) -> list[int]:
    """Return both sides' moves, up to the five or the defender's forbidden block."""
    line = []
    while True:
        line.append(cell := winning_moves[position.key])
        attacked = position.after(cell)
        replies = blocks(attacked, attacked.five_points(position.side))
        if not replies:
            return line + last_moves(attacked)
        line.append(replies[0])
        position = attacked.after(replies[0])


def last_moves(position: State) -> list[int]:
    """Finish a line in which the defender cannot stop the five: a useless block, then the five."""
    attacker = 1 - position.side
    points = list(cells_in(position.five_points(attacker)))
    for block in points:
        if is_legal(position, block):
            return [block, next(cells_in(position.after(block).five_points(attacker)))]
    return points[:1]


def is_trapped(position: State) -> bool:
    """Whether the side to move faces a four, and is forbidden to block it."""
    points = list(cells_in(position.five_points(1 - position.side)))
    return bool(points) and not any(is_legal(position, cell) for cell in points)
