"""Analysis of one position: its best lines, its defences and its most balanced moves."""

from collections.abc import Iterable, Iterator
from time import monotonic
from typing import Final, NamedTuple, TypeVar

from gomoku_core.ai import book as opening_book
from gomoku_core.ai.engine import Engine, Limit, Variation
from gomoku_core.coach.chance import chance
from gomoku_core.coach.judge import GLANCE, THOROUGH, Assessment, Judge
from gomoku_core.rules import Board, Point, Rule
from gomoku_core.rules.opening import Stage
from gomoku_core.rules.symmetry import distinct
from gomoku_core.steps import Steps, silently

T = TypeVar("T")

LINES: Final = range(1, 11)

_FREE = Stage()

_CHECKS = (GLANCE.check // 10, GLANCE.check, 10 * GLANCE.check, THOROUGH.check)
"""The search budget for each defence, in nodes, round by round."""

_FIRST_NODES = 150
_BALANCE_ROUNDS = ((30, 1000), (10, 5000), (5, 20_000))
"""For each round: how many candidates it keeps, and the nodes that it spends on each."""

_SINGLES, _FIRSTS, _SECONDS = 90, 10, range(0, 45, 3)
_ROOM_TO_BALANCE = 100
"""The lead that a pair's first stone should leave the opponent, whose stone then evens it out."""


class Line(NamedTuple):
    moves: tuple[Point, ...]

    chance: float
    """The winning chance of the side to move, with a draw as half. Only a proof gives 0 or 1."""


class Defences(NamedTuple):
    threat: tuple[Point, ...]
    """How the opponent would win if the side to move did nothing. Empty if that is not proved."""

    lost: list[Point]

    open: list[Point]
    """The defences that were tried and not proved to lose, the most natural first."""


def analyse(board: Board, lines: int = 3, seconds: float = 5) -> list[Line]:
    """Return the best moves, each with its expected line. A forced position has fewer."""
    if board.outcome():
        return []
    judge = Judge(Engine(), board, without=moves_to_skip(board))
    return _lines(_last(judge.deepen(lines), seconds).variations)


def defences(board: Board, seconds: float = 5) -> Defences:
    """Sort the moves into those that are proved to lose to the opponent's threat, and the rest."""
    if board.outcome():
        return Defences((), [], [])
    return _last(map_defences(Engine(), board), seconds)


def balance(board: Board, stones: int = 1, seconds: float = 5) -> list[Line]:
    """Return the moves that leave the game most balanced, or pairs of moves if `stones` is 2."""
    if board.outcome():
        return []
    return _lines(_last(find_balance(Engine(), board, stones), seconds).variations)


def book(board: Board) -> list[Line]:
    """Return the opening book's moves, the best first, or none if the book lacks the position."""
    return [Line((each.points[0],), chance(each.score)) for each in opening_book.moves(board)]


def moves_to_skip(board: Board, stage: Stage = _FREE) -> set[Point]:
    """Return the moves to skip: those barred by the opening rule, and symmetric duplicates."""
    legal = board.legal_points()
    allowed = (stage.step and stage.open_points(board)) or legal
    # Offers must differ in their shape, whatever their distance from the edge.
    may_be_offers = bool(stage.step) and board.rule is Rule.RENJU and len(board.stones) == 4
    kept = distinct(allowed[::-1], board.stones, None if may_be_offers else board.size)
    return set(legal).difference(kept)


def map_defences(engine: Engine, board: Board) -> Iterator[Defences | float | None]:
    """Yield progress and ever better results. Each round searches the open defences more deeply."""
    judge = Judge(engine, board)
    threat = yield from judge.threat(THOROUGH.check)
    lost, left = list[Point](), list[Point]()
    for point in engine.ranked_moves(board) if threat else ():
        (lost if (yield from judge.loses_to_threat(point)) else left).append(point)
        yield None
    yield Defences(threat, lost[:], left[:])
    for number, nodes in enumerate(_CHECKS):
        for index, point in enumerate(tried := left[:]):
            if (yield from judge.refutation(point, nodes)):
                left.remove(point)
                lost.append(point)
                yield Defences(threat, lost[:], left[:])
            yield (number + (index + 1) / len(tried)) / len(_CHECKS)


def find_balance(
    engine: Engine, board: Board, stones: int, stage: Stage = _FREE
) -> Iterator[Assessment | float | None]:
    """Yield progress and ever better results. Each round searches fewer candidates more deeply."""
    scores = yield from _score_lines(engine, board, _moves(engine, board, stage), _FIRST_NODES)
    if stones == 2:
        firsts = sorted(scores, key=lambda line: abs(scores[line] + _ROOM_TO_BALANCE))[:_FIRSTS]
        pairs = []
        for first in firsts:
            replies = _moves(engine, board.after(first[0]), _FREE)
            pairs += [first + replies[rank] for rank in _SECONDS if rank < len(replies)]
        scores = yield from _score_lines(engine, board, pairs, _FIRST_NODES)
    for number, (count, nodes) in enumerate([*_BALANCE_ROUNDS, (0, 0)], start=1):
        ranked = sorted(scores, key=lambda line: abs(scores[line]))
        best = ranked[: _BALANCE_ROUNDS[-1][0]]
        yield Assessment(0, [Variation(scores[line], line) for line in best])
        yield number / (1 + len(_BALANCE_ROUNDS))
        scores = yield from _score_lines(engine, board, ranked[:count], nodes)


def _moves(engine: Engine, board: Board, stage: Stage) -> list[tuple[Point, ...]]:
    """List the candidate moves, the most natural first, leaving out any that ends the game."""
    barred = moves_to_skip(board, stage)
    points = [point for point in engine.ranked_moves(board) if point not in barred]
    return [(point,) for point in points[:_SINGLES] if not board.after(point).outcome()]


def _score_lines(
    engine: Engine, board: Board, lines: list[tuple[Point, ...]], nodes: int
) -> Steps[dict[tuple[Point, ...], int]]:
    """Score the position after each line, for the side that plays the line's first move."""
    scores = {}
    for line in lines:
        after = board
        for point in line:
            after = after.after(point)
        _, best = yield from silently(engine.analyse(after, Limit(nodes=nodes)))
        scores[line] = (best[0].score if best else 0) * (-1) ** len(line)
    return scores


def _last(findings: Iterable[T | float | None], seconds: float) -> T:
    """Return the latest result once `seconds` have passed, waiting for the first if necessary."""
    deadline, latest = monotonic() + seconds, None
    for found in findings:
        if found is not None and not isinstance(found, int | float):
            latest = found
        if latest is not None and monotonic() >= deadline:
            break
    assert latest is not None
    return latest


def _lines(variations: list[Variation]) -> list[Line]:
    return [Line(line, chance(score, is_proved)) for score, line, is_proved in variations]
