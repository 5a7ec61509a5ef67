"""Measure what the page's pool gains: level 10 with several workers against level 10 with one.

Each worker gets the same nodes, and they take turns here, so the cores of this machine do not
matter. It leaves out the time that workers take to start and to pass their messages.
"""

import argparse
from pathlib import Path

from gomoku_core import Board, Color, Move, Rule
from gomoku_core.ai.engine import Engine, Limit
from gomoku_core.cli.match.statistics import Tally, elo
from gomoku_core.controller.jobs import GameLine
from gomoku_core.controller.modes.play.shared_search import SharedSearch
from gomoku_core.controller.tasks import work_on
from gomoku_core.rules import Opening
from gomoku_core.rules.board import EMPTY
from gomoku_core.steps import finish
from tools.matches.openings import read_openings

_MAX_MOVES = 120
_UNLIMITED_SECONDS = 1e6


def choose(engine: Engine, board: Board, workers: int, nodes: int, seed: int) -> Move:
    """Choose a move. One engine plays every worker, since a node-limited search keeps no table."""
    line = GameLine(board.rule, board.size, EMPTY, Opening.FREE, board.moves)
    search = SharedSearch(line, Limit(_UNLIMITED_SECONDS, nodes), seed)
    for _ in range(workers - 1):
        search.tasks.hand_in(work_on(engine, search.tasks.lend()))
    return finish(search.run(engine))


def score(engine: Engine, opening: Board, color: Color, workers: int, nodes: int) -> float:
    """Play a game in which `color` has the pool, and return its score."""
    board = opening.copy()
    while not board.outcome() and len(board.moves) < _MAX_MOVES:
        board.push(choose(engine, board, workers if board.turn is color else 1, nodes, seed=0))
    outcome = board.outcome()
    return float(outcome.winner is color) if outcome and outcome.winner else 0.5


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--openings", type=Path, required=True, help="a file of openings, each played twice"
    )
    parser.add_argument("--workers", type=int, choices=(2, 3, 4), default=4)
    parser.add_argument("--nodes", type=int, default=2000, help="per move, for each worker")
    args = parser.parse_args(argv)
    engine, pairs = Engine(), list[float]()
    for opening in read_openings(args.openings, Rule.FREESTYLE, 15):
        pairs.append(sum(score(engine, opening, c, args.workers, args.nodes) for c in Color) / 2)
        tally = Tally(pairs)
        low, high = tally.elo_interval()
        gain = f"Elo {elo(tally.score):+.0f} ({low:+.0f} to {high:+.0f})"
        print(f"{2 * len(pairs)} games, {tally.score:.1%}, {gain}", flush=True)


if __name__ == "__main__":
    main()
