"""Finds a position in a tree, by any order of moves and under any symmetry.

Only a line whose stones are all in the position can lead to it, so the search visits few nodes even
in a large tree, and needs no index.
"""

from typing import NamedTuple

from gomoku_core.game.record import Node, Record
from gomoku_core.rules import PASS, Color, Outcome, Point, Position
from gomoku_core.rules.symmetry import masks_onto, symmetries_in

_ALL_SYMMETRIES = 255


class Occurrence(NamedTuple):
    node: Node

    symmetries: list[int]
    """The symmetries that map the node's position to the one sought, with the identity first."""


def occurrences(record: Record, position: Position) -> list[Occurrence]:
    """Find the nodes that have `position`, in tree order. Nodes of opening choices are included."""
    setup, fitting = record.setup, _ALL_SYMMETRIES
    masks = {
        Color.BLACK: masks_onto(position.black, record.size),
        Color.WHITE: masks_onto(position.white, record.size),
    }
    for color, points in ((Color.BLACK, setup.black), (Color.WHITE, setup.white)):
        for point in points:
            fitting &= masks[color].get(point, 0)
    missing = len(position.black | position.white) - len(setup.black | setup.white)

    found, waiting = [], [(record.root, setup.turn, missing, fitting)] if fitting else []
    while waiting:
        node, turn, missing, fitting = waiting.pop()
        if not missing and turn is position.turn and not _repeats_a_point(node, setup):
            found.append(Occurrence(node, symmetries_in(fitting)))
        own = masks[turn]
        for child in reversed(node.children):
            if isinstance(action := child.action, Point):
                if missing and (still := fitting & own.get(action, 0)):
                    waiting.append((child, turn.opponent, missing - 1, still))
            elif not isinstance(action, Outcome):
                waiting.append((child, turn.opponent if action is PASS else turn, missing, fitting))
    return found


def _repeats_a_point(node: Node, setup: Position) -> bool:
    """Whether the line plays a point twice, which an unchecked variation from a file may do."""
    played = [each.action for each in node.path() if isinstance(each.action, Point)]
    return len(set(played) - setup.black - setup.white) < len(played)
