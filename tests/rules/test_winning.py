import random

import pytest

from gomoku_core import Board, Color, IllegalMoveError, Point, Position, Rule
from tests.pictures import crowded_board, picture, set_up


@pytest.mark.parametrize("rule", Rule)
@pytest.mark.parametrize(
    "line", ["a1 b1 c1 d1 e1", "o11 o12 o13 o14 o15", "k11 l12 m13 n14 o15", "e11 d12 c13 b14 a15"]
)
def test_five_wins_in_every_direction_whichever_stone_comes_last(rule, line):
    for last in line.split():
        board = set_up(line.replace(last, ""), rule=rule)
        board.push(last)
        assert board.outcome().winner is Color.BLACK
        assert set(map(str, board.outcome().stones)) == set(line.split())


def test_a_line_does_not_wrap_round_the_edge():
    assert set_up("m1 n1 o1 a2 b2").outcome() is None


def test_six_wins_in_freestyle():
    board = set_up("h4 h5 h7 h8 h9")
    board.push("h6")
    assert len(board.outcome().stones) == 6


@pytest.mark.parametrize("rule", ["standard", "caro"])
def test_six_is_idle_where_exactly_five_wins(rule):
    board = set_up("h4 h5 h7 h8 h9", rule=rule)
    board.push("h6")
    assert board.outcome() is None
    assert board.idle_line().reason == "overline"
    assert len(board.idle_line().stones) == 6


def test_six_is_forbidden_to_black_and_wins_for_white_in_renju():
    with pytest.raises(IllegalMoveError, match="six or more"):
        set_up("h4 h5 h7 h8 h9", rule="renju").push("h6")
    board = set_up(white="h4 h5 h7 h8 h9", rule="renju", turn="white")
    board.push("h6")
    assert board.outcome().winner is Color.WHITE


def test_an_exact_five_wins_beside_a_six():
    board = set_up("h4 h5 h7 h8 h9 d6 e6 f6 g6", rule="standard")
    board.push("h6")
    assert " ".join(map(str, board.outcome().stones)) == "d6 e6 f6 g6 h6"


@pytest.mark.parametrize(
    ("row", "wins"),
    [
        ("O X X * X X O", False),
        ("O X X * X X . O", True),
        ("X X * X X O", True),  # The edge does not block.
    ],
)
def test_in_caro_a_five_must_not_be_shut_in(row, wins):
    board, marks = picture(row, "caro", corner="a8")
    board.push(marks["*"])
    assert bool(board.outcome()) == wins
    assert wins or board.idle_line().reason == "blocked"


@pytest.mark.parametrize("rule", Rule)
def test_verdicts_do_not_depend_on_how_the_board_is_turned(rule):
    def turned(point):
        return Point(14 - point.row, point.column)

    def verdict(board, point):
        board = board.copy()
        board.push(point, strict=False)
        return board.outcome() and board.outcome()[:2]

    rng, endings = random.Random(1), 0
    for _ in range(40):
        board = crowded_board(rng, rule, 15, 24, black_share=0.75)
        black, white, _ = board.position()
        board = Board(rule, 15, Position.of(black, white, "black"))
        twin = Board(rule, 15, Position.of(map(turned, black), map(turned, white), "black"))
        for point in {stone.step((x, y)) for stone in black for x, y in ((0, 1), (1, 0), (-1, -1))}:
            if point.is_on_board(15) and point not in board.stones:
                assert verdict(board, point) == verdict(twin, turned(point))
                endings += bool(verdict(board, point))
    assert endings > 5
