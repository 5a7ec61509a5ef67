import json

import pytest
from hypothesis import given

from gomoku_core import Color, FormatError, Game, Seat, TimeControl
from gomoku_core.formats.stored import dump_record, load_record
from tests.formats.records import contents, games, main_line

VERSION_1 = """{"version":1,"id":"0123456789abcdef","rule":"renju","size":15,"opening":"free",
"clock":"300+5","setup":{"black":["a1"],"white":["o15"],"turn":"black"},
"seats":[{"player":"human","name":"小明","level":3},{"player":"ai","name":"","level":5}],
"title":"周末","date":"2026-12-25","comment":"","nodes":[[0,"h8",1200,"",""],[1,"i9",300,"好棋","a"],
[2,{"winner":"white","termination":"resignation"},null,"",""],[1,"pass",null,"",""]]}"""


def test_version_1_opens():
    record = load_record(VERSION_1)
    assert (main_line(record), Game(record).line[1].comment) == ("h8 i9", "好棋")
    assert record.seats == (Seat(name="小明"), Seat("ai", level=5))
    assert (record.declared.winner, record.clock) == (Color.WHITE, TimeControl(300, 5))
    assert json.loads(dump_record(record)) == json.loads(VERSION_1)


VERSION_2 = """{"version":2,"id":"0123456789abcdef","rule":"renju","size":15,"opening":"free",
"clock":null,"setup":{"black":[],"white":[],"turn":"black"},
"seats":[{"player":"human","name":"","level":3},{"player":"human","name":"","level":3}],
"title":"","date":"","comment":"","nodes":[[0,"h8",null,"",""]],
"properties":[[0,[["EV",["Cup"]]]],[1,[["TR",["aa","bb"]]]]]}"""


def test_version_2_opens():
    record = load_record(VERSION_2)
    assert record.root.properties == (("EV", ("Cup",)),)
    assert record.root.end().properties == (("TR", ("aa", "bb")),)
    assert json.loads(dump_record(record)) == json.loads(VERSION_2)


def test_a_stored_property_cannot_smuggle_sgf():
    with pytest.raises(FormatError, match="damaged"):
        load_record(VERSION_2.replace('"EV"', '";B[aa]C"'))


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ('"version":1', '"version":4', "stored.newer"),
        ("]]}", "]", "stored.damaged"),
        ('[1,"pass"', '[-1,"pass"', "stored.damaged"),
        ('"size":15', '"size":"15"', "stored.damaged"),
        ('"小明"', "7", "stored.damaged"),
        (VERSION_1, "[]", "stored.damaged"),
    ],
)
def test_a_record_that_cannot_be_opened_says_why(old, new, code):
    with pytest.raises(FormatError) as refusal:
        load_record(VERSION_1.replace(old, new))
    assert refusal.value.code == code


@given(games())
def test_all_of_a_record_comes_back(game):
    assert contents(load_record(dump_record(game.record))) == contents(game.record)
