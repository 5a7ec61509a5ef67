"""Check the coach against the solver: its hints in positions from games, and every puzzle."""

import argparse
import random
from collections import Counter
from collections.abc import Iterable, Iterator
from statistics import quantiles
from time import perf_counter

from gomoku_core import Board, GomokuError, Point, Rule, Termination
from gomoku_core.ai import shapes, solve
from gomoku_core.ai.engine import Engine
from gomoku_core.coach.hints import hint
from gomoku_core.coach.puzzles import Puzzle, PuzzleKind, listed
from gomoku_core.coach.shapes import made_by
from gomoku_core.coach.tries import Referee, referee_for
from gomoku_core.publish.posing import pose
from gomoku_core.steps import finish

SOLVER_SECONDS = 2
_POSITIONS_A_GAME = 4


def positions(count: int, seed: int) -> Iterator[Board]:
    """Positions from games of levels 2 to 8 under every rule, half from the last ten moves."""
    rng, engine = random.Random(seed), Engine()
    games = -(-count // _POSITIONS_A_GAME)
    for number in range(games):
        board = Board(list(Rule)[number * len(Rule) // games])
        levels = rng.choices(range(2, 9), k=2)
        while not board.outcome() and len(board.moves) < 70:
            board.push(engine.choose(board, levels[len(board.moves) % 2], rng.getrandbits(32), 60))
        plies = range(2, len(board.moves))
        chosen = rng.sample(plies[-10:], 2)
        chosen += rng.sample([ply for ply in plies if ply not in chosen], 2)
        for ply in sorted(chosen, reverse=True)[: count - number * _POSITIONS_A_GAME]:
            while len(board.moves) > ply:
                board.pop()
            yield board.copy()


def check_hints(boards: Iterable[Board]) -> Counter[str]:
    """A hint must stand up to the solver, unless it says that every move loses."""
    engine, counts, seconds = Engine(), Counter[str](), []
    for board in boards:
        began = perf_counter()
        found = finish(hint(engine, board))
        seconds.append(perf_counter() - began)
        assert found
        counts["positions"] += 1
        counts["called lost"] += found.is_lost
        if found.is_lost:
            others = engine.ranked_moves(board)[:8]
            if any(_answer(board, point) == "none" for point in others):
                _report(counts, "FAULT: called lost, though a move holds", board, found.point)
        elif _answer(board, found.point) == "win":
            _report(counts, "FAULT: refuted, and not called lost", board, found.point)
    _print_times("A hint", seconds)
    return counts


def check_puzzles(puzzles: Iterable[Puzzle], tries: int, seed: int) -> Counter[str]:
    """Follow each puzzle's hints, and at each step make other tries too."""
    engine, rng, counts, seconds = Engine(), random.Random(seed), Counter[str](), []
    for puzzle in puzzles:
        referee, board, status = referee_for(engine, puzzle), puzzle.board.copy(), "right"
        while status == "right" and (found := finish(referee.hint(board))):
            for point in _other_tries(engine, board, 0 if board.moves else tries, rng):
                began = perf_counter()
                ruling = finish(referee.judge(board, point))
                seconds.append(perf_counter() - began)
                counts[f"tries: {ruling.status}"] += 1
                is_right = ruling.status in ("right", "solved")
                if is_right and not does_task(referee, puzzle, board, point):
                    _report(counts, "FAULT: right, but outside the task", board, point, puzzle)
            status, _, reply = finish(referee.judge(board, found.point))
            if not does_task(referee, puzzle, board, found.point):
                status = "wrong"
            for point in (found.point, *reply):
                board.push(point)
        counts["puzzles"] += 1
        if status != "solved":
            _report(counts, "FAULT: not solved by its hints", board, None, puzzle)
    _print_times("A try", seconds)
    return counts


def check_answers(puzzles: Iterable[Puzzle]) -> Counter[str]:
    """Work out each puzzle's answers, as a worksheet does."""
    engine, counts, seconds = Engine(), Counter[str](), []
    for puzzle in puzzles:
        began = perf_counter()
        try:
            finish(pose(engine, puzzle, most_turns=1))
        except GomokuError:
            _report(counts, "FAULT: no answer", puzzle.board, None, puzzle)
        seconds.append(perf_counter() - began)
        counts["puzzles"] += 1
    _print_times("A puzzle", seconds)
    return counts


def _other_tries(engine: Engine, board: Board, count: int, rng: random.Random) -> set[Point]:
    """The most natural moves, every four, a corner, and a point anywhere."""
    legal = engine.ranked_moves(board)
    fours = (point for point in legal if _strongest(board, point) >= shapes.FOUR)
    return {*legal[: max(count, 2)], *fours, max(legal), rng.choice(legal)}


def does_task(referee: Referee, puzzle: Puzzle, start: Board, point: Point) -> bool:
    """Whether playing `point`, and then following the hints, completes the puzzle's task."""
    board, attacker = start.copy(), puzzle.board.turn
    if puzzle.kind is PuzzleKind.DEFENCE:
        return _answer(board, point) != "win"
    while True:
        is_four = _strongest(board, point) >= shapes.FOUR
        if not is_four and puzzle.kind is PuzzleKind.FOURS:
            return False
        if not made_by(board, point, attacker) and not made_by(board, point, attacker.opponent):
            return False
        status, phrase, reply = finish(referee.judge(board, point))
        board.push(point)
        if status != "right":
            break
        board.push(reply[0])
        if not (found := finish(referee.hint(board))):
            return False
        point = found.point
    is_in_time = (len(board.moves) + 1) // 2 <= puzzle.moves
    if phrase.point:
        board.push(phrase.point, strict=False)
    outcome = board.outcome()
    is_trap = bool(outcome and outcome.termination is Termination.FORBIDDEN_MOVE)
    is_won = outcome is not None and outcome.winner is attacker
    return is_won and is_in_time and (is_trap or puzzle.kind is not PuzzleKind.TRAP)


def _strongest(board: Board, point: Point) -> int:
    return max((each.shape for each in made_by(board, point, board.turn)), default=0)


def _answer(board: Board, point: Point) -> str:
    return solve(board.after(point), "vct", SOLVER_SECONDS).status


def _report(
    counts: Counter[str],
    fault: str,
    board: Board,
    point: Point | None,
    puzzle: Puzzle | None = None,
) -> None:
    counts[fault] += 1
    print(fault, puzzle.link() if puzzle else board.rule, *board.moves, "|", point, flush=True)


def _print_times(what: str, seconds: list[float]) -> None:
    if len(seconds) > 1:
        cuts = quantiles(seconds, n=20, method="inclusive")
        print(f"{what}: median {cuts[9]:.2f} s, 95% {cuts[18]:.2f} s, worst {max(seconds):.1f} s")


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["hints", "puzzles", "answers"])
    parser.add_argument("--count", type=int, help="of positions (500), or of puzzles (all)")
    parser.add_argument("--tries", type=int, default=6, help="natural first moves a puzzle")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args(argv)
    if args.what == "hints":
        counts = check_hints(positions(args.count or 500, args.seed))
    else:
        links = random.Random(args.seed).sample(list(listed()), args.count or len(listed()))
        puzzles = map(Puzzle.from_link, links)
        if args.what == "answers":
            counts = check_answers(puzzles)
        else:
            counts = check_puzzles(puzzles, args.tries, args.seed)
    print(dict(sorted(counts.items())))
    return int(any(name.startswith("FAULT") for name in counts))


if __name__ == "__main__":
    raise SystemExit(main())
