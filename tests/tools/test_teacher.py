"""The teacher's board, held to the reference rules."""

import shutil
from random import Random

import numpy as np
import pytest

from gomoku_core import Board, Color, Point, Rule
from tools.teacher.library import SIZE, encode

pytestmark = pytest.mark.skipif(not shutil.which("g++"), reason="the teacher's board needs g++")

OWN_STONE, THEIR_STONE, FORBIDDEN = 1, 2, 21
MIDDLE = [Point(column, row) for column in range(4, 11) for row in range(4, 11)]


def cells_of(points):
    return [point.row * SIZE + point.column for point in points]


def test_its_planes_show_the_stones_and_the_forbidden_points():
    rng, fouls = Random(1), 0
    for _ in range(150):
        board = Board(Rule.RENJU)
        for point in rng.sample(MIDDLE, rng.randint(10, 24)):
            if not board.outcome() and board.is_legal(point):
                board.push(point)
        if board.outcome() or (planes := encode(Rule.RENJU, cells_of(board.moves))) is None:
            continue
        expected = {
            OWN_STONE: [at for at, color in board.stones.items() if color is board.turn],
            THEIR_STONE: [at for at, color in board.stones.items() if color is not board.turn],
            FORBIDDEN: board.forbidden_points(Color.BLACK),
        }
        for plane, points in expected.items():
            assert np.flatnonzero(planes >> plane & 1).tolist() == sorted(cells_of(points))
        fouls += len(expected[FORBIDDEN])
    assert fouls > 10


def test_a_position_with_a_forced_move_is_not_for_the_network():
    moves = list(map(Point.parse, ["h8", "g8", "i8", "a1", "j8", "c1", "k8"]))
    assert encode(Rule.FREESTYLE, cells_of(moves[:-1])) is not None
    assert encode(Rule.FREESTYLE, cells_of(moves)) is None
