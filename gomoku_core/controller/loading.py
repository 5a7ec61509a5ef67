"""Putting a stored game, or what a link holds, on the board."""

from gomoku_core.controller import saving
from gomoku_core.controller.match.match import Match
from gomoku_core.controller.mode import REDRAWN, UNCHANGED, Context, Result
from gomoku_core.controller.modes import MODES
from gomoku_core.controller.protocol.commands import OpenLink, OpenStored, Recall
from gomoku_core.controller.protocol.replies import Stored
from gomoku_core.controller.remote import by_link
from gomoku_core.errors import FormatError, GomokuError
from gomoku_core.formats.link import link_keys, read_link
from gomoku_core.learn.events import UNRATED, Event

RELOAD_MS = 30_000
"""A clock runs on through a reload. A game that was left for longer comes back paused."""


def open_stored(context: Context, command: OpenStored) -> Result:
    match, is_studying = saving.load(command["stored"])
    if match.is_live or context.now - command["left_at"] > RELOAD_MS:
        match.stopwatch.set_running(False, command["left_at"])
        has_clock_running = match.game.record.clock is not None and match.game.ply > 0
        match.is_paused |= match.is_live or has_clock_running
    result = Result(match=match, is_stored=True, mode="study" if is_studying else "play")
    return result._replace(extras={"wants_source": match.source.key}) if match.source else result


def recall_reviews(match: Match, stored: Stored) -> Result:
    """It does nothing if another game has come on the board meanwhile, or another rule."""
    try:
        other, _ = saving.load(stored)
    except FormatError:
        return UNCHANGED
    ours, theirs = match.game.record, other.game.record
    if (ours.id, ours.rule, ours.setup) != (theirs.id, theirs.rule, theirs.setup):
        return UNCHANGED
    known = match.reviews.by_line
    match.reviews.add_missing(other.reviews)
    return UNCHANGED if match.reviews.by_line == known else REDRAWN


def open_link(context: Context, command: OpenLink) -> Result:
    link = command["fragment"]
    if mode_of_link(link):
        return open_mode(context, link)
    game, keys = read_link(link), link_keys(link)
    if "id" in keys and (stored := command["stored"]):
        match, _ = saving.load(stored)
        return Result(match=match, is_stored=True, mode="play", argument=by_link.go_on(match, game))
    if "id" in keys:
        return Result(match=by_link.join(game), mode="play")

    ply, is_fresh = game.ply, not (game.line or game.board.stones or "study" in keys)
    game.seek(len(game.line))
    # A link to the middle of a game is there to be looked at, and no clock should hurry that.
    is_paused = ply < len(game.line) or bool(game.record.clock and ply)
    match = Match(game, is_imported=not is_fresh, is_paused=is_paused)
    match.is_rule_guessed = not is_fresh and "rule" not in keys
    game.seek(ply)
    if not is_fresh:
        saving.name_by_content(game.record, link.encode(errors="replace"))
    return Result(match=match, mode="study" if "study" in keys else "play")


def recall(context: Context, command: Recall) -> Result:
    context.log.recall(command["events"])
    rows = command["puzzles"]
    context.log.add(Event(0, "mistake", row["link"]) for row in rows if row["isOwn"])
    context.log.add(Event(0, "solved", row["link"], UNRATED) for row in rows if row["isSolved"])
    return UNCHANGED


def open_mode(context: Context, link: str) -> Result:
    match = context.match
    if match.is_live and not (match.is_paused or match.head.outcome):
        raise GomokuError("live.no_help")
    return Result(mode=mode_of_link(link), argument=link)


def mode_of_link(link: str) -> str | None:
    """The mode that a link is for, if it is no game. The game then waits behind it."""
    keys = link_keys(link)
    return next((name for name, key in MODES.items() if key in keys), None)
