"""Moves that are in the tree only to be looked at, and are not part of the saved record.

They come from clicking through the book or the explorer, or from following a line that the tree
already has in another orientation. They are always the last nodes of the line that is shown.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from gomoku_core.game import Game, Node


class Previews:
    def __init__(self) -> None:
        self._nodes: list[Node] = []
        self._repeats: set[Node] = set()

    @property
    def has_new_moves(self) -> bool:
        """Whether any of them is a move that the tree has nowhere else."""
        return not self._repeats.issuperset(self._nodes)

    def add(self, node: Node, is_repeat: bool) -> None:
        self._nodes.append(node)
        self._repeats = {each for each in self._repeats if each in self._nodes}
        if is_repeat:
            self._repeats.add(node)

    def keep(self, node: Node) -> None:
        """Make the moves that lead to `node` a lasting part of the tree."""
        path = set(node.path())
        self._nodes = [each for each in self._nodes if each not in path]

    def drop_those_left(self, game: Game) -> int:
        """Remove the moves that are no longer on the line shown, and return how many they were."""
        line = set(game.line)
        left = [node for node in self._nodes if node not in line]
        self._nodes = [node for node in self._nodes if node in line]
        for node in left:
            assert node.parent
            node.parent.children.remove(node)
        return len(left)

    def drop_all(self, game: Game) -> int:
        """Remove them all, with the cursor going back to the last lasting move if need be."""
        dropped, self._nodes = self._nodes, []
        if dropped:
            _detach(game, dropped[0])
        return len(dropped)

    def stored(self, game: Game) -> dict[str, Any] | None:
        """What `restore` needs to show them again after a reload."""
        if not self._nodes:
            return None
        plays = [str(node.action) for node in self._nodes]
        return {"after": len(game.line) - len(plays), "plays": plays, "ply": game.ply}

    def restore(self, game: Game, stored: dict[str, Any]) -> None:
        game.seek(stored["after"])
        self._nodes = [game.play(play, promote=False) for play in stored["plays"]]
        game.seek(stored["ply"])

    @contextmanager
    def hidden(self, game: Game) -> Iterator[None]:
        """Take them out of the tree for a moment, as while the game is saved."""
        if not self._nodes:
            yield
            return
        first, end, ply = self._nodes[0], game.line[-1], game.ply
        _detach(game, first)
        try:
            yield
        finally:
            assert first.parent
            first.parent.children.append(first)
            game.go_to(end)
            game.seek(ply)


def _detach(game: Game, node: Node) -> None:
    assert node.parent
    ply = game.ply
    node.parent.children.remove(node)
    game.go_to(node.parent)
    game.seek(min(ply, game.ply))
