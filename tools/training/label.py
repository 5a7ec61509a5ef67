"""Label positions with our own search, or with any Gomocup engine that prints its score.

The teacher plays itself from random openings. Each line of the output is one game: its `moves`,
its `result` if it reached one, and `labels` as `[ply, detour, move, score, move, score, ...]`,
the best move first. A label's position is the first `ply` moves and then the detour's.
A detour leads to a position that our own search has evaluated from there.
Run it again to add to the file.
"""

import argparse
import json
import random
import time
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Any, TypeAlias

from gomoku_core import Board, Point, Rule
from gomoku_core.ai.engine import Engine, Limit
from gomoku_core.ai.evaluation import Evaluator
from gomoku_core.ai.levels import Skill, options
from gomoku_core.ai.lines import Grid
from gomoku_core.ai.root_search import RootSearch
from gomoku_core.ai.state import State
from gomoku_core.ai.transposition import Entry
from gomoku_core.ai.weights import Weights, shipped
from gomoku_core.cli.match.client import MATE, NO_SCORE, PAUSE, EngineProcess, EngineSpec
from gomoku_core.steps import finish
from tools.matches.openings import random_opening
from tools.training.samples import MAX_MOVES

LONGEST_GAME = 110
SHORTEST_MATE = 7  # The search finds shorter wins itself, so the evaluation need not learn them.
DETOURS, DETOUR_NODES = 3, 500  # Both are per move of a game.
MARGIN = 60  # A move that scores more than this below the best is left out.

Verdict: TypeAlias = tuple[Point | None, list[tuple[Point, int]]]
"""The move to play, and the best few moves with their scores. A forced move may have no scores."""

Teacher: TypeAlias = Callable[[Board], Verdict]


def ask_our_search(engine: Engine, nodes: int, board: Board) -> Verdict:
    lines = finish(engine.analyse(board, Limit(nodes=nodes), MAX_MOVES)).variations
    ranking = [(line[0], score) for score, line, _ in lines if score >= lines[0].score - MARGIN]
    return ranking[0][0] if ranking else None, ranking


def ask_process(engine: EngineProcess, board: Board) -> Verdict:
    move, _, score = engine.ask(board)
    if not isinstance(move, Point):
        return None, []
    return move, [] if score is None else [(move, score)]


class RecordingEvaluator(Evaluator):
    """An evaluator that records the positions that a search evaluates."""

    def __init__(self, grid: Grid, weights: Weights) -> None:
        super().__init__(grid, weights)
        self._seen: list[State] = []

    def evaluate(self, position: State) -> Entry:
        self._seen.append(position)
        return super().evaluate(position)

    def detours(self, board: Board, rng: random.Random) -> list[list[Point]]:
        """Run a short search, and return the moves from `board` to a few positions in its tree."""
        self.forget()
        self._seen.clear()
        root = State.of(self.grid, board)
        if len(moves := options(self, root, Skill(), rng)) > 1:
            search = RootSearch(self, root, moves, proves=False)
            for _ in search.run(Skill().depth):
                if search.nodes >= DETOUR_NODES:
                    break
        chosen = rng.sample(self._seen, min(DETOURS, len(self._seen)))
        return [self._path(root, position) for position in chosen]

    def _path(self, root: State, position: State) -> list[Point]:
        if position is root or not position.parent:
            return []
        return [*self._path(root, position.parent), self.grid.point(position.last)]


class Labeller:
    def __init__(
        self, teacher: Teacher, recorder: RecordingEvaluator, rng: random.Random, balance: int
    ) -> None:
        self.teacher, self.recorder, self.rng, self.balance = teacher, recorder, rng, balance

    def play(self, board: Board) -> dict[str, Any]:
        labels: list[list[Any]] = []
        result = None
        while not board.outcome() and len(board.moves) < LONGEST_GAME:
            best, score = self._label(board, [], labels)
            if abs(score) >= MATE - SHORTEST_MATE:
                result = board.turn if score > 0 else board.turn.opponent
                break
            # A lopsided opening teaches little beyond its first position.
            is_lopsided = len(labels) == 1 and abs(score) > self.balance
            if is_lopsided or best is None or not board.is_legal(best):
                break
            for detour in self.recorder.detours(board, self.rng):
                self._label(board, detour, labels)
            board.push(best)
        return {
            "rule": board.rule,
            "size": board.size,
            "moves": " ".join(map(str, board.moves)),
            "result": "draw" if len(board.moves) >= LONGEST_GAME else result,
            "labels": labels,
        }

    def _label(
        self, board: Board, detour: list[Point], labels: list[list[Any]]
    ) -> tuple[Point | None, int]:
        aside = board.copy()
        for move in detour:
            aside.push(move)
        best, ranking = (None, []) if aside.outcome() else self.teacher(aside)
        if not ranking:
            return best, 0
        scored = [part for move, score in ranking for part in (str(move), score)]
        labels.append([len(board.moves), " ".join(map(str, detour)), *scored])
        return best, ranking[0][1]


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("engine", help="the teacher's command line, or `own` for our search")
    parser.add_argument("output", type=Path)
    parser.add_argument("--rule", type=Rule, default=Rule.FREESTYLE)
    parser.add_argument("--size", type=int, default=15)
    parser.add_argument("--nodes", type=int, default=6000, help="the teacher's nodes per move")
    parser.add_argument("--positions", type=int, default=100_000)
    parser.add_argument(
        "--balance", type=int, default=300, help="the largest opening score to accept"
    )
    parser.add_argument("--pause", type=float, default=PAUSE, help="seconds before each command")
    parser.add_argument("--seed", type=int)
    args = parser.parse_args(argv)

    rng, labelled, started = random.Random(args.seed), 0, time.monotonic()
    with ExitStack() as stack, args.output.open("a", buffering=1) as output:
        teacher: Teacher = partial(ask_our_search, Engine(), args.nodes)
        if args.engine != "own":
            spec = EngineSpec(args.engine, seconds=30, nodes=args.nodes, pause=args.pause)
            engine = stack.enter_context(EngineProcess(spec))
            engine.new_game(args.rule, args.size)
            teacher = partial(ask_process, engine)
        recorder = RecordingEvaluator(Grid(args.rule, args.size), shipped(args.rule))
        labeller = Labeller(teacher, recorder, rng, args.balance)
        while labelled < args.positions:
            game = labeller.play(random_opening(rng, args.rule, args.size))
            if not labelled and not game["labels"]:
                parser.error(NO_SCORE)
            output.write(json.dumps(game, separators=(",", ":")) + "\n")
            labelled += len(game["labels"])
            rate = labelled / (time.monotonic() - started)
            print(f"\r{labelled} positions, {rate:.0f} a second", end="", flush=True)
    print()


if __name__ == "__main__":
    main()
