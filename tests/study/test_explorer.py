import json
from collections import Counter
from random import Random

import pytest

from gomoku_core import Board, FormatError, GomokuError, Point, Record, Rule, Seat, formats
from gomoku_core.rules.symmetry import SYMMETRIES, images, pattern
from gomoku_core.study import Explorer
from gomoku_core.study.batches import Batch
from gomoku_core.study.screening import screen
from tests.study.games import random_game


def board_of(moves, size=15):
    board = Board(size=size)
    for move in moves.split():
        board.push(move)
    return board


def record_of(moves, size=15, title=""):
    record = Record(size=size, title=title)
    record.root.add_line(moves)
    return record


def game(moves, black="", white="", date="", result="", rule="freestyle"):
    [record] = formats.read(f"{moves} {result}", rule=rule)
    record.seats, record.date = (Seat(name=black), Seat(name=white)), date
    return record


def counts(findings):
    return {str(move): tally[:4] for move, tally in findings.moves.items()}


@pytest.mark.parametrize("rule", Rule)
def test_the_quick_check_agrees_with_the_rules(rule):
    rng, endings = Random(1), Counter()
    for _ in range(400):
        board = random_game(rng, rule, reach=rng.choice([3, 4, 7]), longest=120)
        outcome = board.outcome()
        endings[outcome and outcome.termination] += 1
        assert screen(rule, 15, board.moves) == (outcome and outcome.winner,)
        assert screen(rule, 15, [*board.moves, board.moves[0]]) is None
        if outcome and Point(0, 0) not in board.stones:
            assert screen(rule, 15, [*board.moves, Point(0, 0)]) is None
    assert min(endings[None], endings["five"]) > 20
    assert (endings["forbidden_move"] > 20) == (rule in (Rule.RENJU, Rule.OMOK))


@pytest.mark.parametrize("size", [9, 15, 16, 20])
def test_it_finds_what_a_plain_search_of_every_game_finds(size):
    rng = Random(size)
    boards = [random_game(rng, size=size, reach=1, longest=7) for _ in range(300)]
    corner = [Point(size - 1, size - 1), Point(0, size - 1)]
    lines = [board.moves for board in boards] + [corner, [Point(0, 0), Point(size - 1, 0)]]
    explorer = Explorer(record_of(line, size, str(n)) for n, line in enumerate(lines))

    def position(line):
        return pattern(dict(zip(line, ["black", "white"] * 9, strict=False)), size)

    for line in [*lines[:25], corner]:
        for plies in range(min(len(line), 4) + 1):
            board = board_of(" ".join(map(str, line[:plies])), size)
            reached = [each for each in lines if position(each[:plies]) == position(line[:plies])]
            following = Counter(position(each[: plies + 1]) for each in reached if each[plies:])
            total, moves, games = explorer.at(board, listed=3)
            assert total.games == len(reached)
            assert {position([*line[:plies], at]): n.games for at, n in moves.items()} == following
            assert {frozenset(each.moves[:plies]) for each in games} == {frozenset(line[:plies])}


def test_points_are_turned_to_fit_the_board():
    line = [Point.parse(name) for name in ("h8", "h9", "i6", "k7")]
    turned = [[images(point, 15)[symmetry] for point in line] for symmetry in SYMMETRIES]
    explorer = Explorer(map(record_of, turned))
    assert counts(explorer.at(board_of("h8 h9 g6"))) == {"e7": (8, 0, 0, 0)}


@pytest.fixture
def explorer():
    return Explorer(
        [
            game("h8 h9 i9", "Ann", "Bob", "2019-03-01", "1-0"),
            game("h8 h9 i9 a1", "Bob", "Ann", "2021.5.2", "1-0", "renju"),
            game("h8 i9 a1", "Joanna", "Ann", "2021", "0-1"),
            game("h8 i9 a2", "Joanna", "Bob", "", "1/2-1/2"),
            game("h8 a1 h9 a2 h10 a3 h11 a4 h12", "Émile", "Bob", "2023-01-01"),
        ]
    )


def test_results_come_from_the_file_or_the_board(explorer):
    found = explorer.at(board_of("h8"))
    assert counts(found) == {"h9": (2, 2, 0, 0), "i9": (2, 0, 1, 1), "a1": (1, 1, 0, 0)}
    assert [each.date for each in found.games] == [
        "2023-01-01",
        "2021-05-02",
        "2021",
        "2019-03-01",
        "",
    ]


@pytest.mark.parametrize(
    ("wish", "games", "won", "lost"),
    [
        ({"player": "ann"}, 3, 2, 1),
        ({"player": "an"}, 4, 1, 2),
        ({"player": "Ann", "color": "white"}, 2, 1, 1),
        ({"player": " ÉMILE ; joanna"}, 3, 1, 1),
        ({"player": "nobody"}, 0, 0, 0),
        ({"rule": "renju"}, 1, 0, 0),
        ({"since": "2021"}, 3, 0, 0),
        ({"until": "2021"}, 3, 0, 0),
        ({"since": "2021-05-02", "until": "2021-05-02"}, 1, 0, 0),
        ({"since": "2024", "until": "2019"}, 0, 0, 0),
    ],
)
def test_filters(explorer, wish, games, won, lost):
    total = explorer.at(Board(), **wish).total
    assert (total.games, total.won, total.lost) == (games, won, lost)


def test_a_game_counts_once_but_the_same_moves_by_others_count_again(explorer):
    assert not explorer.add(game("h8 h9 i9", "ANN", "Bob", "2019.03.01", "1-0"))
    assert explorer.add(game("h8 h9 i9", "Ann", "Eve", "2019-03-01", "1-0"))
    assert len(explorer) == 6


def test_what_it_cannot_take_is_refused_by_name(explorer):
    with pytest.raises(GomokuError, match="set-up"):
        explorer.add(formats.read("(;AB[aa];W[bb])")[0])
    with pytest.raises(GomokuError, match="h8"):
        explorer.add(record_of([Point(7, 7), Point(7, 7)]))
    with pytest.raises(GomokuError, match="not a date"):
        explorer.at(Board(), since="last May")


VERSION_1 = (
    r'{"version":1,"size":15,"texts":["\u5b89","Bob","","2020-02-03"],'
    r'"moves":"eJwraPj34D8ACe4Dzg==","fingerprints":"eJzbbaTYOvFMpDgAEA4DYQ==",'
    r'"rules":"eJxjAAAAAQAB","results":"eJxjAgAAAwAD",'
    r'"black":[0],"white":[1],"title":[2],"date":[3]}'
)


def test_a_batch_of_version_1_opens_and_two_copies_count_once():
    explorer = Explorer()
    for _ in range(2):
        explorer.add_batch(Batch.restored(VERSION_1))
    [played] = explorer.at(board_of("h8")).games
    assert [str(move) for move in played.moves] == ["h8", "i9", "pass", "o15"]
    assert played[3:8] == ("安", "Bob", "", "2020-02-03", "white")
    assert not explorer.add(game("h8 i9 pass o15", "安", "Bob", "2020-02-03", "0-1"))


@pytest.mark.parametrize(
    "damage", [{"moves": "AAAA"}, {"size": 3}, {"black": []}, {"date": [99]}, {"version": 2}]
)
def test_a_damaged_batch_is_refused(damage):
    with pytest.raises(FormatError):
        Batch.restored(json.dumps(json.loads(VERSION_1) | damage))
