import json

import pytest
from hypothesis import given

from gomoku_core import Color, FormatError, Seat
from gomoku_core.formats.stored import dump_game, load_game
from tests.formats.records import contents, games, main_line

VERSION_1 = """{"version":1,"id":"0123456789abcdef","rule":"renju","size":15,"opening":"free",
"setup":{"black":["a1"],"white":["o15"],"turn":"black"},
"seats":[{"player":"human","name":"小明","level":3},{"player":"ai","name":"","level":5}],
"comment":"","nodes":[[0,"h8",1200,""],[1,"i9",300,"好棋"],
[2,{"winner":"white","termination":"resignation"},null,""],[1,"pass",null,""]],
"line_end":3,"ply":2}"""


def test_version_1_opens():
    game = load_game(VERSION_1)
    assert (main_line(game.record), game.ply, game.node.comment) == ("h8 i9", 2, "好棋")
    assert game.record.seats == (Seat(name="小明"), Seat("ai", level=5))
    assert game.record.declared.winner is Color.WHITE
    assert json.loads(dump_game(game)) == json.loads(VERSION_1)


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ('"version":1', '"version":2', "stored.newer"),
        ('"ply":2}', '"ply":', "stored.damaged"),
        ('"ply":2', '"ply":9', "stored.damaged"),
        ('"i9"', '"h8"', "stored.damaged"),
        ('[1,"pass"', '[-1,"pass"', "stored.damaged"),
        ('"size":15', '"size":"15"', "stored.damaged"),
        ('"小明"', "7", "stored.damaged"),
        (VERSION_1, "[]", "stored.damaged"),
    ],
)
def test_a_game_that_cannot_be_opened_says_why(old, new, code):
    with pytest.raises(FormatError) as refusal:
        load_game(VERSION_1.replace(old, new))
    assert refusal.value.code == code


@given(games())
def test_the_record_and_the_cursor_come_back(game):
    copy = load_game(dump_game(game))
    assert contents(copy.record) == contents(game.record)
    assert (copy.ply, copy.outcome()) == (game.ply, game.outcome())
    assert [node.action for node in copy.line] == [node.action for node in game.line]
