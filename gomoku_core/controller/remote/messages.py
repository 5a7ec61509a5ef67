"""What two devices say to each other in live play, as JSON. `live` checks what arrives.

`ply` and `undos` say where in the game the sender stood, which reveals a repeated or late message.
"""

from zlib import crc32

from gomoku_core.controller.match.match import Match
from gomoku_core.controller.protocol.snapshots import RequestKind
from gomoku_core.formats.stored import dump_action, dump_record, dump_versioned
from gomoku_core.game import Action

MAX_MESSAGE_LENGTH = 60_000

GRACE_MS = 3000
"""How much of a friend's thinking time is forgiven as network delay."""


def hello(match: Match, is_answer: bool) -> str:
    """The first message on a connection, which holds the whole game."""
    record = match.record_to_head()
    for node in record.root.walk():
        node.comment = ""
    return _message(
        match,
        "hello",
        is_answer=is_answer,
        record=dump_record(record),
        seat=match.people[0],
        series=match.series.points,
        is_flipped=match.series.is_flipped,
    )


def action(match: Match, taken: Action, milliseconds: int) -> str:
    return _message(match, "action", action=dump_action(taken), milliseconds=milliseconds)


def ask(match: Match, kind: RequestKind) -> str:
    return _message(match, "ask", wish=kind)


def answer(match: Match, kind: RequestKind, is_yes: bool) -> str:
    return _message(match, "answer", wish=kind, is_yes=is_yes)


def rematch_id(match: Match) -> str:
    """The id of the rematch, which both devices derive from this game's."""
    old = match.game.record.id
    return f"{old[-8:]}{crc32(old.encode(errors='replace')):08x}"


def _message(match: Match, message_type: str, **fields: object) -> str:
    return dump_versioned(
        type=message_type, ply=len(match.head.node.path()), undos=match.requests.undos, **fields
    )
