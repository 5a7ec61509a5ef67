"""A record: the terms of a game and the tree of what was played. It checks no move."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NoReturn, TypeAlias

from gomoku_core.errors import FormatError
from gomoku_core.game.seats import Seat
from gomoku_core.rules import DEFAULT_SIZE, Move, Outcome, Position, Rule

Action: TypeAlias = Move | Outcome
"""A stone, a pass, or a declared result such as a resignation, which ends its line."""


class Opening(StrEnum):
    """The rule for the first moves."""

    FREE = "free"

    @classmethod
    def _missing_(cls, value: object) -> NoReturn:
        raise FormatError("read.opening", text=value)


@dataclass(eq=False, slots=True)
class Node:
    """One action. The first child continues the line; the others are variations."""

    action: Action | None = None
    """None at the root only."""

    milliseconds: int | None = None
    """How long the player took, where that is known."""

    comment: str = ""
    parent: Node | None = field(default=None, repr=False)
    children: list[Node] = field(default_factory=list, repr=False)

    @property
    def move(self) -> Move | None:
        """The action, if it is a stone or a pass."""
        return None if isinstance(self.action, Outcome) else self.action

    def add(self, action: Action, milliseconds: int | None = None, comment: str = "") -> Node:
        """Append a child, unchecked. A `Game` checks it on entering it."""
        child = Node(action, milliseconds, comment, parent=self)
        self.children.append(child)
        return child

    def add_line(self, moves: Iterable[Move]) -> Node:
        """Append moves one below the other, unchecked, and return the last node."""
        node = self
        for move in moves:
            node = node.add(move)
        return node

    def path(self) -> list[Node]:
        """The nodes that lead here: this one last, and without the root."""
        nodes, node = [], self
        while node.parent:
            nodes.append(node)
            node = node.parent
        return nodes[::-1]

    def end(self) -> Node:
        """The last node of the line that continues from here."""
        node = self
        while node.children:
            node = node.children[0]
        return node

    def walk(self) -> Iterator[Node]:
        """This node and all below it, each before its children, first children first."""
        waiting = [self]
        while waiting:
            yield (node := waiting.pop())
            waiting.extend(reversed(node.children))

    def promote(self) -> None:
        """Make the line through this node the main line."""
        node = self
        while parent := node.parent:
            parent.children.remove(node)
            parent.children.insert(0, node)
            node = parent


@dataclass(eq=False)
class Record:
    rule: Rule = Rule.FREESTYLE
    size: int = DEFAULT_SIZE
    setup: Position = field(default_factory=Position)

    seats: tuple[Seat, Seat] = (Seat(), Seat())
    """The first seat starts with Black."""

    opening: Opening = Opening.FREE
    id: str = field(default_factory=lambda: os.urandom(8).hex())
    root: Node = field(default_factory=Node)

    def __post_init__(self) -> None:
        self.rule, self.opening = Rule(self.rule), Opening(self.opening)

    def main_line(self) -> list[Move]:
        return [node.move for node in self.root.end().path() if node.move]

    @property
    def declared(self) -> Outcome | None:
        """The result that a player or a file gave the main line, whatever the board shows."""
        last = self.root.end().action
        return last if isinstance(last, Outcome) else None
