"""A hint in two steps: the idea, and then the move with its reasons."""

from collections.abc import Iterator
from math import inf
from typing import NamedTuple

from gomoku_core.ai.engine import Engine
from gomoku_core.coach.judge import GLANCE, THOROUGH, Effort, Judge
from gomoku_core.coach.phrases import Phrase, moves_to_win
from gomoku_core.coach.reasons import Findings, first_step, idea, reasons
from gomoku_core.rules import Board, Point
from gomoku_core.steps import Steps, silently

_ALWAYS_NAMED = 3  # A win this short rests on one double threat, which the hint marks.


class Hint(NamedTuple):
    idea: Phrase
    point: Point
    reasons: list[Phrase]
    is_lost: bool

    is_forced: bool
    """Whether `point` is the only block of a four, so that a deeper search cannot change it."""

    @classmethod
    def of(cls, board: Board, point: Point, findings: Findings) -> "Hint":
        said = reasons(board, point, findings)
        is_forced = said[0].code == "reason.block_four" and not board.rule.is_caro
        return cls(idea(board, point, findings), point, said, bool(findings.loss), is_forced)


def hint(engine: Engine, board: Board) -> Steps[Hint | None]:
    """The fully checked hint, or None if there is no move to play."""
    latest = None
    for found in drafts(engine, board):
        latest = found or latest
        yield None
    return latest


def drafts(engine: Engine, board: Board, reach: float = inf) -> Iterator[Hint | None]:
    """Yield a quick hint, then the checked one, and None between slices of the work.

    The words leave out a win or a loss that takes more than `reach` moves. The move is the same.
    """
    if not board.outcome():
        engine.forget(board)
        judge = Judge(engine, board)
        for effort in (GLANCE, THOROUGH):
            yield (yield from silently(_hint(judge, board, effort, max(reach, _ALWAYS_NAMED))))


def _hint(judge: Judge, board: Board, effort: Effort, reach: float) -> Steps[Hint | None]:
    assessment = yield from judge.assess(effort)
    if not assessment.variations:
        return None
    point, *rest = assessment.variations[0].line
    threat = () if assessment.win else (yield from judge.threat(effort.win))
    loss = tuple(rest) if assessment.is_lost else ()
    if moves_to_win(loss) > reach:
        return Hint.of(board, point, Findings(threat=threat or loss))._replace(is_lost=True)
    if moves_to_win(assessment.win) > reach:
        return Hint.of(board, point, Findings())._replace(idea=first_step(board, point))
    return Hint.of(board, point, Findings(assessment.win, threat, loss))
