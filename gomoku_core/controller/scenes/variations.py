"""Promoting and deleting variations. The game as it was played is never deleted."""

from gomoku_core.controller.table import Table
from gomoku_core.game import Node


class Pruning:
    def __init__(self) -> None:
        self._deleted: list[tuple[Node, int]] = []

    @property
    def can_restore(self) -> bool:
        return bool(self._deleted)

    def branch_at(self, table: Table) -> Node | None:
        """The first node of the variation that the cursor is in."""
        played = set(table.head.node.path())
        for node in reversed(table.game.node.path()):
            if node in played or not node.parent:
                break
            if len(node.parent.children) > 1 or node.parent in played or not node.parent.parent:
                return node
        return None

    def promote(self, table: Table) -> None:
        """A game that was played here keeps its result. One from a file takes the new line's."""
        game = table.game
        game.node.promote()
        if table.is_imported:
            ply = game.ply
            table.move_head(len(game.line))
            game.seek(ply)

    def delete(self, table: Table) -> None:
        node = self.branch_at(table)
        assert node
        assert node.parent
        self._deleted.append((node, node.parent.children.index(node)))
        node.parent.children.remove(node)
        table.game.go_to(node.parent)

    def restore(self, table: Table) -> None:
        node, index = self._deleted.pop()
        assert node.parent
        node.parent.children.insert(index, node)
        table.game.go_to(node)
