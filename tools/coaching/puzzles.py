"""Mine puzzles from games between the levels, and append them to the shipped set.

Each is proved, none is a rotation or reflection of another, and a game gives one at most.
"""

import argparse
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from random import Random

from gomoku_core import Board, Point, Rule
from gomoku_core.ai.engine import Engine, Proof
from gomoku_core.ai.shapes import THREE
from gomoku_core.coach.phrases import Group, Line, moves_to_win
from gomoku_core.coach.puzzles import SHIPPED, Puzzle, PuzzleKind
from gomoku_core.coach.reasons import threats_against
from gomoku_core.coach.shapes import made_by
from gomoku_core.coach.tagging import themes_of_win
from gomoku_core.coach.themes import Theme
from gomoku_core.rules.points import DIRECTIONS
from gomoku_core.rules.symmetry import images
from gomoku_core.steps import finish
from tools.coaching import puzzle_quality as quality
from tools.coaching.puzzle_rating import estimate

Grade = tuple[Rule, PuzzleKind, int]

# For each rule and kind: how many of one move, of two, and so on.
_COUNTS = {
    Rule.FREESTYLE: {
        PuzzleKind.FOURS: (120, 200, 200, 130, 40, 5),
        PuzzleKind.THREATS: (0, 0, 130, 150, 100, 40, 5),
        PuzzleKind.DEFENCE: (50, 130, 90, 35, 5),
    },
    Rule.STANDARD: {
        PuzzleKind.FOURS: (15, 30, 35, 20),
        PuzzleKind.THREATS: (0, 0, 15, 20, 10),
        PuzzleKind.DEFENCE: (0, 25, 5),
    },
    Rule.RENJU: {
        PuzzleKind.FOURS: (20, 50, 70, 50, 25, 5),
        PuzzleKind.THREATS: (0, 0, 20, 55, 40, 20, 5),
        PuzzleKind.DEFENCE: (10, 50, 25, 5),
        PuzzleKind.TRAP: (25, 30, 20),
    },
}
WANTED: Counter[Grade] = Counter(
    {
        (rule, kind, moves): count
        for rule, kinds in _COUNTS.items()
        for kind, counts in kinds.items()
        for moves, count in enumerate(counts, start=1)
    }
)
MIN_STONES, FEW_STONES = 5, 14
"""Most freestyle puzzles of one or two moves have few, for beginners."""

MIN_PER_THEME = 60

_BRANCHES = 4
_LOOK_NODES = 400
_CANDIDATES_A_GAME = 4


def grade(puzzle: Puzzle) -> Grade:
    return puzzle.board.rule, puzzle.kind, puzzle.moves


def row(engine: Engine, puzzle: Puzzle) -> list[str]:
    """The puzzle's line in the file. A poor puzzle has only its link."""
    themes = quality.themes_if_good(engine, puzzle)
    return [puzzle.link(), *([str(estimate(engine, puzzle)), *themes] if themes else [])]


def retagged(engine: Engine, old: list[str]) -> list[str]:
    """A line of the file with its side themes added. It is much quicker than `row`."""
    if not (themes := list(map(Theme, old[2:]))):
        return old
    return [*old[:2], *quality.with_side_themes(engine, Puzzle.from_link(old[0]), themes)]


def game(engine: Engine, rule: Rule, moves: int, rng: Random) -> Board:
    """A game between levels that are likely to miss a win of that length, rotated at random."""
    board, lowest = Board(rule), min(moves, 4)
    levels = rng.choices(range(lowest, lowest + 3), k=2)
    while not board.outcome() and len(board.moves) <= quality.MAX_STONES:
        level = levels[len(board.moves) % 2] if len(board.moves) > 3 else 1
        board.push(engine.choose(board, level, rng.getrandbits(32), 60))
    turned, way = Board(rule), rng.randrange(8)
    for point in board.stones:
        turned.push(images(point, board.size)[way])
    return turned


def candidates(engine: Engine, played: Board, kind: PuzzleKind) -> Iterator[Puzzle]:
    """Unchecked puzzles from a game's end backwards: wins, or threats to be stopped."""
    is_defence, quiet = kind is PuzzleKind.DEFENCE, 0
    while len(played.moves) > MIN_STONES and (is_defence or quiet < 4):
        played.pop()
        board, quiet = Board(played.rule, played.size, played.position()), quiet + 1
        if not quality.looks_played(board):
            continue
        if is_defence:
            theirs = quality.with_turn(board, board.turn.opponent)
            if threat := finish(engine.proof(theirs, theirs.turn, plies=9).run(_LOOK_NODES)).line:
                yield Puzzle(kind, board, moves_to_win(threat))
        elif finish(engine.proof(board, board.turn).run(_LOOK_NODES)).line:
            quiet = 0
            if not any(each.kind == "four" for each in threats_against(board)):
                yield _attack(engine, board)


def _attack(engine: Engine, board: Board) -> Puzzle:
    moves = moves_to_win(line := quality.shortest_win(engine, board))
    if len(line) % 2 == 0:
        return Puzzle(PuzzleKind.TRAP, board, moves)
    by_fours = finish(engine.proof(board, board.turn, "vcf", len(line)).run(_LOOK_NODES)).line
    return Puzzle(PuzzleKind.FOURS if by_fours else PuzzleKind.THREATS, board, moves)


def mine(rows: list[list[str]], rules: list[Rule], games: int, seed: int) -> Iterator[list[str]]:
    """Yield new lines for the file, until with `rows` it has the counts in `WANTED`."""
    known = [Puzzle.from_link(link) for link, *_ in rows]
    wanted = Counter({each: count for each, count in WANTED.items() if each[0] in rules})
    wanted -= Counter(grade(puzzle) for puzzle, each in zip(known, rows, strict=True) if each[1:])
    seen, engine, rng = {quality.identity(puzzle.board) for puzzle in known}, Engine(), Random(seed)
    for _ in range(games):
        if not wanted.total():
            return
        [(rule, kind, moves)] = rng.choices(list(wanted), list(wanted.values()))
        most_stones = FEW_STONES if rng.random() < 0.6 else quality.MAX_STONES
        found = [
            puzzle
            for puzzle in candidates(engine, game(engine, rule, moves, rng), kind)
            if wanted[grade(puzzle)] and quality.identity(puzzle.board) not in seen
            if puzzle.moves > 2 or rule is not Rule.FREESTYLE or _has_few(puzzle, most_stones)
        ]
        # The kinds that are furthest short of their count come first, then the sparsest boards.
        found.sort(
            key=lambda each: (-wanted[grade(each)] / WANTED[grade(each)], len(each.board.stones))
        )
        for puzzle in found[:_CANDIDATES_A_GAME]:
            if (new := row(engine, puzzle))[1:]:
                wanted[grade(puzzle)] -= 1
                seen.add(quality.identity(puzzle.board))
                yield new
                break


def mine_themes(rows: list[list[str]], games: int, seed: int) -> Iterator[list[str]]:
    """Yield new lines for the themes in `_SEARCHES`, until each has `MIN_PER_THEME` puzzles."""
    counts = Counter(theme for row in rows for theme in row[2:])
    seen = {quality.identity(Puzzle.from_link(link).board) for link, *_ in rows}
    engine, rng = Engine(), Random(seed)
    for _ in range(games):
        if not (thin := [theme for theme in _SEARCHES if counts[theme] < MIN_PER_THEME]):
            return
        played = game(engine, Rule.FREESTYLE, rng.choice((2, 3)), rng)
        found = ((theme, each) for theme in thin for each in _SEARCHES[theme](engine, played))
        fresh = (each for each in found if quality.identity(each[1].board) not in seen)
        for theme, puzzle in islice(fresh, _CANDIDATES_A_GAME):
            if theme in (themes := quality.themes_if_good(engine, puzzle)):
                counts.update(themes)
                seen.add(quality.identity(puzzle.board))
                yield [puzzle.link(), str(estimate(engine, puzzle)), *themes]
                break


def _branches(played: Board, moves: Callable[[Board], Iterable[Point]]) -> Iterator[Board]:
    """The positions that follow each of `moves` at each turn of a game, the earliest first."""
    board = Board(played.rule)
    for move in played.moves[: quality.MAX_STONES - 1]:
        for point in moves(board) if len(board.moves) > MIN_STONES else ():
            after = board.after(point)
            if not after.outcome() and quality.looks_played(after):
                yield Board(after.rule, after.size, after.position())
        board.push(move)


def _threes_across_a_four(engine: Engine, board: Board) -> Iterator[Point]:
    """The natural moves that make a three, in whose line the other side can make a four."""
    passed = quality.with_turn(board, board.turn.opponent)
    if fours := {point for point, _ in quality.blocked_fours(engine, passed)}:
        for point in engine.ranked_moves(board)[: 5 * _BRANCHES]:
            threes = (
                each.stones for each in made_by(board, point, board.turn) if each.shape == THREE
            )
            if any(_crosses(three, fours - {point}) for three in threes):
                yield point


def _crosses(three: Group, points: set[Point]) -> bool:
    lines = ({three[0].step(way, n) for n in range(-4, 5)} for way in DIRECTIONS)
    return any(line >= set(three) and line & points for line in lines)


def _counter_fours(engine: Engine, played: Board) -> Iterator[Puzzle]:
    """Defences in which a four ends the threat, and the most natural quiet moves lose."""

    def their_win(proof: Proof) -> Line:
        return finish(proof.run(_LOOK_NODES)).line

    for board in _branches(played, partial(_threes_across_a_four, engine)):
        if {threat.kind for threat in threats_against(board)} != {"three"}:
            continue
        ended = (
            each for _, each in quality.blocked_fours(engine, board) if not threats_against(each)
        )
        if all(their_win(engine.threat(each)) for each in ended):
            continue
        quiet = (board.after(point) for point in engine.ranked_moves(board)[:3])
        if all(their_win(engine.proof(after, after.turn)) for after in quiet):
            yield Puzzle(PuzzleKind.DEFENCE, board, 2)


def _double_fours(engine: Engine, played: Board) -> Iterator[Puzzle]:
    """Wins by fours that end in a double four."""
    for board in _branches(played, lambda each: engine.ranked_moves(each)[:_BRANCHES]):
        line = finish(engine.proof(board, board.turn, "vcf", 7).run(_LOOK_NODES)).line
        is_free = line and not any(each.kind == "four" for each in threats_against(board))
        if is_free and Theme.DOUBLE_FOUR in themes_of_win(board, line):
            yield Puzzle(PuzzleKind.FOURS, board, moves_to_win(line))


_SEARCHES = {Theme.COUNTER_FOUR: _counter_fours, Theme.DOUBLE_FOUR: _double_fours}
"""The themes that games seldom reach by themselves, each with a search that aims at it."""


def _has_few(puzzle: Puzzle, most_stones: int) -> bool:
    return len(puzzle.board.stones) <= most_stones


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--output", type=Path, default=SHIPPED)
    parser.add_argument("--rules", type=Rule, nargs="+", default=list(_COUNTS))
    parser.add_argument("--games", type=int, default=100_000, help="at most")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--recheck", action="store_true", help="first list and rate all anew")
    parser.add_argument("--retag", action="store_true", help="first add the side themes anew")
    parser.add_argument("--themes", action="store_true", help="mine only for the thin themes")
    args = parser.parse_args(argv)
    args.output.touch()
    rows = [line.split() for line in args.output.read_text().splitlines()]
    if args.recheck or args.retag:
        engine = Engine()
        rows = [
            row(engine, Puzzle.from_link(each[0])) if args.recheck else retagged(engine, each)
            for each in rows
        ]
        args.output.write_text("".join(" ".join(each) + "\n" for each in rows), newline="\n")
    with args.output.open("a", buffering=1, newline="\n") as output:
        for new in () if args.themes else mine(rows, args.rules, args.games, args.seed):
            rows.append(new)
            print(*new, file=output)
        for new in mine_themes(rows, args.games, args.seed) if Rule.FREESTYLE in args.rules else ():
            print(*new, file=output)


if __name__ == "__main__":
    main()
