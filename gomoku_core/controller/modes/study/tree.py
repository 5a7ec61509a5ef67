"""Lays out the variation tree as rows: a line runs on, and its alternatives are indented below."""

from itertools import pairwise
from typing import NamedTuple

from gomoku_core.controller.modes.study.protocol import TreeMove, TreeRow
from gomoku_core.errors import GomokuError
from gomoku_core.game import Game, Node
from gomoku_core.rules import Decision, Offer, OfferCount, Outcome, Point

_MAX_NODES_SHOWN_WHOLE = 250
_MAX_ALTERNATIVES = 20
"""A larger tree opens the forks nearest to the cursor, up to this many moves in all."""

_PLIES_TO_OPEN = 12

_MAX_ROWS_PER_FORK = 4
"""In a larger tree, more alternatives than this share a row, with no moves after them."""

_MOVES_OF_AN_ALTERNATIVE = 3
_MAX_NAME_LENGTH = 60


class _Place(NamedTuple):
    node: Node
    ply: int
    moves: int

    forks: str
    """The way from the root: ` ply:index` for each step that is not to a first child."""

    off_line: int
    """The node's distance from the line that the cursor is on."""


def rows(game: Game, nodes: int) -> list[TreeRow]:
    line = [game.record.root, *game.line]
    following = dict(pairwise(line))
    opened = None if nodes <= _MAX_NODES_SHOWN_WHOLE else _nearest_forks(line, game.ply)

    def shown_children(place: _Place) -> list[tuple[int, Node]]:
        node = place.node
        if opened is None or node in opened:
            return list(enumerate(node.children))
        if node in following:
            return [(node.children.index(following[node]), following[node])]
        goes_on = 0 < place.off_line < _MOVES_OF_AN_ALTERNATIVE
        return list(enumerate(node.children[:1])) if goes_on else []

    def below(place: _Place) -> list[_Place]:
        node, ply, moves, forks, off_line = place
        shown = shown_children(place)
        is_crowded = opened is not None and len(shown) > _MAX_ROWS_PER_FORK
        step = _MOVES_OF_AN_ALTERNATIVE if is_crowded else 1
        places = [
            _Place(
                child,
                ply + 1,
                moves + bool(child.move),
                f"{forks} {ply}:{index}" if index else forks,
                0 if child is following.get(node) else off_line + step,
            )
            for index, child in shown
        ]
        # At a crowded fork, the move on the cursor's line comes first.
        return sorted(places, key=lambda each: each.off_line) if is_crowded else places

    def entry(place: _Place) -> tuple[TreeMove, list[_Place]]:
        node, children = place.node, below(place)
        move = TreeMove(
            address=f"{place.ply}{place.forks}",
            number=place.moves if node.move else None,
            is_black=(place.moves % 2 == 1) == (game.record.setup.turn == "black"),
            text=text_of(node.action),
            name=name_of(node),
            ply=None if place.off_line else place.ply,
            is_folded=len(node.children) > len(children) if children else node.has_children(),
        )
        return move, children

    laid, first = list[TreeRow](), below(_Place(line[0], 0, 0, "", 0))
    waiting = [(TreeRow(depth=0, moves=[], are_alternatives=False), first)]
    while waiting:
        row, choices = waiting.pop()
        while choices:
            others, (move, choices) = list(map(entry, choices[1:])), entry(choices[0])
            row["moves"].append(move)
            if others:
                waiting.append(({**row, "moves": []}, choices))
                waiting += reversed(_alternatives(others, row["depth"] + 1, opened is not None))
                break
        if row["moves"]:
            laid.append(row)
    return laid


def _alternatives(
    others: list[tuple[TreeMove, list[_Place]]], depth: int, may_share: bool
) -> list[tuple[TreeRow, list[_Place]]]:
    """Start the rows for a fork's alternatives. Each comes with the moves that can follow it."""
    if may_share and len(others) >= _MAX_ROWS_PER_FORK:
        moves = [move for move, _ in others]
        return [(TreeRow(depth=depth, moves=moves, are_alternatives=True), [])]
    return [
        (TreeRow(depth=depth, moves=[move], are_alternatives=False), rest) for move, rest in others
    ]


def address_of(node: Node) -> str:
    route = node.route()
    return " ".join([str(len(route)), *(f"{ply}:{at}" for ply, at in enumerate(route) if at)])


def node_at(root: Node, address: str) -> Node:
    try:
        plies, *forks = address.split()
        indexes = {int(ply): int(index) for ply, index in (fork.split(":") for fork in forks)}
        return root.follow(indexes.get(ply, 0) for ply in range(int(plies)))
    except (ValueError, IndexError):
        raise GomokuError("move.not_now") from None


def name_of(node: Node) -> str:
    return node.comment.partition("\n")[0][:_MAX_NAME_LENGTH]


def text_of(action: object) -> str:
    """Return a point's name, or the catalogue key for any other action."""
    match action:
        case Point():
            return str(action)
        case Offer(point):
            return f"({point})"
        case OfferCount(number):
            return f"(×{number})"
        case Decision():
            return f"decided.{action}"
        case Outcome():
            return f"result.{action.result}"
    return "action.pass"


def _nearest_forks(line: list[Node], ply: int) -> set[Node]:
    """Choose the forks to open, nearest the cursor first. The fork of the last move wins a tie."""
    opened, alternatives = set[Node](), 0
    for at in sorted(range(len(line)), key=lambda at: abs(at - ply + 0.75))[:_PLIES_TO_OPEN]:
        more = max(0, len(line[at].children) - 1)
        if alternatives + more <= _MAX_ALTERNATIVES:
            alternatives += more
            opened.add(line[at])
    return opened
