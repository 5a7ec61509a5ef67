"""Play by link: each link holds the whole game and its id."""

from gomoku_core.controller.match.match import Match
from gomoku_core.controller.match.parts import Remote, Stopwatch
from gomoku_core.controller.remote.lines import catch_up, news_in
from gomoku_core.errors import GomokuError
from gomoku_core.formats.link import write_link
from gomoku_core.game import Game, Player
from gomoku_core.rules import Outcome, Termination


def link_to_send(match: Match) -> str | None:
    """Once there is something to tell, until the friend has answered it."""
    game, remote = match.game, match.remote
    if not remote or remote.way != "link":
        return None
    is_due = _sender(game) != remote.seat if game.outcome() else game.acting_seat == remote.seat
    return write_link(Game(game.record.with_line(game.line[: game.ply])), True) if is_due else None


def join(game: Game) -> Match:
    """A game between two people that is new to this device. The link's sender is the friend."""
    if any(seat.player is Player.AI for seat in game.record.seats):
        return Match(game, is_imported=bool(game.line))
    game.seek(len(game.line))
    game.record.clock = None
    return Match(game, Remote("link", _sender(game)))


def go_on(match: Match, game: Game) -> bool:
    """Add the link's moves to our copy, or raise. Returns whether any were made for our side."""
    if match.is_live:  # The friend has given up on a connection.
        match.go_on_by_link()
    if not (news := news_in(game, match)):
        is_same = len(game.line) == len(match.head.node.path())
        raise GomokuError("remote.nothing_new" if is_same else "remote.stale")
    first = len(game.line) - len(news)
    seats = {_author(game, ply) for ply in range(first, len(game.line))}
    catch_up(match, news)
    match.stopwatch = Stopwatch()
    return match.remote is not None and seats != {match.remote.seat}


def _sender(game: Game) -> int:
    return _author(game, game.ply - 1) if game.outcome() and game.ply else 1 - game.acting_seat


def _author(game: Game, ply: int) -> int:
    """The seat that took the line's action after `ply` others. One may resign out of turn."""
    action = game.line[ply].action
    if isinstance(action, Outcome) and action.termination is Termination.RESIGNATION:
        assert action.winner
        return int(game.record.is_swapped(game.line)) ^ (action.winner == "black")
    return game.seat_acting_at(ply)
