"""Play by link: each link holds the whole game and its id."""

from typing import NamedTuple

from gomoku_core.coach.phrases import Phrase
from gomoku_core.controller.match.match import Match
from gomoku_core.controller.match.parts import Origin, Remote
from gomoku_core.controller.remote.lines import catch_up, shared_plies
from gomoku_core.errors import GomokuError
from gomoku_core.formats.link import write_link
from gomoku_core.game import Game, Node, Player
from gomoku_core.rules import Outcome, Point, Termination


class Conflict(NamedTuple):
    """The friend's copy has gone another way, as when a move is taken back after it was sent."""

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
        match.move_head(self.shared)
        catch_up(match, list(self.theirs.line[self.shared :]))


def link_with_id(game: Game) -> str:
    return write_link(Game(game.record.with_line(game.line[: game.ply])), with_id=True)


def link_to_send(match: Match) -> str | None:
    """The link to send to the friend, from our move until their answer. Otherwise None."""
    game, remote = match.game, match.remote
    if not remote or remote.way != "link":
        return None
    is_due = _sender(game) != remote.seat if game.outcome() else game.acting_seat == remote.seat
    return link_with_id(game) if is_due else None


def join(game: Game) -> Match:
    """The match for a link whose game is new to this device. Its sender is the friend."""
    if any(seat.player is Player.AI for seat in game.record.seats):
        return Match(game, origin=Origin(is_imported=bool(game.line)))
    game.seek(len(game.line))
    game.record.clock = None
    return Match(game, Remote("link", _sender(game)))


def go_on(match: Match, game: Game) -> str | Conflict | None:
    """Add the link's moves to our copy, if they fit. Returns a notice's key, or a conflict."""
    if match.is_live:  # The friend has given up on a connection.
        match.go_on_by_link()
    shared, ours, remote = shared_plies(game, match), len(match.head.node.path()), match.remote
    match.game.go_to(match.head.node)
    if shared == len(game.line):
        return "remote.nothing_new" if shared == ours else "remote.stale"
    if match.head.outcome:
        return "remote.over"
    authors = [_author(game, ply) for ply in range(shared, len(game.line))]
    if shared == ours:
        catch_up(match, list(game.line[shared:]))
        match.stopwatch.reset()
        return "notice.moved_for_you" if remote and set(authors) != {remote.seat} else None
    if not remote:
        raise GomokuError("remote.rewritten")
    if not (_is_resignation(game.line[-1]) and authors[-1] == remote.seat):
        return Conflict(game, shared)
    match.act(Outcome(match.color_of(1 - remote.seat), Termination.RESIGNATION), None)
    return None


def _is_resignation(node: Node) -> bool:
    return isinstance(node.action, Outcome) and node.action.termination is Termination.RESIGNATION


def _sender(game: Game) -> int:
    return _author(game, game.ply - 1) if game.outcome() and game.ply else 1 - game.acting_seat


def _author(game: Game, ply: int) -> int:
    """The seat that took the line's action after `ply` others. One may resign out of turn."""
    action = game.line[ply].action
    if isinstance(action, Outcome) and _is_resignation(game.line[ply]):
        return int(game.record.is_swapped(game.line)) ^ (action.winner == "black")
    return game.seat_acting_at(ply)
