"""Many fast games between AIs. `Game.play` is the referee, and raises at an illegal move."""

from collections import Counter
from itertools import cycle
from random import Random

from gomoku_core import Game, Opening, Record, Rule
from gomoku_core.ai.analysis import Analyst
from gomoku_core.ai.swap import Negotiator
from gomoku_core.game import LEVELS, Classic, Level
from gomoku_core.steps import finish

_NODES = 150
_GAMES_A_BOARD = 9  # Changing the rule or the size costs more than a game.


def play(count: int, seed: int) -> Counter[str]:
    """How the games ended."""
    rng, analyst, endings = Random(seed), Analyst(), Counter[str]()
    boards = [(rule, size) for size in range(9, 21) for rule in Rule]
    turns = cycle(board for board in boards for _ in range(_GAMES_A_BOARD))
    players: list[Level] = [*LEVELS, Classic.RANDOM, Classic.SCORER]
    for _, (rule, size) in zip(range(count), turns, strict=False):
        opening = rng.choice([each for each in Opening if each.suits(rule)])
        game = Game(Record(rule, size if size in rule.sizes else rule.sizes[0], opening=opening))
        levels = rng.choices(players, k=2)
        while not (outcome := game.outcome()):
            level = levels[game.acting_seat]
            if game.stage.step:
                game.play(finish(Negotiator(analyst, rng, 0.2, _NODES).act(game, level)))
            else:
                game.play(analyst.choose(game.board, level, rng.getrandbits(32), nodes=_NODES))
        endings[outcome.termination.value] += 1
    return endings
