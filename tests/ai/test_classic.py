import pytest

from gomoku_core import PASS, Board, Color, Point, Position, Rule
from gomoku_core.ai import Engine
from gomoku_core.ai.classic import mcts
from gomoku_core.game.seats import Classic
from tests.pictures import drawn_stones, played, set_up

THINKERS = [Classic.SCORER, Classic.MINIMAX, Classic.MCTS]


@pytest.fixture
def choose(monkeypatch):
    monkeypatch.setattr(mcts, "VISITS", 150)
    engine = Engine()
    return lambda board, opponent, seed=0: engine.choose(board, opponent, seed, seconds=600)


@pytest.mark.parametrize("opponent", THINKERS)
@pytest.mark.parametrize(
    ("black", "white", "moves"),
    [
        ("h8 h9 h11 h12", "a1 a2 a3 a4", {"h10"}),
        ("h8 h9 o1", "a1 a2 a3 a4", {"a5"}),
        ("a1 o1", "h8 h9 h10", {"h7", "h11"}),
    ],
)
def test_it_takes_a_five_and_blocks_a_four_or_an_open_three(choose, opponent, black, white, moves):
    assert str(choose(set_up(black, white), opponent)) in moves


@pytest.mark.parametrize("opponent", THINKERS)
@pytest.mark.parametrize("rule", Rule)
def test_it_beats_random_play_with_legal_moves(choose, opponent, rule):
    board = Board(rule, rule.sizes[0])
    while not board.outcome():
        board.push(choose(board, opponent if board.turn is Color.BLACK else "random"))
    assert board.outcome().winner is Color.BLACK


@pytest.mark.parametrize("opponent", Classic)
def test_it_is_not_stuck_for_a_legal_move(choose, opponent):
    no_block = played("h8 g6 f6 g5 f7 g4 h7 g3 g2 a1", "renju")
    assert no_block.is_legal(choose(no_block, opponent))

    black, white = drawn_stones(15)
    assert choose(Board(setup=Position.of(black[1:], white)), opponent) == black[0]
    row = {Point(column, 0) for column in range(6)}
    setup = Position.of({*black, *row} - {(2, 0)}, {*white} - row, "black")
    assert choose(Board("renju", 15, setup), opponent) is PASS


def test_the_scorer_prefers_the_centre_on_a_tie(choose):
    assert str(choose(Board(), "scorer")) == "h8"
