"""Starting, joining and following online games. The page signs, encrypts and carries."""

import os
from typing import TypedDict

from gomoku_core.controller import saving
from gomoku_core.controller.match.exchange import Connection, Online
from gomoku_core.controller.match.match import Match
from gomoku_core.controller.match.setup import new_match, setup_of
from gomoku_core.controller.mode import REDRAWN, Result
from gomoku_core.controller.protocol.replies import Saved, Stored
from gomoku_core.controller.protocol.snapshots import MatchSetup, RelayState
from gomoku_core.controller.remote import online, requests
from gomoku_core.controller.remote.invitation import Invitation, checked_relays, derived
from gomoku_core.controller.remote.online import Message
from gomoku_core.controller.remote.view import View, plain_name, revision_of
from gomoku_core.controller.state import State
from gomoku_core.errors import GomokuError


class KeyPair(TypedDict):
    private: str
    public: str


class InvitationTerms(TypedDict):
    """What the Join screen shows. `setup` is from the side of whoever opens the invitation.

    `seat_key` is set if the link moves a player's own seat. `relays` is empty for the site's own.
    """

    tag: str
    host_name: str
    setup: MatchSetup
    relays: list[str]
    seat_key: str


class Carrier(TypedDict):
    """What the page needs in order to publish and to listen."""

    tag: str
    encryption_key: str
    private_key: str
    relays: list[str]


class Outgoing(TypedDict):
    view: str
    revision: str


class Synced(TypedDict):
    """`saved` is a game that is not on the board and has changed. A spectator has no `outgoing`.

    `is_here` is false while a puzzle, say, is in front of the game.
    `is_unfinished` is true while the game goes on, or our request for a rematch stands.
    """

    saved: Saved | None
    carrier: Carrier
    outgoing: Outgoing | None
    players: list[str]
    is_on_board: bool
    is_here: bool
    is_unfinished: bool
    waits_for_me: bool


def invite(
    state: State, setup: MatchSetup, keys: KeyPair, relays: list[str], site_relays: list[str]
) -> None:
    """Put a new online game on the board."""
    record = new_match({**setup, "kind": "live", "names": [setup["names"][0], ""]}).game.record
    chosen, usual = checked_relays(relays), checked_relays(site_relays)
    seat, secret = int(setup["color"] == "white"), os.urandom(16).hex()
    link = Invitation(secret, keys["public"], seat, record, [] if chosen == usual else chosen)
    join(state, link.written(), "", keys, site_relays)


def read_invitation(state: State, fragment: str) -> InvitationTerms:
    invitation = Invitation.read(fragment)
    guest = online.new_match(invitation, Online("", "", [], "", ""), "")
    return InvitationTerms(
        tag=derived(invitation.secret, "tag"),
        host_name=invitation.terms.seats[invitation.host_seat].name,
        setup=setup_of(guest),
        relays=invitation.relays,
        seat_key=invitation.seat_key,
    )


def join(state: State, fragment: str, name: str, keys: KeyPair, site_relays: list[str]) -> None:
    """Put the invitation's game on the board."""
    invitation = Invitation.read(fragment)._replace(seat_key="")
    relays = invitation.relays or checked_relays(site_relays)
    if not keys["public"]:
        raise GomokuError("read.cut_link")
    if not relays:
        raise GomokuError("online.no_relays")
    tag = derived(invitation.secret, "tag")
    details = Online(tag, invitation.written(), relays, keys["private"], keys["public"])
    state.apply(Result(match=online.new_match(invitation, details, plain_name(name)), mode="play"))


def seat_link(state: State) -> str:
    """The private link that lets another device play our seat of the game on the board."""
    details = state.match.exchange.online
    if not details:
        raise GomokuError("move.not_now")
    invitation = Invitation.read(details.invitation)
    return invitation._replace(relays=details.relays, seat_key=details.private_key).written()


def sync(
    state: State,
    tag: str,
    stored: Stored | None,
    messages: list[Message],
    relays: RelayState,
    delivered: list[str],
) -> Synced | None:
    """Merge the messages into the latest game with this tag, on the board or in `stored`.

    `delivered` are the revisions of our view that the relays hold. Null if there is no such game.
    """
    match = saving.load(stored)[0] if stored else None
    rounds = match.exchange.round if match else 0
    is_on_board = _tag_of(state.match) == tag and state.match.exchange.round >= rounds
    if _tag_of(state.match) == tag and not is_on_board:
        requests.retire(state.match)
        state.apply(REDRAWN)
    match = state.match if is_on_board else match
    if not match or _tag_of(match) != tag:
        return None

    before, was = _fingerprint(match), match.exchange.connection
    heard, is_friend_here, refusal = online.hear(match, messages, state.context.now)
    exchange, revision = heard.exchange, revision_of(heard)
    cause = refusal.code if refusal else ""
    exchange.connection = Connection(relays, is_friend_here, revision in delivered, cause)
    has_changed = _fingerprint(heard) != before
    if is_on_board and (has_changed or exchange.connection != was):
        _redraw(state, heard)

    details, request = exchange.online, heard.requests.pending
    assert details
    secret = Invitation.read(details.invitation).secret
    is_ours = request is not None and request.seat in heard.people
    is_my_turn = not heard.head.outcome and heard.seat_to_act() in heard.people and not is_ours
    return Synced(
        saved=saving.save(heard, False, None) if has_changed and not is_on_board else None,
        carrier=Carrier(
            tag=tag,
            encryption_key=derived(secret, "encryption"),
            private_key=details.private_key,
            relays=details.relays,
        ),
        outgoing=Outgoing(view=View.of(heard).written(), revision=revision)
        if heard.people
        else None,
        players=[exchange.ours.key, exchange.theirs.key] if _are_both_known(heard) else [],
        is_on_board=is_on_board,
        is_here=is_on_board and (state.mode.place == "play" or heard.head.outcome is not None),
        is_unfinished=not heard.head.outcome or is_ours,
        waits_for_me=is_my_turn or (request is not None and bool(heard.people) and not is_ours),
    )


def _tag_of(match: Match) -> str | None:
    details = match.exchange.online
    return details.tag if details else None


def _are_both_known(match: Match) -> bool:
    return match.exchange.is_guest_named and bool(match.exchange.theirs.key)


def _fingerprint(match: Match) -> object:
    times = [node.milliseconds for node in match.head.node.path()]
    return match.head, times, match.game.record.seats, match.exchange.stored()


def _redraw(state: State, match: Match) -> None:
    """A puzzle in front of the game is not disturbed, and a review only by a rematch."""
    is_new, place = match is not state.match, state.mode.place
    if is_new and place in ("play", "study"):
        state.apply(Result(match=match, mode="play"))
    else:
        state.apply(Result("position" if place == "play" else "view", match))
