import pytest

from gomoku_core import Point
from gomoku_core.coach.fouls import explain_foul, explain_lookalike, lookalikes
from tests.coach.test_hints import names
from tests.pictures import set_up

H8 = Point.parse("h8")


@pytest.mark.parametrize(
    ("black", "code", "groups"),
    [
        ("g8 i8 h9 h11", "double_three", ["g8 h8 i8", "h8 h9 h11"]),
        ("e8 g8 i8 k8", "double_four", ["e8 g8 h8 i8", "g8 h8 i8 k8"]),
        ("e8 f8 g8 i8 j8", "overline", ["e8 f8 g8 h8 i8 j8"]),
    ],
)
def test_a_forbidden_point_shows_each_line_that_forbids_it(black, code, groups):
    board = set_up(black, rule="renju")
    phrase = explain_foul(board, H8, board.foul(H8))
    assert (phrase.code, names(phrase.groups)) == (f"forbidden.{code}", groups)


@pytest.mark.parametrize(
    ("black", "white", "flaw", "gap"),
    [
        ("g8 i8", "e8 k8", "no_room", "f8"),
        ("g8 i8 d8 l8", "", "six", "f8"),
        ("g8 j8 i5 i6 i7 i9 i10", "", "overline", "i8"),
        ("g8 j8 i5 i6 i7 i9", "i4", "five", "i8"),
    ],
)
def test_an_apparent_double_three_says_which_three_is_false_and_why(black, white, flaw, gap):
    board = set_up(f"h11 h10 {black}", white, "renju")
    allowed, why = explain_lookalike(board, H8)
    assert (allowed.code, why.code, str(why.point)) == (
        "false_three.allowed",
        f"false_three.{flaw}",
        gap,
    )
    assert {stone.row for stone in why.groups[0]} == {H8.row}
    assert H8 in lookalikes(board)


@pytest.mark.parametrize(
    ("black", "white"), [("g8 i8 h7 h9", ""), ("g8 i8 h7 h9", "f8"), ("g8 i8 j8 h7 h9", "")]
)
def test_nothing_is_said_of_a_real_foul_a_closed_three_or_a_four_three(black, white):
    assert explain_lookalike(set_up(black, white, "renju"), H8) == []
