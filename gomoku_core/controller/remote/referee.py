"""The one referee: merges another device's view of a game into ours.

A friend's view can add only the friend's own moves, a result that costs the friend the game, what
we have asked for, and a win on time that our own clock bears out. A view that is refused changes
nothing. Whatever crosses on the way, two honest devices come to the same game.
"""

from copy import deepcopy
from dataclasses import replace
from typing import Final, Literal, NamedTuple, TypeAlias

from gomoku_core.controller.match.exchange import Seal
from gomoku_core.controller.match.match import Match
from gomoku_core.controller.match.parts import AGREED_DRAW, Remote, Requests
from gomoku_core.controller.protocol.snapshots import RequestKind
from gomoku_core.controller.remote import requests
from gomoku_core.controller.remote.view import Line, View, seal_of
from gomoku_core.errors import GomokuError
from gomoku_core.game import Game, Record
from gomoku_core.rules import Color, Outcome, Termination

CLAIM_WAIT_MS: Final = 60_000
"""How long after a friend's time would have run out the other player may claim the win."""

Sender: TypeAlias = Literal["friend", "own_seat", "link"]
"""`own_seat` is another device or tab of ours. A `link` in a game by link is taken on trust, since
it may be our own, from another device."""


class Merged(NamedTuple):
    match: Match
    """A new one if the view is of the next game of the series."""

    disputed_ply: int | None = None
    """Where the view has another move of the friend's than the one that we have, and keep."""


def merge(match: Match, view: View, sender: Sender, now: int) -> Merged:
    """Raises a `GomokuError` for a view that is refused."""
    if view.round < match.exchange.round:
        return Merged(match)
    if view.round > match.exchange.round:
        match = _next_round(match, view, sender)
    is_in_friends_seat = view.seat == match.friend_seat
    if _terms(view.terms) != _terms(match.game.record):
        raise GomokuError("remote.rewritten")
    if sender != "link" and is_in_friends_seat != (sender == "friend"):
        raise GomokuError("remote.rewritten")

    line, disputed = Line.of(match.head.node.path()), None
    ungranted = _without_lapsed_grant(match, line, view) if sender == "friend" else None
    if ungranted or view.undos >= match.requests.undos:
        if view.undos > match.requests.undos:
            line = view.line if sender == "own_seat" else _taken_back(match, line, view)
        line, disputed = _Joining(match, ungranted or line, view, sender, now).joined()
        if view.undos != match.requests.undos:
            match.exchange.their_seal = Seal()
        match.follow(line.actions, line.times, view.undos)
    _note_the_rest(match, view, sender, line, disputed)
    return Merged(requests.settle(match), disputed)


def is_contained(view: View, match: Match) -> bool:
    """Whether a view that has been merged can add nothing if it is merged again later."""
    ours, theirs = Line.of(match.head.node.path()).actions, view.line.actions
    is_older = (view.round, view.undos) < (match.exchange.round, match.requests.undos)
    return is_older or theirs == ours[: len(theirs)]


def match_from(view: View, remote: Remote) -> Match:
    """A match at the start of the view's game, for a device that does not have that game yet."""
    game, undos = Game(view.terms.with_line([])), Requests(undos=view.undos)
    match = Match(game, remote, requests=undos, series=view.series)
    match.exchange.round = view.round
    return match


def _terms(record: Record) -> object:
    return record.id, record.rule, record.size, record.opening, record.clock, record.setup


def _next_round(match: Match, view: View, sender: Sender) -> Match:
    if sender == "own_seat" and match.remote:
        later = match_from(view, match.remote._replace(seat=1 - view.seat))
        exchange = replace(deepcopy(match.exchange), round=view.round, disputed_plies=0)
        return replace(later, exchange=replace(exchange, their_seal=Seal()))
    is_granted = match.head.outcome and requests.is_grantable(match, "rematch", Game())
    if view.round > match.exchange.round + 1 or not is_granted:
        raise GomokuError("remote.not_agreed")
    return requests.next_round(match)


def _taken_back(match: Match, ours: Line, view: View) -> Line:
    game = ours.replayed(match.game.record)
    if view.undos > match.requests.undos + 1 or not requests.is_grantable(match, "undo", game):
        raise GomokuError("remote.not_agreed")
    asked = match.exchange.ours.asks["undo"].ply
    return ours.up_to(requests.undo_target(game, 1 - match.friend_seat, asked) or 0)


def _without_lapsed_grant(match: Match, ours: Line, view: View) -> Line | None:
    """Our line without an undo or a draw that one device of ours granted too late.

    Another had declined it or played on, and the friend has gone on from that.
    """
    is_undone = view.undos + 1 == match.requests.undos
    is_drawn = view.undos == match.requests.undos and ours.ending == AGREED_DRAW
    if not (is_undone or is_drawn) or view.stage < match.exchange.their_stage:
        return None
    if view.line.ending == AGREED_DRAW and is_drawn:
        return None
    kind: RequestKind = "undo" if is_undone else "draw"
    game, asked = view.line.replayed(match.game.record), view.side.asks.get(kind)
    if (
        not asked
        or asked[:2] != view.stage[:2]
        or asked < match.exchange.theirs.asks.get(kind, asked)
    ):
        return None
    is_declined = match.exchange.ours.declines.get(kind) == asked and game.ply > asked.ply
    seats = {game.seat_acting_at(ply) for ply in range(asked.ply, game.ply)}
    if not (is_declined or seats - {match.friend_seat}):
        return None
    target = requests.undo_target(game, match.friend_seat, asked.ply) or 0
    return ours.up_to(target if is_undone else len(ours.plays))


def _note_the_rest(
    match: Match, view: View, sender: Sender, line: Line, disputed: int | None
) -> None:
    """Take over what the view says besides its line."""
    exchange, side = match.exchange, deepcopy(view.side)
    if view.line.actions != line.actions:
        side.asks.pop("rematch", None)  # Both must have the same result before the score goes on.
    (exchange.ours if sender == "own_seat" else exchange.theirs).absorb(side)
    seal = view.friends_seal if sender == "own_seat" else view.seal
    is_of_our_line = view.line.plays[: seal.plies] == line.plays[: seal.plies]
    if view.undos == match.requests.undos and is_of_our_line:
        exchange.their_seal = max(exchange.their_seal, seal)
    if sender == "friend":
        exchange.their_stage = max(exchange.their_stage, view.stage)
    if disputed is not None and sender == "friend":
        exchange.disputed_plies = len(line.plays)
    for seat in range(2) if sender == "own_seat" else [match.friend_seat]:
        if exchange.online and not match.game.record.seats[seat].name:
            match.name_seat(seat, view.terms.seats[seat].name)


class _Joining:
    """Works out the one line that follows from ours and the view's, and changes nothing."""

    def __init__(self, match: Match, ours: Line, view: View, sender: Sender, now: int) -> None:
        self._match, self._view, self._sender, self._now = match, view, sender, now
        self._ours, self._theirs, self._friend = ours, view.line, match.friend_seat
        self._our_game = ours.replayed(match.game.record)
        self._their_game = view.line.replayed(match.game.record)
        pairs = zip(ours.plays, view.line.plays, strict=False)
        shortest = min(len(ours.plays), len(view.line.plays))
        self._shared = next((n for n, (a, b) in enumerate(pairs) if a != b), shortest)
        self._have_parted = self._shared < shortest

    def joined(self) -> tuple[Line, int | None]:
        """The line, and the ply of any move of the friend's in the view that we do not take."""
        ours, theirs = self._ours, self._theirs
        line = theirs if self._takes_their_plays() else ours
        # A link carries no times, so each move keeps the time from whichever line has one.
        known = zip(ours.times[: self._shared], theirs.times, strict=False)
        times = tuple(second if first is None else first for first, second in known)
        line = Line(line.plays, times + line.times[self._shared :], None)
        is_disputed = self._have_parted and self._is_friends(self._our_game, self._shared)
        return self._with_ending(line), self._shared if is_disputed else None

    def _takes_their_plays(self) -> bool:
        ours, theirs, shared = self._our_game, self._their_game, self._shared
        if self._have_parted:
            # Of two moves of ours for one turn, the one that reached the friend stands.
            if self._is_friends(ours, shared) or self._has_friends_play(ours, shared):
                return False
            if self._sender != "friend" and not self._has_friends_play(theirs, shared):
                return False
        own = [n for n in range(shared, theirs.ply) if not self._is_friends(theirs, n)]
        if own and not self._are_really_ours(own[-1] + 1):
            raise GomokuError("remote.rewritten" if self._have_parted else "remote.out_of_turn")
        return theirs.ply > shared

    def _are_really_ours(self, plies: int) -> bool:
        """Whether we made our moves among the view's first `plies`, on this device or another."""
        plays, seal = self._theirs.plays, self._view.friends_seal
        if self._sender == "link" and self._have_parted:  # It may have been sent, and taken back.
            fork = [self._match.game.record.root, *self._match.head.node.path()][self._shared]
            return fork.child(plays[self._shared]) is not None
        is_sealed = seal == seal_of(self._match, plays[: seal.plies], self._view.undos)
        return self._sender != "friend" or (is_sealed and seal.plies >= plies)

    def _with_ending(self, line: Line) -> Line:
        """A loss on time comes first, then the board's own result, a resignation, and a draw."""
        if self._theirs.ending and self._theirs.actions != self._ours.actions:
            self._check_ending(self._theirs.ending)
        endings = [(self._ours, self._our_game), (self._theirs, self._their_game)]
        timed_out = [
            line.up_to(game.ply)._replace(ending=each.ending)
            for each, game in endings
            if each.ending and each.ending.termination is Termination.TIME
            if line.plays[: game.ply] == each.plays
        ]
        game = line.replayed(self._match.game.record)
        if timed_out:
            return min(timed_out, key=lambda each: len(each.plays))
        if game.outcome():
            return line
        # The colours may have been swapped since, so a result is carried over by its loser's seat.
        losses = sorted(
            (_loser(each.ending, own_game), each.ending.termination)
            for each, own_game in endings
            if each.ending and each.ending.winner
        )
        if losses:
            loser, termination = losses[0]
            winner = Color.WHITE if game.stage.black_seat == loser else Color.BLACK
            return line._replace(ending=Outcome(winner, termination))
        return line._replace(ending=self._ours.ending or self._theirs.ending)

    def _check_ending(self, ending: Outcome) -> None:
        game, known = self._their_game, self._ours.ending
        if game.outcome():
            raise GomokuError("move.game_over")
        if self._sender != "friend":
            return
        loser = _loser(ending, game) if ending.winner else None
        is_same_kind = known and known.termination is ending.termination is not Termination.TIME
        if known and is_same_kind and loser == (known.winner and _loser(known, self._our_game)):
            return  # We have this result already, with a move that crossed it.
        if ending.termination is Termination.TIME:
            is_true = loser == game.acting_seat and (loser == self._friend or self._are_we_late())
        elif ending == AGREED_DRAW:
            is_true = requests.is_grantable(self._match, "draw", self._our_game)
        else:
            is_true = ending.termination is Termination.RESIGNATION and loser == self._friend
        if not is_true or not (game.record.clock or ending.termination is not Termination.TIME):
            raise GomokuError("remote.false_result")

    def _are_we_late(self) -> bool:
        """Whether, by our own clock, the friend can have waited long enough for the claimed move.

        A move that we made in time does not count if it did not reach them.
        """
        claimed, (last_moved, moved_before) = self._their_game, self._match.exchange.ours.turn
        left, has_moved_since = claimed.time_left(), self._our_game.ply > claimed.ply
        if not left or self._has_friends_play(self._our_game, claimed.ply):
            return False
        lasted = self._now - (moved_before if has_moved_since else last_moved)
        has_played = requests.undo_target(claimed, 1 - self._friend, claimed.ply) is not None
        return has_played and lasted >= left[claimed.acting_seat] + CLAIM_WAIT_MS // 2

    def _is_friends(self, game: Game, ply: int) -> bool:
        return game.seat_acting_at(ply) == self._friend

    def _has_friends_play(self, game: Game, since: int) -> bool:
        return any(self._is_friends(game, ply) for ply in range(since, game.ply))


def _loser(ending: Outcome, game: Game) -> int:
    assert ending.winner
    return game.stage.seat_with(ending.winner.opponent)
