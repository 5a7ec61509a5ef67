import json

import pytest

from gomoku_core import formats
from gomoku_core.cli import main

GAMES = "(;PB[Ann]RE[B+R];B[hh];W[hg];B[ij];W[ki])(;B[hh];W[hh])(;RE[0];B[hh];W[hg];B[gj];W[ei])"


@pytest.fixture
def run(tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")

    def run(command, *arguments, text=None):
        (tmp_path / "file").write_text(text or "")
        code = main([command, *[str(tmp_path / "file")] * bool(text), *arguments])
        return code, *capsys.readouterr()

    return run


def test_explore_counts_under_symmetry_and_names_the_bad_game(run):
    code, output, errors = run("explore", "--at", "h8 h9 g6", "--json", text=GAMES)
    counts = {"games": 2, "black": 1, "white": 0, "draw": 1}
    assert json.loads(output) == {**counts, "moves": [{"point": "e7", **counts}]}
    assert (code, errors.count("\n"), "2" in errors) == (0, 1, True)
    assert run("explore", "--player", "ann", text=GAMES)[1].startswith("Games: 1 (Black won 1,")


@pytest.mark.parametrize(
    ("arguments", "text"),
    [(["--at", "h8 h8"], "h8"), (["--since", "soon"], "h8"), ([], "h8 h8"), (["--at", "?"], "h8")],
)
def test_bad_input_to_explore_is_one_line(run, arguments, text):
    code, output, errors = run("explore", *arguments, text=text)
    assert (code, output, errors.count("\n")) == (2, "", 1)


def test_book_names_the_opening_and_gives_the_best_move_first(run):
    found = json.loads(run("book", "--rule", "renju", "--at", "h8h7g7", "--json")[1])
    chances = [move["chance"] for move in found["moves"]]
    assert (found["name"], chances) == ("Kagetsu (D4)", sorted(chances, reverse=True))
    assert json.loads(run("book", "--at", "a1", "--json")[1]) == {"name": None, "moves": []}
    assert "Computed" in run("book", "--rule", "standard", "--starts")[1]


def test_analyse_gives_a_line_of_json_a_game(run):
    text = "(;B[hh];W[hg])(;AB[aa:ad];W[oo])(;AB[aa:ae])"
    _, output, _ = run("analyse", "--lines", "4", "--seconds", "0", "--json", text=text)
    open_game, won, over = (json.loads(line)["lines"] for line in output.splitlines())
    assert (len(open_game), won, over) == (4, [{"moves": ["a11"], "chance": 1}], [])
    _, output, _ = run("analyse", "--defences", "--seconds", "0", text="(;AB[aa:ad])")
    assert output.endswith("Not refuted: a11\n")


def test_convert_writes_a_lib(tmp_path, capsysbinary):
    (tmp_path / "file").write_text("renju\nh8 i9")
    assert main(["convert", str(tmp_path / "file"), "--to", "lib"]) == 0
    assert list(map(str, formats.read(capsysbinary.readouterr().out)[0].main_line())) == [
        "h8",
        "i9",
    ]
