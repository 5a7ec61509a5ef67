import pytest
from hypothesis import given

from gomoku_core import FormatError, GomokuError, Position, Record, formats
from tests.formats.records import games, main_line

SIX = "h4 a1 h5 a3 h7 a5 h8 a7 h9 a9 h6"
FIVE = "h8 a1 h9 a2 h10 a3 h11 a4 h12"


@pytest.mark.parametrize(
    "text",
    [
        "h8 i9 j10",
        "h8i9j10",
        "H8,I9,J10",
        "1. h8 i9 2. j10 1-0",
        "1.h8 2.i9 3.j10 1/2-1/2",
        "1. h8 i9 2.\nj10",
        "周末对局\nｈ８，Ｉ９、ｊ１０。",
        "h8，i9、j10。",
        "h8\r\n\r\ni9\r\nj10\r\n",
        "周末对局 2026\n\nh8 i9 j10",
        "Game 12\nh8; i9; j10",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
def test_the_ways_people_type_and_save_moves(text, encoding):
    [record] = formats.read(text.encode(encoding))
    assert main_line(record) == "h8 i9 j10"


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf_16_without_its_mark(encoding):
    assert main_line(formats.read("对局\nh8 i9 j10".encode(encoding))[0]) == "h8 i9 j10"


@pytest.mark.parametrize("word", ["pass", "PASS", "--", "-", "停一手"])
def test_a_pass(word):
    assert main_line(formats.read(f"h8 i9 {word} j10")[0]) == "h8 i9 pass j10"


@pytest.mark.parametrize(
    ("text", "code", "where"),
    [
        ("", "read.no_game", {}),
        ("Just a title", "read.no_game", {}),
        ("h8 i9\nj10 oops", "read.point", {"line": 2}),
        ("hh8\ni9\nj10", "read.point", {"line": 1}),
        ("h8 9 j10", "read.move_number", {"line": 1}),
        ("1. h8 i9\n4. j10", "read.move_number", {"line": 2}),
        ("h8i9-j10", "read.dashes", {"line": 1}),
        ("h8 i9 h8", "move.occupied", {"move": 3}),
        ("h8 p9", "move.off_board", {"move": 2}),
        (f"{FIVE} a5", "move.game_over", {"move": 10}),
        (f"{FIVE}\ng7 g7", "move.occupied", {"game": 2, "move": 2}),
    ],
)
def test_no_move_is_dropped_or_shifted_in_silence(text, code, where):
    with pytest.raises(GomokuError) as refusal:
        formats.read(text)
    assert (refusal.value.code, refusal.value.where) == (code, where)


@pytest.mark.parametrize("lines", [[FIVE, "g7 g8"], ["h8 i9 j10", "h8 h9 h10 h11"]])
def test_a_list_with_a_game_on_each_line(lines):
    assert list(map(main_line, formats.read("\n".join(lines)))) == lines


@pytest.mark.parametrize(
    ("text", "asked", "rule"),
    [
        (SIX, None, "freestyle"),
        (f"{SIX} a11", None, "standard"),
        ("h8 h7 h9 h13 h10 a1 h11 a3 h12 a5", None, "caro"),
        (SIX, "renju", "renju"),
    ],
)
def test_the_rule_is_the_one_asked_for_or_the_first_that_fits(text, asked, rule):
    assert formats.read(text, rule=asked)[0].rule == rule


def test_size_applies():
    assert formats.read("t20", size=20)[0].size == 20


@pytest.mark.parametrize(
    ("records", "to", "code"),
    [
        (Record(setup=Position.of(["h8"])), "text", "write.setup"),
        ([Record(), Record()], "text", "write.one_game"),
        (Record(), "pgn", "write.format"),
    ],
)
def test_what_cannot_be_written_is_refused(records, to, code):
    with pytest.raises(FormatError) as refusal:
        formats.write(records, to)
    assert refusal.value.code == code


@given(games(set_up=False))
def test_what_we_write_reads_back(game):
    record = game.record
    [copy] = formats.read(formats.write(record, "text"))
    assert (copy.rule, copy.size, copy.declared) == (record.rule, record.size, record.declared)
    assert copy.main_line() == record.main_line()
