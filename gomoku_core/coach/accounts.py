"""What was wrong with a move that the review has faulted, the simplest error first."""

from gomoku_core.coach.fouls import explain_foul
from gomoku_core.coach.phrases import Phrase, grouped, moves_to_win
from gomoku_core.coach.reasons import threats_against
from gomoku_core.coach.verdicts import Grade, Verdict
from gomoku_core.rules import Board, Point


def account(board: Board, verdict: Verdict) -> list[Phrase]:
    """What is proved wrong with the move, which may be nothing. `board` is before the move."""
    color, loss, miss = board.turn, [], []
    if verdict.after == 0:
        loss = _loss(board, verdict)
    if verdict.before == 1 and verdict.better:
        code = "review.slow_win" if verdict.grade is Grade.SLOW_WIN else "review.missed_win"
        miss = [Phrase(code, color, verdict.better[0], moves_to_win(verdict.better))]
    return loss + miss if len(verdict.punishment) < len(verdict.better) else miss + loss


def _loss(board: Board, verdict: Verdict) -> list[Phrase]:
    color, move = board.turn, verdict.move
    if isinstance(move, Point) and (foul := board.foul(move, color)):
        return [explain_foul(board, move, foul)]
    loses = Phrase("review.loses", color, moves=moves_to_win(verdict.punishment))
    after = board.after(move)
    ignored = threats_against(board) & threats_against(after, color)
    for kind in ("four", "three"):
        groups = grouped(each.stones for each in ignored if each.kind == kind)
        if groups and not any(each.kind == "four" for each in threats_against(after)):
            return [Phrase(f"review.ignored_{kind}", color, groups=groups), loses]
    return [loses]
