"""Measure what knowing Omok is worth: level 10 against itself playing by the standard rule.

When the second player's choice is forbidden, it plays its best legal move instead.
"""

import argparse
from collections import Counter
from random import Random

from gomoku_core import Board, Color, Point, Rule
from gomoku_core.ai.engine import Engine, Limit
from gomoku_core.rules import PASS, Move
from gomoku_core.steps import finish

_LEVEL, _SIZE, _OPENING_STONES = 10, 15, 3


def standard_move(engine: Engine, board: Board, limit: Limit, seed: int) -> Move:
    """Choose a move that is legal on `board`, thinking as if the rule were standard."""
    standard = Board(Rule.STANDARD, board.size)
    for move in board.moves:
        standard.push(move)
    move = finish(engine.play(standard, limit, _LEVEL, seed))
    if board.is_legal(move):
        return move
    if not (legal := board.legal_points()):
        return PASS
    return finish(engine.analyse(standard, limit, among=legal)).variations[0].line[0]


def play_game(opening: list[Point], color: Color, limit: Limit, rng: Random) -> float:
    """Return the score of the player who knows the rule, and who has `color`."""
    board, knowing, unknowing = Board(Rule.OMOK, _SIZE), Engine(), Engine()
    for point in opening:
        board.push(point)
    while not (outcome := board.outcome()):
        seed = rng.getrandbits(32)
        if board.turn is color:
            board.push(finish(knowing.play(board, limit, _LEVEL, seed)))
        else:
            board.push(standard_move(unknowing, board, limit, seed))
    return 0.5 if outcome.winner is None else float(outcome.winner is color)


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="each opening is played twice")
    parser.add_argument("--nodes", type=int, default=2000, help="for each move")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args(argv)
    rng, scores, limit = Random(args.seed), Counter[float](), Limit(nodes=args.nodes)
    span = range(_SIZE // 2 - 2, _SIZE // 2 + 3)
    centre = [Point(column, row) for column in span for row in span]
    for number in range(args.games):
        if number % 2 == 0:
            opening = rng.sample(centre, _OPENING_STONES)
        scores[play_game(opening, Color.WHITE if number % 2 else Color.BLACK, limit, rng)] += 1
        share = (scores[1] + scores[0.5] / 2) / (number + 1)
        print(f"Knowing Omok: +{scores[1]} ={scores[0.5]} -{scores[0]}, {share:.1%}", flush=True)


if __name__ == "__main__":
    main()
