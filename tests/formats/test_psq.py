import pytest
from hypothesis import assume, given

from gomoku_core import PASS, Game, GomokuError, formats
from tests.formats.records import games, main_line

HEADING = "Piskvorky 15x15, 11:11, 0\n"
MOVES = "8,8,0\n9,7,1500\n1,15\n"


@pytest.mark.parametrize(
    "text",
    [
        HEADING + MOVES,
        HEADING + MOVES + "one.zip\ntwo.zip\n-1\n2,Freestyle1\n",
        ("周末对局\n\n" + HEADING + "\n" + MOVES + "0\n").replace("\n", "\r\n"),
        HEADING.upper() + "８，８，０\n9, 7, 1500\n1;15\n",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gbk"])
def test_rows_count_from_the_top(text, encoding):
    [record] = formats.read(text.encode(encoding))
    assert main_line(record) == "h8 i9 a1"
    assert [node.milliseconds for node in Game(record).line] == [0, 1500, None]


@pytest.mark.parametrize(("trailer", "rule"), [("1,Standard2", "standard"), ("2,Caro", "caro")])
def test_the_division_states_the_rule_and_its_code_names_no_colour(trailer, rule):
    [record] = formats.read(f"{HEADING}{MOVES}a.zip\nb.zip\n-1\n{trailer}", rule="renju")
    assert (record.rule, record.declared, record.title) == (rule, None, "a.zip – b.zip")
    assert [seat.name for seat in record.seats] == ["", ""]


@pytest.mark.parametrize(
    ("text", "code", "where"),
    [
        (HEADING + "8,8,0\n9,x,0\n10,10,0\n", "read.psq_move", {"line": 3}),
        (HEADING + "8,8,0\noops\n10,10,0\n", "read.psq_move", {"line": 3}),
        *(
            (HEADING + "8,8,0\n" + half, "read.cut_short", {})
            for half in ("1", "9,", "9,1", "9,7,", "9,7,1", "9,7,150")
        ),
        (HEADING + "8,8,0\n8,8,0\n", "move.occupied", {"move": 2}),
        (HEADING + "16,8,0\n", "move.off_board", {"move": 1}),
        ("Piskvorky 15x20, 11:11, 0\n", "read.oblong", {"line": 1}),
    ],
)
def test_no_move_is_dropped_in_silence(text, code, where):
    with pytest.raises(GomokuError) as refusal:
        formats.read(text)
    assert (refusal.value.code, refusal.value.where) == (code, where)


def test_a_pass_cannot_be_written():
    with pytest.raises(GomokuError, match="cannot hold a pass"):
        formats.write(formats.read("h8 pass"), "psq")


@given(games(set_up=False))
def test_what_we_write_reads_back(game):
    record = game.record
    assume(PASS not in record.main_line())
    [copy] = formats.read(formats.write(record, "psq"))
    assert (copy.rule, copy.size, main_line(copy)) == (record.rule, record.size, main_line(record))
    ends = Game(copy).outcome(), Game(record).outcome()
    assert len({end and end.result for end in ends}) == 1
