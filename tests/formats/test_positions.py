"""Formats that give a position with set-up stones, or offsets in place of points."""

import pytest

from gomoku_core import Game, Position, formats
from gomoku_core.cli import info
from gomoku_core.formats.link import read_link
from tests.formats.records import main_line
from tests.formats.test_samples import refusal, sample

BOX = sample("diagram_box.txt").decode("big5")
PROBLEM = Position.of(["g8", "h8", "i8", "h9"], ["f8", "g9", "i7", "j10"], "black")
DOTS = str(Game(formats.read(BOX)[0]).board)


def position(data):
    [record] = formats.read(data)
    return Game(record).board.position()


@pytest.mark.parametrize(
    "data",
    [
        sample("diagram_box.txt"),
        BOX.encode("gbk"),
        BOX.replace("\n", "\n\n").encode("utf-16"),
        BOX.replace("┼", "┼─"),
        "\n".join(line[2:] for line in BOX.splitlines()[1:-1]),
        DOTS,
        DOTS.replace(".", "-"),
        DOTS.replace(" ", ","),
        "\n".join(f"> {line}" for line in DOTS.splitlines()),
        DOTS.lower().replace(" ", ""),
        DOTS.replace(".", "+").replace("X", "●").replace("O", "○"),
        "\n".join(f"| {line} |" for line in DOTS.splitlines()[::-1]),
    ],
)
def test_a_diagram_however_it_is_drawn(data):
    assert position(data) == PROBLEM


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize(
    "link",
    [
        "rule=renju&moves=h8h9i8g7j9i10j10f8",
        "rule=caro&size=9&moves=a1-b2",
        "rule=standard&size=20&ab=t20&aw=a1&turn=white",
        "ab=a1&turn=black&moves=h8i9",
        "size=19",
    ],
)
def test_what_info_prints_reads_back(link, language, monkeypatch):
    monkeypatch.setenv("LC_ALL", language)
    game = read_link(link)
    text = info.for_people(game)
    boards = [Game(record).board for record in formats.read(f"{text}\n\n{text}")]
    for board in boards:
        assert (board.rule, board.position()) == (game.board.rule, game.board.position())
        assert "ab=" in link or board.moves == game.board.moves
    assert len(boards) == 2


def test_each_diagram_of_a_book_has_its_own_caption():
    above = formats.read(BOX + BOX.replace("第1題　黑", "第2題　白"))
    below = formats.read(f"{DOTS}\nBlack to play\n{DOTS}\nWhite to play")
    for records in (above, below):
        assert [record.setup.turn for record in records] == ["black", "white"]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("\n".join(BOX.splitlines()[:9]), "read.diagram_part"),
        (BOX.replace("┼○┼┼┼┼┤", "┼○┼┼┼┤"), "read.diagram_row"),
        (BOX.replace("●●●", "●①●"), "read.diagram_symbol"),
        ("H8I9\n{G7G8}{K9", "read.cut_short"),
        ("H8I9\n{G7G8}", "read.cut_short"),
        ("0,0, 1,1, -2,0\n0,0, 1", "read.offsets"),
        ("NaN,0, 1,1, -2,0\n0,0, 1,1", "read.offsets"),
    ],
)
def test_a_damaged_position_is_refused(text, code):
    assert refusal(text) == code


@pytest.mark.parametrize(
    "data",
    [
        sample("lfz_code.txt"),
        "H8I9\n{G7G8}{K9K10}. Good luck!",
        "练习\r\n\r\nh8i9{g7g8}{k9k10}\r\n",
        "https://example.org/renju.html#H8I9&G7G8&K9K10&15&0",
        "https://example.org/renju.html#H8I9%G7G8%K9K10%15%0",
        "See https://example.org/#gid:12,g:H8I9,c:2,b:G7G8,w:K9K10,p:A1.",
        "https://example.org/#g%3AH8I9%2Cb%3AG7G8%2Cw%3AK9K10",
    ],
)
def test_moves_beside_set_up_stones(data):
    assert position(data) == Position.of(["h8", "g7", "g8"], ["i9", "k9", "k10"], "black")


@pytest.mark.parametrize("text", ["h8 i9\n{g7}", "h8 {g7}{k9} i9", "*********\n" * 3 + "h8 i9"])
def test_comments_and_rules_in_move_text_are_no_position(text):
    assert position(text) == Position.of(["h8"], ["i9"])


def test_positions_with_no_moves_or_other_terms():
    assert position("\n{H8}{}") == position("https://a.org/#b:H8") == Position.of(["h8"])
    assert position("https://a.org/#g:H8,o:i") == Position.of([], ["h8"], "black")
    assert position("https://a.org/#A15&&&13&0") == Position.of(["a13"])


@pytest.mark.parametrize(
    ("text", "size", "games"),
    [
        ("0, 0, 1, 1, 1, 0", 15, "h8 i7 i8"),
        ('Openings\n\n"0,0";"1,1";"-2,0";;\n', 15, "h8 i7 f8"),
        ("```\n(0,0) (1,1) (-2,0)\n```", 15, "h8 i7 f8"),
        ("0,0\n1,1\n-2,0", 15, "h8 i7 f8"),
        ("0,0, 1,1\n8,-3, 6,-4", 20, "k10 l9/s13 q14"),
    ],
)
def test_offsets_from_the_centre(text, size, games):
    records = formats.read(text)
    assert ("/".join(map(main_line, records)), records[0].size) == (games, size)
