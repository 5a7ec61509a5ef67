"""The sample is written from the format's description: no real file was to hand."""

import pytest

from gomoku_core import GomokuError, formats
from tests.formats.records import main_line

DATABASE = """<?xml version="1.0"?>
<database>
<rules><rule id="1" name="RIF"/><rule id="2" name="Gomoku - Swap2"/></rules>
<players><player id="7" name="Ann" surname="Lee"/><player id="8" name="小明"/></players>
<tournaments><tournament id="3" name="Cup &amp; Plate" start="2020-01-02"/></tournaments>
<games>
<game id="1" tournament="3" rule="1" black="7" white="8" bresult="0">
<move>h8 h9 h7</move><info>(;B[aa])</info></game>
<game id="2" rule="2" black="8" white="7" bresult="0.5"><move></move></game>
</games>
</database>"""


def test_games_take_their_names_and_rule_from_the_tables():
    first, second = formats.read(DATABASE.encode("utf-16"))
    assert (first.rule, main_line(first), first.declared.result) == ("renju", "h8 h9 h7", "white")
    assert [seat.name for seat in first.seats] == ["Ann Lee", "小明"]
    assert (first.title, first.date, first.root.comment) == (
        "Cup & Plate",
        "2020-01-02",
        "(;B[aa])",
    )
    assert (second.rule, main_line(second), second.declared.result) == ("standard", "", "draw")


@pytest.mark.parametrize(
    ("old", "new", "code", "where"),
    [
        ("h7", "h7x", "read.point", {"game": 1, "line": 7}),
        ("h7", "h8", "move.occupied", {"game": 1, "move": 3}),
        ("</games>", "", "read.xml", {"line": 11}),
        ("<move></move>", "<move>h8</move><move>h9</move>", "read.xml", {"line": 9}),
        ("<games>", "<games>" + "<a>" * 5000, "read.xml_depth", {"line": 6}),
        ("<database>", '<!DOCTYPE d [<!ENTITY a "b">]><database>', "read.xml_entity", {"line": 2}),
    ],
)
def test_a_bad_database_names_the_place_and_the_cause(old, new, code, where):
    with pytest.raises(GomokuError) as refusal:
        formats.read(DATABASE.replace(old, new))
    assert (refusal.value.code, refusal.value.where) == (code, where)
