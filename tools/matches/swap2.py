"""Let the AI play Swap2 against itself, to see whether either seat is favoured."""

import argparse
from collections import Counter
from random import Random

from gomoku_core import Game, Opening, Record, Rule
from gomoku_core.ai import opponents
from gomoku_core.ai.engine import Engine, Limit
from gomoku_core.steps import finish

_UNLIMITED_SECONDS = 600  # Long enough that only nodes limit the play, so a seed reproduces it.


def first_seats_score(game: Game, level: int, rng: Random, engine: Engine) -> float:
    while not (outcome := game.outcome()):
        if game.stage.step:
            engine.forget(game.board)  # Neither seat may reuse the other's search.
            seed = rng.getrandbits(32)
            game.play(finish(opponents.act(engine, game, level, Limit(_UNLIMITED_SECONDS), seed)))
        else:
            game.play(engine.choose(game.board, level, rng.getrandbits(32), _UNLIMITED_SECONDS))
    return 0.5 if outcome.winner is None else 1 - game.stage.seat_with(outcome.winner)


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--level", type=int, default=8, choices=range(1, 10))
    parser.add_argument("--rule", type=Rule, default=Rule.STANDARD)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args(argv)
    rng, engine, scores, starts = Random(args.seed), Engine(), Counter[float](), set()
    for played in range(1, args.games + 1):
        game = Game(Record(args.rule, opening=Opening.SWAP2))
        scores[first_seats_score(game, args.level, rng, engine)] += 1
        starts.add(game.board.moves[:3])
        share = (scores[1] + scores[0.5] / 2) / played
        tally = f"+{scores[1]} ={scores[0.5]} -{scores[0]}"
        print(f"First seat: {tally}, {share:.1%}; {len(starts)} different starts", flush=True)


if __name__ == "__main__":
    main()
