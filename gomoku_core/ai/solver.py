"""Proves wins by continuous fours (VCF) or by continuous threats (VCT), under every rule."""

from __future__ import annotations

from collections.abc import Generator, Iterator
from math import inf
from time import monotonic
from typing import Literal, NamedTuple, TypeAlias

from gomoku_core.ai.fours import ThoroughVcfSearch, VcfSearch
from gomoku_core.ai.lines import Grid
from gomoku_core.ai.network import Network
from gomoku_core.ai.proof_search import BROAD, NARROW, ProofSearch, Replay
from gomoku_core.ai.proofs import is_trapped, last_moves, line_of_fours
from gomoku_core.ai.scores import SHORT_WIN_PLIES
from gomoku_core.ai.short_wins import ShortVcfSearch
from gomoku_core.ai.state import State
from gomoku_core.ai.threat_zone import threat_zone
from gomoku_core.ai.threats import BUILD, FOUR, QUIET, blocks, cells_in, is_legal, threats
from gomoku_core.ai.weights import shipped
from gomoku_core.rules import Board, Point
from gomoku_core.steps import Steps

FOURS_PER_STEP = 500
_FOURS_PER_BOUNDED_VCF = 60
_STEPS_OF_FOURS_FIRST = 6
_NODES_A_STEP = 30
_NODES_BEFORE_SHORT_WINS = 2000
_NARROW_NODES = 20_000
_MIN_NODES = 50  # Searched even if the time limit is shorter.
_MAX_POSITIONS = 250_000  # Beyond this the result is `unknown`, to avoid running out of memory.

Kind: TypeAlias = Literal["vcf", "vct", "trap"]
"""A `trap` is a win by threats whose line ends on the defender's forbidden block."""

_Proving: TypeAlias = Generator[int, None, list[int] | None]
"""Yields the nodes spent.

Returns the winning line, an empty list for no win, or None if unknown.
"""


class Solution(NamedTuple):
    status: Literal["win", "none", "unknown"]
    """`none` means that there is no win of the kind asked for, and `unknown` that time ran out."""

    line: tuple[Point, ...] = ()
    """Both sides' moves, up to the five or to the defender's forbidden block."""


def solve(board: Board, kind: Literal["vcf", "vct"] = "vct", seconds: float = 5) -> Solution:
    """Look for a forced win for the side to move. A win that it claims is proved."""
    deadline = monotonic() + seconds
    if kind not in ("vcf", "vct"):
        raise ValueError(f"kind must be 'vcf' or 'vct', not {kind!r}")
    if board.outcome():
        return Solution("none")
    grid = Grid.of(board)
    root = State.of(grid, board)
    proof = Proof(Network(grid, shipped(grid.rule)), root, root.side, kind)
    for _ in proof.run(inf):
        if proof.nodes > _MIN_NODES and monotonic() >= deadline:
            break
    return proof.solution


class Proof:
    """A resumable search for one win. It shares no tables, so its result is reproducible."""

    def __init__(
        self,
        network: Network,
        root: State,
        attacker: int,
        kind: Kind = "vct",
        plies: int | None = None,
    ) -> None:
        """Either side may be to move. `plies` limits the line from the attacker's next move on.

        With a limit, `none` means only that no sequence of threes and fours wins that quickly.
        """
        self._network, self._root, self._attacker, self._plies = network, root, attacker, plies
        self._search: ProofSearch | None = None
        self._likely = (
            ProofSearch(network, VcfSearch(root.grid), attacker, BUILD, NARROW)
            if plies is None
            else self._search_within(plies)
        )
        self._shorter: Proof | None = None
        ways = {"vcf": self._by_fours, "vct": self._by_threats, "trap": self._by_trap}
        self._proving: _Proving | None = ways[kind]()
        self.solution = Solution("unknown")
        self.nodes = 0

        self.has_no_chain = False
        """Whether it is known that no sequence of threes and fours wins.

        Quieter threats still may.
        """

    def share_table(self, other: Proof) -> None:
        """Build on what `other` has found or goes on to find.

        It must have the same attacker, and no limit or one that ends on the same move.
        """
        self._likely = other._likely

    def run(self, nodes: float) -> Steps[Solution]:
        """Continue until the result is known, or until `nodes` have been spent in total."""
        try:
            while self._proving and self.nodes < nodes:
                pause = min(nodes, self.nodes + _NODES_A_STEP)
                while self.nodes < pause:
                    self.nodes += next(self._proving)
                yield None
        except StopIteration as done:
            self._proving = None
            if done.value is not None:
                line = tuple(map(self._root.grid.point, done.value))
                self.solution = Solution("win" if line else "none", line)
        return self.solution

    def shortest(self, nodes: float) -> Steps[tuple[Point, ...]]:
        """Return the win's line, or a shorter one if it can be found within `nodes` more nodes."""
        line = self.solution.line
        for plies in range(5, len(line) - 1, 2):
            bounded = Proof(self._network, self._root, self._attacker, plies=plies)
            if shorter := (yield from bounded.run(nodes)).line:
                self._shorter = bounded
                return shorter
            if (nodes := nodes - bounded.nodes) <= 0:
                break
        return line

    def lines(self) -> Iterator[tuple[Point, ...]]:
        """Yield the shortest win found, and a line for each other defence against it."""
        if self._shorter:
            yield from self._shorter.lines()
        elif self._search and self.solution.line:
            for cells in self._search.winning_lines(self._root):
                yield tuple(map(self._root.grid.point, cells))
        elif self.solution.line:
            yield self.solution.line

    def after(self, point: Point, kind: Kind, plies: int | None, passes: bool = False) -> Proof:
        """Start the same attacker's search after `point` and, if `passes`, no answer to it."""
        root = self._root.after(self._root.grid.cell(point))
        return Proof(
            self._network, root.after_pass() if passes else root, self._attacker, kind, plies
        )

    def threat_points(self) -> set[Point]:
        """Where the attacker, to move, might threaten a quicker win by fours than this one."""
        plies = len(self.solution.line) - 1 if self.solution.line else self._root.grid.area
        return set(map(self._root.grid.point, cells_in(threat_zone(self._root, plies))))

    def survives(self, extra: Point) -> Steps[bool]:
        """Whether the win that was found still holds once the defender has a stone on `extra`."""
        root = self._root
        spoiled = root.after_pass().after(root.grid.cell(extra))
        search = self._search or ProofSearch(self._network, VcfSearch(root.grid), self._attacker)
        replay = Replay(search, root.key ^ spoiled.key)
        for spent in replay.run(spoiled):
            self.nodes += spent
            yield None
        return replay.is_won(spoiled)

    def _by_fours(self, max_steps: float = inf) -> _Proving:
        root, attacker = self._root, self._attacker
        if root.side == attacker:
            return (yield from _fours(root, self._plies, max_steps))
        if root.five_points(root.side) or not (fives := root.five_points(attacker)):
            return []
        replies = blocks(root, fives)
        lines = [] if replies else [last_moves(root)]
        for reply in replies:
            if not (line := (yield from _fours(root.after(reply), self._plies, max_steps))):
                return line
            lines.append([reply, *line])
        longest = max(lines, key=len)
        return longest if self._plies is None or len(longest) <= 1 + self._plies else []

    def _by_threats(self) -> _Proving:
        if line := (yield from self._by_fours(_STEPS_OF_FOURS_FIRST)):
            return line
        if self._plies is None:
            return (yield from self._by_threats_in_stages())
        line = yield from self._continue(self._likely, inf)
        self.has_no_chain = line == []
        return line

    def _by_threats_in_stages(self) -> _Proving:
        """Search the likely threats first, then all of them. Only the latter can disprove a win."""
        line = yield from self._continue(self._likely, _NODES_BEFORE_SHORT_WINS)
        if line is None:  # The network can overlook even a short win for a long time.
            line = (yield from self._continue(self._search_within(SHORT_WIN_PLIES), inf)) or None
        if line is None:
            line = yield from self._continue(self._likely, _NARROW_NODES)
        if line is None:
            line = yield from self._continue(self._likely.restarted(BROAD), inf)
        if line != []:
            return line
        self.has_no_chain = True
        vcf = ThoroughVcfSearch(self._root.grid, FOURS_PER_STEP)
        search = ProofSearch(self._network, vcf, self._attacker, QUIET)
        line = yield from self._continue(search, inf)
        return None if search.vcf_gave_up and not line else line

    def _continue(self, search: ProofSearch, nodes: float) -> _Proving:
        """Run `search` until it ends, or until `nodes` have been spent in total."""
        self._search = search
        for spent in search.run(self._root):
            yield spent
            if len(search.nodes) > _MAX_POSITIONS or self.nodes >= nodes:
                return None
        return search.winning_line(self._root)

    def _by_trap(self) -> _Proving:
        """Find a line that ends in a trap, each attacking move of which wins by force."""
        search = self._search_within(self._root.grid.area if self._plies is None else self._plies)
        return (yield from self._trap_line(search, self._root, set()))

    def _trap_line(self, search: ProofSearch, position: State, seen: set[int]) -> _Proving:
        side, fives = position.side, position.five_points(1 - position.side)
        if position.key in seen or position.five_points(side):
            return []
        seen.add(position.key)
        yield from search.run(position)
        yield 1
        if not search.is_won(position):
            return []
        if is_trapped(position):
            return last_moves(position)
        made, cells = threats(position, self._attacker), search.nodes[position.key].cells
        if not fives:
            is_last = side == self._attacker and search.vcf.plies_left(position) < 4
            worth_trying = range(len(made)) if side == self._attacker else cells
            cells = [cell for cell in worth_trying if made[cell] >= (FOUR if is_last else BUILD)]
        for cell in sorted(cells, key=made.__getitem__, reverse=True):
            if is_legal(position, cell) and (
                rest := (yield from self._trap_line(search, position.after(cell), seen))
            ):
                return [cell, *rest]
        return []

    def _search_within(self, plies: int) -> ProofSearch:
        vcf = ShortVcfSearch(self._root, self._attacker, _FOURS_PER_BOUNDED_VCF, plies)
        return ProofSearch(self._network, vcf, self._attacker)


def _fours(root: State, plies: int | None, max_steps: float) -> _Proving:
    """Find a VCF for the side to move."""
    if own_fives := root.five_points(root.side):
        return [next(cells_in(own_fives))]
    vcf = ThoroughVcfSearch(root.grid, FOURS_PER_STEP)
    if plies is not None:
        vcf = ShortVcfSearch(root, root.side, FOURS_PER_STEP, plies)
    line = yield from _search_vcf(vcf, root, max_steps)
    # The first win found often has needless fours, so look for a shorter one.
    for fewer in range(2, len(line or ())):
        shorter = yield from _search_vcf(
            ShortVcfSearch(root, root.side, FOURS_PER_STEP, fewer), root, 1
        )
        if shorter != []:
            return shorter or line
    return line


def _search_vcf(vcf: ThoroughVcfSearch, root: State, max_steps: float) -> _Proving:
    their_fives = root.five_points(1 - root.side)
    while max_steps > 0 and len(vcf.dead_ends) < 4 * _MAX_POSITIONS:
        if their_fives:
            plies = vcf.plies_to_win_by_blocking(root, their_fives)
        else:
            plies = vcf.plies_to_win(root, threats(root, root.side))
        max_steps, spent, vcf.nodes = max_steps - 1, vcf.nodes, 0
        yield 1 + spent
        if plies:
            return line_of_fours(root, vcf.winning_moves)
        if not vcf.gave_up:
            return []
    return None
