"""Move text in the styles of many people."""

import random

import pytest

from gomoku_core import Board, GomokuError, Point, formats
from tests.formats.records import main_line

TYPED = """h8 - i9 - j10¦h8-i9-j10¦h8 – i9 – j10¦h8->i9->j10¦h8 → i9 → j10¦h8/i9/j10¦h8--i9--j10
1) h8 2) i9 3) j10¦(1) h8 (2) i9 (3) j10¦#1 h8 #2 i9 #3 j10¦1: h8 2: i9 3: j10¦1-h8 2-i9 3-j10
①h8②i9③j10¦第1手 H8 第2手 I9 第3手 J10¦黑1 H8 白2 I9 黑3 J10
1、H8 2、I9 3、J10
1. h8 1... i9 2. j10
Move 1: h8⏎Move 2: i9⏎Move 3: j10¦1. h8 - i9⏎2. j10¦1⏎h8⏎2⏎i9⏎3⏎j10¦- h8⏎- i9⏎- j10
• h8⏎• i9⏎• j10
B h8 W i9 B j10¦B:h8 W:i9 B:j10¦B[h8];W[i9];B[j10]¦Bh8 Wi9 Bj10¦X h8 O i9 X j10¦●h8 ○i9 ●j10
Black h8, White i9, Black j10¦black h8 white i9 black j10¦h8 (B) i9 (W) j10 (B)
黑：H8 白：I9 黑：J10
Black: h8 j10⏎White: i9¦B(H,8);W(I,9);B(J,10)¦(h,8) (i,9) (j,10)¦h 8, i 9, j 10¦H-8 I-9 J-10
h08 i09 j10¦8h 9i 10j¦hhigjf¦;B[hh];W[ig];B[jf]¦["h8", "i9", "j10"]¦(h8 i9 j10)¦(h8)(i9)(j10)
h8! i9?! j10!!¦h8 {centre} i9 (a weak reply) j10¦h8 i9 j10 // nice¦h8 (5s) i9 (0:12) j10¦h8 i9 j10 *
h8, then i9 and j10¦Black plays h8. White plays i9. Black plays j10.¦h8 i9 j10 (Black wins)
1. h8 i9 2. j10 white resigns¦h8 i9 j10 B+R¦h8 i9 j10⏎Result: 1:0¦h8 i9 j10 ½-½¦h8 i9 j10，白方认输
Game 1: h8 i9 j10¦Ann vs Bob h8 i9 j10¦棋谱：H8I9J10¦花月 h8 i9 j10¦Table B2: h8 i9 j10
3 x 3 minutes⏎h8 i9 j10¦Played on board 14⏎h8 i9 j10¦h8 i9 j10 resign
Group B2⏎h8 i9 j10¦Opening: I7⏎h8 i9 j10¦2026-01-05⏎h8 i9 j10¦# Game⏎===⏎h8 i9 j10¦Bo⏎h8 i9 j10
Black: Ann⏎White: Bob⏎h8 i9 j10¦size=15⏎h8 i9 j10¦https://example.org/club⏎h8 i9 j10
h8 i9 j10⏎Nice game!¦> h8 i9 j10¦```⏎h8 i9 j10⏎```¦黑先 H8 I9 J10¦Ann 1-0 Bob⏎h8 i9 j10
| No. | Black | White |⏎|---|---|---|⏎| 1 | h8 | i9 |⏎| 2 | j10 | |¦Move,Black,White⏎1,h8,i9⏎2,j10,
Ann - Bob (Round 3)⏎h8 i9 j10¦Round 3, board 2⏎h8 i9 j10¦第3轮 黑：小明 白：小红⏎h8 i9 j10"""


@pytest.mark.parametrize("text", TYPED.replace("\n", "¦").replace("⏎", "\n").split("¦"))
def test_one_game_as_people_type_it(text):
    [record] = formats.read(text.encode())
    assert (main_line(record), record.size, record.rule) == ("h8 i9 j10", 15, "freestyle")


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("hB i9 j10", "read.point"),
        ("н8 i9 j10", "read.point"),
        ("h8 i9 jlo k11", "read.point"),
        ("h8\nig\nj10", "read.point"),
        ("Start at h8\ni9 j10", "read.point"),
        ("h8 i9 (j10 k11) g7", "read.variation"),
        ("黑H8 黑I9", "read.out_of_turn.black"),
        ("h8 i9 1-0 j10", "read.after_result"),
        ("h8 i9 1-0 White wins", "read.two_results"),
        ("h8\n-\ni9", "read.dashes"),
        ("h8 -- i9 -- j10", "read.dashes"),
        ("1. h8 i9\n4. j10 k11 g7", "read.move_number"),
        ("15x19\nh8", "read.oblong"),
    ],
)
def test_what_is_mistyped_or_ambiguous_names_its_cause(text, code):
    with pytest.raises(GomokuError) as refusal:
        formats.read(text)
    assert refusal.value.code == code


@pytest.mark.parametrize(
    ("text", "games"),
    [
        ("h8 i9 j10\nh9 h10 g7", "h8 i9 j10 h9 h10 g7"),
        ("h8 i9\n\nj10 h9\n\nh10", "h8 i9 j10 h9 h10"),
        ("1. h8 i9 2. j10\n1. g7 f6", "h8 i9 j10/g7 f6"),
        ("1. h8 i9 j10\n2. h8 h9 h10", "h8 i9 j10/h8 h9 h10"),
        ("Game 1\nh8 i9\nj10\nGame 2\ng7 f6\ne5", "h8 i9 j10/g7 f6 e5"),
        ("第一局\nh8 i9\n第二局\nh8 h9", "h8 i9/h8 h9"),
        ("One: h8 i9\nTwo: g7 f6", "h8 i9/g7 f6"),
        ("h8 i9\nj10\n\nh8 h9\nh10", "h8 i9 j10/h8 h9 h10"),
        ("h8 i9\nBlack wins\ng7 f6\nDraw", "h8 i9/g7 f6"),
    ],
)
def test_where_one_game_ends_and_the_next_begins(text, games):
    assert "/".join(map(main_line, formats.read(text))) == games


def test_the_layout_can_be_given():
    assert len(formats.read("h8 i9 j10\nh9 h10 g7", layout="list")) == 2
    assert len(formats.read("h8 i9 j10\n\ng7 f6 e5", layout="wrapped")) == 1


def random_moves(rng):
    board, point = Board(), Point(7, 7)
    for _ in range(rng.randint(3, 40)):
        board.push(point)
        if board.outcome():
            break
        while not board.is_legal(point):
            near = rng.choice(board.moves[-2:] if rng.random() < 0.9 else board.moves)
            point = near.step((rng.randint(-2, 2), rng.randint(-2, 2)))
    return [str(move) for move in board.moves]


def in_some_style(moves, rng):
    """The text, and the result that it declares."""
    case = rng.choice([str.lower, str.upper])
    colours = rng.choice([None, None, ("黑", "白"), ("Black ", "White "), ("B:", "W:"), ("●", "○")])
    number, every = rng.choice(["", "", "{}. ", "{}.", "{}) ", "({}) "]), rng.choice([1, 2])
    notes = rng.choice([[""], ["", "", "!", "?!", " {good}", " (only move)"]])
    words = [
        (number.format(index // every + 1) if index % every == 0 else "")
        + (colours[index % 2] if colours else "")
        + case(move)
        + rng.choice(notes)
        for index, move in enumerate(moves)
    ]
    gap, width = rng.choice([" ", ", ", "，", "、", "; ", "\t", " → "]), rng.choice([1, 2, 10, 99])
    lines = [gap.join(words[at : at + width]) for at in range(0, len(words), width)]
    title = rng.choice(["", "Club cup R3\n", "周末对局\n\n", "Moves: ", "Ann vs Bob\n-----\n"])
    results = {"": None, " 1-0": "black", " 白胜": "white", "\nDraw": "draw", " #W": "white"}
    result = rng.choice(list(results))
    text = title + "\n".join(lines) + result + rng.choice(["", "\n"])
    return text.replace("\n", rng.choice(["\n", "\r\n"])), results[result]


def test_random_games_in_random_styles_read_back():
    for seed in range(600):
        rng = random.Random(seed)
        text, result = in_some_style(moves := random_moves(rng), rng)
        # A few signs do not tell one code page from another, but a few words do.
        legacy = ["gbk"] if "周末对局" in text else []
        records = formats.read(text.encode(rng.choice(["utf-8", "utf-8-sig", "utf-16", *legacy])))
        found = [(main_line(each), each.declared and each.declared.result) for each in records]
        assert found == [(" ".join(moves), result)], text
