import json
from functools import reduce
from itertools import islice

import pytest

from gomoku_core import Board, GomokuError
from gomoku_core.ai import Engine
from gomoku_core.coach.puzzles import Puzzle, listed
from gomoku_core.coach.tries import referee_for
from gomoku_core.formats.link import link_keys, read_link
from gomoku_core.formats.packing import unpack
from gomoku_core.publish import posing
from gomoku_core.steps import finish
from tests.links import FOUR_THREE, PUZZLE_V1

ENGINE = Engine()


def answers_of(link):
    return json.loads(unpack(link_keys(link)["answers"]))


def posed(link):
    puzzle = finish(posing.find_puzzle(ENGINE, read_link(link).board))
    return finish(posing.pose(ENGINE, puzzle))


def test_a_win_by_fours_becomes_a_puzzle_that_the_full_game_opens_too():
    puzzle, solution, link = posed(FOUR_THREE)
    assert (puzzle.kind, puzzle.moves, str(solution[0])) == ("fours", 3, "h8")
    assert Puzzle.from_link(link).link() == Puzzle.from_link(PUZZLE_V1).link() == puzzle.link()
    assert answers_of(link)["turns"][0] == {"h8": ["right", "i8", 1]}


def test_a_threat_becomes_a_defence():
    puzzle, _, link = posed("moves=f8a1g8a3h8")
    assert (puzzle.kind, set(answers_of(link)["turns"][0])) == ("defence", {"e8", "i8"})


def test_a_defence_may_need_a_four_first():
    puzzle = Puzzle.from_link("#puzzle=2450")
    *fours, last = finish(posing.pose(ENGINE, puzzle, most_turns=1)).solution
    assert fours
    board = reduce(Board.after, fours, puzzle.board)
    assert finish(referee_for(ENGINE, puzzle).judge(board, last)).status == "solved"


def test_a_defence_with_many_delaying_fours_is_posed_within_the_limits():
    steps = posing.pose(ENGINE, Puzzle.from_link("#puzzle=2428"))
    limit = posing.FIRST_TURN_STEPS + posing.LATER_TURNS_STEPS
    assert len(list(islice(steps, limit))) < limit


def test_a_four_that_starts_the_solution_solves_the_puzzle_if_its_turn_is_left_out():
    _, (four, *rest), link = finish(posing.pose(ENGINE, Puzzle.from_link("#puzzle=2452")))
    assert answers_of(link)["turns"] == [{str(four): ["solved", "".join(map(str, rest))]}]


def test_first_moves_past_the_limit_are_unknown_but_a_solution_is_found(monkeypatch):
    monkeypatch.setattr(posing, "FIRST_TURN_STEPS", 0)
    _, [solution], link = posed("moves=f8a1g8a3h8")
    [turn] = answers_of(link)["turns"]
    assert turn.pop(str(solution)) == ["solved", ""]
    assert {status for status, _ in turn.values()} == {"unknown"}
    assert {"e8", "i8"} <= {str(solution), *turn}


@pytest.mark.parametrize(
    ("link", "code"),
    [
        ("moves=h8", "pose.nothing"),
        ("moves=f8a1g8a3h8a5i8", "pose.lost"),
        ("moves=f8a1g8a3h8a5i8a7j8", "pose.over"),
    ],
)
def test_a_position_that_is_no_puzzle_is_refused(link, code):
    with pytest.raises(GomokuError) as refusal:
        posed(link)
    assert refusal.value.code == code


@pytest.mark.parametrize("kind", ["fours", "threats", "trap", "defence"])
def test_the_answers_agree_with_the_full_games_referee(kind):
    entry = next(each for each in listed().values() if each.kind == kind and each.moves >= 3)
    puzzle = Puzzle.from_link(entry.link)
    turns = answers_of(finish(posing.pose(ENGINE, puzzle)).link)["turns"]
    referee, board, turn = referee_for(ENGINE, puzzle), puzzle.board, turns[0]
    while True:
        for point in ENGINE.ranked_moves(board)[:4]:
            is_accepted = finish(referee.judge(board, point)).status in ("right", "solved")
            assert is_accepted == (turn.get(str(point), [""])[0] in ("right", "solved"))
        point, (status, *rest) = next(iter(turn.items()))
        if status != "right":
            break
        board, turn = board.after(point).after(rest[0]), turns[rest[1]]
    assert status == "solved"
