"""Asking the friend for an undo, a draw or a rematch, and answering when they ask.

A request is never withdrawn. It stands until it is granted or declined, or the other player moves
on. Whoever asks for an undo waits for the answer, so no move of theirs can cross a grant.
"""

from copy import deepcopy
from typing import get_args
from zlib import crc32

from gomoku_core.controller.match.exchange import Moment, Seal, Side
from gomoku_core.controller.match.match import Match
from gomoku_core.controller.match.parts import AGREED_DRAW, Request
from gomoku_core.controller.protocol.snapshots import RequestKind
from gomoku_core.controller.remote.view import Line
from gomoku_core.game import Game


def can_ask(match: Match, kind: RequestKind) -> bool:
    """Each thing can be asked once in a position, so that nobody can be pestered."""
    return not match.requests.pending and match.exchange.ours.asks.get(kind) != _now(match)


def ask(match: Match, kind: RequestKind) -> Match:
    match.exchange.ours.asks[kind] = _now(match)
    return settle(match)


def answer(match: Match, is_yes: bool) -> Match:
    """Answer the friend's pending request. A rematch gives a new match."""
    request, exchange = match.requests.pending, match.exchange
    assert request
    if not is_yes:
        exchange.ours.declines[request.kind] = exchange.theirs.asks[request.kind]
    elif request.kind == "undo":
        match.take_back(request.ply)
        exchange.their_seal = Seal()
    elif request.kind == "draw":
        match.act(AGREED_DRAW, None)
    else:
        match = next_round(match)
    return settle(match)


def settle(match: Match) -> Match:
    """Carry out what both have asked for, and work out which request now waits for an answer."""
    game = Line.of(match.head.node.path()).replayed(match.game.record)
    ours, theirs = (
        _standing(match, game, seat) for seat in (1 - match.friend_seat, match.friend_seat)
    )
    if "rematch" in ours and "rematch" in theirs:
        return settle(next_round(match))
    if "draw" in ours and "draw" in theirs:
        match.game.go_to(match.head.node)
        match.act(AGREED_DRAW, None)
        ours = theirs = {}
    # Where two requests cross, the first seat's is answered first, on both devices alike.
    in_order = [ours, theirs] if match.friend_seat == 1 else [theirs, ours]
    match.requests.ask(next((each for standing in in_order for each in standing.values()), None))
    return match


def next_round(match: Match) -> Match:
    following = match.rematch(rematch_id(match), deepcopy(match.exchange))
    following.exchange.round += 1
    following.exchange.their_seal, following.exchange.disputed_plies = Seal(), 0
    return following


def retire(match: Match) -> None:
    """Withdraw the offer of a rematch from a game whose rematch has begun."""
    match.exchange.ours.asks["rematch"] = _now(match)
    match.requests.close()


def rematch_id(match: Match) -> str:
    """Both devices work it out alike."""
    old = match.game.record.id
    return f"{old[-8:]}{crc32(old.encode(errors='replace')):08x}"


def is_grantable(match: Match, kind: RequestKind, game: Game) -> bool:
    """Whether the friend may grant our request, where `game` is the line that they grant it on.

    They may even after declining, as another device of theirs can have, if nobody has moved since.
    """
    exchange = match.exchange
    asked = _asked_at(match, exchange.ours, kind, game, match.friend_seat)
    is_declined = exchange.theirs.declines.get(kind) == asked
    return asked is not None and (not is_declined or asked.ply >= game.ply)


def undo_target(game: Game, seat: int, before: int) -> int | None:
    """The ply of that seat's last action among the first `before`."""
    plies = reversed(range(min(before, game.ply)))
    return next((ply for ply in plies if game.seat_acting_at(ply) == seat), None)


def _now(match: Match) -> Moment:
    plays = Line.of(match.head.node.path()).plays
    return Moment(match.exchange.round, match.requests.undos, len(plays))


def _asked_at(match: Match, side: Side, kind: RequestKind, game: Game, other: int) -> Moment | None:
    """When that side asked, unless the game has moved on or the `other` seat has played since."""
    asked = side.asks.get(kind)
    if not asked or asked[:2] != (match.exchange.round, match.requests.undos):
        return None
    if kind == "rematch":
        return asked
    since = range(asked.ply, game.ply)
    is_current = asked.ply <= game.ply and all(game.seat_acting_at(n) != other for n in since)
    return asked if is_current else None


def _standing(match: Match, game: Game, seat: int) -> dict[RequestKind, Request]:
    exchange, standing = match.exchange, {}
    sides = exchange.theirs, exchange.ours
    asker, other = sides if seat == match.friend_seat else sides[::-1]
    for kind in get_args(RequestKind):
        asked = _asked_at(match, asker, kind, game, 1 - seat)
        if not asked or other.declines.get(kind) == asked:
            continue
        target = undo_target(game, seat, asked.ply) if kind == "undo" else 0
        if target is not None and (kind == "rematch") == bool(match.head.outcome):
            standing[kind] = Request(kind, seat, target)
    return standing
