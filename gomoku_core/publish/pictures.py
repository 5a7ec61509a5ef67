"""SVG pictures of a game's positions, with the marks and labels that its nodes hold."""

from gomoku_core.game import Game, Node
from gomoku_core.rules import BoardStyle, Point
from gomoku_core.rules.diagram import svg
from gomoku_core.study.marks import Mark, marks_of


def picture(game: Game, caption: str = "", style: BoardStyle = "wood") -> str:
    """Draw the position at the cursor."""
    return svg(game.board, caption, marks=marks_on(game.node, game.record.size), style=style)


def pictures_of_line(game: Game, caption: str = "", style: BoardStyle = "wood") -> list[str]:
    """Draw the start, and the position after each move of the line that `game` follows."""
    record, pictures = game.record, []
    board = Game(record.with_line([])).board
    for node in (record.root, *game.line):
        if node.move:
            board.push(node.move, strict=False)
        if node.move or node is record.root:
            pictures.append(svg(board, caption, marks=marks_on(node, record.size), style=style))
    return pictures


def marks_on(node: Node, size: int) -> list[Mark]:
    """The node's own marks, and the labels that a library gives to the next moves."""
    labels = (
        Mark("label", (child.move,), child.label)
        for child in node.children
        if child.label and isinstance(child.move, Point)
    )
    return [*marks_of(node, size), *labels]
