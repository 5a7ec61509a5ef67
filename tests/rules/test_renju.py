import pytest

from gomoku_core import Board, Color, FoulKind, Point, Position, Termination
from tests.pictures import picture, played, set_up
from tests.rules.renju_cases import CASES


@pytest.mark.parametrize("name", CASES)
def test_verdict(name):
    expected, drawing = CASES[name]
    board, marks = picture(drawing)
    foul = board.foul(marks["*"])
    assert (foul and foul.kind) == expected
    assert board.is_legal(marks["*"]) == (expected is None)


@pytest.mark.parametrize("name", CASES)
def test_white_has_no_restrictions(name):
    board, marks = picture(CASES[name][1])
    black, white, _ = board.position()
    assert Board("renju", 15, Position(white, black, Color.WHITE)).is_legal(marks["*"])


def test_a_three_against_the_edge_is_no_three():
    board, marks = picture(". X .\nX * X\n. X .", corner="a9")
    assert board.foul(marks["*"]) is None


def test_a_three_does_not_count_if_its_straight_four_would_make_five():
    assert set_up("e10 f9 h9 f8 i8 g7 h7 g6 g5 g4", rule="renju").foul("h8") is None


def test_a_foul_names_its_stones():
    board = set_up("g8 i8 h7 h9 a1", rule="renju")
    assert set(board.forbidden_points()) == {Point.parse("h8")}
    assert board.foul("h8").kind is FoulKind.DOUBLE_THREE
    assert " ".join(map(str, board.foul("h8").stones)) == "g8 h7 h8 h9 i8"


def test_other_rules_forbid_nothing():
    assert set_up("g8 i8 h7 h9", rule="standard").forbidden_points() == {}


def test_in_a_record_a_forbidden_move_loses_even_as_the_only_block():
    board = played("h8 g6 f6 g5 f7 g4 h7 g3 g2 a1 g7", "renju")
    assert board.outcome()[:2] == (Color.WHITE, Termination.FORBIDDEN_MOVE)
