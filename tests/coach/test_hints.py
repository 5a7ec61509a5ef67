import json

import pytest

from gomoku_core import Point
from gomoku_core.ai.engine import Engine
from gomoku_core.cli import main
from gomoku_core.coach.hints import hint
from gomoku_core.coach.opening_names import opening_name
from gomoku_core.coach.reasons import Findings, idea, reasons
from gomoku_core.coach.shapes import threats
from gomoku_core.messages import catalogue
from gomoku_core.rules.symmetry import images
from gomoku_core.steps import finish
from tests.pictures import picture, played, set_up

ENGINE = Engine()


def names(groups):
    return [" ".join(map(str, group)) for group in groups]


@pytest.mark.parametrize(
    ("black", "white", "first", "points", "said"),
    [
        ("h8 h9 h10 h11", "h7 a1 a2 a3 a4", "five", "h12", "five"),
        ("h8 h9 a5", "a1 a2 a3 a4 o1 o2 o3 o4", "stop_four", "o5", "block_four"),
        ("a1 o1", "h8 h9 h10", "stop_three", "h7 h11", "block_three"),
        ("e8 f8 g8 h9 h10", "d8", "win", "h8", "four_three win"),
        ("g8 i8 h7 h9", "a1 o1", "win", "h8", "double_three win"),
    ],
)
def test_first_the_idea_then_the_move_and_its_reasons(black, white, first, points, said):
    found = finish(hint(ENGINE, set_up(black, white)))
    assert (found.idea.code, found.idea.point) == (f"idea.{first}", None)
    assert str(found.point) in points.split()
    assert [phrase.code for phrase in found.reasons] == [f"reason.{code}" for code in said.split()]


def test_a_defence_is_checked_by_the_solver():
    board = set_up("f8 g8 g9 h8 i7 j7", "g10 h7 j6 j8 j9", "renju", "white")
    found = finish(hint(ENGINE, board))
    assert (str(found.point), found.is_lost) == ("i8", False)


@pytest.mark.parametrize(
    ("black", "white", "rule", "why", "points"),
    [
        ("a1 a3 o1 o3 o15", "g8 h8 i8 h7 h9", "freestyle", "two_threats", "f8 j8 h6 h10"),
        ("a1 a3", "h7 h8 h9 h10", "standard", "open_four", "h6 h11"),
        ("g8 i8 h7 h9 c3", "d4 e5 f6 g7", "renju", "forbidden_block", None),
        ("a1 a3", "d4 d5 e6 f6 k11 k12 l10 m10", "freestyle", "by_force", None),
    ],
)
def test_a_lost_position_is_called_lost_with_its_cause(black, white, rule, why, points):
    board = set_up(black, white, rule)
    found = finish(hint(ENGINE, board))
    assert (found.is_lost, found.idea.code) == (True, f"lost.{why}")
    assert [phrase.code for phrase in found.reasons] == [f"lost.{why}", "reason.hold_out"]
    assert board.is_legal(found.point)
    assert points is None or str(found.point) in points.split()


@pytest.mark.parametrize("block", ["j8", "k8"])
def test_either_block_of_a_caro_four_is_said_to_block_a_four(block):
    board, point = set_up("e8 a3 o1 o3", "f8 g8 h8 i8", "caro"), Point.parse(block)
    assert idea(board, point, Findings()).code == "idea.stop_four"
    assert [phrase.code for phrase in reasons(board, point, Findings())] == ["reason.block_four"]


def test_a_point_forbidden_to_black_is_no_fork_and_a_false_three_no_three():
    stones, point = ("g8 i8 h7 h9", "a1"), Point.parse("h8")
    said = {
        rule: [phrase.code for phrase in reasons(set_up(*stones, rule, "white"), point, Findings())]
        for rule in ("standard", "renju")
    }
    assert ("reason.block_fork" in said["standard"], said["renju"]) == (True, ["reason.room"])
    # Both ends of g8 h8 i8 would be double fours.
    board = set_up("g8 i8 f5 f6 f7 j5 j6 j7", "f4 j4", "renju")
    assert "reason.three" not in [phrase.code for phrase in reasons(board, point, Findings())]


def test_the_command_gives_a_line_a_game(tmp_path, capsys):
    games = ("h8a1h9a3h10a5h11h7", "h8a1h9a3h10a5h11", "h8a1h9a3h10a5h11a7h12")
    (path := tmp_path / "games.txt").write_text("\n".join(f"#moves={game}" for game in games))
    assert main(["hint", str(path), "--json"]) == 0
    win, loss, over = map(json.loads, capsys.readouterr().out.splitlines())
    assert (win, over) == ({"point": "h12", "is_lost": False}, {"point": None, "is_lost": True})
    assert (loss["point"] in ("h7", "h12"), loss["is_lost"]) == (True, True)
    assert main(["hint", str(path)]) == 0
    assert "The game is lost: Black has an open four" in capsys.readouterr().out


def test_a_reason_shows_its_stones_and_a_win_its_length():
    shape, win = finish(hint(ENGINE, set_up("e8 f8 g8 h9 h10", "d8"))).reasons
    assert (names(shape.groups), win.moves) == (["e8 f8 g8 h8", "h8 h9 h10"], 3)


def test_without_a_proof_no_win_is_claimed():
    board = set_up("g8 i8 h7 h9", "a1 a2 a3")
    said = reasons(board, Point.parse("h8"), Findings())
    assert [phrase.code for phrase in said] == ["reason.double_three"]


def test_a_quiet_move_names_the_stones_that_it_builds_on():
    [phrase] = reasons(set_up("h8", "a1"), Point.parse("i9"), Findings())
    assert (phrase.code, names(phrase.groups)) == ("reason.build", ["h8 i9"])


def test_whites_four_with_a_forbidden_block_is_a_trap():
    board, marks = picture(
        """
        . . . X . .
        . . . X . .
        . X X b . .
        . . . . w .
        . . . . . O
        . . . . . . O
        . . . . . . . O
        . . . . . . . . X
        """,
        turn="white",
    )
    trap = reasons(board, marks["w"], Findings())[-1]
    assert (trap.code, trap.point) == ("reason.trap", marks["b"])


@pytest.mark.parametrize(
    ("black", "white", "rule", "found"),
    [
        ("h8 h9 h11", "a1 a2 a3 a4", "freestyle", {"three": "h8 h9 h11", "four": "a1 a2 a3 a4"}),
        ("h8 h9 h10", "h7", "freestyle", {}),
        ("h8 h9 h10", "h6 h12", "freestyle", {}),
        ("h4 h5 h6 h7 h9", "h3", "standard", {}),
    ],
)
def test_the_overlay_marks_only_real_threes_and_fours(black, white, rule, found):
    marked = threats(set_up(black, white, rule))
    assert {each.kind: names([each.stones])[0] for each in marked} == found


@pytest.mark.parametrize(
    ("moves", "name"),
    [("h8 h9 h10", "寒星"), ("h8 h9 i9", "花月"), ("h8 i9 i7", "浦月"), ("h8 i9 f6", "彗星")],
)
def test_an_opening_has_its_name_however_it_is_turned(moves, name):
    for turned in zip(*(images(Point.parse(move), 15) for move in moves.split()), strict=True):
        number = opening_name(played(" ".join(map(str, turned)) + " a1"))
        assert catalogue("zh-Hans")[f"opening_name.{number}"].startswith(name)


def test_the_26_names_cover_every_classical_start_and_no_other():
    near = [f"{column}{row}" for column in "fghij" for row in range(6, 11)]
    starts = [f"h8 {b} {c}" for b in ("h9", "g7") for c in near if c not in ("h8", b)]
    assert len({opening_name(played(start)) for start in starts}) == 26
    assert [opening_name(played(other)) for other in ("h8 h9", "h8 h10 h9", "h8 h9 k8")] == [
        None
    ] * 3
