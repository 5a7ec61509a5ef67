"""Judging a try at a puzzle by solving it anew, so that any winning move is accepted."""

from typing import Literal, NamedTuple

from gomoku_core.ai.analysis import Analyst
from gomoku_core.coach.phrases import Phrase, moves_to_win
from gomoku_core.coach.shapes import threats
from gomoku_core.rules import Board, Point
from gomoku_core.steps import Steps

PROOF_NODES, SEARCH_NODES = 20_000, 3000
DEFENCES_TO_TRY = 3


class Ruling(NamedTuple):
    status: Literal["solved", "right", "wrong", "undecided"]
    phrase: Phrase

    line: tuple[Point, ...] = ()
    """The opponent's reply and, against a wrong try, the rest of the refutation."""


def judge_attack(analyst: Analyst, board: Board) -> Steps[Ruling]:
    """`board` is after the try."""
    attacker = board.turn.opponent
    if outcome := board.outcome():
        if outcome.winner is attacker:
            return Ruling("solved", Phrase("try.five", attacker))
        return Ruling("wrong", Phrase("try.drawn", attacker))
    if line := (yield from analyst.prove_loss(board, PROOF_NODES)):
        if not board.is_legal(line[0]):
            return Ruling("solved", Phrase("try.trapped", attacker, line[0]))
        return Ruling("right", Phrase("try.right", attacker), line[:1])
    if line := (yield from analyst.prove(board, PROOF_NODES // 10)).line:
        return _loses(board, line)

    # A quiet move may win too, which only its answer to the best defences can show.
    defences = yield from analyst.analyse(board, SEARCH_NODES, DEFENCES_TO_TRY)
    for defence in defences:
        reply = defence.line[0]
        status, _ = yield from analyst.prove(board.after(reply), PROOF_NODES, or_refute=True)
        if status == "none":
            return Ruling("wrong", Phrase("try.runs_out", attacker, reply), (reply,))
        if status == "unknown":
            return Ruling("undecided", Phrase("try.undecided", attacker, reply), (reply,))
    return Ruling("right", Phrase("try.right", attacker), defences[0].line[:1] if defences else ())


def judge_defence(analyst: Analyst, board: Board) -> Steps[Ruling]:
    """`board` is after the try."""
    defender = board.turn.opponent
    if board.outcome():
        return Ruling("solved", Phrase("try.holds", defender))
    status, line = yield from analyst.prove(board, PROOF_NODES, or_refute=True)
    if status == "win":
        return _loses(board, line)
    fours = [each for each in threats(board) if each.kind == "four" and each.color is defender]
    if fours and board.is_legal(block := fours[0].points[0]):
        after = board.after(block)
        if not after.outcome() and (yield from analyst.prove_threat(after, PROOF_NODES)):
            return Ruling("right", Phrase("try.delays", defender), (block,))
    if status == "none":
        return Ruling("solved", Phrase("try.holds", defender))
    return Ruling("undecided", Phrase("try.may_hold", defender))


def _loses(board: Board, line: tuple[Point, ...]) -> Ruling:
    phrase = Phrase("try.loses", board.turn.opponent, line[0], moves_to_win(line))
    return Ruling("wrong", phrase, line)
