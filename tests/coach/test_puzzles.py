from collections import Counter

import pytest

from gomoku_core import GomokuError
from gomoku_core.ai.analysis import Analyst
from gomoku_core.coach import tries
from gomoku_core.coach.hints import defence_hint
from gomoku_core.coach.puzzles import Puzzle, PuzzleKind, shipped_links
from gomoku_core.steps import finish
from tests.pictures import set_up
from tools.coaching.puzzles import identity

PUZZLES = [Puzzle.from_link(link) for link in shipped_links()]
ANALYST = Analyst()


def test_there_are_300_of_every_kind_and_grade_and_none_is_anothers_image():
    assert len({identity(puzzle.board) for puzzle in PUZZLES}) == len(PUZZLES) >= 300
    assert min(Counter(puzzle.kind for puzzle in PUZZLES)[kind] for kind in PuzzleKind) >= 25
    assert {puzzle.moves for puzzle in PUZZLES} >= set(range(2, 9))


def test_a_number_names_the_same_puzzle_for_good():
    assert Puzzle.from_link("#puzzle=1")._replace(number=None).link() == (
        "#puzzle=threats&in=7&rule=renju&size=15"
        "&ab=d7e10e13g8h8i10j5j7j8&aw=d10f8f10f12g10g11h10i9j6&turn=black"
    )


@pytest.mark.parametrize("part", range(4))
def test_each_win_is_proved_again_and_its_line_wins(part):
    for puzzle in PUZZLES[part::4]:
        board = puzzle.board.copy()
        if puzzle.kind is not PuzzleKind.DEFENCE:
            ANALYST.forget(board)
            for point in finish(ANALYST.prove(board, tries.PROOF_NODES)).line:
                board.push(point, strict=False)
            assert board.outcome().winner is puzzle.board.turn, puzzle.link()


@pytest.mark.parametrize("puzzle", [each for each in PUZZLES if each.kind == "defence"][::6])
def test_a_defence_is_needed_and_the_hint_finds_one(puzzle):
    assert finish(ANALYST.prove_threat(puzzle.board, tries.PROOF_NODES))
    point = finish(defence_hint(ANALYST, puzzle.board)).point
    assert finish(tries.judge_defence(ANALYST, puzzle.board.after(point))).status == "solved"


@pytest.mark.parametrize(
    ("black", "white", "move", "status", "code"),
    [
        ("h8 h9 h10", "a1", "h7", "right", "try.right"),
        ("h8 h9 h10", "a1", "h11", "right", "try.right"),
        ("h8 h9 h10 h11", "a1", "h12", "solved", "try.five"),
        ("e8 f8 g8 h9 h10", "d8 c2 c3 c4", "o15", "wrong", "try.loses"),
        ("a1 a2 a3", "o15", "a4", "wrong", "try.runs_out"),
    ],
)
def test_any_winning_try_is_right_and_a_wrong_one_is_refuted(black, white, move, status, code):
    board = set_up(black, white).after(move)
    ruling = finish(tries.judge_attack(ANALYST, board))
    assert (ruling.status, ruling.phrase.code) == (status, code)
    assert status == "solved" or board.is_legal(ruling.line[0])


def test_a_try_that_the_solver_cannot_decide_is_not_called_wrong(monkeypatch):
    monkeypatch.setattr(tries, "PROOF_NODES", 1)
    board = set_up("h8 i8 j10 g6 f9", "h9 a1 k5").after("c13")
    assert finish(tries.judge_attack(Analyst(), board)).status == "undecided"


@pytest.mark.parametrize(("move", "status"), [("h7", "solved"), ("o15", "wrong"), ("a4", "right")])
def test_a_defence_holds_loses_or_only_gains_a_move(move, status):
    board = set_up("a1 a2 a3", "h8 h9 h10").after(move)
    assert finish(tries.judge_defence(ANALYST, board)).status == status


@pytest.mark.parametrize("link", ["#puzzle=0", "#puzzle=99999", "#puzzle=riddle&ab=h8"])
def test_a_link_to_no_puzzle_says_so(link):
    with pytest.raises(GomokuError, match="no puzzle"):
        Puzzle.from_link(link)
