"""The commands that work in every mode. Any other command goes to the mode on the screen."""

from collections.abc import Callable
from typing import Any

from gomoku_core.controller import modes, saving
from gomoku_core.controller.match.match import Match
from gomoku_core.controller.match.parts import Origin, Stopwatch
from gomoku_core.controller.match.setup import match_again, new_match
from gomoku_core.controller.mode import MOVED, REDRAWN, Result
from gomoku_core.controller.protocol import commands
from gomoku_core.controller.protocol.replies import Stored
from gomoku_core.controller.state import State
from gomoku_core.errors import FormatError, GomokuError
from gomoku_core.formats.fragments import link_keys, without_board, without_markers
from gomoku_core.formats.link import game_of_keys
from gomoku_core.game import Game
from gomoku_core.game.seats import ADAPTIVE

RELOAD_MS = 30_000
"""A clock runs on through a reload. A game that was left for longer comes back paused."""


def new_game(state: State, command: commands.NewGame) -> None:
    setup = command["setup"]
    state.apply(Result(match=new_match(setup) if setup else match_again(state.match), mode="play"))


def open_stored(state: State, command: commands.OpenStored) -> None:
    match, is_studying = saving.load(command["stored"])
    if match.remote or state.context.now - command["left_at"] > RELOAD_MS:
        match.stopwatch.set_running(False, command["left_at"])
        has_clock_running = not match.remote and match.game.record.clock and match.game.ply > 0
        if match.is_live or has_clock_running:
            match.stopwatch.set_paused(True)
    state.apply(Result(match=match, is_stored=True, mode="study" if is_studying else "play"))
    if command["mode_link"]:
        state.open_mode(command["mode_link"])


def open_link(state: State, command: commands.OpenLink) -> None:
    link = without_board(without_markers(command["fragment"]))
    keys = link_keys(command["fragment"])
    if modes.named_by(keys):
        return state.open_mode(command["fragment"])
    game = game_of_keys(keys)
    if "id" in keys:
        return state.apply(_friends_link(game, keys, command["stored"], state.context.now))

    ply, is_new_game = game.ply, not (game.line or game.board.stones or "study" in keys)
    game.seek(len(game.line))
    # A link to the middle of a game opens paused, so that it can be looked at in peace.
    is_paused = ply < len(game.line) or bool(game.record.clock and ply)
    origin = Origin(not is_new_game, is_rule_guessed=not is_new_game and "rule" not in keys)
    match = Match(game, origin=origin, stopwatch=Stopwatch(is_paused=is_paused))
    game.seek(ply)
    if not is_new_game:
        saving.name_by_content(game.record, f"#{link}".encode(errors="replace"))
    return state.apply(Result(match=match, mode="study" if "study" in keys else "play"))


def _friends_link(game: Game, keys: dict[str, str], stored: Stored | None, now: int) -> Result:
    from gomoku_core.controller.remote import by_link  # Most games do not need it.

    if stored:
        match, _ = saving.load(stored)
        notice = by_link.go_on(match, game, keys, now)
        return Result(match=match, is_stored=True, mode="play", argument=notice)
    match = by_link.join(game)
    return Result(match=match, mode="play", argument=by_link.greeting(match))


def go_to_place(state: State, command: commands.GoTo) -> None:
    """Show the mode that has the place's name, unless a mode of that place is showing."""
    place = command["place"]
    if place == state.mode.place:
        return
    if place == "study":
        if not state.match.may_study:
            raise GomokuError("remote.no_study")
        state.apply(Result(mode="study"))
    elif place in modes.OWN_PLACES:
        state.open_mode(modes.link_to(place))
    elif state.mode.place != "play":
        state.apply(state.mode.leave())


def set_preferences(state: State, command: commands.Prefer) -> None:
    state.context.preferences = command["preferences"]
    state.apply(state.mode.on_context_changed())


def recall_events(state: State, command: commands.Recall) -> None:
    log, seats = state.context.log, state.match.game.record.seats
    was_long, is_adaptive = log.is_holding, any(seat.level == ADAPTIVE for seat in seats)
    if command["has_more"]:
        log.hold(command["events"])
    elif log.recall(command["events"]) and (was_long or state.mode.place == "learn"):
        # A puzzle shows the rating, and an AI that matches it may have been set up too early.
        state.apply(MOVED if is_adaptive and state.mode.place == "play" else REDRAWN)


def recall_reviews(state: State, command: commands.RecallReviews) -> None:
    """Take over another copy's reviews, unless the game or its rule has changed meanwhile."""
    try:
        other, _ = saving.load(command["stored"])
    except FormatError:
        return
    if saving.adopt_reviews(state.match, other):
        state.apply(REDRAWN)


def connect(state: State, command: commands.Connected) -> None:
    from gomoku_core.controller.remote.live import LiveConnection  # Only live play needs it.

    state.disconnect()
    state.connection = LiveConnection(state.context, command["id"])


def receive(state: State, command: commands.Receive) -> None:
    if not state.connection:
        raise GomokuError("live.not_connected")
    state.apply(state.connection.receive(command["text"]))


HANDLERS: dict[str, Callable[[State, Any], None]] = {
    "new": new_game,
    "open": open_stored,
    "link": open_link,
    "go": go_to_place,
    "prefer": set_preferences,
    "recall": recall_events,
    "recall_reviews": recall_reviews,
    "connected": connect,
    "receive": receive,
    "disconnected": lambda state, _: state.disconnect(),
    "tick": lambda state, _: None,  # The controller checks the clock before every command.
}
