import pytest

from gomoku_core.cli import main


@pytest.fixture
def convert(tmp_path, capfd):
    def convert(text, *options):
        (path := tmp_path / "game").write_text(text, "utf-8")
        return main(["convert", str(path), *options]), *capfd.readouterr()

    return convert


@pytest.mark.parametrize("to", ["sgf", "psq", "link", "text"])
def test_a_game_goes_through_each_format_and_back(convert, to):
    status, written, _ = convert("1. H8 I9 2. J10", "--to", to)
    assert (status, convert(written, "--to", "text")) == (0, (0, "h8 i9 j10\n", ""))


def test_psq_as_piskvork_reads_it(convert):
    _, written, _ = convert("h8 a1", "--to", "psq", "--size", "20", "--rule", "caro")
    assert written.split("\r\n") == [
        "Piskvorky 20x20, 11:11, 0",
        "8,13,0",
        "1,20,0",
        "-1",
        "-1,Caro",
        "",
    ]


def test_what_a_format_cannot_hold_is_one_line_and_no_output(convert):
    status, written, complaint = convert("(;AB[hh])", "--to", "text")
    assert (status, written, complaint.count("\n")) == (2, "", 1)
