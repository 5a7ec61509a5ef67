"""Mine puzzles from the games of a match, and append them to the shipped set.

Each is proved, none is a rotation or a mirror image of another, and a run takes one from a game.
"""

import argparse
import random
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from gomoku_core import Board, Color, Point
from gomoku_core.ai.engine import Engine, Limit
from gomoku_core.ai.solver import solve
from gomoku_core.coach.judge import Judge
from gomoku_core.coach.phrases import moves_to_win
from gomoku_core.coach.puzzles import SHIPPED, Puzzle, PuzzleKind
from gomoku_core.coach.shapes import threats
from gomoku_core.coach.tries import Attack, Defence
from gomoku_core.rules.symmetry import Pattern, pattern
from gomoku_core.steps import finish
from tools.matches.journal import finished_games

Grade = tuple[PuzzleKind, int]

WANTED: Counter[Grade] = Counter(
    {(PuzzleKind.FOURS, moves): count for moves, count in enumerate((18, 26, 26, 18, 14, 8, 8), 2)}
    | {
        (PuzzleKind.THREATS, moves): count
        for moves, count in enumerate((10, 26, 30, 24, 18, 12), 3)
    }
    | {(PuzzleKind.DEFENCE, moves): count for moves, count in enumerate((12, 14, 11, 9, 10), 2)}
    | {(PuzzleKind.TRAP, moves): count for moves, count in enumerate((16, 9, 6, 3), 2)}
)
MOST_STONES = 60
RIVALS, MOST_OTHER_WINS = 4, 1
DEFENCE_NODES, DEFENCES_TO_WEIGH = 2000, 6

# Well below what the page may spend, so that it always finds the proof again.
PROOF_NODES = 3000


def identity(board: Board) -> Pattern:
    """The same with the colours exchanged, too."""
    to_move = board.turn
    own = {
        at: Color.BLACK if color is to_move else Color.WHITE for at, color in board.stones.items()
    }
    return pattern(own, board.size)


def attack(
    engine: Engine, board: Board, line: tuple[Point, ...], wanted: Counter[Grade]
) -> Puzzle | None:
    moves, ends_on_a_foul = moves_to_win(line), len(line) % 2 == 0
    kinds = [PuzzleKind.TRAP] if ends_on_a_foul else [PuzzleKind.FOURS, PuzzleKind.THREATS]
    if not any(wanted[kind, moves] for kind in kinds) or not is_sharp(engine, board, line[0]):
        return None
    by_fours = solve(board, "vcf", seconds=1).status
    if by_fours == "unknown":
        return None
    puzzle = Puzzle(kinds[0] if by_fours == "win" else kinds[-1], board, moves)
    return puzzle if finish(Attack(engine, puzzle).hint(board)) else None


def is_sharp(engine: Engine, board: Board, solution: Point) -> bool:
    """A position that any threat wins is no puzzle."""
    others = finish(engine.analyse(board, Limit(nodes=600), RIVALS, without=[solution])).variations
    rivals = (board.after(other.line[0]) for other in others)
    proofs = (engine.proof(rival, board.turn) for rival in rivals)
    winners = (proof for proof in proofs if finish(proof.run(PROOF_NODES // 3)).line)
    return len(list(islice(winners, MOST_OTHER_WINS + 1))) <= MOST_OTHER_WINS


def defence(engine: Engine, won: Board, moves: int) -> Puzzle | None:
    """Give the loser the move. Of the most natural ones a few hold, and the others lose."""
    board = Board(won.rule, won.size, won.position()._replace(turn=won.turn.opponent))
    if _win(engine, board):
        return None
    best = finish(engine.analyse(board, Limit(nodes=DEFENCE_NODES), DEFENCES_TO_WEIGH)).variations
    safe = [each.line[0] for each in best if not _win(engine, board.after(each.line[0]))]
    if not 1 <= len(safe) <= len(best) // 2:
        return None
    statuses = set()
    for point in safe:
        statuses.add(finish(Defence(engine).judge(board, point)).status)
        if "undecided" in statuses:
            return None
    return Puzzle(PuzzleKind.DEFENCE, board, moves) if "solved" in statuses else None


def _win(engine: Engine, board: Board) -> tuple[Point, ...]:
    return finish(Judge(engine, board).win(PROOF_NODES)).line


def wins(engine: Engine, game: Board) -> Iterator[tuple[Board, tuple[Point, ...]]]:
    """Proved wins, from the end of the game back to where nobody has had one for a while."""
    quiet = 0
    while len(game.moves) > 8 and quiet < 5:
        game.pop()
        board = Board(game.rule, game.size, game.position())
        if len(board.stones) > MOST_STONES or any(each.kind == "four" for each in threats(board)):
            continue
        line = _win(engine, board)
        quiet = 0 if line else quiet + 1
        if moves_to_win(line) > 1:
            yield board, line


def candidates(engine: Engine, game: Board, wanted: Counter[Grade]) -> Iterator[Puzzle | None]:
    """The rarest kinds first, and the longest wins."""
    found = sorted(wins(engine, game), key=lambda win: -len(win[1]))
    yield from (attack(engine, board, line, wanted) for board, line in found if len(line) % 2 == 0)
    for board, line in found:
        if wanted[PuzzleKind.DEFENCE, moves_to_win(line)]:
            yield defence(engine, board, moves_to_win(line))
    yield from (attack(engine, board, line, wanted) for board, line in found if len(line) % 2)


def mine(games: list[Board], known: list[Puzzle]) -> Iterator[Puzzle]:
    wanted = WANTED - Counter((puzzle.kind, puzzle.moves) for puzzle in known)
    seen, engine = {identity(puzzle.board) for puzzle in known}, Engine()
    for game in games:
        if not wanted.total():
            return
        for puzzle in filter(None, candidates(engine, game, wanted)):
            if wanted[puzzle.kind, puzzle.moves] and identity(puzzle.board) not in seen:
                wanted[puzzle.kind, puzzle.moves] -= 1
                seen.add(identity(puzzle.board))
                yield puzzle
                break


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("journals", type=Path, nargs="+", help="files of tools.matches")
    parser.add_argument("--output", type=Path, default=SHIPPED)
    args = parser.parse_args(argv)
    games = [game for game in finished_games(args.journals) if game.outcome()]
    random.Random(0).shuffle(games)
    with args.output.open("a+", buffering=1, newline="\n") as output:
        output.seek(0)
        known = list(map(Puzzle.from_link, output.read().split()))
        for puzzle in mine(games, known):
            print(puzzle.link(), file=output)
            print(puzzle.kind, puzzle.moves, flush=True)


if __name__ == "__main__":
    main()
