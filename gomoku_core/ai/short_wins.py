"""Prunes the last plies of a search for a short win, where most of its time goes."""

from gomoku_core.ai.fours import BoundedVcfSearch
from gomoku_core.ai.state import State
from gomoku_core.ai.threats import MIN_FOUL_SUM, OPEN_FOUR, byte_table, four_points, threats

_TO_MAY_BE_FOUL = byte_table(lambda shape_sum: shape_sum >= MIN_FOUL_SUM)


def may_have_last_four(position: State, attacker: int, board: bytes) -> bool:
    """False only if no four of the attacker's is unstoppable. `board` holds its threats."""
    if OPEN_FOUR in board:
        return True
    if not position.grid.has_fouls[1 - attacker]:
        return False
    # The point that blocks a four is one where the attacker could have made a four as well.
    suspects = position.shape_sums(1 - attacker).translate(_TO_MAY_BE_FOUL)
    return 1 in suspects and bool(
        int.from_bytes(suspects, "little") & four_points(position, attacker)
    )


class ShortVcfSearch(BoundedVcfSearch):
    def _attack(self, position: State, board: bytes) -> int:
        is_last = position.side == self._attacker and self.plies_left(position) < 4
        if is_last and not may_have_last_four(position, position.side, board):
            return 0
        return super()._attack(position, board)

    def _play_four(self, position: State, cell: int, nearby: int) -> int:
        side = position.side
        # The last four but one must prepare an unstoppable one, unless its block can make a foul.
        is_plain = side == self._attacker and not position.grid.has_fouls[1 - side]
        if is_plain and 4 <= self.plies_left(position) < 7:
            is_open = threats(position, side)[cell] == OPEN_FOUR
            if not is_open and OPEN_FOUR not in threats(position.after(cell), side):
                return 0
        return super()._play_four(position, cell, nearby)
