import gzip

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gomoku_core import GomokuError, formats
from gomoku_core.formats import limits
from tests.formats.libraries import HEADER
from tests.formats.readable import check

# For each reader: what marks its format, and pieces that it gives a meaning to.
PIECES = {
    "text": ("", "h8|i9|a1|1.|2.|-|--|pass|1-0|title|０|\n|\0| |:|(|)|黑|white|9x9|Renju|{|}|B2"),
    "link": (
        "#",
        "&|moves=|ab=|size=|level=|rule=renju|opening=swap2|choices=|black|end=|h8|-|9|%",
    ),
    "sgf": (
        "(;",
        "(|)|;|(;|B[hh]|W[ig]|B[]|W[zz]|AB[aa:cc]|AE[b]|PL[W]|SZ[9]|SZ[999]|RE[B+]|XR[0]|XB[99]"
        "|XO[swap1]|XD[black]|XD[h8]|LB[hh]|C[\\|]",
    ),
    "psq": ("Piskvorky 15x15\n", "8,8,0\n|9,9\n|0,0\n|99,1\n|-1\n|0,Renju\n|name\n|,|\n"),
    "playok": (
        '[Black "a"]\n',
        '[Result "0-1"]\n|[GameType "61,9"]\n|1. |2. |h8 |i9 |a1 |-- |white ',
    ),
    "contest": ("{[C5]", "[a B]|[先手胜]|;|B(H,8)|W(H,9)|W(Z,0)|MARK[1]|}|{[C5]"),
    "sav": ("15\n15\n", "1\n|2\n|7 7\n|99 0\n|8| "),
    "address": ("https://a.org/", "?|#|/|&|mvs=|p=|moves=|h8|i9|77|f|%| |\n"),
    "diagram": (
        ". . . . . . . . .\n" * 3,
        ". . . . . . . . .\n|X O . . . . . . .\n|9 |黑先|\n|h8|?",
    ),
    "offsets": ("0,0", ",|1|-7|\n|99|title| "),
    "lfz": ("h8{}{}\n", "h8|z0|{|}|{a1}|\n|title|{}{}"),
    "rif": ("<database>", '<game bresult="1">|</game>|<move>|</move>|h8 |&a;|</database>|<rule/>'),
}


@pytest.mark.parametrize("name", PIECES)
@settings(max_examples=250)
@given(data=st.data())
def test_any_mix_of_a_formats_pieces_gives_games_or_one_line_that_says_why_not(name, data):
    mark, pieces = PIECES[name]
    check(mark + "".join(data.draw(st.lists(st.sampled_from(pieces.split("|")), max_size=14))))


@settings(max_examples=300)
@given(st.binary() | st.text() | st.binary(max_size=24).map(HEADER.__add__))
def test_any_other_input_gives_games_or_a_one_line_error(data):
    check(data)


@pytest.mark.parametrize(
    ("make", "code"),
    [
        (lambda: bytes(limits.MAX_MEGABYTES * 1_000_000 + 1), "read.too_large"),
        (lambda: HEADER + bytes(limits.MAX_TREE_MEGABYTES * 1_000_000), "read.too_large"),
        (lambda: "h8 " * 50_000, "read.long_line"),
        (lambda: "h8\n" * 5000, "read.too_many_moves"),
        (lambda: "(;" + ";B[];W[]" * 600 + ")", "move.game_over"),
        (lambda: gzip.compress(bytes(97_000_000), 1), "read.too_large"),
        (lambda: "(;)" * 500_001, "read.too_many_games"),
        (lambda: "h8\n" * 500_001, "read.too_many_lines"),
        (lambda: "#moves=" + "h8" * 1001, "read.too_many_moves"),
    ],
)
def test_what_is_past_the_limits_is_refused(make, code):
    with pytest.raises(GomokuError) as refusal:
        formats.read(make())
    assert refusal.value.code == code


def test_too_many_games_are_refused(monkeypatch):
    monkeypatch.setattr(limits, "MAX_GAMES", 2)
    with pytest.raises(GomokuError, match="too many games"):
        formats.read("(;B[hh])" * 3)
