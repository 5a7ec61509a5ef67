"""Depth-first proof-number search for a win by continuous threats (VCT).

A *threat* is a four, or a move after which the attacker could win by fours with another move. Every
reply that could stop that win is tried, so a proof holds against any defence.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from copy import copy
from functools import cache
from itertools import compress, count
from math import exp, inf
from operator import attrgetter
from typing import NamedTuple

from gomoku_core.ai.fours import VcfSearch
from gomoku_core.ai.network import Network, danger
from gomoku_core.ai.proofs import is_trapped, last_moves, line_of_fours, refuting_cells
from gomoku_core.ai.short_wins import may_have_last_four
from gomoku_core.ai.state import State
from gomoku_core.ai.threats import (
    BUILD,
    MIN_FOUL_SUM,
    TO_THREAT,
    blocks,
    by_urgency,
    byte_table,
    cells_in,
    is_legal,
    threats,
)

SLACK = 1.3
"""The search stays with a move until it looks this many times as hard as the next best."""


class Guidance(NamedTuple):
    """What a move's initial proof number grows with. Each field tells of a factor of e."""

    steepness: float
    """There is one for each 1 / `steepness` of the move's surprise."""

    first_steepness: float
    """The same, for the first move of the search."""

    value_scale: int
    """There is one for each this many points by which the mover stands worse."""

    ply_scale: int
    """There is one for each this many plies, so that short wins are found first."""

    unrelated: float
    """There are this many if an attacking move is in line with none of the attack's stones."""


USUAL = Guidance(0.85, first_steepness=0.85, value_scale=800, ply_scale=10, unrelated=0)
NARROW = Guidance(1.15, first_steepness=1.15, value_scale=800, ply_scale=25, unrelated=1)
"""It finds most wins sooner, but can take very long over one that starts oddly."""

BROAD = Guidance(0.8, first_steepness=0.4, value_scale=800, ply_scale=10, unrelated=0)
"""For when `NARROW` has failed, so that any win is likely to start with a surprise."""

_MIN_PLIES_BY_THREATS = 4  # In plies: a threat, its answer, a four, and the forbidden block.


class Node:
    """A node with its proof and disproof numbers, both from the view of the side to move."""

    __slots__ = ("cells", "children", "to_fail", "to_succeed")

    def __init__(
        self, to_succeed: float, to_fail: float, cells: list[int], children: list[Node]
    ) -> None:
        self.to_succeed, self.to_fail = to_succeed, to_fail
        self.cells, self.children = cells, children


_TO_SUCCEED, _TO_FAIL = attrgetter("to_succeed"), attrgetter("to_fail")
_SUCCESS, _FAILURE = Node(0, inf, [], []), Node(inf, 0, [], [])


@cache
def _unexpanded(doubt: int) -> Node:
    """Return a leaf with initial numbers. Each 10 of `doubt` in the move to it is a factor of e."""
    return Node(exp(-doubt / 10), exp(doubt / 10), [], [])


@cache
def _at_least(weakest: int) -> bytes:
    return byte_table(lambda threat: threat >= weakest)


class ProofSearch:
    """Searches for proofs for one attacker. Its nodes are kept and reused for later positions."""

    def __init__(
        self,
        network: Network,
        vcf: VcfSearch,
        attacker: int,
        weakest_threat: int = BUILD,
        guidance: Guidance = USUAL,
    ) -> None:
        """The attacker tries only moves that make at least `weakest_threat`."""
        self._network, self.vcf, self._attacker = network, vcf, attacker
        self._to_is_tried = _at_least(weakest_threat)
        self._guidance = guidance
        self._first_stones = 0
        self.nodes: dict[int, Node] = {}

        self.vcf_gave_up = False
        """Whether a VCF search hit its limit.

        If so, a failure does not prove that there is no win.
        """

    def run(self, position: State) -> Iterator[int]:
        """Search until `position` is proved or disproved, yielding each new leaf's nodes."""
        self._first_stones = position.stone_count()
        for _ in self._search(position, self._node(position), inf, inf):
            vcf_nodes, self.vcf.nodes = self.vcf.nodes, 0
            yield 1 + vcf_nodes

    def restarted(self, guidance: Guidance) -> ProofSearch:
        """A search with other guidance, which keeps what has been proved and disproved."""
        search = copy(self)
        search._guidance = guidance
        search.nodes = {
            key: node for key, node in self.nodes.items() if not (node.to_succeed and node.to_fail)
        }
        return search

    def winning_line(self, position: State) -> list[int]:
        """Return the shortest proved attack against the longest defence, or an empty list."""
        return self._line(position, {}) if self.is_won(position) else []

    def winning_lines(self, position: State) -> Iterator[list[int]]:
        """Yield the winning line, then one for each other defence, earliest branches first."""
        known: dict[int, list[int]] = {}
        waiting, seen = deque([(list[int](), position)]), set[int]()
        while waiting:
            played, position = waiting.popleft()
            line = self._line(position, known)
            yield played + line
            for index, cell in enumerate(line):
                if position.key in seen or not (node := self.nodes.get(position.key)):
                    break
                seen.add(position.key)
                if position.side != self._attacker:
                    others = (other for other in node.cells if other != cell)
                    waiting += (([*played, *line[:index], at], position.after(at)) for at in others)
                if not node.cells:
                    break
                position = position.after(cell)

    def is_won(self, position: State) -> bool:
        node = self._node(position)
        return not (node.to_succeed if position.side == self._attacker else node.to_fail)

    def winning_cells(self, key: int) -> list[int]:
        """Return the attacker's moves that are proved to win in the position with this key."""
        node = self.nodes.get(key, _FAILURE)
        moves = zip(node.cells, node.children, strict=True)
        return [cell for cell, child in moves if not child.to_fail]

    def is_settled(self, position: State) -> bool:
        node = self._node(position)
        return not (node.to_succeed and node.to_fail)

    def _search(
        self, position: State, node: Node, succeed_limit: float, fail_limit: float
    ) -> Iterator[None]:
        children = node.children
        while children:
            best, least, second, total = 0, inf, inf, 0.0
            for index, child in enumerate(children):
                total += child.to_succeed
                if child.to_fail < least:
                    best, least, second = index, child.to_fail, least
                elif child.to_fail < second:
                    second = child.to_fail
            node.to_succeed, node.to_fail = least, total
            if least >= succeed_limit or total >= fail_limit:
                return

            child, after = children[best], position.after(node.cells[best])
            if not child.children:
                children[best] = self._node(after)
                yield
            else:
                # Slightly raised, so that rounding cannot leave the child no room to search.
                child_succeed_limit = (fail_limit - total + child.to_succeed) * 1.001
                child_fail_limit = min(succeed_limit, second * SLACK)
                yield from self._search(after, child, child_succeed_limit, child_fail_limit)

    def _node(self, position: State) -> Node:
        if not (node := self.nodes.get(position.key)):
            node = self.nodes[position.key] = self._create_node(position)
        return node

    def _create_node(self, position: State) -> Node:
        side, plies_left = position.side, self.vcf.plies_left(position)
        if position.five_points(side):
            return _SUCCESS
        fives = position.five_points(1 - side)
        if side != self._attacker and plies_left < 1 and not is_trapped(position):
            return _SUCCESS
        if fives:
            return _uniform_node(blocks(position, fives))

        own, theirs = position.shape_sums(side), position.shape_sums(1 - side)
        board = own.translate(TO_THREAT)
        if side == self._attacker:
            if self._search_vcf(position, board):
                return _SUCCESS
            if plies_left < _MIN_PLIES_BY_THREATS:
                return _FAILURE
            cells = list(compress(count(), board.translate(self._to_is_tried)))
            if plies_left < _MIN_PLIES_BY_THREATS + 2:
                cells = [cell for cell in cells if _is_last_threat(position, cell, board)]
        else:
            passed = position.after_pass()
            if not self._search_vcf(passed, theirs.translate(TO_THREAT)) or self._search_vcf(
                position, board
            ):
                return _SUCCESS
            cells = list(cells_in(refuting_cells(passed, self.vcf.winning_moves)))
        return self._expand(position, cells, own, theirs) if cells else _FAILURE

    def _search_vcf(self, position: State, board: bytes) -> bool:
        plies = self.vcf.plies_to_win(position, board)
        self.vcf_gave_up |= not plies and self.vcf.gave_up
        return plies > 0

    def _expand(self, position: State, cells: list[int], own: bytes, theirs: bytes) -> Node:
        """Create a node whose children's initial numbers come from the network's move scores."""
        boards = self._network.boards(position, own, theirs)
        head = self._network.heads[position.side][danger(theirs.translate(TO_THREAT))]
        scores = head.move_scores(position, boards).to_bytes(len(own), "little")
        cells = [c for c in cells if scores[c] and (own[c] < MIN_FOUL_SUM or is_legal(position, c))]
        top = max(map(scores.__getitem__, cells), default=0)
        steepness, first_steepness, value_scale, ply_scale, unrelated = self._guidance
        plies = position.stone_count() - self._first_stones
        slope = 10 * (steepness if plies else first_steepness) / head.move_scale
        doubt = -10 * max(-1000, min(head.value(boards), 1000)) / value_scale
        doubt += 10 * (plies if position.side == self._attacker else -plies) / ply_scale
        doubts = [doubt + (top - scores[cell]) * slope for cell in cells]
        if unrelated and plies > 1 and position.side == self._attacker:
            near = _near_own_moves(position, plies)
            doubts = [
                d if near[c] else d + 10 * unrelated for c, d in zip(cells, doubts, strict=True)
            ]
        return _branch(cells, list(map(_unexpanded, map(round, doubts))))

    def _line(self, position: State, known: dict[int, list[int]]) -> list[int]:
        if position.key not in known:
            known[position.key] = self._best_line(position, known)
        return known[position.key]

    def _best_line(self, position: State, known: dict[int, list[int]]) -> list[int]:
        node, is_attack = self.nodes[position.key], position.side == self._attacker
        lines = [
            [cell, *self._line(position.after(cell), known)]
            for cell, child in zip(node.cells, node.children, strict=True)
            if not is_attack or child.to_fail == 0
        ]
        if lines:
            return (min if is_attack else max)(lines, key=len)
        if fives := position.five_points(self._attacker):
            return [next(cells_in(fives))] if is_attack else last_moves(position)
        if is_attack:
            return line_of_fours(position, self.vcf.winning_moves)
        # Every reply that could stop the win is forbidden, so show any other reply.
        passed, winning_moves = position.after_pass(), self.vcf.winning_moves
        line, mask = line_of_fours(passed, winning_moves), refuting_cells(passed, winning_moves)
        idle = (cell for cell in by_urgency(position) if not mask >> 8 * cell & 255)
        return next(([cell, *line] for cell in idle), line[:1])


class Replay(ProofSearch):
    """Checks whether a finished proof still holds when the defender has one more stone."""

    def __init__(self, proof: ProofSearch, key_difference: int) -> None:
        super().__init__(proof._network, VcfSearch(proof.vcf.grid), proof._attacker)
        self._proof, self._key_difference = proof, key_difference

    def _expand(self, position: State, cells: list[int], own: bytes, theirs: bytes) -> Node:
        if position.side == self._attacker:
            cells = self._proof.winning_cells(position.key ^ self._key_difference)[:1]
        return _uniform_node(
            [at for at in cells if position.is_empty(at) and is_legal(position, at)]
        )


def _near_own_moves(position: State, plies: int) -> bytes:
    """Non-zero for the cells in line with a move that the side to move made in the last `plies`."""
    grid, mask, earlier = position.grid, 0, position.parent
    while earlier and plies > 1:
        mask |= grid.influence_masks[earlier.last]
        earlier, plies = earlier.parent and earlier.parent.parent, plies - 2
    return mask.to_bytes(grid.area, "little")


def _is_last_threat(position: State, cell: int, board: bytes) -> bool:
    """Whether the attacker's move may threaten to win with one four. `board` holds its threats."""
    if board[cell] > BUILD:
        return True
    after = position.after(cell)
    return may_have_last_four(after, position.side, threats(after, position.side))


def _uniform_node(cells: list[int]) -> Node:
    return _branch(cells, [_unexpanded(0) for _ in cells])


def _branch(cells: list[int], children: list[Node]) -> Node:
    if not children:
        return _FAILURE
    return Node(min(map(_TO_FAIL, children)), sum(map(_TO_SUCCEED, children)), cells, children)
