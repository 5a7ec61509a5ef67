"""A quick hunt for a win by continuous fours, made at every new node of the search.

What it finds is a real win. It misses some, as it tries only fours that also build on another
line and that follow from the four before; `solver` is the thorough one.
"""

from gomoku_core.ai.lines import Grid
from gomoku_core.ai.position import Position
from gomoku_core.ai.threats import (
    FOUR,
    FOUR_BUILD,
    FOUR_THREE,
    OPEN_FOUR,
    TO_THREAT,
    blocks,
    highest_cell,
    is_legal,
    open_fours,
)

_MOST_FOURS_TRIED = 24


class FourHunter:
    def __init__(self, grid: Grid) -> None:
        self.nodes = 0
        """Positions made so far."""

        self._last_node = 0
        self._stars = [_star(grid, cell) for cell in range(grid.area)]

    def plies_to_win(self, position: Position, board: bytes) -> int:
        """The length of a win for the side to move, whose threats are `board`, or 0.

        Neither side may have a five point.
        """
        self._last_node = self.nodes + 2 * _MOST_FOURS_TRIED
        return self._attack(position, board)

    def _attack(self, position: Position, board: bytes) -> int:
        if OPEN_FOUR in board and open_fours(position, position.side, board):
            return 3
        # Against Black in Renju even a plain four may win, if its block is forbidden.
        weakest = FOUR if position.grid.fouls_for == 1 - position.side else FOUR_BUILD
        for threat in range(FOUR_THREE, weakest - 1, -1):
            cell = board.find(threat)
            while cell >= 0 and self.nodes < self._last_node:
                if is_legal(position, cell) and (plies := self._play_four(position, cell, 0)):
                    return plies
                cell = board.find(threat, cell + 1)
        return 0

    def _play_four(self, position: Position, cell: int, nearby: int) -> int:
        attacker, grid = position.side, position.grid
        self.nodes += 2
        position = position.after(cell)
        if not (fives := position.five_points(attacker)):
            return 0
        if not (replies := blocks(position, fives)):
            return 3
        nearby |= self._stars[cell]
        longest = 0
        for reply in replies:
            answered = position.after(reply)
            if counter := answered.five_points(1 - attacker):
                plies = self._answer_counter(answered, counter, nearby)
            else:
                sums = answered.lanes >> 8 * grid.area * attacker & nearby
                board = sums.to_bytes(grid.area, "little").translate(TO_THREAT)
                plies = self._attack(answered, board)
            if not plies:
                return 0
            longest = max(longest, plies)
        return longest + 2

    def _answer_counter(self, position: Position, fives: int, nearby: int) -> int:
        """The block made a four of its own, so the attack goes on only if blocking that is one."""
        cell = highest_cell(fives)
        is_four = TO_THREAT[position.shape_sums(position.side)[cell]] >= FOUR
        if is_four and cell in blocks(position, fives):
            return self._play_four(position, cell, nearby)
        return 0


def _star(grid: Grid, cell: int) -> int:
    """A mask of the lanes that could share a five with `cell`."""
    mask = bytearray(grid.area)
    for track, index in grid.crossings[cell]:
        near = grid.tracks[track].cells[max(0, index - 4) : index + 5]
        mask[near.start : near[-1] + 1 : near.step] = b"\xff" * len(near)
    return int.from_bytes(mask, "little")
