from itertools import islice

import pytest

from gomoku_core import Point
from gomoku_core.ai import solve
from gomoku_core.ai.engine import Engine
from gomoku_core.coach.examinations import examine
from gomoku_core.coach.hints import hint
from gomoku_core.coach.judge import GLANCE, Judge
from gomoku_core.steps import finish
from tests.pictures import set_up
from tools.coaching.check import check_hints, positions

ENGINE = Engine()


@pytest.mark.parametrize(
    ("black", "white", "nodes", "status"),
    [
        ("e8 f8 g8 h9 h10", "d8", 20_000, "win"),
        ("a1 a2", "h8", 20_000, "none"),
        ("h8 i8 j10 g6 f9", "h9 a1 k5", 1, "unknown"),
    ],
)
def test_none_is_said_only_after_the_search_that_shows_it(black, white, nodes, status):
    assert finish(Judge(ENGINE, set_up(black, white)).win(nodes)).status == status


def test_the_shortest_win_is_given_though_fours_win_too():
    board = set_up("h7 i5 i10 k11 j8 h9 g5 e5", "f11 g7 k8 f7 i6")
    assert len(solve(board, "vcf", 60).line) > 5
    assert len(finish(Judge(ENGINE, board).assess(GLANCE)).win) == 5


def test_hint_review_and_analysis_agree_on_the_only_defence():
    board = set_up("f8 g8 g9 h8 i7 j7", "g10 h7 j6 j8 j9", "renju", "white")
    heard = list(islice(filter(None, Judge(ENGINE, board).deepen(3)), 9))
    best, *others = heard[-1].variations
    assert [(each.is_proved, each.score < 0) for each in others] == [(True, True)] * 2
    reviewed = finish(examine(ENGINE, board, Point.parse("a1"))).other
    assert {best.line[0], reviewed.line[0], finish(hint(ENGINE, board)).point} == {(8, 7)}


def test_an_analysis_ends_once_every_move_is_proved_to_lose():
    heard = list(filter(None, Judge(ENGINE, set_up("a1 a3", "g8 h8 i8 h7 h9")).deepen(3)))
    assert heard[-1].is_lost
    assert [each.is_proved for each in heard[-1].variations] == [True] * 3


def test_hints_in_games_stand_up_to_the_solver():
    counts = check_hints(positions(8, seed=3))
    assert (counts["positions"], counts.keys()) == (8, {"positions", "called lost"})
