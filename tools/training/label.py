"""Label positions with any Gomocup engine that prints its score, ours included.

The engine plays itself from random openings. Each line of the output is one game:
its `moves`, its `result` if it reached one, and `labels` as `[ply, detour, best move, score]`.
A label's position is the first `ply` moves and then the detour's. A detour mixes the teacher's
moves with others that our network finds plausible, as the lines of a search do.
Run it again to add to the file.
"""

import argparse
import json
import math
import random
import time
from pathlib import Path
from typing import Any

from gomoku_core import Board, Move, Point, Rule
from gomoku_core.ai.evaluation import Evaluator
from gomoku_core.ai.lines import BLACK, WHITE, Grid
from gomoku_core.ai.state import State
from gomoku_core.ai.weights import shipped
from tools.matches.client import MATE, NO_SCORE, PAUSE, EngineProcess, EngineSpec
from tools.matches.openings import random_opening

LONGEST_GAME = 110
SHORTEST_MATE = 7  # Shorter wins are the search's business, not the evaluation's.
DETOUR_CHANCE, LONGEST_DETOUR = 0.4, 6
TEMPERATURE = 1.6  # Above 1, unlikely moves are drawn more often than the network expects them.
DECIDED = 700


class Labeller:
    def __init__(
        self, engine: EngineProcess, guide: Evaluator, rng: random.Random, balance: int
    ) -> None:
        self.engine, self.guide, self.rng, self.balance = engine, guide, rng, balance

    def play(self, board: Board) -> dict[str, Any]:
        labels: list[list[Any]] = []
        result = None
        while not board.outcome() and len(board.moves) < LONGEST_GAME:
            best, score = self._label(board, [], labels)
            if score is not None and abs(score) >= MATE - SHORTEST_MATE:
                result = board.turn if score > 0 else board.turn.opponent
                break
            # A lopsided opening teaches little beyond its first position.
            is_lopsided = len(labels) == 1 and abs(score or 0) > self.balance
            if is_lopsided or not board.is_legal(best):
                break
            if self.rng.random() < DETOUR_CHANCE:
                self._take_detour(board, labels)
            board.push(best)
        return {
            "rule": board.rule,
            "size": board.size,
            "moves": " ".join(map(str, board.moves)),
            "result": "draw" if len(board.moves) >= LONGEST_GAME else result,
            "labels": labels,
        }

    def _take_detour(self, board: Board, labels: list[list[Any]]) -> None:
        aside, detour = board.copy(), list[Move]()
        move: Move | None = None
        for _ in range(self.rng.randint(1, LONGEST_DETOUR)):
            if move is None or self.rng.random() < 0.5:
                move = self._plausible_move(aside) or move
            if move is None or not aside.is_legal(move):
                return
            aside.push(move)
            detour.append(move)
            if aside.outcome():
                return
            move, score = self._label(aside, detour, labels)
            if abs(score or 0) > DECIDED:
                return

    def _plausible_move(self, board: Board) -> Point | None:
        position = State.of(self.guide.grid, board)
        is_forced = position.five_points(BLACK) or position.five_points(WHITE)
        if is_forced or not (surprises := self.guide.surprises(position)):
            return None
        chances = [math.exp(-surprise / TEMPERATURE) for surprise in surprises.values()]
        return position.grid.point(self.rng.choices(list(surprises), chances)[0])

    def _label(
        self, board: Board, detour: list[Move], labels: list[list[Any]]
    ) -> tuple[Move, int | None]:
        best, _, score = self.engine.ask(board)
        if score is not None and isinstance(best, Point):
            ply = len(board.moves) - len(detour)
            labels.append([ply, " ".join(map(str, detour)), str(best), score])
        return best, score


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("engine", help="the teacher's command line")
    parser.add_argument("output", type=Path)
    parser.add_argument("--rule", type=Rule, default=Rule.FREESTYLE)
    parser.add_argument("--size", type=int, default=15)
    parser.add_argument("--nodes", type=int, default=6000, help="the teacher's nodes a move")
    parser.add_argument("--positions", type=int, default=100_000)
    parser.add_argument("--balance", type=int, default=300, help="the most an opening may score")
    parser.add_argument("--pause", type=float, default=PAUSE, help="seconds before each command")
    parser.add_argument("--seed", type=int)
    args = parser.parse_args(argv)

    rng, labelled, started = random.Random(args.seed), 0, time.monotonic()
    spec = EngineSpec(args.engine, seconds=30, nodes=args.nodes, pause=args.pause)
    with EngineProcess(spec) as engine, args.output.open("a", buffering=1) as output:
        engine.new_game(args.rule, args.size)
        labeller = Labeller(
            engine, Evaluator(Grid(args.rule, args.size), shipped(args.rule)), rng, args.balance
        )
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
