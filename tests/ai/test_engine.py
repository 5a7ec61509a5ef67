import itertools

import pytest

from gomoku_core import PASS, Board, Color, GomokuError, Point, Position, Rule
from gomoku_core.ai import LEVELS, Engine, bench
from gomoku_core.ai import engine as engine_module
from gomoku_core.steps import finish
from tests.pictures import drawn_stones, played, set_up

MIDDLE_GAME = bench.POSITIONS[1]
SIGNATURE = 28964
"""A refactor must keep this. A change to the search or the weights needs a match result."""


@pytest.fixture(scope="module")
def engine():
    return Engine()


def choose(engine, board, level, seed=0, nodes=600):
    return engine.choose(board, level, seed, seconds=600, nodes=nodes)


@pytest.mark.parametrize("level", LEVELS)
class TestEveryLevel:
    def test_takes_a_five_before_blocking_one(self, engine, level):
        board = set_up("h8 h9 h11 h12", "a1 a2 a3 a4")
        assert str(choose(engine, board, level)) == "h10"

    def test_blocks_a_four_that_is_some_moves_old(self, engine, level):
        board = played("h8 h7 i7 g9 h6 g5 g7 i6 g8 f8 f6 e5 f5 j10 i10 i11 k9 h10 j12 l10")
        assert {str(choose(engine, board, level, seed)) for seed in range(8)} == {"e7"}

    def test_blocks_one_end_of_an_open_four(self, engine, level):
        assert str(choose(engine, set_up("a1", "h8 h9 h10 h11"), level)) in ("h7", "h12")

    @pytest.mark.parametrize("rule", ["freestyle", "standard", "caro"])
    def test_blocks_one_of_two_open_threes(self, engine, level, rule):
        board = played("g8 l12 i8 d12 h9 l4 h7 d4 h8", rule)
        moves = {str(choose(engine, board, level, seed)) for seed in range(6)}
        assert moves <= {"f8", "j8", "h6", "h10"}

    def test_stays_by_the_stones_when_the_only_block_is_forbidden(self, engine, level):
        move = choose(engine, set_up("g8 i8 h7 h9 c3", "d4 e5 f6 g7", "renju"), level)
        assert 1 <= min(move) <= max(move) <= 10

    def test_moves_legally_when_the_only_block_is_forbidden(self, engine, level):
        board = played("h8 g6 f6 g5 f7 g4 h7 g3 g2 a1", "renju")
        move = choose(engine, board, level)
        assert isinstance(move, Point)
        assert board.is_legal(move)

    def test_answers_a_corner_stone_near_it_or_towards_the_centre(self, engine, level):
        for seed in range(5):
            assert max(choose(engine, played("a1"), level, seed)) <= 10

    @pytest.mark.parametrize("left", [1, 2])
    def test_finds_the_last_points(self, engine, level, left):
        black, white = drawn_stones(9)
        board = Board("freestyle", 9, Position.of(black[left:], white))
        assert choose(engine, board, level) in black[:left]

    def test_passes_when_only_forbidden_points_are_left(self, engine, level):
        black, white = drawn_stones(15)
        row = {Point(column, 0) for column in range(6)}
        board = Board("renju", 15, Position.of({*black, *row} - {(2, 0)}, {*white} - row, "black"))
        assert (board.outcome(), board.legal_points()) == (None, [])
        assert choose(engine, board, level) is PASS

    def test_varies_its_play_and_a_seed_repeats_it(self, engine, level):
        def game(player, seed):
            board = played("h8")
            for _ in range(5):
                board.push(choose(player, board, level, seed, nodes=200))
            return board.moves

        assert len({game(engine, seed) for seed in range(5)}) >= 3
        assert game(engine, 1) == game(Engine(), 1)


@pytest.mark.parametrize(
    ("rule", "size"), [(r, s) for r in Rule for s in (9, 15, 20) if s in r.sizes]
)
def test_whole_games_are_legal_and_a_high_level_beats_the_lowest(engine, rule, size):
    board = Board(rule, size)
    while not board.outcome():
        level = 1 if board.turn is Color.WHITE else 8
        board.push(choose(engine, board, level))
    assert board.outcome().winner is Color.BLACK


@pytest.mark.parametrize("level", range(1, 8))
@pytest.mark.parametrize("white", ["e5 l12", "e5 j9 j10 j11"])
def test_a_low_level_spends_no_four_for_nothing(engine, level, white):
    board = set_up("e6 e7 e8", white)
    assert not {str(choose(engine, board, level, seed)) for seed in range(30)} & {"e9", "e10"}


@pytest.mark.parametrize("level", range(4, 11))
def test_once_it_has_won_it_takes_the_short_way(engine, level):
    board = set_up("h5 d9 f9 f5 h7 c3", "f6 h8 g6 c4 d4 d7 i6", turn="white")
    for seed in range(6):
        after = board.after(choose(engine, board, level, seed))
        if engine.progress.score > 29_000:
            assert finish(engine.proof(after, Color.WHITE, plies=3).run(10_000)).status == "win"


def test_an_exact_five_is_not_mistaken_for_six(engine):
    board = set_up("h4 h5 h7 h8 h9", "a1 a2 a3 a4", "standard")
    assert str(choose(engine, board, 10)) == "a5"


def test_white_wins_by_forcing_a_forbidden_block(engine):
    board = set_up("h8 f6 f7 h7 g2 g8", "g6 g5 g4", "renju", "white")
    assert str(choose(engine, board, 10)) == "g3"
    assert engine.progress.score > 29_000


def test_it_stops_at_its_deadline(engine, monkeypatch):
    ticks = itertools.count()
    monkeypatch.setattr(engine_module, "monotonic", lambda: next(ticks) / 100)
    move = engine.choose(played(MIDDLE_GAME), 10, seconds=0.5)
    assert 50 <= next(ticks) <= 54
    assert played(MIDDLE_GAME).is_legal(move)


def test_with_no_time_at_all_it_still_moves(engine):
    board = played(MIDDLE_GAME)
    assert board.is_legal(engine.choose(board, 10, seconds=0))


def test_pauses_and_dropped_searches_leave_the_result_alone(engine, monkeypatch):
    board = played(MIDDLE_GAME)
    expected = choose(engine, board, 9, nodes=3000), engine.progress

    monkeypatch.setattr(engine_module, "SLICE_SECONDS", 0)
    dropped = engine.think(board, 10, seconds=600)
    assert len(list(itertools.islice(dropped, 20))) == 20
    assert (choose(engine, board, 9, nodes=3000), engine.progress) == expected
    assert board.moves == played(MIDDLE_GAME).moves


@pytest.mark.parametrize(("moves", "level"), [("h8 a1 h9 a2 h10 a3 h11 a4 h12", 3), ("h8", 11)])
def test_it_refuses_a_finished_game_and_an_unknown_level(engine, moves, level):
    with pytest.raises(GomokuError):
        engine.choose(played(moves), level)


def test_the_node_signature():
    assert bench.measure().nodes == SIGNATURE


def test_a_short_win_is_not_taken_on_a_point_that_is_ruled_out():
    board, engine = played("h8 a1 i8 h1 j8 o5 c12 o15 c13 a6 c11 k15"), Engine()
    # Black has two open threes, and either wins at once. A four elsewhere wins a move later.
    for allowed in map(Point.parse, ("f8", "l8", "c9", "c15")):
        finish(engine.think(board, 10, 0, 600, 500, among=[allowed, Point.parse("o1")]))
        assert engine.progress.best == allowed
