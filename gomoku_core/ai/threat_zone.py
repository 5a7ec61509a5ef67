"""Finds the few points on which one more stone could give a side a win by fours."""

from gomoku_core.ai.fours import BoundedVcfSearch
from gomoku_core.ai.lines import FOUR_WEIGHT
from gomoku_core.ai.state import State
from gomoku_core.ai.threats import (
    QUIET,
    byte_table,
    cells_in,
    four_points,
    is_forbidden,
    threats,
)

_MAX_FOURS = 500
_TO_FOURS = byte_table(lambda shape_sum: shape_sum // FOUR_WEIGHT)


def threat_zone(root: State, plies: int) -> int:
    """Return a mask of the cells where a stone might give the side to move a VCF within `plies`.

    A stone anywhere else changes no four, counter-four or foul in any line of the failed search.
    The mask includes every point that makes a three or a four.
    """
    grid, search = root.grid, _Recording(root, plies)
    # In Caro, a stone also matters just past the end of a five.
    is_unusual = grid.is_caro or root.five_points(0) or root.five_points(1)
    if is_unusual or search.plies_to_win(root, threats(root, root.side)) or search.gave_up:
        return grid.board_mask
    return search.zone


class _Recording(BoundedVcfSearch):
    def __init__(self, root: State, plies: int) -> None:
        super().__init__(root, root.side, _MAX_FOURS, plies)
        self.zone = 0

    def _attack(self, position: State, board: bytes) -> int:
        if position.key not in self.dead_ends:
            self._record(position)
        return super()._attack(position, board)

    def _answer_counter(self, position: State, fives: int, nearby: int) -> int:
        self._record(position)
        return super()._answer_counter(position, fives, nearby)

    def _record(self, position: State) -> None:
        grid, side = position.grid, position.side
        own = four_points(position, side)
        self.zone |= own | four_points(position, 1 - side) | position.five_points(1 - side) * 255
        fours = position.shape_sums(side).translate(_TO_FOURS)
        known = self.zone.to_bytes(grid.area, "little")
        for cell, threat in enumerate(threats(position, side)):
            if threat > QUIET and not known[cell]:
                changed = position.after(cell).shape_sums(side).translate(_TO_FOURS) != fours
                self.zone |= 255 * changed << 8 * cell

        consulted: list[int] = []
        for cell in cells_in(own):
            if grid.has_fouls[side]:
                is_forbidden(position, cell, side, consulted)
            if grid.has_fouls[1 - side]:
                attacked = position.after(cell)
                for block in cells_in(attacked.five_points(side)):
                    is_forbidden(attacked, block, 1 - side, consulted)
        for cell in consulted:
            self.zone |= grid.influence_masks[cell]
