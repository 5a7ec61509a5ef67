"""Adding, promoting and deleting variations. The game as it was played is never deleted."""

from gomoku_core.controller.match.match import Match
from gomoku_core.game import Node, Play
from gomoku_core.game.record import graft


class Variations:
    def __init__(self, match: Match) -> None:
        self._match = match
        self._deleted: list[tuple[Node, int]] = []
        # Kept up to date at each change, since counting a large tree is slow.
        self._nodes, self._was_whole = 0, not match.is_whole

    @property
    def can_restore(self) -> bool:
        return bool(self._deleted)

    def count_nodes(self) -> int:
        if self._was_whole != self._match.is_whole:
            self._was_whole = self._match.is_whole
            self._nodes = self._match.game.record.root.count_nodes()
        return self._nodes

    def branch(self) -> Node | None:
        """The first node of the variation that the cursor is in."""
        played = set(self._match.head.node.path())
        for node in reversed(self._match.game.node.path()):
            if node in played or not node.parent:
                break
            if len(node.parent.children) > 1 or node.parent in played or not node.parent.parent:
                return node
        return None

    def add(self, play: Play) -> None:
        siblings = self._match.game.node.children
        known = len(siblings)
        self._match.game.play(play, promote=False)
        self._nodes += len(siblings) - known
        self._match.note_help()

    def promote(self) -> None:
        """A game that was played here keeps its result. One from a file takes the new line's."""
        match, game = self._match, self._match.game
        game.node.promote()
        if match.is_imported:
            ply = game.ply
            match.move_head(len(game.line))
            game.seek(ply)

    def delete(self) -> None:
        node = self.branch()
        assert node
        assert node.parent
        self._deleted.append((node, node.parent.children.index(node)))
        node.parent.children.remove(node)
        self._nodes -= node.count_nodes()
        self._match.game.go_to(node.parent)

    def restore(self) -> None:
        node, index = self._deleted.pop()
        assert node.parent
        game = self._match.game
        parent = game.record.root
        for ancestor in node.parent.path():  # It may have been joined with a twin since.
            parent = next(child for child in parent.children if child.action == ancestor.action)
        self._nodes -= sum(
            twin.count_nodes() for twin in parent.children if twin.action == node.action
        )
        game.go_to(graft(parent, node, index))
        self._nodes += game.node.count_nodes()
