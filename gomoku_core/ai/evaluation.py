"""Evaluates positions and scores their moves, caching the results in the transposition table."""

from functools import cache
from math import ceil, exp, inf, log
from operator import itemgetter
from zlib import adler32

from gomoku_core.ai.fours import ThoroughVcfSearch, VcfSearch
from gomoku_core.ai.lines import Grid
from gomoku_core.ai.network import Boards, Network, danger
from gomoku_core.ai.proof_search import ProofSearch
from gomoku_core.ai.scores import WIN
from gomoku_core.ai.state import NO_CELL, State
from gomoku_core.ai.threats import (
    DOUBLE_THREE,
    FOUR,
    FOUR_THREE,
    OPEN_FOUR,
    TO_THREAT,
    byte_table,
    candidates,
    open_fours,
    threats,
)
from gomoku_core.ai.transposition import Entry
from gomoku_core.ai.weights import Weights

_FOURS_PER_VCF = 13
_MOST_FOURS_PER_VCF = 300  # A VCF search cannot be paused, so it must stay short.
_TOP_LIKELIHOOD = 160  # Times 400 cells, this stays below Adler-32's modulus.
_TO_HARMLESS = byte_table(lambda shape_sum: 255 if TO_THREAT[shape_sum] < DOUBLE_THREE else 0)


class Evaluator:
    def __init__(self, grid: Grid, weights: Weights) -> None:
        self.grid = grid
        self.network = Network(grid, weights)
        self.forget()
        self.nodes = 0
        self._vcf = VcfSearch(grid, _FOURS_PER_VCF)
        self._shape_mask = (1 << 16 * grid.area) - 1
        self._last_boards: tuple[State | None, Boards] = None, ()

    def forget(self) -> None:
        self.table: dict[int, Entry] = {}
        self.provers = [ProofSearch(self.network, VcfSearch(self.grid), side) for side in (0, 1)]
        self._thorough_vcf = ThoroughVcfSearch(self.grid, 0)

    def bytes_held(self) -> int:
        """Estimate the memory that the tables use, erring on the high side."""
        proofs = sum(len(each.nodes) + len(each.vcf.winning_moves) for each in self.provers)
        return 400 * (len(self.table) + proofs + len(self._thorough_vcf.dead_ends))

    def evaluate(self, position: State) -> Entry:
        """Store a position with no five point, as a VCF win or at the network's value."""
        own, theirs = self._shape_sums(position)
        board = own.translate(TO_THREAT)
        is_promising = OPEN_FOUR in board or FOUR_THREE in board
        if is_promising and (won := self._search_vcf(self._vcf, position, board)):
            return won
        boards = self.network.boards(position, own, theirs)
        self._last_boards = position, boards
        their_board = theirs.translate(TO_THREAT)
        value, error = self.network.heads[position.side][danger(their_board)].estimate(boards)
        targets = OPEN_FOUR in their_board and open_fours(position, 1 - position.side, their_board)
        entry = Entry(value, error, bool(targets))
        entry.may_win_by_fours = not is_promising and self._may_start_vcf(position, board)
        self.table[position.key] = entry
        return entry

    def search_vcf(self, position: State, entry: Entry) -> Entry:
        """Run the VCF search that was postponed for `entry`, and return the up-to-date entry."""
        entry.may_win_by_fours = False
        return self._search_vcf(self._vcf, position, threats(position, position.side)) or entry

    def search_vcf_thoroughly(self, position: State, entry: Entry, fours: float) -> Entry | None:
        """Return the entry of a win by any fours, unless half as many have been tried before."""
        if fours <= 2 * entry.fours_tried:
            return None
        vcf = self._thorough_vcf
        vcf.max_fours = ceil(min(fours, _MOST_FOURS_PER_VCF))
        won = self._search_vcf(vcf, position, threats(position, position.side))
        entry.fours_tried = fours if vcf.gave_up else inf
        return won

    def _may_start_vcf(self, position: State, board: bytes) -> bool:
        """Whether a VCF could start here. If none did a move ago, look only near that move."""
        if not self._vcf.has_start(position, board):
            return False
        parent = position.parent
        earlier = parent and parent.parent and self.table.get(parent.parent.key)
        if not parent or parent.last == NO_CELL or not earlier or earlier.may_win_by_fours:
            return True
        near = int.from_bytes(board, "little") & self.grid.influence_masks[parent.last]
        return self._vcf.has_start(position, near.to_bytes(len(board), "little"))

    def _search_vcf(self, vcf: VcfSearch, position: State, board: bytes) -> Entry | None:
        plies = vcf.plies_to_win(position, board)
        self.nodes += vcf.nodes
        vcf.nodes = 0
        if not plies:
            return None
        vcf.winning_moves.clear()
        entry = self.table[position.key] = Entry(WIN - position.stone_count() - plies)
        return entry

    def score_moves(self, position: State, entry: Entry, overlook: bool = False) -> bytes:
        """Fill in `entry.move_scores`. Against an open three, only defences and fours are scored.

        With `overlook`, which weak levels use, moves that stop a real threat are not scored.
        """
        known, boards = self._last_boards
        if known is not position:
            boards = self.network.boards(position, *self._shape_sums(position))
        their_board = bytes(boards[-1]).translate(TO_THREAT)
        head = self.network.heads[position.side][0 if overlook else danger(their_board)]
        if overlook:
            allowed = int.from_bytes(boards[-1].translate(_TO_HARMLESS), "little")
        else:
            allowed = candidates(position, their_board)
        lanes = head.move_scores(position, boards) & allowed
        scores = entry.move_scores = lanes.to_bytes(self.grid.area, "little")
        top = entry.top_score = max(scores.translate(None, b"\0"), default=0)
        scale = entry.move_scale = head.move_scale
        total = adler32(scores.translate(_likelihoods(top, scale))) & 0xFFFF
        entry.certain_score = top + scale * log(total / _TOP_LIKELIHOOD)
        return scores

    def surprises(self, position: State, overlook: bool = False) -> dict[int, float]:
        """Return each scored move's surprise (minus its log probability), likeliest first."""
        entry = Entry(0)
        scores = self.score_moves(position, entry, overlook)
        scale, own = entry.move_scale, threats(position, position.side)
        # The network is never trained on positions with a VCF, so it may underrate fours.
        surprises = {
            cell: min((entry.certain_score - score) / scale, 4 if own[cell] >= FOUR else inf)
            for cell, score in enumerate(scores)
            if score
        }
        return dict(sorted(surprises.items(), key=itemgetter(1)))

    def _shape_sums(self, position: State) -> tuple[bytes, bytes]:
        area = self.grid.area
        sums = (position.lanes & self._shape_mask).to_bytes(2 * area, "little")
        return (sums[area:], sums[:area]) if position.side else (sums[:area], sums[area:])


@cache
def _likelihoods(top: int, scale: float) -> bytes:
    """Build a table from a move's score to its probability, relative to the score `top`."""
    return byte_table(
        lambda score: round(_TOP_LIKELIHOOD * exp((score - top) / scale)) if 0 < score <= top else 0
    )
