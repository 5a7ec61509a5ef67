"""Have the teacher label positions like those that the engine's search evaluates.

The teacher plays itself from random openings, with no search. Now and then the engine searches the
game's position, and some of the positions in its tree are labelled too. Run it again, with another
seed, to add to the file.
"""

import argparse
import time
from collections.abc import Callable, Generator, Iterator
from math import exp
from pathlib import Path
from random import Random
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from gomoku_core import Board, Rule
from gomoku_core.ai.evaluation import Evaluator
from gomoku_core.ai.levels import Skill, options
from gomoku_core.ai.lines import Grid
from gomoku_core.ai.root_search import RootSearch
from gomoku_core.ai.state import State
from gomoku_core.ai.threats import blocks
from gomoku_core.ai.transposition import Entry
from gomoku_core.ai.weights import Weights, shipped
from gomoku_core.collector import collector_paused
from tools.matches.openings import random_opening
from tools.teacher.library import RULES, SIZE, Planes, encode
from tools.training.samples import SAMPLE, Found, Samples, moves_to, sample_of

GAMES_AT_ONCE = 8
LONGEST_GAME = 110
TEMPERATURE = 0.6

DECIDED = 0.95
"""A game whose value is beyond this is no longer searched, and soon ends."""

SEARCHED_SHARE, SEARCH_NODES = 0.3, 300
LEAVES, INNER_NODES = 8, 7  # How many of each are taken from a search's tree.

Labels: TypeAlias = NDArray[Any]
Game: TypeAlias = Generator[list[tuple[Found, Planes]], Labels, None]
"""Yields the positions that it wants labelled, and is sent their labels."""


class RecordingEvaluator(Evaluator):
    """An evaluator that records the positions that a search evaluates."""

    def __init__(self, grid: Grid, weights: Weights) -> None:
        super().__init__(grid, weights)
        self._seen: list[State] = []

    def evaluate(self, position: State) -> Entry:
        self._seen.append(position)
        return super().evaluate(position)

    def tree_sample(self, root: State, game: int, rng: Random) -> Iterator[Found]:
        """Run a short search, and yield some positions of its tree."""
        self.forget()
        self._seen.clear()
        search = RootSearch(self, root, options(self, root, Skill(), rng), proves=False)
        for _ in search.run(Skill().depth):
            if search.nodes >= SEARCH_NODES:
                break
        tree = [Found(each, game, not self.table[each.key].move_scores) for each in self._seen]
        for is_leaf, count in ((True, LEAVES), (False, INNER_NODES)):
            alike = [found for found in tree if found.is_leaf == is_leaf]
            yield from rng.sample(alike, min(count, len(alike)))


def play(recorder: RecordingEvaluator, rng: Random) -> Game:
    """Play games without end."""
    grid = recorder.grid
    while True:
        game, position = rng.getrandbits(32), State.of(grid, Board(grid.rule, SIZE))
        for point in random_opening(rng, grid.rule, SIZE).stones:
            position = position.after(grid.cell(point))
        opening = position
        while position.stone_count() < LONGEST_GAME:
            if not (wanted := _encoded([Found(position, game, is_leaf=False)])):
                break
            [label] = yield wanted
            lead = abs(label["value"])
            if position is opening and rng.random() > 0.1 + exp(-(lead**2) / 0.3):
                break  # A lopsided opening teaches little beyond its first position.
            if lead > DECIDED and rng.random() < 0.3:
                break
            if lead <= DECIDED and rng.random() < SEARCHED_SHARE:
                yield _encoded(list(recorder.tree_sample(position, game, rng)))
            [move] = rng.choices(label["moves"], np.exp(label["weights"] / TEMPERATURE))
            position = _after_forced_blocks(position.after(int(move)))


def _encoded(wanted: list[Found]) -> list[tuple[Found, Planes]]:
    """Keep the positions that the teacher can judge, each with its planes."""
    each = ((found, encode(found.position.grid.rule, moves_to(found.position))) for found in wanted)
    return [(found, planes) for found, planes in each if planes is not None]


def _after_forced_blocks(position: State) -> State:
    while (fives := position.five_points(1 - position.side)) and (cells := blocks(position, fives)):
        position = position.after(cells[0])
    return position


def label(rule: Rule, judge: Callable[[Planes], Labels], rng: Random) -> Iterator[Samples]:
    """Yield batches of samples without end."""
    recorder = RecordingEvaluator(Grid(rule, SIZE, max_lines=60_000), shipped(rule))
    games = [play(recorder, rng) for _ in range(GAMES_AT_ONCE)]
    requests = [next(game) for game in games]
    while True:
        found, planes = zip(*(pair for request in requests for pair in request), strict=True)
        labels = judge(np.stack(planes))
        yield np.array(list(map(sample_of, found, labels)), SAMPLE)
        parts = np.split(labels, np.cumsum(list(map(len, requests[:-1]))))
        requests = [game.send(part) for game, part in zip(games, parts, strict=True)]


def main(argv: list[str] | None = None) -> None:
    from tools.teacher.judging import Judge  # Here, so that the rest needs no PyTorch.
    from tools.teacher.network import Teacher

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path)
    parser.add_argument("--rule", type=Rule, choices=RULES, default=Rule.FREESTYLE)
    parser.add_argument("--positions", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int)
    args = parser.parse_args(argv)

    labelled, started = 0, time.monotonic()
    with args.output.open("ab") as output, collector_paused():
        output.truncate(output.tell() - output.tell() % SAMPLE.itemsize)
        for samples in label(args.rule, Judge(Teacher.load()).opinions, Random(args.seed)):
            output.write(samples.tobytes())
            labelled += len(samples)
            rate = labelled / (time.monotonic() - started)
            print(f"\r{labelled} positions, {rate:.0f} a second", end="", flush=True)
            if labelled >= args.positions:
                break
    print()


if __name__ == "__main__":
    main()
