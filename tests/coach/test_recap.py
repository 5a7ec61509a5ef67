"""The one move that the coach speaks of when a game ends."""

import pytest

from gomoku_core import Board, Color, Point
from gomoku_core.ai.engine import Engine
from gomoku_core.coach.recap import NODES, Recapper
from gomoku_core.steps import finish
from tools.coaching.recaps import fault_in, games

ENGINE = Engine()
IGNORED_THREE = "h8 h9 i8 i9 g7 j9 f5 k9 g9 l9"
DOUBLE_THREE = "a1 h8 o1 i8 a15 j9 o15 j10 a8 j8 g8 j11 j12 j7"


def played(moves, rule="freestyle"):
    board = Board(rule)
    for move in moves.split():
        board.push(move, strict=False)
    return board


def error_in(moves, reach=3, rule="freestyle"):
    board = played(moves, rule)
    found = finish(Recapper(ENGINE, board, Color.BLACK).simplest_error(reach))
    assert fault_in(ENGINE, board, found) is None
    return found


def test_the_open_three_is_named_and_not_the_open_four_that_followed():
    found = error_in(IGNORED_THREE)
    assert (found.number, found.phrase.code) == (7, "recap.allowed.open_four")
    assert found.phrase.groups == (tuple(map(Point.parse, ["h9", "i9", "j9"])),)
    assert found.theme == "block_three"
    assert str(found.puzzle.answer) in ("g9", "k9")


def test_a_missed_five_is_simpler_than_the_move_that_lost():
    found = error_in("h8 g8 i8 h10 j8 i10 k8 j10 a1 l8 a3 k10 g10 l10")
    assert (found.number, found.phrase.code, str(found.phrase.point)) == (
        9,
        "recap.missed.five",
        "l8",
    )


def test_a_four_that_could_have_been_blocked():
    found = error_in("g9 h9 h8 i9 i7 j9 c3 k9 a1 l9")
    assert (found.number, found.phrase.code) == (9, "recap.allowed.five")


def test_to_block_half_of_a_double_three_is_no_error():
    found = finish(Recapper(ENGINE, played(DOUBLE_THREE), Color.BLACK).simplest_error(2))
    assert found.number < 11
    assert found.phrase.code != "recap.allowed.open_four"


def test_a_foul_is_named():
    found = error_in("g8 a1 i8 a15 h7 o1 h9 o15 h8", rule="renju")
    assert (found.number, found.phrase.code) == (9, "recap.foul.double_three")


def test_the_best_move_is_the_one_that_began_the_win():
    board = played(DOUBLE_THREE)
    found = finish(Recapper(ENGINE, board, Color.WHITE).best_move())
    assert found.number <= 10
    assert fault_in(ENGINE, board, found) is None


def test_moves_of_an_opening_rule_are_not_faulted():
    recapper = Recapper(ENGINE, played(IGNORED_THREE), Color.BLACK, opening_moves=7)
    assert finish(recapper.simplest_error(3)).number == 9


def test_every_game_gets_a_recap_within_the_budget():
    for board, _ in games(ENGINE, 4, seed=1):
        recapper = Recapper(ENGINE, board, board.outcome().winner.opponent)
        assert finish(recapper.simplest_error(5))
        assert recapper.nodes < 1.5 * NODES


@pytest.mark.parametrize(
    ("point", "code"), [("f9", "recap.allowed.chain"), ("l9", "recap.allowed.open_four")]
)
def test_the_check_refuses_a_false_claim(point, code):
    board, true = played(IGNORED_THREE), error_in(IGNORED_THREE)
    false = true._replace(
        phrase=true.phrase._replace(code=code, point=Point.parse(point).step((0, 4)))
    )
    assert fault_in(ENGINE, board, false)
