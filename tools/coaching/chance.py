"""Fit the scale from score to winning chance to half of some games, and check it on the others."""

import argparse
import random
from collections import defaultdict
from collections.abc import Iterable, Iterator
from math import log
from pathlib import Path
from statistics import fmean

from gomoku_core import Board
from gomoku_core.ai.engine import Engine, Limit
from gomoku_core.ai.scores import WON
from gomoku_core.coach.chance import chance
from gomoku_core.coach.examinations import USUAL
from gomoku_core.steps import finish
from tools.matches.journal import finished_games

Sample = tuple[int, float]
"""A score, and the result for the side that it was given to."""


def samples(games: Iterable[Board], each: int, rng: random.Random) -> Iterator[Sample]:
    engine = Engine()
    for board in games:
        outcome = board.outcome()
        plies = range(4, min(len(board.moves), 60))
        for ply in sorted(rng.sample(plies, min(each, len(plies))), reverse=True):
            while len(board.moves) > ply:
                board.pop()
            engine.forget(board)
            score = finish(engine.analyse(board, Limit(nodes=USUAL.search))).variations[0].score
            if abs(score) < WON:
                yield score, (outcome.winner is board.turn) if outcome and outcome.winner else 0.5


def best_scale(data: list[Sample]) -> int:
    """The scale under which the results are likeliest."""

    def likelihood(scale: int) -> float:
        chances = ((chance(score, scale=scale), result) for score, result in data)
        return sum(result * log(p) + (1 - result) * log(1 - p) for p, result in chances)

    return max(range(50, 1000, 5), key=likelihood)


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("journals", type=Path, nargs="+", help="files of tools.matches")
    parser.add_argument("--each", type=int, default=5, help="positions from each game")
    args = parser.parse_args(argv)
    games, rng = list(finished_games(args.journals)), random.Random(0)
    half = len(games) // 4 * 2  # Two games from one opening stay on one side.
    fitted = list(samples(games[:half], args.each, rng))
    scale = best_scale(fitted)
    print(f"{len(fitted)} positions of {half} games, scale {scale}. In the other games:")
    fifths = defaultdict(list)
    for score, result in samples(games[half:], args.each, rng):
        predicted = chance(score, scale=scale)
        fifths[int(5 * predicted)].append((predicted, result))
    for _, pairs in sorted(fifths.items()):
        said, scored = map(fmean, zip(*pairs, strict=True))
        print(f"said {said:.0%}, scored {scored:.0%}, {len(pairs)} positions")


if __name__ == "__main__":
    main()
