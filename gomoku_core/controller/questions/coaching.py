"""What the coach says without being asked."""

from typing import TypedDict

from gomoku_core.controller import recapping
from gomoku_core.controller.mode import Result
from gomoku_core.controller.modes.play.game_mode import PlayMode
from gomoku_core.controller.state import State
from gomoku_core.learn import offers
from gomoku_core.learn.events import Event
from gomoku_core.learn.progress import progress_of
from gomoku_core.steps import Steps


class Repeats(TypedDict):
    """How many puzzles are due, and whether to offer them beside the board."""

    due: int
    is_offered: bool


def recap(state: State) -> Steps[None]:
    """Put the recap of the game that has ended into the play screen's snapshot."""
    mode, context, match = state.mode, state.context, state.match
    head, score = match.head, match.score()
    if not (isinstance(mode, PlayMode) and score and match.game.node is head.node) or mode.recap:
        return
    is_news = mode.ended_here is head.node and match.kind == "versus_ai"
    if is_news:
        played = Event(context.now, "played", match.game.record.id, score)
        state.apply(Result("none", events=[played]))
    reach = progress_of(context.log).reach
    found = yield from recapping.find(state.runner.tools.engine, match, reach)
    is_still_shown = state.mode is mode and state.match is match and match.game.node is head.node
    if found and is_still_shown:
        shown, events = recapping.describe(context, found, may_offer=is_news)
        mode.keep_recap(shown)
        state.apply(Result(events=events))


def repeats(state: State, may_offer: bool) -> Repeats:
    """`may_offer` says that the coach is on, and that the board is in view."""
    log, now, match = state.context.log, state.context.now, state.match
    due = len(progress_of(log).due(now)) if log.events else 0
    is_idle = (
        isinstance(state.mode, PlayMode) and match.kind == "versus_ai" and match.head.moves < 2
    )
    is_offered = bool(due) and may_offer and is_idle and offers.may_remind(log.events, now)
    if is_offered:
        state.apply(Result("none", events=[Event(now, "offered", str(now), offers.REPEATS)]))
    return {"due": due, "is_offered": is_offered}
