"""What the people at this device may do."""

from gomoku_core.controller.match.match import Match
from gomoku_core.controller.match.setup import next_level
from gomoku_core.controller.match.turns import awaiting, may_pass, may_pause, undo_target
from gomoku_core.controller.mode import offered
from gomoku_core.controller.modes.play.protocol import MainAction, PlayAction


def allowed_actions(match: Match) -> list[PlayAction]:
    game, people, request = match.game, match.people, match.requests.pending
    waits_for, is_over = awaiting(match), match.head.outcome is not None
    is_disconnected = match.is_live and match.stopwatch.is_paused
    is_under_way = waits_for != "nobody" and bool(people) and game.ply > 0 and not is_disconnected
    is_by_link = match.kind == "link"
    must_answer = request is not None and 1 - request.seat in people and not is_disconnected
    allowed: dict[PlayAction, bool] = {
        "undo": undo_target(match) is not None and not is_disconnected,
        "redo": game.can_redo()
        and game.node is not match.head.node
        and (is_by_link or not match.remote),
        "hint": waits_for == "person" and not match.remote and not game.stage.step,
        "pass": waits_for == "person" and may_pass(game),
        "resign": is_under_way,
        "draw": is_under_way and not (request or is_by_link or match.origin.is_chapter),
        "accept": must_answer,
        "decline": must_answer,
        "pause": waits_for in ("ai", "person") and may_pause(match),
        "resume": waits_for == "resume" and not match.is_live,
        "rematch": is_over and not (request or is_disconnected or match.origin.is_imported),
        "next_level": waits_for == "nobody" and next_level(match) is not None,
        "review": is_over and match.head.moves > 0,
        "edit": match.may_study,
    }
    return offered(allowed)


def main_action(match: Match, allowed: list[PlayAction]) -> MainAction:
    """The one action that stands beside Undo and Redo. The menu has the rest."""
    if match.game.outcome():
        return "review"
    if "resume" in allowed:
        return "resume"
    return "resign" if match.remote else "hint" if match.people else "pause"


def prompted_actions(match: Match, allowed: list[PlayAction], must_pass: bool) -> list[PlayAction]:
    """The actions that are offered as buttons beside the status message."""
    groups: list[list[PlayAction]] = [
        ["confirm_resign", "keep_playing"],
        ["this_seat", "other_seat"],
        ["claim"],
        ["accept", "decline"],
        ["take_theirs", "keep_ours"],
        ["next_level", "rematch"] if match.game.outcome() and match.people else [],
        ["pause_thinking", "resume_thinking", "step_thinking"]
        if not match.requests.pending
        else [],
        ["pass"] if must_pass else [],
    ]
    offers = ([action for action in group if action in allowed] for group in groups)
    return next(filter(None, offers), [])


def suggested_action(match: Match, allowed: list[PlayAction]) -> PlayAction | None:
    """The likeliest next step. During a game there is none, since the next step is a stone."""
    likely: list[PlayAction] = ["resume"]
    if match.game.outcome() and match.kind != "link":
        likely = ["next_level", "rematch" if match.has_points else "retry", "retry", "review"]
    return next((action for action in likely if action in allowed), None)
