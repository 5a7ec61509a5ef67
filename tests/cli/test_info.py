import json
import os
import subprocess
import sys

import pytest

from gomoku_core.cli import main


@pytest.fixture
def run(tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")

    def run(text, *flags):
        (tmp_path / "game").write_text(text, "utf-8")
        status = main(["info", str(tmp_path / "game"), *flags])
        return status, *capsys.readouterr()

    return run


def test_json_has_a_line_for_each_game(run):
    status, out, _ = run("(;RU[renju]RE[W+R]AB[gh][ih][hg][hi];W[aa];B[])(;SZ[9];B[ee])", "--json")
    assert status == 0
    assert list(map(json.loads, out.splitlines())) == [
        {
            "size": 15,
            "rule": "renju",
            "moves": ["a15", "pass"],
            "to_move": "white",
            "result": None,
            "declared": "white",
            "forbidden": ["h8"],
        },
        {
            "size": 9,
            "rule": "freestyle",
            "moves": ["e5"],
            "to_move": "white",
            "result": None,
            "declared": None,
            "forbidden": [],
        },
    ]


@pytest.mark.parametrize(
    ("rule", "result"), [("freestyle", "black"), ("standard", None), ("renju", "white")]
)
def test_the_rule_decides_what_six_means(run, rule, result):
    _, out, _ = run("h4 a1 h5 a3 h7 a5 h8 a7 h9 a9 h6", "--json", "--rule", rule)
    assert json.loads(out)["result"] == result


def test_for_people_in_their_language(run, monkeypatch):
    assert run("h8 a1 h9 a2 h10 a3 h11 a4 h12")[1].endswith("Black wins: five in a row\n")
    monkeypatch.setenv("LC_ALL", "zh_CN.UTF-8")
    assert run("h8")[1].endswith("轮到白方\n")


def test_bad_input_is_one_line_and_status_2(run):
    assert run("h8 i9 h8") == (2, "", "gomoku: Move 3: h8 is already taken.\n")


def command(*arguments, stdin=""):
    return subprocess.run(
        [sys.executable, "-m", "gomoku_core", *arguments],
        input=stdin,
        capture_output=True,
        text=True,
        env=os.environ | {"LC_ALL": "C"},
    )


def test_a_dash_reads_standard_input():
    assert (
        json.loads(command("info", "-", "--json", "--size", "19", stdin="s19").stdout)["size"] == 19
    )


@pytest.mark.parametrize("arguments", [("info", "missing.sgf"), ("info", "-", "--rule", "go"), ()])
def test_a_bad_command_is_one_line_and_status_2(arguments):
    done = command(*arguments)
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (2, "", 1)


def test_the_moves_before_late_set_up_stones_are_offered(tmp_path, capsys):
    (file := tmp_path / "game.sgf").write_text("(;B[hh];W[ig]AB[aa];B[gg])")
    assert main(["info", str(file), "--json"]) == 2
    assert "--partial" in capsys.readouterr().err
    assert main(["info", str(file), "--json", "--partial"]) == 0
    output, errors = capsys.readouterr()
    assert json.loads(output)["moves"] == ["h8", "i9"]
    assert "before the first move" in errors


def test_under_omok_the_forbidden_points_are_those_of_the_side_to_move(run):
    link = "#rule=omok&ab=g8i8h7h9&aw=b3d3c2c4&turn="
    listed = [json.loads(run(link + turn, "--json")[1])["forbidden"] for turn in ("black", "white")]
    assert listed == [["h8"], ["c3"]]
    assert "Forbidden to White: c3" in run(link + "white")[1]
