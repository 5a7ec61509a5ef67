"""What a player may find puzzling in a position, said without being asked."""

from gomoku_core.coach.fouls import explain_lookalike
from gomoku_core.coach.phrases import Phrase
from gomoku_core.controller.match.match import Match
from gomoku_core.rules import Board, Choice, Color, Decision, Offer, OfferCount, Point
from gomoku_core.rules.opening import Stage


def remarks(match: Match) -> list[Phrase]:
    game = match.game
    if game.outcome():
        return []
    board, is_persons_turn = game.board, game.acting_seat in match.people
    if must_pass(match):
        return [Phrase("remark.must_pass", board.turn)]
    # The AI answers within a moment, so a person's move is explained until they move again.
    looks_back = is_persons_turn and len(match.people) == 1
    return _on_last_move(board) or (_on_last_move(board) if looks_back else [])


def must_pass(match: Match) -> bool:
    """Whether a person is to move, and only forbidden points are left."""
    board, is_persons_turn = match.game.board, match.game.acting_seat in match.people
    return is_persons_turn and len(board.stones) > board.size**2 // 2 and not board.legal_points()


def news(match: Match) -> list[Phrase]:
    """What the other seat has just chosen under an opening rule, which no stone shows."""
    game, own = match.game, match.people if len(match.people) == 1 else None
    since = game.ply - 1
    while own and since > 0 and game.seat_acting_at(since) not in own:
        since -= 1
    said, stage, previous = list[Phrase](), Stage.first(game.record.opening), None
    for ply, node in enumerate(game.line[: game.ply]):
        if not stage.step or not isinstance(action := node.action, Point | Choice):
            break
        before, stage = stage, stage.after(action)
        is_news = ply >= since and not (own and game.seat_acting_at(ply) in own)
        color = Color.BLACK if own == [stage.black_seat] else Color.WHITE
        if is_news and action in (Decision.BLACK, Decision.WHITE):
            choice = "swapped" if before.black_seat != stage.black_seat else "stayed"
            said = [Phrase(f"news.{choice}" if own else f"news.{choice}.both", color)]
        elif is_news and isinstance(action, Decision) and own:
            said = [Phrase(f"news.{action}", color)]
        elif is_news and isinstance(action, OfferCount):
            said = [*said, Phrase("news.declared", color, moves=action.number)]
        elif is_news and isinstance(previous, Offer) and isinstance(action, Point):
            said = [Phrase("news.kept", color, action)]
        previous = action
    return said


def _on_last_move(board: Board) -> list[Phrase]:
    """Remarks on the last move, which this function pops from `board`."""
    if not board.moves:
        return []
    line, move = board.idle_line(), board.pop()
    if line:
        return [Phrase(f"remark.{line.reason}", board.turn, groups=(line.stones,))]
    if board.rule.has_fouls(board.turn) and isinstance(move, Point):
        return explain_lookalike(board, move)
    return []
