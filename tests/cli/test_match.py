import io
import json
import shlex
import sys

import pytest

from gomoku_core.cli import main
from gomoku_core.cli.match import players
from gomoku_core.formats import read
from gomoku_core.game import Game

ENGINE = f"engine:{shlex.quote(sys.executable)} -m gomoku_core brain --level 1 --seed 1"


@pytest.fixture
def match(capfd):
    def match(*arguments):
        status = main(["match", *arguments, "--size", "9", "--seed", "1", "--json"])
        output, errors = capfd.readouterr()
        return status, list(map(json.loads, output.splitlines())), errors

    return match


@pytest.fixture
def bot(tmp_path):
    def bot(body, encoding="utf-8"):
        (path := tmp_path / "my bot.py").write_text(f"def choose(board):\n    {body}\n", encoding)
        return str(path)

    return bot


@pytest.mark.parametrize("other", ["random", "level:1", ENGINE])
def test_a_line_for_each_game_and_then_the_totals(match, other):
    status, [*games, total], _ = match("level:7", other, "--games", "2")
    assert (status, total) == (0, {"won": 2, "drawn": 0, "lost": 0})
    assert [game["black"] for game in games] == ["level:7", other]
    assert games[0]["moves"][:3] == games[1]["moves"][:3]
    for game in games:
        [record] = read(" ".join(game["moves"]), size=9)
        assert Game(record).outcome().winner == game["result"]


def test_a_bots_prints_stay_out_of_the_results_and_stay_text(match, bot):
    path = bot("print('思考\\x1b[2J'); return board.legal_points()[0]", "utf-8-sig")
    status, lines, errors = match(path, "scorer", "--games", "1")
    assert (status, lines[-1]["lost"]) == (0, 1)
    assert "思考\ufffd[2J" in errors


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ("1 / 0", "The bot raised ZeroDivisionError on line 2."),
        ("while True: pass", "The bot took more than 1 s for a move."),
        ("import os; os._exit(3)", "The bot crashed."),
        ("return board.moves[0]", "which is taken."),
    ],
)
def test_a_faulty_bot_loses_each_game_with_a_reason(bot, body, reason, capfd, monkeypatch):
    monkeypatch.setattr(players, "SECONDS", 1 if "while" in body else 60)
    assert main(["match", bot(body), "random", "--games", "2"]) == 0
    *games, total = capfd.readouterr().out.splitlines()
    assert [game.endswith(reason) for game in games] == [True, True]
    assert total.endswith("won 0, drawn 0, lost 2")


@pytest.mark.parametrize("name", ["level:11", "3", "missing.py", "engine:", "engine:'", "engine:/"])
def test_a_bad_player_is_one_line(match, name):
    status, lines, errors = match(name, "random")
    assert (status, lines, errors.count("\n")) == (2, [], 1)


def test_openings_from_a_file(match, tmp_path):
    (path := tmp_path / "openings.txt").write_text("a1 b2\nc3 d4\n")
    _, games, _ = match("scorer", "random", "--games", "4", "--openings", str(path))
    assert [game["moves"][0] for game in games[:4]] == ["a1", "a1", "c3", "c3"]


def test_a_game_in_the_terminal(bot, monkeypatch, capfd):
    typed = ["undo", "Ｈ８", "h8", "what", "", "o15", "悔棋", "h9", "h10", "h11", "hint", "h12"]
    monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(typed)))
    assert main(["play", "--against", bot("return board.legal_points()[0]")]) == 0
    output = capfd.readouterr().out
    assert output.endswith("Moves: h8 a1 h9 a2 h10 a3 h11 a4 h12\n")
    assert all(said in output for said in ("Black wins", "“what”", "White plays a1."))


def test_the_end_of_the_input_leaves_the_game_and_gives_its_moves(monkeypatch, capfd):
    monkeypatch.setattr("sys.stdin", io.StringIO(""))
    assert main(["play", "--color", "white", "--level", "1"]) == 0
    assert capfd.readouterr().out.endswith("Moves: h8\n")
