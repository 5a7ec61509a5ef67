"""The 26 Renju openings. The catalogue has their names, under `opening_name.d1` and so on."""

from functools import cache

from gomoku_core.rules import Board, Point, Position
from gomoku_core.rules.symmetry import images

_SIZE = 15
# The first two moves, and then each opening's third.
_FAMILIES = {
    "d": ("h8 h9", "h10 i10 j10 i9 j9 i8 j8 h7 i7 j7 h6 i6 j6"),
    "i": ("h8 i9", "j10 j9 j8 j7 j6 i8 i7 i6 h7 h6 g7 g6 f6"),
}


def opening_name(board: Board) -> str | None:
    """The number of the opening that the game began with, such as `d4`, however it is turned."""
    if board.size != _SIZE or board.setup != Position():
        return None
    return _openings().get(board.moves[:3])


def named_openings() -> dict[str, tuple[Point, ...]]:
    """The three moves of each opening, by its number."""
    return {
        f"{family}{number}": tuple(map(Point.parse, [*start.split(), third]))
        for family, (start, thirds) in _FAMILIES.items()
        for number, third in enumerate(thirds.split(), start=1)
    }


@cache
def _openings() -> dict[tuple[object, ...], str]:
    return {
        turned: name
        for name, moves in named_openings().items()
        for turned in zip(*(images(point, _SIZE) for point in moves), strict=True)
    }
