"""Check what the coach says after games between low levels, and measure how long it takes.

Each win or loss that a recap or a hint speaks of is replayed against every defence, under the
reference rules.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from random import Random
from statistics import quantiles
from time import process_time

from gomoku_core import Board, Color, Point, Rule
from gomoku_core.ai.engine import Engine
from gomoku_core.coach.hints import hint
from gomoku_core.coach.recap import Recap, Recapper
from gomoku_core.game.seats import RATINGS
from gomoku_core.learn.reach import reach_at
from gomoku_core.messages import word
from gomoku_core.rules.points import DIRECTIONS, Direction
from gomoku_core.steps import finish
from tools.coaching.reference import ProofTooLargeError, WinCheck, five_points

FAULT, TOO_LARGE = "FAULTS", "too large to replay"

_LEVELS = range(1, 5)
_GAMES_PER_HINT = 5
_CARELESS = 0.1
"""The share of level 1's moves that go to any point near the stones, as a beginner's do."""

_FOURS_AND_THREES = {
    "open_four": (2, 0),
    "double_four": (2, 0),
    "four_three": (1, 1),
    "double_three": (0, 2),
}
"""At least how many ways to make five, and how many open threes, a move of each shape leaves."""


def games(engine: Engine, count: int, seed: int) -> Iterator[tuple[Board, dict[Color, int]]]:
    """Finished games under each rule in turn, with each side's level."""
    rng, rules = Random(seed), list(Rule)
    for number in range(count):
        board = Board(rules[number * len(rules) // count])
        levels = {color: rng.choice(_LEVELS) for color in Color}
        while not board.outcome():
            level = levels[board.turn]
            if level == 1 and board.stones and rng.random() < _CARELESS:
                board.push(rng.choice(engine.ranked_moves(board)[:20]))
            else:
                board.push(engine.choose(board, level, rng.getrandbits(32), 60))
        yield board, levels


def fault_in(engine: Engine, end: Board, recap: Recap) -> str | None:
    """What is false in the recap of the game that ended with `end`, if anything."""
    before, (code, color, point, _, groups) = end.copy(), recap.phrase
    while len(before.moves) >= recap.number:
        played = before.pop()
    kind, _, shape = code.removeprefix("recap.").partition(".")
    if before.turn is not color:
        return "it is the other side's move"
    if kind == "unclear" or not point:
        return None
    if kind == "foul":
        return None if (foul := before.foul(point)) and foul.kind == shape else "no such foul"
    if (point == played) != (kind == "best"):
        return "the wrong point"
    if shape.startswith("block"):
        return (
            "the five is still there" if five_points(before.after(point), color.opponent) else None
        )
    board = before if kind in ("missed", "best") else before.after(played)
    owner = color if kind == "forced" else board.turn
    if any(board.stones.get(at) is not owner for group in groups for at in group):
        return "a marked stone is not the attacker's"
    if kind == "forced" and not five_points(board, color):
        return "the move made no four"
    if not _makes(board, point, shape):
        return "the move does not make that shape"
    return None if WinCheck(engine, board.turn).wins_with(board, point) else "the win is not proved"


def hint_verdict(engine: Engine, end: Board, rng: Random) -> str:
    """Check the hint in one of the game's last positions, if it speaks of a win or a loss."""
    board = end.copy()
    for _ in range(rng.randint(1, min(8, len(board.moves)))):
        board.pop()
    found = finish(hint(engine, board))
    if found and found.is_lost:
        is_true = WinCheck(engine, board.turn.opponent).wins_against_all(board)
        return "hints: a loss, confirmed" if is_true else FAULT
    if found and found.idea.code in ("idea.win", "idea.five"):
        is_true = WinCheck(engine, board.turn).wins_with(board, found.point)
        return "hints: a win, confirmed" if is_true else FAULT
    return "hints: no claim"


def _makes(board: Board, point: Point, shape: str) -> bool:
    after, color = board.after(point), board.turn
    if shape == "five":
        return point in five_points(board, color)
    fives, threes = _FOURS_AND_THREES.get(shape, (0, 0))
    return (
        len(five_points(after, color)) >= fives
        and sum(_is_three(after, point, way) for way in DIRECTIONS if threes) >= threes
    )


def _is_three(board: Board, point: Point, way: Direction) -> bool:
    """Whether one more stone in that line would leave two ways to make five in it."""
    color = board.stones[point]
    line = [at for n in range(-5, 6) if (at := point.step(way, n)).is_on_board(board.size)]
    again = Board(board.rule, board.size, board.position()._replace(turn=color))
    return not five_points(again, color, line) and any(
        len(five_points(again.after(at), color, line)) > 1 for at in line if again.is_legal(at)
    )


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--show", action="store_true", help="print each sentence, with its game")
    parser.add_argument("--no-check", action="store_true", help="only measure")
    args = parser.parse_args(argv)
    engine, counts, nodes, seconds = Engine(), Counter[str](), [], []
    for board, levels in games(engine, args.games, args.seed):
        winner = outcome.winner if (outcome := board.outcome()) else None
        counts["games"] += 1
        if counts["games"] % _GAMES_PER_HINT == 0 and not args.no_check:
            try:
                verdict = hint_verdict(engine, board, Random(counts["games"]))
            except ProofTooLargeError:
                verdict = f"hints: {TOO_LARGE}"
            counts[verdict] += 1
            if verdict == FAULT:
                print("a false hint |", board.rule, *board.moves, flush=True)
        for color in Color if winner else ():
            recapper, began = Recapper(engine, board, color), process_time()
            reach = reach_at(RATINGS[levels[color]])
            recap = finish(
                recapper.best_move() if color is winner else recapper.simplest_error(reach)
            )
            seconds.append(process_time() - began)
            nodes.append(recapper.nodes)
            counts[recap.phrase.code if recap else "nothing said"] += 1
            if not recap:
                continue
            try:
                fault = None if args.no_check else fault_in(engine, board, recap)
                counts[FAULT] += bool(fault)
            except ProofTooLargeError:
                fault = TOO_LARGE
                counts[TOO_LARGE] += 1
            if fault or args.show:
                code, _, point, *_ = recap.phrase
                said = word(code, "en", color=color, point=point, number=recap.number)
                print(fault or "", said, "|", board.rule, *board.moves, flush=True)
    for name, count in sorted(counts.items()):
        print(f"{count:5} {name}")
    for unit, values in (("nodes", nodes), ("ms of CPU", [1000 * each for each in seconds])):
        cuts = quantiles(values, n=20, method="inclusive")
        print(
            f"A recap, in {unit}: median {cuts[9]:.0f}, 95% {cuts[18]:.0f}, worst {max(values):.0f}"
        )
    return int(counts[FAULT] > 0)


if __name__ == "__main__":
    raise SystemExit(main())
