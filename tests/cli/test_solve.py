import json

from gomoku_core.cli import main

GAMES = "(;AB[eh][fh][gh]PL[B])(;B[hh])"


def test_a_line_for_each_game(tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")
    (path := tmp_path / "games.sgf").write_text(GAMES)
    assert main(["solve", str(path), "--kind", "vcf", "--seconds", "60", "--json"]) == 0
    assert list(map(json.loads, capsys.readouterr().out.splitlines())) == [
        {"status": "win", "line": ["d8", "h8", "c8"]},
        {"status": "none", "line": []},
    ]
    assert main(["solve", str(path), "--kind", "vcf"]) == 0
    assert capsys.readouterr().out == "Black wins by force: d8 h8 c8\nWhite has no such win.\n"
