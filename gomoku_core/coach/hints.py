"""A hint in two steps: the idea, and then the move with its reasons."""

from collections.abc import Callable
from typing import NamedTuple

from gomoku_core.ai.engine import Engine
from gomoku_core.coach.judge import GLANCE, THOROUGH, Effort, Judge
from gomoku_core.coach.phrases import Phrase
from gomoku_core.coach.reasons import Findings, idea, reasons
from gomoku_core.rules import Board, Point, Rule
from gomoku_core.steps import Steps


class Hint(NamedTuple):
    idea: Phrase
    point: Point
    reasons: list[Phrase]
    is_lost: bool

    is_forced: bool
    """Whether no check could change `point`, as it is the one block of a four."""

    @classmethod
    def of(cls, board: Board, point: Point, findings: Findings) -> "Hint":
        said = reasons(board, point, findings)
        is_forced = said[0].code == "reason.block_four" and board.rule is not Rule.CARO
        return cls(idea(board, point, findings), point, said, bool(findings.loss), is_forced)


def hint(
    engine: Engine, board: Board, hear_first: Callable[[Hint], None] = lambda _: None
) -> Steps[Hint | None]:
    """None if there is no stone to play. The check can take seconds, so a draft comes first."""
    if board.outcome():
        return None
    engine.forget(board)
    judge = Judge(engine, board)
    if not (first := (yield from _hint(judge, board, GLANCE))):
        return None
    hear_first(first)
    return (yield from _hint(judge, board, THOROUGH))


def _hint(judge: Judge, board: Board, effort: Effort) -> Steps[Hint | None]:
    assessment = yield from judge.assess(effort)
    if not assessment.variations:
        return None
    point, *rest = assessment.variations[0].line
    threat = () if assessment.win else (yield from judge.threat(effort.win))
    loss = tuple(rest) if assessment.is_lost else ()
    return Hint.of(board, point, Findings(assessment.win, threat, loss))
