import json

import pytest

from gomoku_core import Board
from gomoku_core.ai.engine import Engine
from gomoku_core.cli import main
from gomoku_core.coach.accounts import account
from gomoku_core.coach.chance import chance
from gomoku_core.coach.review import Review
from gomoku_core.coach.verdicts import Verdict
from gomoku_core.formats.link import read_link
from gomoku_core.steps import finish
from tests.links import BLUNDERS


def reviewed(link):
    review = Review(read_link(link))
    for _ in review.run(Engine()):
        pass
    return review.verdicts


@pytest.fixture(scope="module")
def verdicts():
    return reviewed(BLUNDERS)


def after(verdicts, count, line):
    board = Board()
    for move in [verdict.move for verdict in verdicts[:count]] + list(line):
        board.push(move)
    return board


def test_a_missed_win_comes_with_its_proof(verdicts):
    missed = verdicts[6]
    assert (str(missed.move), missed.grade, missed.before) == ("a1", "missed_win", 1)
    assert after(verdicts, 6, missed.better).outcome().winner == "black"


def test_the_losing_move_comes_with_its_punishment_and_a_better_one(verdicts):
    losing = verdicts[10]
    assert (str(losing.move), losing.grade, losing.after) == ("a5", "losing", 0)
    assert str(losing.better[0]) in ("g9", "k9")
    assert after(verdicts, 11, losing.punishment).outcome().winner == "white"


def test_winning_moves_and_hopeless_ones_are_not_faulted(verdicts):
    assert [(verdict.grade, verdict.better) for verdict in verdicts[11:]] == [("good", ())] * 3


@pytest.mark.parametrize(
    ("moves", "ply", "better"),
    [("h8a1i8a15j8o1c3g8c12k8", 6, "g8 k8"), ("h8a1i8a15j8o1k8g8c3", 8, "l8")],
)
def test_a_short_win_that_is_passed_over_is_pointed_out(moves, ply, better):
    verdict = reviewed(f"moves={moves}")[ply]
    assert verdict.grade == "slow_win"
    assert str(verdict.better[0]) in better.split()


def test_a_win_that_is_as_short_is_good_and_a_longer_one_slow():
    start = "ab=h8h9h10a1a2a3&aw=o15o13&turn=black&moves="
    grades = [reviewed(start + move)[0].grade for move in ("h7", "h11", "a4")]
    assert grades == ["good", "good", "slow_win"]


def test_the_simplest_error_is_told_first():
    link = "ab=e8f8g8h9h10&aw=d8c2c3c4&turn=black&moves=o15"
    [verdict] = reviewed(link)
    said = account(Board(setup=read_link(link).record.setup), verdict)
    assert verdict.grade == "losing"
    assert [phrase.describe("en") for phrase in said] == [
        "White had an open three, and this move did not stop it.",
        "White now wins by force in 2 moves.",
        "Black had a forced win in 3 moves, from h8.",
    ]


def test_a_review_that_was_broken_off_is_taken_up(verdicts):
    review = Review(read_link(BLUNDERS), [None] * 3 + verdicts[3:])
    assert sum(review.run(Engine())) == 1
    assert (all(review.verdicts), review.verdicts[3:]) == (True, verdicts[3:])


def test_the_first_news_goes_back_to_the_turning_point():
    review = Review(read_link(BLUNDERS))
    assert any(review.run(Engine()))
    assert [each and each.grade for each in review.verdicts[9:11]] == [None, "losing"]


def test_the_verdicts_do_not_depend_on_what_the_engine_did_before(verdicts):
    engine, review = Engine(), Review(read_link(BLUNDERS))
    engine.choose(after(verdicts, 4, ()), 10, nodes=500)
    finish(review.run(engine))
    assert review.verdicts == verdicts


def test_verdicts_survive_storage(verdicts):
    copies = [Verdict.restored(json.loads(json.dumps(each.stored()))) for each in verdicts]
    assert [copy.stored() for copy in copies] == [each.stored() for each in verdicts]


def test_a_game_that_slid_away_has_its_worst_move_singled_out():
    slide = reviewed("moves=h8a1i9i8g9h9&end=resignation&winner=black")
    [losing] = [verdict for verdict in slide if verdict.grade == "losing"]
    assert (str(losing.move), losing.after > 0) == ("a1", True)


def test_stones_placed_for_balance_are_not_graded():
    grades = [each.grade for each in reviewed("opening=swap2&moves=a1h8o1i9&choices=white")]
    assert grades[:3] == ["opening"] * 3
    assert grades[3] != "opening"


def test_a_forbidden_move_is_the_losing_one():
    assert reviewed("rule=renju&moves=h8h9i8g7j9i10j10f8j8")[-1].grade in ("losing", "missed_win")


def test_only_a_proof_is_certain():
    assert (chance(29_990), chance(29_990, is_proved=True), chance(0)) == (0.99, 1, 0.5)


def test_the_command_prints_the_same(verdicts, tmp_path, capsys):
    (path := tmp_path / "game.txt").write_text(BLUNDERS)
    assert main(["review", str(path), "--json"]) == 0
    moves = json.loads(capsys.readouterr().out)["moves"]
    assert [(move["point"], move["grade"]) for move in moves] == [
        (str(verdict.move), verdict.grade) for verdict in verdicts
    ]
    assert (moves[10]["better"], moves[11]["better"]) == (str(verdicts[10].better[0]), None)
