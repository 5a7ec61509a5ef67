"""Finds the best few lines of a position by iterative deepening."""

from collections.abc import Callable, Generator, Iterator
from typing import NamedTuple

from gomoku_core.ai.evaluation import Evaluator
from gomoku_core.ai.fours import VcfSearch
from gomoku_core.ai.levels import Skill
from gomoku_core.ai.proof_search import ProofSearch
from gomoku_core.ai.proofs import last_moves, line_of_fours
from gomoku_core.ai.root_search import DEPTHS_TO_CONFIRM, Choice, Option, RootSearch
from gomoku_core.ai.scores import WIN, WON, counted_from
from gomoku_core.ai.state import NO_CELL, State
from gomoku_core.ai.thoughts import Note, ignore_thought
from gomoku_core.ai.threats import blocks, cells_in, threats
from gomoku_core.rules import Point

_MAX_UNPROVED_LINE = 12
_NODES_TO_CONFIRM = 200


class Variation(NamedTuple):
    score: int
    """The score for the side to move, as in `Progress`."""

    line: tuple[Point, ...]

    is_proved: bool = False
    """Whether `line` is a proved win for the side that `score` favours."""


class Analysis(NamedTuple):
    depth: int

    variations: list[Variation]
    """The lines, best first. The list is empty if there is no move to search."""


def deepen(
    evaluator: Evaluator, root: State, moves: list[Option], count: int
) -> Iterator[Analysis | None]:
    """Yield the best `count` of `moves` after each depth, and None at the pauses in between."""
    if not moves or root.five_points(root.side):
        yield Analysis(
            0, [Variation(WIN - 1, (root.grid.point(cell),), True) for cell, *_ in moves]
        )
        return
    ranked, decided = list[Choice](), 0
    for depth in range(1, Skill().depth):
        yield from _rank(evaluator, root, moves, count, ranked, depth)
        variations = []
        for choice in ranked:
            variations.append((yield from _variation(evaluator, root, choice)))
        yield Analysis(depth, variations)
        decided = decided + 1 if all(abs(choice.score) > WON for choice in ranked) else 0
        if decided > DEPTHS_TO_CONFIRM:
            return


def best_move_reporter(
    evaluator: Evaluator, root: State, search: RootSearch, note: Note
) -> Callable[[], Choice]:
    """Return a function that gives the best move so far, and reports each change to `note`."""
    told = None

    def best() -> Choice:
        nonlocal told
        cell, score, depth = choice = search.best
        if note is not ignore_thought and depth and told != (search.depth, cell):
            told = search.depth, cell
            scores = {each: min(most, score) for each, most in search.scores.items()}
            line = [cell, *_expected_play(evaluator, root.after(cell))]
            note("search", scores | {cell: score}, line, depth)
        return choice

    return best


def _run(search: ProofSearch, root: State, nodes: int) -> Generator[None, None, list[int]]:
    for spent in search.run(root):
        nodes -= spent
        if nodes <= 0:
            break
        yield
    return search.winning_line(root)


def _rank(
    evaluator: Evaluator,
    root: State,
    moves: list[Option],
    count: int,
    ranked: list[Choice],
    depth: int,
) -> Iterator[None]:
    """Update `ranked` to `depth`: find the best move, then the best of the rest, and so on."""
    found: dict[int, Choice] = {}
    while len(found) < min(count, len(moves)):
        search = RootSearch(evaluator, root, [move for move in moves if move.cell not in found])
        if earlier := next((choice for choice in ranked if choice.cell not in found), None):
            search.resume(earlier._replace(depth=depth - 1))
        yield from search.run(depth)
        found[search.best.cell] = search.best
    ranked[:] = sorted(found.values(), key=lambda choice: -choice.score)


def _variation(
    evaluator: Evaluator, root: State, choice: Choice
) -> Generator[None, None, Variation]:
    child, proof = root.after(choice.cell), []
    if abs(choice.score) > WON:
        prover = evaluator.provers[root.side if choice.score > 0 else child.side]
        proof = yield from _run(prover, child, _NODES_TO_CONFIRM)
    line = [choice.cell, *(proof or _expected_play(evaluator, child))]
    points = tuple(map(root.grid.point, line))
    return Variation(counted_from(root.stone_count(), choice.score), points, bool(proof))


def _expected_play(evaluator: Evaluator, position: State) -> list[int]:
    line: list[int] = []
    while len(line) < _MAX_UNPROVED_LINE:
        side, entry = position.side, evaluator.table.get(position.key)
        if own_fives := position.five_points(side):
            return [*line, next(cells_in(own_fives))]
        if their_fives := position.five_points(1 - side):
            if not (cells := blocks(position, their_fives)):
                return line + last_moves(position)
            line.append(cells[0])
        elif (vcf := VcfSearch(position.grid)).plies_to_win(position, threats(position, side)):
            return line + line_of_fours(position, vcf.winning_moves)
        elif entry and entry.best != NO_CELL:
            line.append(entry.best)
        else:
            break
        position = position.after(line[-1])
    return line
