"""What follows from who holds the seats: whose turn it is, and how far undo and redo go."""

from gomoku_core.controller.match.match import Match
from gomoku_core.controller.protocol.snapshots import Awaiting
from gomoku_core.game import Game, Player
from gomoku_core.rules import PASS, Outcome, Rule


def awaiting(match: Match) -> Awaiting:
    game = match.game
    if game.outcome():
        return "nobody"
    is_ai = game.seat_of(game.actor).player is Player.AI
    can_be_paused = match.is_live or (not match.remote and (is_ai or game.record.clock))
    if match.stopwatch.is_paused and can_be_paused:
        return "resume"
    return "ai" if is_ai else "person" if game.acting_seat in match.people else "friend"


def may_pass(game: Game) -> bool:
    """Passing is a part of Renju. Under Omok it is offered only to a side with no legal move."""
    board, rule = game.board, game.record.rule
    if game.stage.step or game.outcome():
        return False
    if rule is Rule.OMOK:
        return len(board.stones) > board.size**2 // 2 and not board.legal_points()
    return rule is Rule.RENJU and board.is_legal(PASS)


def may_pause(match: Match) -> bool:
    return not match.remote and (not match.people or bool(match.game.record.clock))


def undo_target(match: Match) -> int | None:
    """The ply that undo goes back to: the person's last turn, if there was one."""
    game, people, remote = match.game, match.people, match.remote
    if not game.can_undo() or (remote and match.head.outcome):
        return None
    if not people or isinstance(game.node.action, Outcome):
        return game.ply - 1
    target = last_turn(match, people)
    # By link, a move can be taken back only until it is answered.
    is_answered = remote and remote.way == "link" and target != game.ply - 1
    return None if is_answered else target


def last_turn(match: Match, seats: list[int]) -> int | None:
    game = match.game
    return next((at for at in reversed(range(game.ply)) if game.seat_acting_at(at) in seats), None)


def redo(match: Match) -> None:
    """Redo a move and, against the AI, the reply that it had made."""
    game = match.game
    game.redo()
    while match.people and game.acting_seat not in match.people and game.can_redo():
        game.redo()


def requesting_seat(match: Match) -> int:
    """The seat that resigns or makes a request. Of two people, it is the one to act."""
    seat = match.game.acting_seat
    return seat if seat in match.people else 1 - seat
