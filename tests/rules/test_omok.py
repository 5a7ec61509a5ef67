import pytest

from gomoku_core import Board, Color, FoulKind, IllegalMoveError, Point, Position, Termination
from tests.pictures import picture, played, set_up

CASES = {
    "two threes": (True, ". X .\nX * X\n. X ."),
    "a split three counts": (True, "X . X *\n. . . X\n. . . X"),
    "four-three-three": (True, "O X X X * .\n. . . X X .\n. . X . X ."),
    "six with two threes": (True, "X X X * X X\n. . X X . .\n. X . X . ."),
    "five with two threes": (False, "X X X * X\n. . X X .\n. X . X ."),
    "four-three": (False, "O X X X * .\n. . . . X .\n. . . . X ."),
    "two fours": (False, "X . X * X . X"),
    "six": (False, "X X * X X X"),
    "a blocked three": (False, ". . X .\nO X * X\n. . X ."),
    "a three that can only make six": (
        False,
        ". . . . X . . . .\nX . . X * X . . X\n. . . . X . . . .",
    ),
    "a line that can only make two fours": (False, ". . X . . . .\nX . * . X . X\n. . X . . . ."),
}


def boards_for_both_colours(drawing):
    board, marks = picture(drawing, "omok")
    black, white, _ = board.position()
    return [board, Board("omok", 15, Position(white, black, Color.WHITE))], marks["*"]


@pytest.mark.parametrize("name", CASES)
def test_verdict_for_either_side(name):
    is_forbidden, drawing = CASES[name]
    boards, point = boards_for_both_colours(drawing)
    for board in boards:
        foul = board.foul(point)
        assert (foul and foul.kind) == (FoulKind.DOUBLE_THREE if is_forbidden else None)
        assert (point in board.legal_points()) != is_forbidden


def test_six_wins_for_neither_side():
    boards, point = boards_for_both_colours(CASES["six"][1])
    assert [board.after(point).outcome() for board in boards] == [None, None]


def test_a_three_is_false_if_its_only_straight_four_is_a_double_three():
    black, white = "g8 i8 h9 h10 j7 j9 i7 k9", "e8"
    assert set_up(black, white, "omok").after("h8").foul("j8", Color.BLACK)
    assert set_up(black, white, "omok").foul("h8") is None
    assert set_up(black, f"{white} j10", "omok").foul("h8")


def test_the_forbidden_points_are_those_of_the_side_to_move():
    board = set_up("g8 i8 h7 h9", "b3 d3 c2 c4", "omok")
    assert list(board.forbidden_points()) == [Point.parse("h8")]
    assert list(board.after("o1").forbidden_points()) == [Point.parse("c3")]
    assert list(board.forbidden_points(Color.WHITE)) == [Point.parse("c3")]


def test_whites_double_three_is_refused_in_play_and_loses_in_a_record():
    board = played("a1 g8 a3 i8 a5 h7 a7 h9 a9", "omok")
    with pytest.raises(IllegalMoveError, match="White may not"):
        board.push("h8")
    assert board.after("h8").outcome()[:2] == (Color.BLACK, Termination.FORBIDDEN_MOVE)
