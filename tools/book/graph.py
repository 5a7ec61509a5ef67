"""Grows the book's graph of positions by drop-out expansion (Lincke, 2000).

Each position keeps its best unexpanded move, so its value is never less than leaving the book would
give. The next move to expand ends the cheapest line, where a line's cost grows with each ply and
with each point of score that it gives away.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from math import inf
from typing import NamedTuple

from gomoku_core import Board, Point, Rule
from gomoku_core.rules.symmetry import Pattern, distinct, pattern, twins
from tools.book.searches import MAX_SCORE, Searches

FOURTH_MOVES = 8
FIFTH_MOVES = 10
"""The fifth moves to keep under Renju, where that many may have to be offered."""


class Edge(NamedTuple):
    point: Point
    score: int
    leads_to: Pattern


@dataclass(eq=False)
class Entry:
    board: Board
    edges: list[Edge] = field(default_factory=list)
    is_complete: bool = False


class Standing(NamedTuple):
    value: int

    cost: float
    """The cost of the cheapest line below, which ends with `edge` of `entry`."""

    entry: Entry
    edge: Edge


class Graph:
    """The book for one rule. Transpositions and symmetric positions share one entry."""

    def __init__(self, searches: Searches, nodes: int) -> None:
        self._searches, self._nodes = searches, nodes
        self._entries: dict[Pattern, Entry] = {}
        self._standings: dict[Entry, Standing] = {}
        self._ply_cost = 0

    def enter(self, board: Board) -> Entry:
        key = pattern(board.stones, board.size)
        if key not in self._entries:
            entry = Entry(board)
            self._add_move(entry)
            while self._lacks_offers(entry) and self._add_move(entry):
                pass
            self._entries[key] = entry
        return self._entries[key]

    def widen(self, entry: Entry) -> None:
        """Expand an opening's most usual replies, whether or not they are good."""
        for index in range(FOURTH_MOVES):
            self._follow(entry, entry.edges[index])

    def expand(self, root: Entry, ply_cost: int) -> bool:
        """Expand one move, or return False if all lines are decided. A low `ply_cost` goes deep."""
        if ply_cost != self._ply_cost:
            self._ply_cost = ply_cost
            self._standings.clear()
        _, cost, entry, edge = self._standing(root)
        if cost < inf:
            self._follow(entry, edge)
        return cost < inf

    def below(self, edge: Edge) -> Entry | None:
        entry = self._entries.get(edge.leads_to)
        return entry if entry and entry.edges else None

    def value(self, entry: Entry) -> int:
        return self._standing(entry).value

    def worth(self, edge: Edge) -> int:
        """The move's score for the side that plays it."""
        return -self.value(below) if (below := self.below(edge)) else edge.score

    def _follow(self, entry: Entry, edge: Edge) -> None:
        self.enter(entry.board.after(edge.point))
        self._keep_unexpanded_move(entry)
        self._standings.clear()

    def _keep_unexpanded_move(self, entry: Entry) -> None:
        """Add moves until one is unexpanded. A transposition may have expanded the last one."""
        while not entry.is_complete and all(each.leads_to in self._entries for each in entry.edges):
            entry.is_complete = not self._add_move(entry)

    def _add_move(self, entry: Entry) -> bool:
        board, stones = entry.board, frozenset(entry.board.stones.items())
        known = {twin for edge in entry.edges for twin in twins(edge.point, stones, board.size)}
        if found := self._searches.best(board, self._nodes, known):
            entry.edges.append(Edge(*found, pattern(board.after(found[0]).stones, board.size)))
        return found is not None

    def _lacks_offers(self, entry: Entry) -> bool:
        board = entry.board
        if board.rule is not Rule.RENJU or len(board.stones) != 4:
            return False
        return len(distinct((edge.point for edge in entry.edges), board.stones, None)) < FIFTH_MOVES

    def _standing(self, entry: Entry) -> Standing:
        if entry not in self._standings:
            self._keep_unexpanded_move(entry)
            value, lines = max(map(self.worth, entry.edges)), []
            for edge in entry.edges:
                cost: float = value - self.worth(edge) + self._ply_cost
                if below := self.below(edge):
                    rest = self._standing(below)
                    lines.append(rest._replace(value=value, cost=cost + rest.cost))
                else:
                    is_over = abs(edge.score) >= MAX_SCORE or edge.leads_to in self._entries
                    lines.append(Standing(value, inf if is_over else cost, entry, edge))
            self._standings[entry] = min(lines, key=lambda line: line.cost)
        return self._standings[entry]
