"""A record: a game's settings and its tree of moves. Nothing here checks the rules."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import TypeAlias

from gomoku_core.game.actions import Action
from gomoku_core.game.clock import TimeControl
from gomoku_core.game.seats import Seat
from gomoku_core.messages import isolate
from gomoku_core.rules import DEFAULT_SIZE, Move, Opening, Outcome, Pass, Point, Position, Rule
from gomoku_core.rules.opening import Stage

Properties: TypeAlias = tuple[tuple[str, tuple[str, ...]], ...]
"""SGF properties, as names with their values. They are immutable, so nodes can share them."""


def frozen(properties: Mapping[str, Iterable[str]]) -> Properties:
    """Convert a mapping to `Properties`, leaving out names that have no values."""
    pairs = ((name, tuple(values)) for name, values in properties.items())
    return tuple(pair for pair in pairs if pair[1])


@dataclass(eq=False, slots=True)
class Node:
    """One action. The first child continues the line; the others are variations."""

    action: Action | None = None
    """The move, choice or result. Only the root has none."""

    milliseconds: int | None = None
    """How long the player took, where that is known."""

    comment: str = ""

    label: str = ""
    """A few characters that an opening library shows on the move's point before it is played."""

    parent: Node | None = field(default=None, repr=False)
    children: list[Node] = field(default_factory=list, repr=False)

    properties: Properties = ()
    """Other SGF properties from its file: marks, labels and, at the root, the game's details."""

    @property
    def move(self) -> Move | None:
        """The action, if it is a stone or a pass."""
        return self.action if isinstance(self.action, Point | Pass) else None

    def add(self, action: Action, milliseconds: int | None = None, comment: str = "") -> Node:
        """Append a child without checking it. A `Game` checks it when it enters the node."""
        child = Node(action, milliseconds, comment, parent=self)
        self.children.append(child)
        return child

    def add_line(self, actions: Iterable[Action]) -> Node:
        """Append actions one below the other, unchecked, and return the last node."""
        node = self
        for action in actions:
            node = node.add(action)
        return node

    def path(self) -> list[Node]:
        """The nodes from the root's child down to this one."""
        nodes, node = [], self
        while node.parent:
            nodes.append(node)
            node = node.parent
        return nodes[::-1]

    def route(self) -> list[int]:
        """The index of the child to take at each step from the root to this node."""
        return [each.parent.children.index(each) for each in self.path() if each.parent]

    def follow(self, route: Iterable[int]) -> Node:
        """The node that `route` leads to from here. Raises `IndexError` if there is none."""
        node = self
        for index in route:
            node = node.children[index]
        return node

    def child(self, action: Action | None) -> Node | None:
        return next((child for child in self.children if child.action == action), None)

    def end(self) -> Node:
        """The last node of the line that continues from here."""
        node = self
        while node.children:
            node = node.children[0]
        return node

    def walk(self) -> Iterator[Node]:
        """Yield this node and its descendants in depth-first order."""
        waiting = [self]
        while waiting:
            yield (node := waiting.pop())
            waiting.extend(reversed(node.children))

    def count_nodes(self) -> int:
        """Count this node and its descendants, without creating those of a lazily read file."""
        count, waiting = 0, [self]
        while waiting:
            unread = (node := waiting.pop())._count_unread()
            count += 1 + unread
            waiting += [] if unread else node.children
        return count

    def has_children(self) -> bool:
        """Whether it has children, without creating those of a lazily read file."""
        return bool(self.children)

    def _count_unread(self) -> int:
        return 0

    def promote(self) -> None:
        """Make the line through this node the main line."""
        node = self
        while parent := node.parent:
            parent.children.remove(node)
            parent.children.insert(0, node)
            node = parent


def graft(parent: Node, branch: Node, index: int) -> Node:
    """Insert `branch` under `parent`, merging moves that are already there. Return its node."""
    waiting, top = [(parent, branch, index)], None
    while waiting:
        parent, node, index = waiting.pop()
        if twin := parent.child(node.action):
            twin.comment = "\n".join(filter(None, dict.fromkeys([node.comment, twin.comment])))
            twin.label = twin.label or node.label
            twin.properties = twin.properties or node.properties
            waiting += [(twin, child, len(twin.children)) for child in node.children]
        else:
            node.parent = parent
            parent.children.insert(index, node)
        top = top or twin or node
    return top or branch


def new_id() -> str:
    return os.urandom(8).hex()


@dataclass(eq=False)
class Record:
    rule: Rule = Rule.FREESTYLE
    size: int = DEFAULT_SIZE
    setup: Position = field(default_factory=Position)

    seats: tuple[Seat, Seat] = (Seat(), Seat())
    """The first seat starts with Black."""

    opening: Opening = Opening.FREE
    id: str = field(default_factory=new_id)
    root: Node = field(default_factory=Node)
    clock: TimeControl | None = None
    title: str = ""

    date: str = ""
    """The date in the file's own words."""

    def __post_init__(self) -> None:
        self.rule, self.opening = Rule(self.rule), Opening(self.opening)

    def main_line(self) -> list[Move]:
        return [node.move for node in self.root.end().path() if node.move]

    def heading(self) -> str:
        """The title, the players and the date, as far as they are known."""
        seats = self.seats[::-1] if self.is_swapped(self.root.end().path()) else self.seats
        players = " – ".join(isolate(seat.name) for seat in seats if seat.name)
        return " · ".join(filter(None, (isolate(self.title), players, isolate(self.date))))

    def _repr_svg_(self) -> str:
        """Draw the main line up to its last legal move, for Jupyter."""
        from gomoku_core.game.game import Game
        from gomoku_core.rules.diagram import svg

        return svg(Game.up_to_fault(self).board, self.heading())

    def is_swapped(self, line: Iterable[Node]) -> bool:
        """Whether the second seat holds Black once `line` has been played."""
        stage = Stage.first(self.opening)
        for node in line:
            if node.action and not isinstance(node.action, Outcome):
                stage = stage.after(node.action)
        return stage.black_seat == 1

    def with_line(self, line: Iterable[Node]) -> Record:
        """Return a record with the same settings and id, and a copy of `line` as its only line."""
        copy = replace(self, root=Node(comment=self.root.comment, properties=self.root.properties))
        last = copy.root
        for node in line:
            notes = node.milliseconds, node.comment, node.label
            last.children.append(Node(node.action, *notes, last, properties=node.properties))
            last = last.children[0]
        return copy

    @property
    def declared(self) -> Outcome | None:
        """The result that a player or a file gave the main line, whatever the board shows."""
        last = self.root.end().action
        return last if isinstance(last, Outcome) else None


def has_more_nodes(record: Record, count: int) -> bool:
    return next(islice(record.root.walk(), count, None), None) is not None
