import pytest
from hypothesis import given

from gomoku_core import Color, GomokuError, Player, Position, formats
from gomoku_core.formats.link import read_link, write_link
from tests.formats.records import games, main_line

LINK = "#v=2&rule=renju&size=15&moves=h8i9g7&black=human&white=ai&level=3&ok=1"


def test_a_link_reads_and_writes_the_same():
    game = read_link(f"https://example.org/gomoku/?from=chat{LINK}")
    assert (game.record.rule, main_line(game.record)) == ("renju", "h8 i9 g7")
    assert game.seat_of("white").level == 3
    assert write_link(game) == LINK


@pytest.mark.parametrize(
    ("link", "players"),
    [
        ("#moves=h8", (Player.HUMAN, Player.HUMAN)),
        ("#ab=h8", (Player.HUMAN, Player.HUMAN)),
        ("#rule=caro", (Player.HUMAN, Player.AI)),
        ("#black=ai", (Player.AI, Player.HUMAN)),
        ("#black=ai&white=ai", (Player.AI, Player.AI)),
    ],
)
def test_who_plays_when_the_link_does_not_say(link, players):
    assert tuple(seat.player for seat in read_link(link).record.seats) == players


def test_passes_set_up_and_the_move_shown():
    game = read_link("#ab=a1b2&aw=c3&turn=black&moves=h8-i9j10&at=2&id=abc&utm_source=x")
    assert game.record.setup == Position.of(["a1", "b2"], ["c3"], Color.BLACK)
    assert (main_line(game.record), game.ply, game.record.id) == ("h8 pass i9 j10", 2, "abc")


@pytest.mark.parametrize(
    ("link", "code"),
    [
        ("#rule=chess", "read.rule"),
        ("#size=big", "read.number"),
        ("#size=25", "board.size"),
        ("#rule=renju&size=19", "board.renju_size"),
        ("#moves=h8x", "read.point"),
        ("#moves=h8h8", "move.occupied"),
        ("#ab=h8-", "read.point"),
        ("#white=cat", "read.player"),
        ("#level=0", "read.level"),
        ("#turn=red", "read.color"),
        ("#moves=h8&at=2", "read.at"),
        ("#moves=h8&moves=i9", "read.repeated_key"),
        ("#opening=ignore_thought", "read.opening"),
        ("#opening=taraguchi10&rule=caro", "opening.needs_renju"),
        ("#opening=swap2&ab=h8", "opening.needs_empty_board"),
        ("#opening=swap2&moves=h8h9h10h11", "opening.must_decide"),
        ("#opening=swap2&moves=h8&choices=black", "read.extra_choice"),
        ("#clock=fast", "read.clock"),
        ("#moves=h8&end=five&winner=black", "read.end"),
        ("#moves=h8&end=resignation", "read.end"),
    ],
)
def test_a_bad_link_names_the_cause(link, code):
    with pytest.raises(GomokuError) as refusal:
        read_link(link)
    assert refusal.value.code == code


def test_players_are_named_by_the_colours_that_they_hold_after_a_swap():
    game = read_link("#opening=swap2&moves=h8h9i10&choices=black&pb=Ann&pw=Bo&white=ai")
    assert [seat.name for seat in game.record.seats] == ["Bo", "Ann"]
    assert (game.seat_of("black").name, game.seat_of("white").player) == ("Ann", "ai")


@pytest.mark.parametrize(
    "text",
    [
        "https://www.gomocalc.com/#/h8i9j10",
        "看这局https://example.org/#moves=h8i9j10，很有意思",
        "A good game\n\nhttps://example.org/#moves=H8I9J10 see?",
    ],
)
def test_links_as_they_are_passed_on(text):
    assert main_line(formats.read(text)[0]) == "h8 i9 j10"


def test_a_file_of_links():
    records = formats.read(f"{LINK}\r\n\r\nmoves=a1\r\n", rule="caro")
    assert [record.rule for record in records] == ["renju", "caro"]


@given(games())
def test_what_we_write_reads_back(game):
    copy = read_link(write_link(game))
    for name in ("rule", "size", "setup", "opening", "clock"):
        assert getattr(copy.record, name) == getattr(game.record, name)
    assert copy.board.moves == game.board.moves
    assert [node.action for node in copy.line] == [node.action for node in game.line]
    for seat, original in zip(copy.record.seats, game.record.seats, strict=True):
        assert (seat.player, seat.name) == (original.player, original.name)
        assert seat.player is Player.HUMAN or seat.level == original.level
