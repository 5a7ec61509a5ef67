import zlib
from collections import Counter
from functools import partial

import pytest

from gomoku_core import GomokuError, IllegalMoveError, Point
from gomoku_core.ai.engine import Engine
from gomoku_core.coach import tries
from gomoku_core.coach.judge import Judge
from gomoku_core.coach.puzzles import Puzzle, PuzzleKind, listed, shipped_links
from gomoku_core.coach.themes import Theme
from gomoku_core.steps import finish
from tests.pictures import set_up
from tools.coaching import puzzle_quality
from tools.coaching.check import does_task
from tools.coaching.puzzle_quality import identity, looks_played, themes_if_good, wins_after_a_pass

PUZZLES = [Puzzle.from_link(link) for link in shipped_links()]
DEFENCES = [each.number for each in listed().values() if each.kind == "defence"]
LISTED = [PUZZLES[each.number - 1] for each in listed().values()]
FORKS = {"double_three", "double_four", "four_three"}
ENGINE = Engine()


def test_there_are_2000_that_look_played_and_none_is_anothers_image():
    assert len({identity(puzzle.board) for puzzle in LISTED}) == len(LISTED) >= 2000
    assert all(looks_played(puzzle.board) for puzzle in LISTED)
    assert min(Counter(puzzle.kind for puzzle in LISTED).values()) >= 50
    assert {puzzle.moves for puzzle in LISTED} >= set(range(1, 8))


def test_half_are_freestyle_and_150_of_those_are_short_and_sparse():
    freestyle = [puzzle for puzzle in LISTED if puzzle.board.rule == "freestyle"]
    assert 2 * len(freestyle) >= len(LISTED)
    assert sum(each.moves <= 2 and len(each.board.stones) <= 14 for each in freestyle) >= 150


def test_a_sample_still_has_its_shortest_length_and_its_themes(monkeypatch):
    # How quickly a win is found depends on the weights, so it gets more nodes than in mining.
    patient = partial(puzzle_quality.shortest_win, nodes=30_000)
    monkeypatch.setattr(puzzle_quality, "shortest_win", patient)
    for entry in list(listed().values())[::60]:
        # The forks that are named after the main theme depend on which shortest win is found.
        found = themes_if_good(ENGINE, Puzzle.from_link(entry.link))
        assert found[0] == entry.themes[0], entry
        assert set(found) ^ set(entry.themes) <= FORKS, entry


@pytest.mark.parametrize("number", [946, 662, 803])
def test_a_position_that_is_won_even_after_a_pass_is_not_listed(number):
    assert wins_after_a_pass(ENGINE, PUZZLES[number - 1].board)
    assert f"#puzzle={number}" not in listed()


def test_a_puzzle_whose_first_moves_take_long_to_judge_is_not_listed():
    assert puzzle_quality.is_quick_to_answer(ENGINE, LISTED[0])
    assert not puzzle_quality.is_quick_to_answer(ENGINE, PUZZLES[2326 - 1])
    assert "#puzzle=2326" not in listed()


def test_the_first_325_keep_their_numbers_though_some_have_left_the_lists():
    assert zlib.crc32(" ".join(shipped_links()[:325]).encode()) == 703824064
    assert 0 < sum(f"#puzzle={number}" in listed() for number in range(1, 326)) < 325


def test_a_number_names_the_same_puzzle_for_good():
    assert Puzzle.from_link("#puzzle=1")._replace(number=None).link() == (
        "#puzzle=threats&in=7&rule=renju&size=15"
        "&ab=d7e10e13g8h8i10j5j7j8&aw=d10f8f10f12g10g11h10i9j6&turn=black"
    )


@pytest.mark.parametrize("part", range(4))
def test_hints_solve_a_win_within_its_task(part):
    """A quarter of them. `tools.coaching.check puzzles` takes all."""
    for puzzle in PUZZLES[part::16]:
        if puzzle.kind is not PuzzleKind.DEFENCE:
            referee = tries.referee_for(ENGINE, puzzle)
            first = finish(referee.hint(puzzle.board)).point
            assert does_task(referee, puzzle, puzzle.board, first), puzzle.link()


@pytest.mark.parametrize("number", [83, 101, *DEFENCES[::25]])
def test_a_defence_is_needed_and_the_hint_finds_one(number):
    puzzle = PUZZLES[number - 1]
    referee = tries.referee_for(ENGINE, puzzle)
    assert finish(Judge(ENGINE, puzzle.board).threat(20_000))
    point = finish(referee.hint(puzzle.board)).point
    assert finish(referee.judge(puzzle.board, point)).status == "solved"


@pytest.mark.parametrize("corner", ["o1", "o15", "a15"])
def test_a_stone_in_the_corner_is_never_right(corner):
    puzzle = PUZZLES[34]
    ruling = finish(tries.referee_for(ENGINE, puzzle).judge(puzzle.board, Point.parse(corner)))
    assert (ruling.status, ruling.phrase.code) == ("slow", "try.slow.fours")


@pytest.mark.parametrize(
    ("kind", "moves", "black", "white", "move", "status", "code"),
    [
        ("fours", 2, "h8 h9 h10", "a1", "h7", "right", "right"),
        ("fours", 2, "h8 h9 h10", "a1", "h11", "right", "right"),
        ("fours", 1, "h8 h9 h10 h11", "a1", "h12", "solved", "five"),
        ("fours", 3, "e8 f8 g8 h9 h10", "d8 c2 c3 c4", "o15", "wrong", "loses"),
        ("fours", 2, "h8 h9 h10", "a1", "o15", "wrong", "not.fours"),
        ("fours", 2, "a1 a2 a3", "o15", "a4", "wrong", "runs_out.fours"),
        ("fours", 0, "a1 a2 a3", "o15", "a4", "wrong", "runs_out"),
        ("fours", 2, "h8 h9 h10 a1 a2 a3", "o15", "a4", "slow", "slow.length"),
        ("fours", 0, "h8 h9 h10 a1 a2 a3", "o15", "a4", "right", "right"),
        ("fours", 3, "g8 i8 h7 h9", "a1", "h8", "slow", "slow.fours"),
        ("threats", 3, "g8 i8 h7 h9", "a1", "h8", "right", "right"),
        ("threats", 9, "g8 h8 i8 h7 h9", "a1", "o15", "slow", "slow.threats"),
        ("threats", 3, "a1 a2", "h8", "o15", "wrong", "not.threats"),
        ("threats", 3, "b2 b3", "h8", "b4", "wrong", "runs_out.threats"),
    ],
)
def test_a_try_is_right_only_if_it_does_the_task(kind, moves, black, white, move, status, code):
    board = set_up(black, white)
    referee = tries.referee_for(ENGINE, Puzzle(PuzzleKind(kind), board, moves))
    ruling = finish(referee.judge(board, Point.parse(move)))
    assert (ruling.status, ruling.phrase.code) == (status, f"try.{code}")


def test_an_open_four_is_not_the_trap_that_was_asked_for():
    board = set_up("h8 f6 f7 h7 g2 g8", "g6 g5 g4 l12 l11 l10", "renju", "white")
    referee = tries.referee_for(ENGINE, Puzzle(PuzzleKind.TRAP, board, 1))
    said = [finish(referee.judge(board, Point.parse(move))).phrase.code for move in ("g3", "l9")]
    assert said == ["try.trapped", "try.slow.trap"]


def test_a_try_that_the_solver_cannot_decide_is_not_called_wrong(monkeypatch):
    monkeypatch.setattr(tries, "TASK_NODES", 1)
    board = set_up("h8 i8 j10 g6", "h9 a1 k5")
    referee = tries.referee_for(ENGINE, Puzzle(PuzzleKind.THREATS, board, 9))
    assert finish(referee.judge(board, Point.parse("g8"))).status == "undecided"


@pytest.mark.parametrize(("move", "status"), [("h7", "solved"), ("o15", "wrong"), ("a4", "right")])
def test_a_defence_holds_loses_or_only_gains_a_move(move, status):
    board = set_up("a1 a2 a3", "h8 h9 h10")
    assert finish(tries.Defence(ENGINE).judge(board, Point.parse(move))).status == status


@pytest.mark.parametrize("link", ["#puzzle=0", "#puzzle=99999", "#puzzle=riddle&ab=h8"])
def test_a_link_to_no_puzzle_says_so(link):
    with pytest.raises(GomokuError, match="no puzzle"):
        Puzzle.from_link(link)


@pytest.mark.parametrize("key", ["answer=h8", "answer=t20", "played=h8"])
def test_a_link_whose_move_cannot_be_played_is_refused(key):
    with pytest.raises(IllegalMoveError):
        Puzzle.from_link(f"#puzzle=better&ab=h8&{key}")


def test_every_theme_that_can_be_someones_weakest_has_60_puzzles():
    counts = Counter(theme for each in listed().values() for theme in each.themes)
    assert [theme for theme in Theme if counts[theme] < 60] == []
    assert sum(each.moves >= 6 and each.kind != "defence" for each in listed().values()) >= 60
