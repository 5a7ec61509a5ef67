"""Tune the search's constants by SPSA.

Each round, level 10 plays a pair of games against itself, one player with every constant pushed
a step one way and the other player the other way. The constants then move towards the winner's.
It prints them as it goes, and changes no file: keep them only if a match shows a gain.
"""

import argparse
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from random import Random
from types import ModuleType
from typing import TypeAlias

from gomoku_core import Board, Color, Rule
from gomoku_core.ai import Engine
from tools.matches.openings import read_openings

Values: TypeAlias = dict[str, float]
"""Values of constants, by their names within `gomoku_core.ai`."""

STEPS: Values = {
    "search.BASE_COST": 0.15,
    "search.SURPRISE_COST": 0.15,
    "search.RANK_COST": 0.2,
    "search.DEFENCE_COST": 0.3,
    "search.FOUR_COST": 0.5,
    "search.BEST_MOVE_COST": 0.25,
    "search.CONFIRMING_COST": 0.4,
    "search.TABLE_DEPTH_SLACK": 0.3,
    "search.CUTOFF_DISCOUNT": 0.2,
    "search.DEPTH_SLACK": 0.6,
    "search.THREAT_DEPTH_SLACK": 1,
    "search.FUTILITY_MARGIN_PER_PLY": 30,
    "search.THREAT_MARGIN": 90,
    "search.REDUCTION_MARGIN": 50,
    "search.ERROR_WEIGHT": 0.1,
    "search.DOUBT_DEPTH": 0.5,
    "root_search.ROOT_DEPTH_SLACK": 1,
    "root_search.MAX_PROVING": 0.05,
}
"""How far to perturb each constant: about the least change that a match can detect."""

_MAX_MOVES = 120
_UNLIMITED_SECONDS = 1e6


def _place(name: str) -> tuple[ModuleType, str]:
    module, constant = name.split(".")
    return import_module(f"gomoku_core.ai.{module}"), constant


def current() -> Values:
    return {name: getattr(*_place(name)) for name in STEPS}


@contextmanager
def applied(values: Values) -> Iterator[None]:
    before = current()
    try:
        for name, value in values.items():
            setattr(*_place(name), value)
        yield
    finally:
        for name, value in before.items():
            setattr(*_place(name), value)


def tune(
    start: Values, lead: Callable[[Values, Values], float], rates: list[float], rng: Random
) -> Iterator[Values]:
    """Yield the values after each round.

    `lead` plays a pair and gives its first player's margin.
    """
    values = start
    for rate in rates:
        pushes = {name: rng.choice((-1, 1)) * STEPS[name] for name in values}
        one, other = ({n: values[n] + way * pushes[n] for n in values} for way in (1, -1))
        gain = rate * lead(one, other)
        values = {name: values[name] + gain * pushes[name] for name in values}
        yield values


def black_score(
    engine: Engine, opening: Board, black: Values, white: Values, nodes: int, seed: int
) -> float:
    """Play a game. One engine plays both sides, since a node-limited search keeps no table."""
    board = opening.copy()
    while not board.outcome() and len(board.moves) < _MAX_MOVES:
        with applied(black if board.turn is Color.BLACK else white):
            board.push(engine.choose(board, 10, seed, _UNLIMITED_SECONDS, nodes))
    outcome = board.outcome()
    return float(outcome.winner is Color.BLACK) if outcome and outcome.winner else 0.5


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--openings", type=Path, required=True, help="a file with one opening per line"
    )
    parser.add_argument("--rule", type=Rule, default=Rule.FREESTYLE)
    parser.add_argument("--size", type=int, default=15)
    parser.add_argument("--nodes", type=int, default=3000, help="per move")
    parser.add_argument("--rounds", type=int, default=4000)
    parser.add_argument("--rate", type=float, default=0.02, help="the initial learning rate")
    parser.add_argument("--seed", type=int)
    args = parser.parse_args(argv)
    openings = read_openings(args.openings, args.rule, args.size)
    engine, rng = Engine(), Random(args.seed)

    def lead(one: Values, other: Values) -> float:
        opening, seed = rng.choice(openings), rng.getrandbits(32)
        first = black_score(engine, opening, one, other, args.nodes, seed)
        return first - black_score(engine, opening, other, one, args.nodes, seed)

    rates = [args.rate * (1 - 0.7 * number / args.rounds) for number in range(args.rounds)]
    for number, values in enumerate(tune(current(), lead, rates, rng), start=1):
        print(number, *(f"{name}={value:.3g}" for name, value in values.items()), flush=True)


if __name__ == "__main__":
    main()
