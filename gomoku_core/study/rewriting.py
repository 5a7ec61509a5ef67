"""Rotating, shifting and merging whole trees. A copy is changed, so cancelling is safe."""

from dataclasses import replace
from typing import Final, Literal, TypeAlias

from gomoku_core.errors import GomokuError
from gomoku_core.game import Action, Node, Record
from gomoku_core.game.record import frozen
from gomoku_core.rules import Choice, Offer, Opening, Point, Position
from gomoku_core.rules.symmetry import MIRROR, QUARTER_TURN, SYMMETRIES, images
from gomoku_core.steps import Steps
from gomoku_core.study.marks import Placement, moved_properties

Transform: TypeAlias = Literal["turn", "mirror", "left", "right", "up", "down"]

MAX_NODES: Final = 500_000
"""The tree and its copy must both fit in a browser's memory."""

_SHIFTS = {"left": (-1, 0), "right": (1, 0), "up": (0, 1), "down": (0, -1)}
_NODES_PER_YIELD = 200
_DRAWN = frozenset({"TR", "SQ", "CR", "MA", "LB", "AR", "LN"})


def require_nodes(count: int) -> None:
    if count > MAX_NODES:
        raise GomokuError("study.too_large", most=MAX_NODES)


def placement(transform: Transform, size: int) -> Placement:
    def shifted(point: Point) -> Point:
        if not (moved := point.step(_SHIFTS[transform])).is_on_board(size):
            raise GomokuError("study.off_board", point=point)
        return moved

    if transform in _SHIFTS:
        return shifted
    return turning(size, QUARTER_TURN if transform == "turn" else MIRROR)


def copied(record: Record, place: Placement = lambda point: point) -> Steps[Record]:
    """Copy a record, moving every point by `place`."""
    require_nodes(total := record.root.count_nodes())
    root = _copy(record.root, None, place, record.size)
    waiting, done = [(record.root, root)], 0
    while waiting:
        node, twin = waiting.pop()
        twin.children = [_copy(child, twin, place, record.size) for child in node.children]
        waiting += zip(node.children, twin.children, strict=True)
        if (done := done + 1) % _NODES_PER_YIELD == 0:
            yield done / total
    return replace(record, root=root, setup=moved_setup(record.setup, place))


def merge_into(record: Record, other: Record) -> Steps[None]:
    """Add `other` to `record`. In a symmetric position, orient a line to join an existing one."""
    size, total = record.size, other.root.count_nodes()
    require_nodes(total)
    if other.size != size:
        raise GomokuError("study.merge_size", size=size, other=other.size)
    if record.opening not in (Opening.FREE, other.opening):
        raise GomokuError("study.merge_opening")
    places = [turning(size, symmetry) for symmetry in SYMMETRIES]
    fitting = [place for place in places if moved_setup(other.setup, place) == record.setup]
    if not fitting:
        raise GomokuError("study.merge_setup")

    waiting, done = [(record.root, other.root, fitting)], 0
    while waiting:
        target, node, fitting = waiting.pop()
        _add_notes(target, node, fitting[0], size)
        known = {child.action: child for child in reversed(target.children)}
        below = []
        for child in node.children:
            if isinstance(child.action, Choice) and record.opening is Opening.FREE:
                below.append((target, child, fitting))
                continue
            actions = [_moved(child.action, place) for place in fitting]
            action = next((each for each in actions if each in known), actions[0])
            assert action
            twin = known.get(action) or target.add(action, child.milliseconds)
            still = [place for place, each in zip(fitting, actions, strict=True) if each == action]
            below.append((twin, child, still))
        waiting += reversed(below)
        if (done := done + 1) % _NODES_PER_YIELD == 0:
            yield done / total


def _add_notes(target: Node, node: Node, place: Placement, size: int) -> None:
    """Add a node's comment, label and marks to `target`. The root keeps its own game details."""
    if node.comment not in target.comment:
        target.comment = f"{target.comment}\n{node.comment}".strip()
    target.label = target.label or node.label
    if node.properties:
        properties = dict(target.properties)
        for name, texts in moved_properties(node.properties, place, size):
            if name in _DRAWN:
                properties[name] = tuple(dict.fromkeys(properties.get(name, ()) + texts))
            elif target.parent:
                properties.setdefault(name, texts)
        target.properties = frozen(properties)


def _copy(node: Node, parent: Node | None, place: Placement, size: int) -> Node:
    notes = node.milliseconds, node.comment, node.label
    properties = node.properties and moved_properties(node.properties, place, size)
    return Node(_moved(node.action, place), *notes, parent, properties=properties)


def _moved(action: Action | None, place: Placement) -> Action | None:
    if isinstance(action, Offer):
        return Offer(place(action.point))
    return place(action) if isinstance(action, Point) else action


def moved_setup(setup: Position, place: Placement) -> Position:
    return Position.of(map(place, setup.black), map(place, setup.white), setup.turn)


def turning(size: int, symmetry: int) -> Placement:
    return lambda point: images(point, size)[symmetry]
