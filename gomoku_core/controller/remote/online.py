"""Play through public relays: who is who among those that have published under a game's tag."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple, TypedDict

from gomoku_core.controller.match.exchange import Exchange, Online, Side
from gomoku_core.controller.match.match import Match
from gomoku_core.controller.match.parts import Remote
from gomoku_core.controller.remote import referee
from gomoku_core.controller.remote.invitation import Invitation
from gomoku_core.controller.remote.referee import Sender
from gomoku_core.controller.remote.view import View
from gomoku_core.errors import GomokuError
from gomoku_core.game import Game


class Message(TypedDict):
    """A view that the page has decrypted, with the key that signed it. The oldest comes first."""

    author: str
    view: str
    is_here: bool


class Heard(NamedTuple):
    match: Match
    is_friend_here: bool

    refusal: GomokuError | None
    """Why the friend's newest view was refused."""


def new_match(invitation: Invitation, online: Online, name: str) -> Match:
    """The first game, on the device of the host or of someone who has pressed Join."""
    is_host = online.public_key == invitation.host_key
    own_seat = invitation.host_seat if is_host else 1 - invitation.host_seat
    sides = Side(online.public_key), Side("" if is_host else invitation.host_key)
    exchange = Exchange(0, *sides, online=online)
    match = Match(
        Game(replace(invitation.terms)), Remote("online", 1 - own_seat), exchange=exchange
    )
    if name:
        match.name_seat(own_seat, name)
    return match


def hear(match: Match, messages: Sequence[Message], now: int) -> Heard:
    """Merge all that the two players have said. Anyone else's messages are passed over."""
    exchange, is_settled = match.exchange, match.exchange.is_guest_named
    spent = {each["view"] for each in messages} & exchange.spent_views
    views, refusals = list[tuple[Message, View]](), dict[int, GomokuError]()
    for message in messages:
        if is_settled and message["author"] not in (exchange.ours.key, exchange.theirs.key):
            continue
        try:
            if message["view"] not in spent:
                views.append((message, View.read(message["view"])))
        except GomokuError as error:
            refusals[id(message)] = error
    _find_seats(match, [(message["author"], view) for message, view in views])

    # Our own seat's come first: the friend's may grant a request that another device of ours made.
    senders: dict[str, Sender] = {exchange.ours.key: "own_seat", exchange.theirs.key: "friend"}
    for author, sender in senders.items():
        for message, view in (each for each in views if each[0]["author"] == author):
            try:
                match = referee.merge(match, view, sender, now).match
            except GomokuError as error:
                refusals[id(message)] = error
                continue
            if is_settled and referee.is_contained(view, match):
                spent.add(message["view"])
    newest = {each["author"]: each for each in messages}.get(exchange.theirs.key)
    match.exchange.spent_views = frozenset(spent - {newest and newest["view"]})
    return Heard(match, bool(newest and newest["is_here"]), refusals.get(id(newest)))


def joined(match: Match, other: Match) -> Match | None:
    """One game from two copies of one seat, such as two tabs have saved. None if they are not."""
    exchange, theirs = match.exchange, other.exchange
    if exchange.is_spectator != theirs.is_spectator and exchange.online != theirs.online:
        return other if exchange.is_spectator else match  # A spectator has been given a seat.
    signers = {each.online and each.online.public_key for each in (exchange, theirs)}
    if other.head.outcome or len(signers) > 1:
        return None
    if exchange.ours.key != theirs.ours.key:  # One of them has learnt that it only watches.
        return match if exchange.is_guest_named else other
    exchange.theirs.absorb(theirs.theirs)
    exchange.theirs.key = exchange.theirs.key or theirs.theirs.key
    exchange.is_guest_named |= theirs.is_guest_named
    return referee.merge(match, View.of(other), "own_seat", 0).match


def _find_seats(match: Match, views: list[tuple[str, View]]) -> None:
    """The host takes the first guest whose view is in order, and names them. Others watch."""
    exchange = match.exchange
    assert exchange.online
    if exchange.is_guest_named:
        return
    own_key, invitation = exchange.online.public_key, Invitation.read(exchange.online.invitation)
    host_key = invitation.host_key
    named = next((v.friend_key for author, v in views if author == host_key and v.friend_key), "")
    guests = (key for key, view in views if key != host_key and _is_guest(invitation, view))
    if own_key == host_key:
        exchange.theirs.key = named or next(guests, "")
        exchange.is_guest_named = bool(exchange.theirs.key)
        return
    # Until the host has chosen, whoever finds another guest there before speaking only watches.
    has_spoken = any(author == own_key for author, _ in views) or match.head.node.parent
    guest_key = named or ("" if has_spoken else next(guests, "")) or exchange.ours.key
    if guest_key != exchange.ours.key:
        exchange.ours = Side(guest_key)
        match.follow((), (), 0)
        match.name_seat(1 - match.friend_seat, "")
    exchange.is_guest_named = bool(named)


def _is_guest(invitation: Invitation, view: View) -> bool:
    """Whether it is a view of this game from the guest's seat, with only legal moves."""
    with suppress(GomokuError):
        view.line.replayed(invitation.terms)
        return view.terms.id == invitation.terms.id and view.seat != invitation.host_seat
    return False
