"""Measure the two ways to even out a game, with levels standing in for people.

`adaptive`: a level's score against "Match my strength", once that has had ten games to settle.
`handicap`: a level's score, as Black, against the level two above it, with each handicap.
"""

import argparse
from collections.abc import Iterator
from random import Random
from statistics import mean
from typing import Literal

from gomoku_core import Color, Game, Record
from gomoku_core.ai import opponents
from gomoku_core.ai.engine import Engine, Limit
from gomoku_core.controller.match.handicap import HANDICAPS, handicap_setup
from gomoku_core.game.seats import USUAL_SECONDS, Opponent
from gomoku_core.learn.events import Event
from gomoku_core.learn.strength import matched_opponent
from gomoku_core.steps import finish

SETTLING_GAMES, MAX_MOVES = 10, 120
_RESULTS: dict[float, Literal["win", "draw", "loss"]] = {1: "win", 0.5: "draw", 0: "loss"}


def blacks_score(
    engine: Engine, players: tuple[Opponent, Opponent], seed: int, stones: int = 0
) -> float:
    game = Game(Record(setup=handicap_setup(15, stones)))
    while not (outcome := game.outcome()) and game.ply < MAX_MOVES:
        game.play(
            finish(opponents.act(engine, game, players[game.ply % 2], Limit(USUAL_SECONDS), seed))
        )
    return 0.5 if not outcome or not outcome.winner else float(outcome.winner is Color.BLACK)


def settled_scores(engine: Engine, level: int, games: int, rng: Random) -> Iterator[float]:
    """Yield a new player's scores once their rating has settled. They alternate colours."""
    log: list[Event] = []
    for number in range(SETTLING_GAMES + games):
        opponent, seed = matched_opponent(log), rng.getrandbits(32)
        if number % 2:
            score = 1 - blacks_score(engine, (opponent, level), seed)
        else:
            score = blacks_score(engine, (level, opponent), seed)
        log.append(Event(number, _RESULTS[score], str(number), opponent))
        if number >= SETTLING_GAMES:
            yield score


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["adaptive", "handicap"])
    parser.add_argument("--levels", type=int, nargs="+", default=[2, 5, 8])
    parser.add_argument("--players", type=int, default=10, help="at each level, for `adaptive`")
    parser.add_argument("--games", type=int, default=10, help="scored games per player or handicap")
    args = parser.parse_args(argv)
    engine, rng = Engine(), Random(0)
    for level in args.levels:
        if args.what == "adaptive":
            runs = [
                list(settled_scores(engine, level, args.games, rng)) for _ in range(args.players)
            ]
            print(
                f"Level {level}: {mean(map(mean, runs)):.1%} of {args.players * args.games}",
                flush=True,
            )
        for stones in HANDICAPS if args.what == "handicap" else ():
            seeds = (rng.getrandbits(32) for _ in range(args.games))
            score = mean(blacks_score(engine, (level, level + 2), seed, stones) for seed in seeds)
            print(f"Level {level} with {stones}: {score:.1%} of {args.games}", flush=True)


if __name__ == "__main__":
    main()
