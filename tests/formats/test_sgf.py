import pytest
from hypothesis import given
from hypothesis import strategies as st

from gomoku_core import Color, Game, GomokuError, Position, formats
from tests.formats.records import contents, games, main_line


@pytest.mark.parametrize(
    "text",
    [
        "(;GM[4]FF[4]CA[UTF-8]SZ[15];B[hh];W[ig];B[])",
        "\n( ;GM[1];B[hh];C[a note];W[ig];B[tt];)",
        "(;B[hh]W[ig]B[])",
        "(;GM[4];B[hh]5A[gg][hi];W[ig](;B[])(;B[aa]))",
        "A title\n(;SZ[15:15];B[hh];W[ig];B[])",
    ],
)
def test_the_forms_that_programs_write(text):
    [record] = formats.read(text)
    assert (record.size, main_line(record)) == (15, "h8 i9 pass")


def test_tt_is_a_point_on_the_largest_board():
    assert main_line(formats.read("(;SZ[20];B[tt])")[0]) == "t1"


@pytest.mark.parametrize(
    ("text", "setup"),
    [
        ("(;AB[aa][ba]AW[oo]PL[B])", Position.of(["a15", "b15"], ["o1"], Color.BLACK)),
        ("(;AB[aa:ab];AW[oo]AE[ab];W[hh])", Position.of(["a15"], ["o1"], Color.WHITE)),
        ("(;AB[hh])", Position.of(["h8"], [], Color.WHITE)),
    ],
)
def test_set_up_stones(text, setup):
    assert formats.read(text)[0].setup == setup


@pytest.mark.parametrize(
    ("header", "asked", "rule"),
    [
        ("RU[Soosyrv-8]", "caro", "renju"),
        ("RU[1]", None, "standard"),
        ("RU[Japanese]", None, "freestyle"),
        ("AP[ZJRenju]", None, "renju"),
        ("AP[ZJRenju]", "standard", "standard"),
    ],
)
def test_which_rule_applies(header, asked, rule):
    assert formats.read(f"(;{header};B[hh])", rule=asked)[0].rule == rule


@pytest.mark.parametrize(
    ("written", "result"), [("W+Resign", "white"), ("B+", "black"), ("B+Draw", "draw"), ("?", None)]
)
def test_the_declared_result(written, result):
    declared = formats.read(f"(;RE[{written}];B[hh])")[0].declared
    assert (declared and declared.result) == result


def test_the_bytes_are_believed_over_the_declared_encoding():
    name = "乗客誡"  # In GBK, its second bytes include a backslash and a closing bracket.
    assert {*b"\\]"} <= {*name.encode("gbk")}
    [record] = formats.read(f"(;CA[UTF-8]PB[{name}];B[hh])".encode("gbk"))
    assert record.seats[0].name == name


def test_a_forbidden_move_in_a_record_loses():
    [record] = formats.read("(;RU[renju]AB[gh][ih][hg][hi]PL[B];B[hh])")
    assert Game(record).outcome().winner is Color.WHITE


@pytest.mark.parametrize(
    ("text", "code", "where"),
    [
        ("(;B[hh])(;B[hh];W[ig]", "read.sgf_unfinished", {"game": 2, "line": 1}),
        ("(;B[hh](;W[aa])C[x])", "read.sgf_syntax", {"line": 1}),
        ("(;B[hh]\n;W[ig] oops!\n;B[aa])", "read.sgf_syntax", {"line": 2}),
        ("(;B[hh])\n;W[ig])", "read.sgf_syntax", {"line": 2}),
        ("(;B[hh](;W[ig])(;B[aa]))", "read.out_of_turn.black", {"move": 2}),
        ("(;B[hh];W[hh];W[aa])", "move.occupied", {"move": 2}),
        ("(;B[hh];B[ig])", "read.out_of_turn.black", {"move": 2}),
        ("(;B[hh];W[zz])", "move.off_board", {"move": 2}),
        ("(;B[h8])", "read.point", {"move": 1}),
        ("(;B[hh];AW[aa])", "read.late_setup", {"move": 2}),
        ("(;SZ[15:19])", "read.number", {}),
        ("(;B[aa])(;B[hh];W[hh])", "move.occupied", {"game": 2, "move": 2}),
    ],
)
def test_bad_sgf_names_the_place_and_the_cause(text, code, where):
    with pytest.raises(GomokuError) as refusal:
        formats.read(text)
    assert (refusal.value.code, refusal.value.where) == (code, where)


def test_a_label_belongs_to_the_move_on_its_point():
    [record] = formats.read("(;B[hh]LB[ih:直][ig:斜][aa:x](;W[ih])(;W[ig]))")
    assert [child.label for child in record.root.children[0].children] == ["直", "斜"]


def test_other_programs_see_the_players_under_their_final_colours():
    [record] = formats.read("#opening=swap1&moves=h8&choices=black&pb=Ann&pw=Bo")
    text = formats.write(record)
    assert ("PB[Ann]" in text, "PW[Bo]" in text) == (True, True)
    assert formats.read(text)[0].seats[0].name == "Bo"


def test_deep_nesting_needs_no_recursion():
    [record] = formats.read("(;C[root]" + "(;C[x]" * 5000 + ";B[hh]" + ")" * 5001)
    assert main_line(record) == "h8"


@given(st.lists(games(), min_size=1, max_size=2))
def test_all_that_a_record_holds_reads_back(played):
    records = [game.record for game in played]
    copies = formats.read(formats.write(records, "sgf"))
    assert list(map(contents, copies)) == list(map(contents, records))
