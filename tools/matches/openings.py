"""Openings for matches and training. Run as a command, it prints balanced ones, one per line."""

import argparse
import random
from collections.abc import Iterator, Sequence
from pathlib import Path

from gomoku_core import Board, Point, Rule
from gomoku_core.cli.match.client import NO_SCORE, EngineError, EngineProcess, EngineSpec

MAX_UNSCORED = 20  # Consecutive replies with no score. A forced move normally has none.


def read_openings(path: Path, rule: Rule, size: int) -> list[Board]:
    boards = []
    for line in filter(str.strip, path.read_text().splitlines()):
        boards.append(board := Board(rule, size))
        for move in line.split():
            board.push(move)
    return boards or [Board(rule, size)]


def _nearby_point(
    rng: random.Random, board: Board, anchors: Sequence[Point], reach: int
) -> Point | None:
    """A random legal point within `reach` of one of `anchors`, if a few tries find one."""
    for _ in range(30):
        offset = rng.randint(-reach, reach), rng.randint(-reach, reach)
        if board.is_legal(point := rng.choice(anchors).step(offset)):
            return point
    return None


def random_opening(rng: random.Random, rule: Rule, size: int) -> Board:
    """Place two to eight stones in a loose cluster, near the centre half of the time."""
    board = Board(rule, size)
    margin = rng.choice((1, size // 2 - 2))
    stones = [Point(*(rng.randrange(margin, size - margin) for _ in range(2)))]
    board.push(stones[0])
    for _ in range(rng.randint(1, 7)):
        if point := _nearby_point(rng, board, stones, reach=rng.choice((1, 2, 2, 3, 5))):
            board.push(point)
            stones.append(point)
    return board


def balanced_openings(
    rng: random.Random, judge: EngineProcess, rule: Rule, size: int, balance: int
) -> Iterator[Board]:
    judge.new_game(rule, size)
    unscored = 0
    while unscored < MAX_UNSCORED:
        board = random_opening(rng, rule, size)
        score = judge.ask(board).score
        unscored = unscored + 1 if score is None else 0
        if score is not None and abs(score) <= balance:
            yield board
    raise EngineError(judge.spec, NO_SCORE)


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("judge", help="command line of an engine that prints its score")
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--rule", type=Rule, default=Rule.FREESTYLE)
    parser.add_argument("--size", type=int, default=15)
    parser.add_argument("--nodes", type=int, default=30_000, help="the judge's nodes per opening")
    parser.add_argument("--balance", type=int, default=100, help="the largest score to accept")
    parser.add_argument("--seed", type=int)
    args = parser.parse_args(argv)
    try:
        with EngineProcess(EngineSpec(args.judge, seconds=30, nodes=args.nodes)) as judge:
            rng = random.Random(args.seed)
            openings = balanced_openings(rng, judge, args.rule, args.size, args.balance)
            for _ in range(args.count):
                print(*next(openings).moves, flush=True)
    except EngineError as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
