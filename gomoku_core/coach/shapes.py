"""Threes and fours as a player sees them: which stones, and which points."""

from collections import defaultdict
from functools import cache
from typing import Literal, NamedTuple

from gomoku_core.ai import shapes
from gomoku_core.coach.phrases import Group
from gomoku_core.rules import Board, Color, Point
from gomoku_core.rules.points import DIRECTIONS


class Made(NamedTuple):
    """What a stone makes along one line."""

    shape: int

    stones: Group
    """The stones of the shape, the new one included."""


class Threat(NamedTuple):
    kind: Literal["three", "four"]
    color: Color
    stones: Group

    points: Group
    """Where the next stone makes five of a four, or an open four of a three."""


def made_by(board: Board, point: Point, color: Color) -> list[Made]:
    """What a stone of `color` on the empty `point` would make, the strongest shape first.

    A forbidden stone makes nothing, and a false three only builds.
    """
    if board.foul(point, color):
        return []
    made = []
    for way, line in zip(DIRECTIONS, _lines_through(point, board.size), strict=True):
        index = line.index(point)
        shape = _shapes_along(board, line, color)[index]
        if board.rule.has_fouls(color) and shape == shapes.THREE:
            threes = board.foul_check(color).threes({**board.stones, point: color}, point, way)
            shape = shapes.BUILD if all(three.flaw for three in threes) else shape
        if shape:
            made.append(Made(shape, tuple(sorted([point, *_partners(board, line, index, color)]))))
    return sorted(made, reverse=True)


def threats(board: Board) -> list[Threat]:
    """Every four and every open three on the board."""
    found: dict[tuple[Literal["four", "three"], Color, Group], list[Point]] = defaultdict(list)
    stones = board.stones.items()
    lines = {(line, color) for at, color in stones for line in _lines_through(at, board.size)}
    for line, color in sorted(lines):
        along = _shapes_along(board, line, color)
        wanted = shapes.FIVE if shapes.FIVE in along else shapes.OPEN_FOUR
        for index, point in enumerate(line):
            if along[index] == wanted and not board.foul(point, color):
                group = _partners(board, line, index, color)
                found["four" if wanted == shapes.FIVE else "three", color, group].append(point)
    return [Threat(*key, tuple(points)) for key, points in sorted(found.items())]


@cache
def _lines_through(point: Point, size: int) -> list[Group]:
    rays = ((point.step(way, n) for n in range(-size, size)) for way in DIRECTIONS)
    return [tuple(at for at in ray if at.is_on_board(size)) for ray in rays]


def _shapes_along(board: Board, line: Group, color: Color) -> bytes:
    marks = {color: "X", color.opponent: "O", None: "."}
    text = "".join(map(marks.__getitem__, map(board.stones.get, line)))
    return shapes.shapes_for(board.rule, color).along(f"|{text}|")[1:-1]


def _partners(board: Board, line: Group, index: int, color: Color) -> Group:
    """The most stones of `color` that could make five together with `line[index]`."""
    stones = board.stones
    starts = range(max(0, index - 4), min(index, len(line) - 5) + 1)
    windows = (line[start : start + 5] for start in starts)
    free = (window for window in windows if color.opponent not in map(stones.get, window))
    return max((tuple(at for at in window if at in stones) for window in free), key=len, default=())
