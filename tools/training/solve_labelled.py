"""Count how many positions that a teacher scored as won the solver can prove, one per game."""

import argparse
import json
import random
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from gomoku_core import Board
from gomoku_core.ai import solve
from gomoku_core.cli.match.client import MATE


def won_positions(path: Path, shortest: int, longest: int) -> Iterator[Board]:
    rng = random.Random(0)
    for game in map(json.loads, path.read_text().splitlines()):
        wins = [
            ply
            for ply, detour, _, score, *_ in game["labels"]
            if not detour and shortest <= MATE - score <= longest
        ]
        if wins:
            board = Board(game["rule"], game["size"])
            for move in game["moves"].split()[: rng.choice(wins)]:
                board.push(move)
            yield board


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=Path, help="a file from tools.training.label")
    parser.add_argument(
        "--plies", type=int, nargs=2, default=[9, 17], help="the shortest and longest win to try"
    )
    parser.add_argument("--seconds", type=float, default=2)
    parser.add_argument("--count", type=int, default=300)
    args = parser.parse_args()
    boards = islice(won_positions(args.games, *args.plies), args.count)
    print(dict(Counter(solve(board, "vct", args.seconds).status for board in boards)))


if __name__ == "__main__":
    main()
