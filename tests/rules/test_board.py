import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gomoku_core import (
    PASS,
    Board,
    Color,
    FormatError,
    GomokuError,
    IllegalMoveError,
    Point,
    Position,
    Rule,
    Termination,
)
from tests.pictures import drawn_stones, played, set_up


def state(board):
    return board.moves, board.position(), board.outcome()


def test_points_count_from_the_bottom_left_and_keep_the_letter_i():
    assert [Point.parse(name) for name in ("a1", "H8", "i1", "t20")] == [
        (0, 0),
        (7, 7),
        (8, 0),
        (19, 19),
    ]
    assert str(Point(8, 14)) == "i15"


@pytest.mark.parametrize("name", ["", "h", "8h", "h0", "h08", "hh8", "h100", "h8\n", "h٨"])
def test_a_bad_name_is_refused(name):
    with pytest.raises(FormatError) as refusal:
        Board().push(name)
    assert refusal.value.code == "read.point"


@pytest.mark.parametrize(
    ("rule", "size", "code"),
    [
        ("freestyle", 8, "board.size"),
        ("caro", 21, "board.size"),
        ("renju", 19, "board.renju_size"),
        ("go", 15, "read.rule"),
    ],
)
def test_bad_terms_are_refused(rule, size, code):
    with pytest.raises(GomokuError) as refusal:
        Board(rule, size)
    assert refusal.value.code == code


@pytest.mark.parametrize(
    ("moves", "move", "code"),
    [
        ("h8", "h8", "move.occupied"),
        ("h8", "p1", "move.off_board"),
        ("h8", "a16", "move.off_board"),
        ("h8", Point(-1, 3), "move.off_board"),
        ("h8 a1", "pass", "move.early_pass"),
        ("h8 a1 h9 a2 h10 a3 h11 a4 h12", "a5", "move.game_over"),
        ("h8 a1 h9 a2 h10 a3 h11 a4 h12", "pass", "move.game_over"),
        ("g8 a1 i8 a3 h7 a5 h9 a7", "h8", "forbidden.double_three"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(moves, move, code):
    board = played(moves, "renju")
    before = state(board)
    with pytest.raises(IllegalMoveError) as refusal:
        board.push(move)
    assert refusal.value.code == code
    assert state(board) == before
    assert not board.is_legal(move)


def test_an_error_is_worded_in_either_language_and_survives_pickling():
    error = IllegalMoveError("move.occupied", point=Point(7, 7)).at(move=3).at(game=2)
    copy = pickle.loads(pickle.dumps(error))
    assert str(copy) == "Game 2: Move 3: h8 is already taken."
    assert copy.describe("zh") == "第 2 局：第 3 手：h8 已经有棋子了。"


def test_two_passes_in_a_row_draw():
    board = played("h8 i9 j10 pass a1 pass", "renju")
    assert board.outcome() is None
    board.push(PASS)
    assert board.outcome()[:2] == (None, Termination.TWO_PASSES)


def test_a_full_board_is_a_draw():
    black, white = drawn_stones(9)
    board = Board("freestyle", 9, Position.of(black[1:], white, "black"))
    assert board.legal_points() == black[:1]
    board.push(black[0])
    assert board.outcome()[:2] == (None, Termination.FULL_BOARD)


def test_a_five_on_the_last_point_wins_rather_than_draws():
    black, white = drawn_stones(9)
    row = {Point(column, 0) for column in range(5)}
    board = Board("freestyle", 9, Position.of({*black, *row} - {(2, 0)}, {*white} - row, "black"))
    board.push("c1")
    assert len(board.stones) == 81
    assert board.outcome().winner is Color.BLACK


def test_only_stones_on_the_board_count():
    board = played("h8 a1 h9 a3 h10 a5 h11")
    board.pop()
    for move in ("h7", "a7", "h12", "a9"):
        board.push(move)
    assert board.outcome() is None


def test_a_set_up_need_not_balance_and_may_already_be_won():
    assert set_up("h8 h9 h10", turn="black").turn is Color.BLACK
    assert Position.of(["h8"]).turn is Color.WHITE
    assert set_up(white="a1 b2 c3 d4 e5").outcome().winner is Color.WHITE


@pytest.mark.parametrize(("black", "white"), [("h8", "h8"), ("p1", "")])
def test_a_set_up_must_fit_the_board(black, white):
    with pytest.raises(IllegalMoveError):
        set_up(black, white)


def test_a_copy_is_independent():
    board = played("h8")
    board.copy().push("i9")
    assert len(board.stones) == len(board.moves) == 1


def test_the_diagram_has_row_one_at_the_bottom():
    assert str(played("a1 i2", size=9)).splitlines()[-3:] == [
        " 2 . . . . . . . . O",
        " 1 X . . . . . . . .",
        "   a b c d e f g h i",
    ]


@given(st.sampled_from(Rule), st.lists(st.builds(Point, st.integers(-1, 5), st.integers(0, 5))))
def test_popping_retraces_pushing(rule, points):
    board, states = Board(rule), []
    for point in points:
        before = state(board)
        try:
            board.push(point)
            states.append(before)
        except IllegalMoveError:
            assert state(board) == before
    while states:
        board.pop()
        assert state(board) == states.pop()
