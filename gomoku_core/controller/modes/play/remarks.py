"""What a player may find puzzling in a position, said without being asked."""

from gomoku_core.coach.fouls import explain_lookalike
from gomoku_core.coach.phrases import Phrase
from gomoku_core.controller.match.match import Match
from gomoku_core.rules import Board, Color, Point


def remarks(match: Match) -> list[Phrase]:
    game = match.game
    if game.outcome():
        return []
    board = game.board
    is_persons_turn = game.acting_seat in match.people
    if is_persons_turn and len(board.stones) > board.size**2 // 2 and not board.legal_points():
        return [Phrase("remark.must_pass", board.turn)]
    # The AI answers within a moment, so a person's move is explained until they move again.
    looks_back = is_persons_turn and len(match.people) == 1
    return _on_last_move(board) or (_on_last_move(board) if looks_back else [])


def _on_last_move(board: Board) -> list[Phrase]:
    """Takes that move back."""
    if not board.moves:
        return []
    line, move = board.idle_line(), board.pop()
    if line:
        return [Phrase(f"remark.{line.reason}", board.turn, groups=(line.stones,))]
    if board.turn is Color.BLACK and isinstance(move, Point):
        return explain_lookalike(board, move)
    return []
