import base64

import pytest

from gomoku_core import Game, GomokuError, formats
from tests.formats.records import main_line

TAGS = '[Event "?"]\n[Black "ann"]\n[White "bo"]\n[Result "0-1"]\n[GameType "61,19"]\n\n'


@pytest.mark.parametrize(
    ("body", "moves", "black"),
    [
        ("1. h8 i9 2. j8 black 3. i7 k6", "h8 i9 j8 i7 k6", "bo"),
        ("1. h8 i9 2. j8 white 3. -- i7 4.\nk6", "h8 i9 j8 i7 k6", "ann"),
        ("1. h8 i9 2. j8 i7 3. k6 -- 4. black e8", "h8 i9 j8 i7 k6 e8", "ann"),
        ("1. h8 i9 2. j8 i7 3. k6 -- 4. white -- 5. e8", "h8 i9 j8 i7 k6 e8", "bo"),
        ("1. h8 i9 2. j8 black 3. i7 -- 4. k6", "h8 i9 j8 i7 pass k6", "bo"),
    ],
)
def test_the_tags_name_seats_and_the_choices_give_them_colours(body, moves, black):
    [record] = formats.read(f"{TAGS}{body} 0-1\n")
    game = Game(record)
    assert (record.rule, record.size, main_line(record)) == ("standard", 19, moves)
    assert game.seat_of("black").name == black
    assert game.seat_of(record.declared.winner).name == "bo"


def test_a_collection_and_the_moves_alone():
    game = f"{TAGS}1. h8 i9 2. j8 black 0-1\n\n"
    assert len(formats.read(f"My games\n{game * 3}")) == 3
    assert formats.read("1. H8 I9 2. J8 BLACK 3. I7")[0].opening == "swap2"


def test_a_stone_after_a_pass_and_a_five_is_kept_as_a_comment():
    body = "1. h8 a1 2. h9 black 3. a2 h10 4. a3 h11 5. -- h12 6. a4"
    game = Game(formats.read(TAGS + body)[0])
    assert (game.outcome().winner, game.node.comment) == ("black", "PlayOK: a4")


def test_links_that_hold_the_game():
    packed = base64.b64encode(f"{TAGS}1. h8 i9 2. j8 black 0-1".encode()).decode()
    for link in (f"https://www.playok.com/p/?g=gm.{packed}", "playok.com/p/?g=gm+h8i9j8"):
        [record] = formats.read(link)
        assert (record.rule, main_line(record)) == ("standard", "h8 i9 j8")


@pytest.mark.parametrize(
    ("text", "code", "where"),
    [
        (TAGS + "1. h8 i9 3. j8 black", "read.move_number", {"line": 7}),
        (TAGS + "1. h8 i9\n2. j8 blakc 0-1", "read.point", {"line": 8}),
        (TAGS + "1. h8 i9 2. black 0-1", "opening.must_place", {"move": 3}),
        ("https://www.playok.com/p/?g=gm1234567", "read.playok_link", {}),
    ],
)
def test_bad_text_names_the_place_and_the_cause(text, code, where):
    with pytest.raises(GomokuError) as refusal:
        formats.read(text)
    assert (refusal.value.code, refusal.value.where) == (code, where)
