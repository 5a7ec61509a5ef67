from random import Random

import pytest

from gomoku_core import Game, Opening, Record
from gomoku_core.ai import book
from gomoku_core.ai.engine import Engine, Limit
from gomoku_core.ai.swap import OpeningPlayer
from gomoku_core.formats.link import read_link
from gomoku_core.rules.symmetry import images
from gomoku_core.steps import finish

ENGINE = Engine()


def act(game, seed=1, nodes=600, level=5):
    return finish(OpeningPlayer(ENGINE, Random(seed), Limit(60, nodes)).act(game, level))


def negotiated(opening, seed, **options):
    game = Game(Record("renju", opening=opening))
    while game.stage.step:
        game.play(act(game, seed + game.ply, **options))
    return game


@pytest.mark.parametrize("opening", Opening)
@pytest.mark.parametrize("level", [1, 7, "minimax"])
def test_the_ai_keeps_every_opening_rule_in_both_seats(opening, level):
    assert negotiated(opening, seed=3, level=level).stage.steps == ()


@pytest.mark.parametrize(("moves", "color"), [("h8a1i9", "black"), ("a1h8o1", "white")])
def test_it_takes_the_better_colour(moves, color):
    assert act(read_link(f"opening=swap2&moves={moves}")) == color


def test_its_proposals_vary_and_are_even():
    boards = [negotiated("swap2", seed, nodes=6000).board for seed in range(4)]
    scores = [
        finish(ENGINE.analyse(board, Limit(nodes=3000))).variations[0].score for board in boards
    ]
    assert len({board.moves[:3] for board in boards}) == 4
    assert sum(map(abs, scores)) / 4 < 100


def test_it_offers_ten_and_keeps_the_worst_offer():
    game = read_link("rule=renju&opening=taraguchi10&moves=h8h9i9e5&choices=white,black,white,ten")
    for _ in range(9):
        game.play(act(game))
    game.play("offer:a15")
    assert str(act(game, nodes=3000)) == "a15"


@pytest.mark.parametrize(("count", "color"), [(1, "black"), (10, "white")])
def test_the_more_fifth_moves_must_be_offered_the_less_it_wants_black(count, color):
    assert act(read_link(f"opening=yamaguchi&moves=h8h9i9&choices={count}")) == color


def test_it_declares_more_offers_for_an_opening_that_is_better_for_black():
    kagetsu, suisei = (act(read_link(f"opening=yamaguchi&moves={m}")) for m in ("h8h9i9", "h8i9f6"))
    assert kagetsu.number > suisei.number == 1


def test_a_top_level_proposes_a_level_swap2_start_from_the_book():
    known = {start.moves for start in book.starts("standard")}
    for seed in range(5):
        game = Game(Record("standard", opening="swap2"))
        for ply in range(3):
            game.play(act(game, seed + ply, level=10))
        assert known & set(zip(*(images(point, 15) for point in game.board.moves), strict=True))
