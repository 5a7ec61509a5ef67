"""Lists the work that a browser has stored as a set of items, so that a loss shows."""

from itertools import cycle
from typing import Any

from gomoku_core.controller import saving
from gomoku_core.game import Node
from gomoku_core.rules import Color, Point
from gomoku_core.rules.symmetry import pattern

BODIES = """() => new Promise((resolve) => {
  indexedDB.open("gomoku").onsuccess = ({ target: { result: db } }) => {
    const request = db.transaction("bodies").objectStore("bodies").getAll();
    request.onsuccess = () => resolve(request.result);
    db.close();
  };
})"""

Item = tuple[str, str, str]
"""A piece of work: its kind, its game's key, and its content."""


def items_in(bodies: list[Any]) -> set[Item]:
    """List the work in `bodies`, which is the result of the script `BODIES`."""
    items = set[Item]()
    for body in bodies:
        key, (match, _) = body["key"], saving.load(body)
        items.add(("game", key, ""))
        for node in match.game.record.root.walk():
            line = " ".join(str(step.action) for step in node.path())
            # In a file's tree, a move that only mirrors another is dropped once it is left.
            items.add(
                (
                    "move",
                    key,
                    _position(node, match.game.record.size) if match.origin.is_imported else line,
                )
            )
            items |= {("comment", key, f"{line}: {word}") for word in node.comment.split()}
        # A game from a file takes the result of whichever line is made its main one.
        if match.head.outcome and not match.origin.is_imported:
            items.add(("result", key, str(match.head.outcome)))
        # Choosing another rule for a game is asking for a new review.
        if not match.origin.is_rule_guessed:
            for moves, verdicts in match.reviews.by_line.items():
                line = " ".join(map(str, moves))
                items |= {("verdict", key, f"{line}: {n}") for n, v in enumerate(verdicts) if v}
    return items


def _position(node: Node, size: int) -> str:
    moves = zip((step.move for step in node.path() if step.move), cycle(Color))
    return str(pattern({move: color for move, color in moves if isinstance(move, Point)}, size))
