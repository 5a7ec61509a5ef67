"""Searches for a win by continuous fours (VCF). Any win that is found is real."""

from math import inf

from gomoku_core.ai.lines import Grid
from gomoku_core.ai.proofs import is_trapped
from gomoku_core.ai.state import State
from gomoku_core.ai.threats import (
    FOUR,
    FOUR_BUILD,
    FOUR_THREE,
    OPEN_FOUR,
    TO_THREAT,
    blocks,
    is_legal,
    open_fours,
)


class VcfSearch:
    """A VCF search that is quick enough to run at every new node, at the price of missing wins.

    It tries only fours that also build on another line, and that are in line with an earlier four.
    """

    def __init__(self, grid: Grid, max_fours: int = 30) -> None:
        """Each search tries at most `max_fours` fours."""
        self.grid, self.max_fours = grid, max_fours
        self.nodes = 0
        """The number of positions created so far."""

        self.winning_moves: dict[int, int] = {}
        """The attacker's move in each position of the wins found, by the position's key."""

        self._fours_left = 0
        self._follow_ups = grid.influence_masks
        # Against a side that has fouls even a plain four may win, if its block is forbidden.
        self._weakest = tuple(
            FOUR if has_fouls else FOUR_BUILD for has_fouls in grid.has_fouls[::-1]
        )

    def has_start(self, position: State, board: bytes) -> bool:
        """Whether the threats in `board` include a four worth trying, short of a four-three."""
        return FOUR_BUILD in board or self._weakest[position.side] in board

    def plies_to_win(self, position: State, board: bytes) -> int:
        """Return the length of a VCF for the side to move, or 0. `board` holds its threats.

        Neither side may have a five point.
        """
        self._fours_left = self.max_fours
        return self._attack(position, board)

    def plies_to_win_by_blocking(self, position: State, fives: int) -> int:
        """Like `plies_to_win`, when the opponent's five points `fives` must be blocked first."""
        self._fours_left = self.max_fours
        return self._answer_counter(position, fives, position.grid.board_mask)

    def plies_left(self, position: State) -> float:
        """The most plies that a line may have from the attacker's next move on."""
        return inf

    @property
    def gave_up(self) -> bool:
        """Whether the last search stopped at its limit of fours."""
        return self._fours_left <= 0

    def _attack(self, position: State, board: bytes) -> int:
        if OPEN_FOUR in board and (cells := open_fours(position, position.side, board)):
            self.winning_moves[position.key] = cells[0]
            return 3
        for threat in range(FOUR_THREE, self._weakest[position.side] - 1, -1):
            cell = board.find(threat)
            while cell >= 0 and self._fours_left > 0:
                if is_legal(position, cell) and (plies := self._play_four(position, cell, 0)):
                    return plies
                cell = board.find(threat, cell + 1)
        return 0

    def _play_four(self, position: State, cell: int, nearby: int) -> int:
        attacker, area = position.side, position.grid.area
        self.nodes += 2
        self._fours_left -= 1
        attacked = position.after(cell)
        nearby |= self._follow_ups[cell]
        longest = 1
        for reply in blocks(attacked, attacked.five_points(attacker)):
            answered = attacked.after(reply)
            if counter := answered.five_points(1 - attacker):
                plies = self._answer_counter(answered, counter, nearby)
            else:
                sums = answered.lanes >> 8 * area * attacker & nearby
                plies = self._attack(answered, sums.to_bytes(area, "little").translate(TO_THREAT))
            if not plies:
                return 0
            longest = max(longest, plies)
        self.winning_moves[position.key] = cell
        return longest + 2

    def _answer_counter(self, position: State, fives: int, nearby: int) -> int:
        """Answer a block that made a four. The attack goes on only if the answer is a four too."""
        sums = position.shape_sums(position.side)
        for cell in blocks(position, fives):
            if TO_THREAT[sums[cell]] >= FOUR and (plies := self._play_four(position, cell, nearby)):
                return plies
        return 0


class ThoroughVcfSearch(VcfSearch):
    """A VCF search that tries every four. Unless it gives up, finding no win proves there is none.

    It remembers dead ends, so after giving up it can be called again to continue.
    """

    def __init__(self, grid: Grid, max_fours: int) -> None:
        super().__init__(grid, max_fours)
        self.dead_ends: set[int] = set()
        self._follow_ups = [grid.board_mask] * grid.area
        self._weakest = (FOUR, FOUR)

    def _attack(self, position: State, board: bytes) -> int:
        if position.key in self.dead_ends:
            # Known dead ends are free, or a deep search could never continue.
            self._fours_left += 1
            return 0
        # Try fours in line with the last one first, since long wins usually run that way.
        plies, attacked = 0, position.parent
        if attacked and attacked.last >= 0:
            near = int.from_bytes(board, "little") & position.grid.influence_masks[attacked.last]
            plies = super()._attack(position, near.to_bytes(len(board), "little"))
        plies = plies or super()._attack(position, board)
        if not plies and not self.gave_up:
            self.dead_ends.add(position.key)
        return plies


class BoundedVcfSearch(ThoroughVcfSearch):
    """A thorough VCF search that finds only wins of at most `plies` from `attacker`'s next move."""

    def __init__(self, root: State, attacker: int, max_fours: int, plies: int) -> None:
        super().__init__(root.grid, max_fours)
        self._attacker = attacker
        self._last_ply = plies + 2 * root.stones_of(attacker)

    def plies_left(self, position: State) -> float:
        return self._last_ply - 2 * position.stones_of(self._attacker)

    def _attack(self, position: State, board: bytes) -> int:
        is_too_late = position.side == self._attacker and self.plies_left(position) < 3
        if is_too_late and not position.grid.has_fouls[1 - position.side]:
            return 0
        # An open four wins in three plies. Only a four whose block is forbidden wins in two.
        fours = board.replace(bytes([OPEN_FOUR]), bytes([FOUR])) if is_too_late else board
        return super()._attack(position, fours)

    def _play_four(self, position: State, cell: int, nearby: int) -> int:
        if position.side == self._attacker and (left := self.plies_left(position)) < 4:
            attacked = position.after(cell)
            is_last = not blocks(attacked, attacked.five_points(position.side))
            if not is_last or left < (2 if is_trapped(attacked) else 3):
                return 0
        return super()._play_four(position, cell, nearby)
