"""What follows from who sits at the table: whose turn it is, and what the people may do."""

from gomoku_core.controller.protocol.snapshots import Action, Awaiting
from gomoku_core.controller.table import Table
from gomoku_core.game import Game, Player
from gomoku_core.rules import PASS, Outcome, Rule


def awaiting(table: Table) -> Awaiting:
    game = table.game
    if game.outcome():
        return "nobody"
    is_ai = game.seat_of(game.actor).player is Player.AI
    if table.is_paused and (is_ai or game.record.clock or table.is_live):
        return "resume"
    return "ai" if is_ai else "person" if game.acting_seat in table.people else "friend"


def actions(table: Table) -> list[Action]:
    game, people, request = table.game, table.people, table.request
    waits_for, is_over = awaiting(table), table.head.outcome is not None
    is_cut_off = table.is_live and table.is_paused
    is_under_way = waits_for != "nobody" and bool(people) and game.ply > 0 and not is_cut_off
    is_by_link = table.remote is not None and not table.is_live
    may_study = is_over or not table.remote
    must_answer = request is not None and 1 - request.seat in people and not is_cut_off
    allowed: dict[Action, bool] = {
        "undo": undo_target(table) is not None and not (table.is_live and (request or is_cut_off)),
        "redo": game.can_redo() and game.node is not table.head.node and not table.is_live,
        "hint": waits_for == "person" and not table.is_live and not game.stage.step,
        "pass": waits_for == "person" and may_pass(game),
        "resign": is_under_way,
        "draw": is_under_way and not request and not is_by_link,
        "accept": must_answer,
        "decline": must_answer,
        "pause": waits_for in ("ai", "person") and _may_pause(table),
        "resume": waits_for == "resume" and not table.is_live,
        "rematch": is_over and not (request or is_cut_off or table.is_imported),
        "by_link": is_cut_off and not is_over,
        "review": is_over and table.head.moves > 0,
        "study": may_study,
        "edit": may_study,
    }
    return offered(allowed)


def offered(allowed: dict[Action, bool]) -> list[Action]:
    return [action for action, is_allowed in allowed.items() if is_allowed]


def may_pass(game: Game) -> bool:
    """Only in Renju can a move harm its player, so only there is passing offered."""
    is_free = not game.stage.step and not game.outcome()
    return game.record.rule is Rule.RENJU and is_free and game.board.is_legal(PASS)


def _may_pause(table: Table) -> bool:
    return not table.people or bool(table.game.record.clock and not table.remote)


def undo_target(table: Table) -> int | None:
    """The ply that undo goes back to: the person's last turn, if there was one."""
    game, people, remote = table.game, table.people, table.remote
    if not game.can_undo() or (remote and table.head.outcome):
        return None
    if not people or isinstance(game.node.action, Outcome):
        return game.ply - 1
    target = last_turn(table, people)
    # By link, a move can be taken back only until it is answered.
    is_answered = remote and remote.way == "link" and target != game.ply - 1
    return None if is_answered else target


def last_turn(table: Table, seats: list[int]) -> int | None:
    game = table.game
    return next((at for at in reversed(range(game.ply)) if game.seat_acting_at(at) in seats), None)


def redo(table: Table) -> None:
    """Against the AI, the reply that it had made comes back too."""
    game = table.game
    game.redo()
    while table.people and game.acting_seat not in table.people and game.can_redo():
        game.redo()


def speaker(table: Table) -> int:
    """The seat that resigns or asks. Of two people, it is the one to act."""
    seat = table.game.acting_seat
    return seat if seat in table.people else 1 - seat
