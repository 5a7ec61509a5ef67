"""Promoting and deleting variations. The game as it was played is never deleted."""

from gomoku_core.controller.match.match import Match
from gomoku_core.game import Node
from gomoku_core.game.record import graft


class Pruning:
    def __init__(self) -> None:
        self._deleted: list[tuple[Node, int]] = []

    @property
    def can_restore(self) -> bool:
        return bool(self._deleted)

    def branch_at(self, match: Match) -> Node | None:
        """The first node of the variation that the cursor is in."""
        played = set(match.head.node.path())
        for node in reversed(match.game.node.path()):
            if node in played or not node.parent:
                break
            if len(node.parent.children) > 1 or node.parent in played or not node.parent.parent:
                return node
        return None

    def promote(self, match: Match) -> None:
        """A game that was played here keeps its result. One from a file takes the new line's."""
        game = match.game
        game.node.promote()
        if match.is_imported:
            ply = game.ply
            match.move_head(len(game.line))
            game.seek(ply)

    def delete(self, match: Match) -> None:
        node = self.branch_at(match)
        assert node
        assert node.parent
        self._deleted.append((node, node.parent.children.index(node)))
        node.parent.children.remove(node)
        match.game.go_to(node.parent)

    def restore(self, match: Match) -> None:
        node, index = self._deleted.pop()
        assert node.parent
        parent = match.game.record.root
        for ancestor in node.parent.path():  # It may have been joined with a twin since.
            parent = next(child for child in parent.children if child.action == ancestor.action)
        match.game.go_to(graft(parent, node, index))
