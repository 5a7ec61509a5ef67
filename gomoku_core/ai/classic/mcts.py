"""Monte Carlo tree search (PUCT), with the main AI's network in place of random playouts."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from math import exp, sqrt, tanh
from random import Random

from gomoku_core.ai.classic import scorer
from gomoku_core.ai.evaluation import Evaluator
from gomoku_core.ai.scores import SCORE_SCALE, WON
from gomoku_core.ai.state import State
from gomoku_core.ai.thoughts import Note
from gomoku_core.ai.threats import blocks, is_legal

VISITS = 1500
WIDTH = 12
EXPLORATION = 1.5
_NOTED_AT = (10, 30, 100, 300, 700, VISITS)


@dataclass(slots=True)
class Node:
    cell: int
    prior: float
    visits: int = 0

    total: float = 0
    """The sum of the visits' results, each from -1 to 1, for the side that played `cell`."""

    children: list[Node] | None = None

    def urgency(self, parent: Node) -> float:
        mean = self.total / self.visits if self.visits else -parent.total / parent.visits
        return mean + EXPLORATION * self.prior * sqrt(parent.visits) / (1 + self.visits)


def think(position: State, evaluator: Evaluator, rng: Random, note: Note) -> Iterator[int]:
    yield from scorer.think(position, evaluator, rng)
    root = Node(position.last, 1, visits=1, children=_children(position, evaluator))
    if not root.children or position.five_points(position.side):
        return
    for child in root.children:
        child.prior *= rng.uniform(0.5, 1.5)
    for visits in range(1, 1 + (VISITS if len(root.children) > 1 else 1)):
        root.total -= _descend(root, root.children, position, evaluator)
        root.visits += 1
        if visits in _NOTED_AT:
            line = _most_visited_line(root)
            note("visits", {child.cell: child.visits for child in root.children}, line, len(line))
        yield _most_visited(root.children).cell


def _most_visited(children: list[Node]) -> Node:
    return max(children, key=lambda child: (child.visits, child.total))


def _most_visited_line(node: Node) -> list[int]:
    line = []
    while node.children:
        node = _most_visited(node.children)
        line.append(node.cell)
    return line


def _visit(node: Node, position: State, evaluator: Evaluator) -> float:
    """Visit a node, and return the result for the side to move in `position`."""
    side = position.side
    if position.five_points(side):
        return 1
    is_forced = position.five_points(1 - side)
    if not is_forced:
        entry = evaluator.table.get(position.key) or evaluator.evaluate(position)
        if entry.may_win_by_fours:
            entry = evaluator.search_vcf(position, entry)
        if node.visits == 1 or entry.value > WON:
            return tanh(entry.value / (2 * SCORE_SCALE))
    if node.children is None:
        node.children = _children(position, evaluator)
    if not node.children:
        return -1 if position.empty_cells() else 0
    return _descend(node, node.children, position, evaluator)


def _descend(node: Node, children: list[Node], position: State, evaluator: Evaluator) -> float:
    child = max(children, key=lambda child: child.urgency(node))
    child.visits += 1
    result = -_visit(child, position.after(child.cell), evaluator)
    child.total += result
    return result


def _children(position: State, evaluator: Evaluator) -> list[Node]:
    if fives := position.five_points(1 - position.side):
        return [Node(cell, 1) for cell in blocks(position, fives)]
    moves = (move for move in evaluator.surprises(position).items() if is_legal(position, move[0]))
    return [Node(cell, exp(-surprise)) for cell, surprise in islice(moves, WIDTH)]
