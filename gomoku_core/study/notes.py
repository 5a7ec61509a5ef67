"""Gathers a position's moves, comments and marks from all of its transpositions in a tree."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from gomoku_core.errors import IllegalMoveError
from gomoku_core.game import Action, Game, Node
from gomoku_core.game.transpositions import Occurrence, occurrences
from gomoku_core.rules import Move, Outcome
from gomoku_core.rules.symmetry import IDENTITY, images, turned
from gomoku_core.study.marks import Mark, add_mark, marks_of, remove_mark


class Continuation(NamedTuple):
    action: Action
    """The move, rotated or mirrored to fit the board at the cursor."""

    node: Node
    """The first node of the tree that plays this move."""


class Notes:
    """The notes at the cursor. Make a new one after the cursor or the tree has changed."""

    def __init__(self, game: Game) -> None:
        self._node, self._size = game.node, game.record.size
        self._stage, self._board = game.stage, game.board
        is_result = isinstance(game.node.action, Outcome)
        found = [] if is_result else occurrences(game.record, self._board.position())
        is_listed = any(each.node is game.node for each in found)
        self._occurrences = found if is_listed else [Occurrence(game.node, [IDENTITY]), *found]

    @cached_property
    def continuations(self) -> list[Continuation]:
        """The branches at the cursor, followed by the other moves that transpositions have."""
        listed, covered = list[Continuation](), set[Action]()
        for node, symmetries in self._occurrences:
            earlier = {each.action for each in listed}
            for child in node.children:
                if node is self._node:
                    if child.action and child.action not in earlier:
                        listed.append(Continuation(child.action, child))
                elif child.move:
                    move = turned(child.move, self._size, symmetries[0])
                    if move not in covered and self._is_allowed(move):
                        listed.append(Continuation(move, child))
            covered.update(self._moves_from(Occurrence(node, symmetries)))
        return listed

    def has_move(self, action: Action) -> bool:
        """Whether the tree goes on by this move, or by one that symmetry makes the same."""
        return any(action in self._moves_from(each) for each in self._occurrences)

    def other_comments(self) -> list[Occurrence]:
        """Find the transpositions with another comment. Points named in a comment are not moved."""
        seen, found = {"", self._node.comment}, []
        for each in self._annotated():
            if each.node.comment not in seen:
                seen.add(each.node.comment)
                found.append(each)
        return found

    def marks(self) -> list[Mark]:
        return list(dict.fromkeys(shown for _, _, shown in self._marks()))

    def toggle(self, mark: Mark) -> list[Node]:
        """Add the mark, or remove one of its kind from those points. Return the changed nodes."""
        changed = []
        for node, stored, shown in list(self._marks()):
            if shown[:2] == mark[:2]:
                remove_mark(node, stored, self._size)
                changed.append(node)
        labelled = [each.node for each in self.continuations if (each.action,) == mark.points]
        if mark.kind == "label" and labelled and not changed:
            labelled[0].label = "" if labelled[0].label else mark.text
            return labelled[:1]
        if not changed:
            add_mark(self._node, mark, self._size)
        return changed or [self._node]

    def _annotated(self) -> list[Occurrence]:
        """The occurrences whose notes apply here. Notes on a choice, such as a swap, do not."""

        def is_position(node: Node) -> bool:
            return bool(node.move or not node.parent)

        return [
            each
            for each in self._occurrences
            if each.node is self._node or (is_position(each.node) and is_position(self._node))
        ]

    def _marks(self) -> Iterator[tuple[Node, Mark, Mark]]:
        """Yield each mark's node, the mark as stored there, and the mark as shown at the cursor."""
        for node, (symmetry, *_) in self._annotated():
            for mark in marks_of(node, self._size):
                points = tuple(images(point, self._size)[symmetry] for point in mark.points)
                yield node, mark, mark._replace(points=points)

    def _moves_from(self, occurrence: Occurrence) -> set[Move]:
        moves = [child.move for child in occurrence.node.children if child.move]
        return {turned(move, self._size, each) for move in moves for each in occurrence.symmetries}

    def _is_allowed(self, move: Move) -> bool:
        try:
            self._stage.check(move, self._board)
        except IllegalMoveError:
            return False
        return move not in self._board.stones and not self._board.outcome()
