"""The opening book, which `python -m tools.book` computes with this engine, for 15x15.

A rule's file has a line for each start: its name, its three moves, and the tree below them. The
tree is written `(g8-40(i7+40)g7-62)`: each move with its mover's score, and then its own replies.
"""

from __future__ import annotations

import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import cache, lru_cache
from random import Random
from typing import NamedTuple

from gomoku_core.deferred import data_path
from gomoku_core.game import Node, Record
from gomoku_core.game.transpositions import occurrences
from gomoku_core.rules import Board, Point, Position, Rule
from gomoku_core.rules.symmetry import images, masks_onto, symmetries_in

SWAP2 = "swap2"
"""The name of every balanced Swap2 start. Other starts are named by their opening's number."""

_SIZE = 15
_RULES = (Rule.RENJU, Rule.FREESTYLE, Rule.STANDARD)
_TOKEN = re.compile(r"([a-o][0-9]+)([+-][0-9]+)|[()]")

_VARIETY, _VARIETY_OF_OPENINGS = 30, 90
"""A move within this of the best score may be played.

The first three moves get the wider margin.
"""

_MIN_MOVES_BELOW = 6
"""A move with a smaller subtree is not played, since a top level's own search knows better."""


class Start(NamedTuple):
    name: str
    moves: tuple[Point, ...]

    score: int
    """The score for White, who is to move."""

    tree: str


class BookMove(NamedTuple):
    points: list[Point]
    """The move's point, and any others that symmetry makes equivalent."""

    score: int
    moves_below: int


@dataclass(eq=False, slots=True)
class _Node(Node):
    score: int = 0


@cache
def starts(rule: Rule) -> list[Start]:
    text = data_path(__file__, f"{rule}.txt").read_text("utf-8") if rule in _RULES else ""
    return [
        Start(name, tuple(map(Point.parse, names)), int(best[2]), tree)
        for name, *names, tree in (line.split(" ") for line in text.splitlines())
        if (best := _TOKEN.match(tree, 1))
    ]


def moves(board: Board) -> list[BookMove]:
    """Return the book's moves, best first, rotated or mirrored to match `board`."""
    if board.size != _SIZE:
        return []
    position, found = board.position(), list[BookMove]()
    if len(board.stones) < 3:
        records = [_first_moves(board.rule)]
    else:
        records = [_tree(start) for start in starts(board.rule) if _fits(start.moves, position)]
    for record in records:
        for node, symmetries in occurrences(record, position):
            for child in node.children:
                assert isinstance(child, _Node)
                assert isinstance(child.action, Point)
                points = dict.fromkeys(images(child.action, _SIZE)[each] for each in symmetries)
                found.append(BookMove([*points], child.score, child.count_nodes() - 1))
    return sorted(found, key=lambda move: -move.score)


def choose(board: Board, rng: Random, among: Collection[Point] = ()) -> tuple[Point, int] | None:
    """Pick one of the best well-analysed book moves at random, and return it with its score."""
    known = moves(board)
    is_named = len(board.stones) >= 3
    fewest, margin = (_MIN_MOVES_BELOW, _VARIETY) if is_named else (0, _VARIETY_OF_OPENINGS)
    good = [
        [(point, each.score) for point in points]
        for each in known
        if each.score >= known[0].score - margin and each.moves_below >= fewest
        if (points := [point for point in each.points if not among or point in among])
    ]
    return rng.choice(rng.choice(good)) if good else None


def swap2_stones(board: Board) -> list[Point]:
    """Return the next stone of each balanced start that begins like `board`, in any orientation."""
    played, position = len(board.stones), board.position()
    return [
        images(start.moves[played], _SIZE)[symmetry]
        for start in starts(board.rule)
        if start.name == SWAP2 and board.size == _SIZE and played < len(start.moves)
        for symmetry in _fits(start.moves[:played], position)
    ]


def _fits(line: tuple[Point, ...], position: Position) -> list[int]:
    """The symmetries under which `position` has all the stones of `line`."""
    fitting, masks = 255, _masks(position)
    for ply, point in enumerate(line):
        fitting &= masks[ply % 2].get(point, 0)
    return symmetries_in(fitting)


@lru_cache(maxsize=1)
def _masks(position: Position) -> list[dict[Point, int]]:
    return [masks_onto(points, _SIZE) for points in (position.black, position.white)]


@cache
def _tree(start: Start) -> Record:
    """Parse a start's tree on first use, so that no move waits for the whole book."""
    record = Record(setup=Position.of(start.moves[::2], start.moves[1::2]))
    parents, last = list[Node](), record.root
    for token in _TOKEN.finditer(start.tree):
        if token[0] == "(":
            parents.append(last)
        elif token[0] == ")":
            parents.pop()
        else:
            last = _add(parents[-1], Point.parse(token[1]), int(token[2]))
    return record


@cache
def _first_moves(rule: Rule) -> Record:
    """Build the tree of the named openings' first three moves, scored by negamax."""
    record = Record()
    for name, line, score, _ in starts(rule):
        node = record.root
        for point in line if name != SWAP2 else ():
            node = node.child(point) or _add(node, point, -score)
    for node in reversed([*record.root.walk()]):
        scores = [child.score for child in node.children if isinstance(child, _Node)]
        if scores and isinstance(node, _Node):
            node.score = -max(scores)
    return record


def _add(parent: Node, point: Point, score: int) -> _Node:
    parent.children.append(node := _Node(point, parent=parent, score=score))
    return node
