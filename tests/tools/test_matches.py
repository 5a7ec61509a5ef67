import json
import shlex
import sys

import pytest

from gomoku_core import Board
from gomoku_core.ai.engine import Engine, Limit
from gomoku_core.cli.match.client import EngineProcess, EngineSpec
from gomoku_core.cli.match.statistics import Tally, elo, expected_score
from tests.pictures import played
from tools.matches import omok, openings
from tools.matches.__main__ import main

PYTHON = shlex.quote(sys.executable)
BRAIN = f"{PYTHON} -m gomoku_core brain --seed 1 --level"


@pytest.fixture
def match(tmp_path):
    (tmp_path / "openings").write_text("e5 f6\nd4 e5 f4\n")
    journal = tmp_path / "journal"

    def run(first, second, *flags):
        files = ["--openings", str(tmp_path / "openings"), "--journal", str(journal)]
        status = main([first, second, *files, "--size", "9", "--seconds", "60", *flags])
        return status, list(map(json.loads, journal.read_text().splitlines()[1:]))

    run.journal = journal
    return run


def scripted(tmp_path, on_move):
    """An engine that runs `on_move` whenever it is asked for a move."""
    (script := tmp_path / "engine.py").write_text(
        "import sys\n"
        "for line in sys.stdin:\n"
        "    if line.startswith('START'): print('OK', flush=True)\n"
        "    if line.startswith('END'): break\n"
        f"    if line.startswith(('DONE', 'TURN')): {on_move}\n"
    )
    return f"{PYTHON} {shlex.quote(str(script))}"


def test_each_opening_is_played_with_each_colour_and_a_match_resumes(match, capsys):
    engines = f"{BRAIN} 6", f"{BRAIN} random"
    _, earlier = match(*engines, "--games", "3")
    with match.journal.open("a") as file:
        file.write('{"number": 3, "mov')

    status, games = match(*engines, "--games", "4")
    assert (status, games[:3]) == (0, earlier)
    assert [game["moves"][:5] for game in games] == ["e5 f6", "e5 f6", "d4 e5", "d4 e5"]
    assert [len(game["moves"].split()) % 2 for game in games] == [1, 0, 1, 0]
    assert "4 games, +4 =0 -0, 100.0%" in capsys.readouterr().out


def test_the_journal_of_another_match_is_left_alone(match):
    _, games = match(f"{BRAIN} 1", f"{BRAIN} 2", "--games", "1")
    assert match(f"{BRAIN} 1", f"{BRAIN} 3", "--games", "2") == (2, games)


def test_the_sequential_test_stops_a_lopsided_match(match, capsys):
    _, games = match(f"{BRAIN} 5", f"{BRAIN} random", "--games", "100", "--sprt", "0", "100")
    assert len(games) < 30
    assert "The first engine is: better" in capsys.readouterr().out


def test_an_illegal_move_loses(match, tmp_path):
    _, [game] = match(scripted(tmp_path, "print('4,4', flush=True)"), f"{BRAIN} 1", "--games", "1")
    assert (game["score"], game["end"]) == (0, "illegal_move")


def test_an_engine_that_dies_is_named_and_gives_nobody_a_win(match, tmp_path, capsys):
    dying = scripted(tmp_path, "sys.exit()")
    assert match(f"{BRAIN} 1", dying, "--games", "1") == (1, [])
    assert f"void: `{dying}`: the engine has stopped" in capsys.readouterr().err


def test_an_engine_gets_a_moment_between_its_move_and_the_next_command(tmp_path):
    (script := tmp_path / "engine.py").write_text(
        "import sys, time\n"
        "moved = 0\n"
        "for line in sys.stdin:\n"
        "    if line.startswith('END'): break\n"
        "    if time.monotonic() < moved + 0.005: print('ERROR too soon', flush=True)\n"
        "    if line.startswith('DONE'): moved = time.monotonic(); print('4,4', flush=True)\n"
    )
    with EngineProcess(EngineSpec(f"{PYTHON} {shlex.quote(str(script))}")) as engine:
        assert {str(engine.ask(Board(size=9)).move) for _ in range(5)} == {"e5"}


def test_elo():
    assert (elo(0.5), round(elo(0.75))) == (0, 191)
    assert expected_score(elo(0.3)) == pytest.approx(0.3)


def test_lopsided_openings_do_not_widen_the_interval():
    paired, scattered = Tally([0.5] * 100), Tally([0, 1] * 50)
    assert [round(end) for end in scattered.elo_interval()] == [-69, 69]
    assert paired.elo_interval()[1] < 15


def test_the_sequential_test_needs_evidence_either_way():
    assert Tally([1, 0.5]).verdict(0, 30) is None
    assert Tally([1, 0.5, 0.5, 0.5] * 30).verdict(0, 30) == "better"
    assert Tally([0, 0.5, 0.5, 0.5] * 30).verdict(0, 30) == "not better"


def test_openings_are_varied_and_a_seed_repeats_them(capsys):
    def generated():
        openings.main([f"{BRAIN} 10 --verbose", "--count", "3", "--nodes", "200", "--seed", "5"])
        return capsys.readouterr().out.splitlines()

    lines = generated()
    assert len(set(lines)) == 3
    assert generated() == lines


def test_a_judge_that_prints_no_score_is_refused(capsys):
    with pytest.raises(SystemExit):
        openings.main([f"{BRAIN} 10", "--count", "1", "--nodes", "50"])
    assert "prints no score" in capsys.readouterr().err


def test_the_player_who_thinks_by_the_standard_rule_still_moves_legally_under_omok():
    board = played("g8 a1 i8 a15 h7 o1 h9 o15", "omok")
    move = omok.standard_move(Engine(), board, Limit(nodes=200), seed=0)
    assert list(map(str, board.forbidden_points())) == ["h8"]
    assert board.is_legal(move)
