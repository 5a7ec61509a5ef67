"""For writing a bot: shapes, threats and an evaluation. `docs/bots.md` is the tutorial."""

from enum import IntEnum

from gomoku_core.ai.inspection import Inspector
from gomoku_core.coach.chance import chance
from gomoku_core.rules import Board, Color, Point

__all__ = ["Shape", "evaluate", "nearby", "shapes", "threats"]


class Shape(IntEnum):
    """What a stone makes along one line, the weakest first. `*` is the new stone."""

    TWO = 1
    """One more stone would make an open three or a four: `..X*..` or `OXX*..`."""

    THREE = 2
    """An open three: `..XX*.`."""

    FOUR = 3
    """A four that one stone stops: `OXXX*.`."""

    OPEN_FOUR = 4
    """A four that nothing stops: `.XXX*.`."""

    FIVE = 5


_SHAPES = {shape.value: shape for shape in Shape}
_inspector = Inspector()


def shapes(board: Board, color: Color | str) -> dict[Point, list[Shape]]:
    """What a stone of `color` would make on each empty point: a shape for each line, if any.

    Points where it makes nothing are left out, and so are those that are forbidden to it.
    """
    found = _inspector.shapes(board, Color(color))
    return {point: [_SHAPES[each] for each in made] for point, made in found.items()}


def threats(board: Board, color: Color | str) -> list[Point]:
    """Where `color` would make five or, if nowhere, an open four or two fours at once."""
    return _inspector.threats(board, Color(color))


def nearby(board: Board) -> list[Point]:
    """The legal points within two lines of a stone. On an empty board, the centre."""
    if board.outcome():
        return []
    return _inspector.nearby(board) if board.stones else [Point(board.size // 2, board.size // 2)]


def evaluate(board: Board) -> float:
    """The chance, from 0 to 1, that the side to move wins. Only a finished game gives 0 or 1.

    It comes from the built-in AI's network, and a short search for a win by fours.
    """
    if outcome := board.outcome():
        return float(outcome.winner is board.turn) if outcome.winner else 0.5
    return chance(_inspector.score(board))
