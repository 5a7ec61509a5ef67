"""Play by link: each link holds the whole game and its id, and is the sender's view."""

from typing import NamedTuple

from gomoku_core.coach.phrases import Phrase
from gomoku_core.controller.match.match import Match
from gomoku_core.controller.match.parts import Origin, Remote
from gomoku_core.controller.remote import referee
from gomoku_core.controller.remote.view import Line, View
from gomoku_core.formats.fragments import with_markers
from gomoku_core.formats.link import write_link
from gomoku_core.formats.rows import whole_number
from gomoku_core.game import Game, Player
from gomoku_core.rules import Outcome, Point, Termination

WHO_ARE_YOU = "remote.who_are_you"
"""The notice for a game that is new to this device, whose link may be the player's own."""


class Conflict(NamedTuple):
    """The friend has taken back a move that had already reached us, and played another."""

    theirs: Game
    shared: int

    def points(self) -> list[Point]:
        """The stones that they have in place of ours."""
        moves = (node.move for node in self.theirs.line[self.shared :])
        return [move for move in moves if isinstance(move, Point)]

    def explain(self, match: Match) -> list[Phrase]:
        ours, turn = match.head.node.path(), match.game.turn
        number = 1 + sum(bool(node.move) for node in ours[: self.shared])
        own, their = ours[self.shared].move, self.theirs.line[self.shared].move
        said = [Phrase("remote.differs", turn, moves=number)]
        if isinstance(own, Point):
            said.append(Phrase("remote.ours", turn, own, groups=((own,),)))
        return said + ([Phrase("remote.theirs", turn, their)] if isinstance(their, Point) else [])

    def take_theirs(self, match: Match) -> None:
        """Follow the friend's moves. Our own stay in the tree, as a variation."""
        line = Line.of(self.theirs.line)
        match.follow(line.actions, line.times, match.requests.undos)


def link_with_id(match: Match) -> str:
    game, undos = match.game, match.requests.undos
    link = write_link(Game(game.record.with_line(game.line[: game.ply])), with_id=True)
    return with_markers(f"{link}&undos={undos}") if match.exchange.online and undos else link


def link_to_send(match: Match) -> str | None:
    """The link to send to the friend, from our move until their answer. Otherwise None."""
    game, friend = match.game, match.friend_seat
    is_due = _sender(game) != friend if game.outcome() else game.acting_seat == friend
    return link_with_id(match) if is_due else None


def join(game: Game) -> Match:
    """The match for a link whose game is new to this device. Its sender is taken for the friend."""
    if any(seat.player is Player.AI for seat in game.record.seats):
        return Match(game, origin=Origin(is_imported=bool(game.line)))
    game.seek(len(game.line))
    game.record.clock = None
    return Match(game, Remote("link", _sender(game)))


def greeting(match: Match) -> str | None:
    """Once both have played, a game that is new here has been begun on another device."""
    game = match.game
    have_both_played = len({game.seat_acting_at(ply) for ply in range(game.ply)}) == 2
    return WHO_ARE_YOU if match.remote and have_both_played else None


def go_on(match: Match, game: Game, keys: dict[str, str], now: int) -> str | Conflict | None:
    """Merge a link into our copy of its game. Returns a notice's key, or a conflict."""
    if match.is_live:  # The friend has given up on a connection.
        match.go_on_by_link()
    match.game.go_to(match.head.node)
    game.seek(len(game.line))
    before, theirs = Line.of(match.head.node.path()), Line.of(game.line)
    friend = match.friend_seat
    is_online, was_over = match.exchange.online is not None, match.head.outcome is not None
    undos = whole_number(keys.get("undos", "0"), "undos") if is_online else match.requests.undos
    view = View(game.record.with_line([]), theirs, friend, match.exchange.round, undos)
    if is_online or not was_over:
        disputed = referee.merge(match, view, "friend" if is_online else "link", now).disputed_ply
        if disputed is not None and not match.head.outcome:
            return _dispute(match, game, disputed)

    after = Line.of(match.head.node.path())
    if after.actions == before.actions:
        is_old = after.actions[: len(theirs.actions)] == theirs.actions or not was_over
        same = theirs.actions == after.actions
        return "remote.nothing_new" if same else "remote.stale" if is_old else "remote.over"
    if after.plays[: len(before.plays)] != before.plays:
        return "remote.first_move_stands"
    authors = {_author(match.game, ply) for ply in range(len(before.actions), match.game.ply)}
    return "notice.moved_for_you" if match.remote and authors - {friend} else None


def _dispute(match: Match, theirs: Game, ply: int) -> str | Conflict:
    """A move that we have answered stands, and the friend's device follows when it sees that.

    So only one of the two is ever offered the other's moves, and they cannot change places.
    """

    def has_answer(game: Game) -> bool:
        return any(game.seat_acting_at(at) != match.friend_seat for at in range(ply, game.ply))

    is_settled = match.exchange.online or (has_answer(match.game) and not has_answer(theirs))
    return "remote.answered_move_stands" if is_settled else Conflict(theirs, ply)


def _sender(game: Game) -> int:
    return _author(game, game.ply - 1) if game.outcome() and game.ply else 1 - game.acting_seat


def _author(game: Game, ply: int) -> int:
    """The seat that took the line's action after `ply` others. One may resign out of turn."""
    action = game.line[ply].action
    if isinstance(action, Outcome) and action.termination is Termination.RESIGNATION:
        return int(game.record.is_swapped(game.line)) ^ (action.winner == "black")
    return game.seat_acting_at(ply)
