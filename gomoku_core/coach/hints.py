"""A hint in two steps: the idea, and then the move with its reasons."""

from typing import NamedTuple

from gomoku_core.ai.analysis import Analyst
from gomoku_core.coach.phrases import Phrase
from gomoku_core.coach.reasons import Findings, idea, reasons
from gomoku_core.coach.tries import judge_defence
from gomoku_core.rules import Board, Point
from gomoku_core.steps import Steps

SEARCH_NODES, PROOF_NODES = 12_000, 4000
DEFENCE_NODES, DEFENCES_TO_WEIGH = 2000, 6


class Hint(NamedTuple):
    idea: Phrase
    point: Point
    reasons: list[Phrase]


def hint(analyst: Analyst, board: Board) -> Steps[Hint | None]:
    """None if the side to move can only pass."""
    if not (variations := (yield from analyst.analyse(board, SEARCH_NODES))):
        return None
    best = variations[0]
    win = best.line if best.is_proved and best.score > 0 else ()
    proof = (yield from analyst.prove(board, PROOF_NODES)).line
    win = min(filter(None, (win, proof)), key=len, default=())
    threat = () if win else (yield from analyst.prove_threat(board, PROOF_NODES))
    point, findings = (win or best.line)[0], Findings(win, threat)
    return Hint(idea(board, point, findings), point, reasons(board, point, findings))


def defence_hint(analyst: Analyst, board: Board) -> Steps[Hint | None]:
    """For a puzzle in which to find the defence: a move that is proved to hold, if one is found."""
    for variation in (yield from analyst.analyse(board, DEFENCE_NODES, DEFENCES_TO_WEIGH)):
        point = variation.line[0]
        if (yield from judge_defence(analyst, board.after(point))).status == "solved":
            findings = Findings(threat=(yield from analyst.prove_threat(board, PROOF_NODES)))
            return Hint(idea(board, point, findings), point, reasons(board, point, findings))
    return (yield from hint(analyst, board))
