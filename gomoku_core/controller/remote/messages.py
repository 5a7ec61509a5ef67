"""What two devices say to each other in live play, as JSON. `live` checks what arrives.

`ply` and `undos` say where in the game the sender stood, so a repeated or late message shows.
"""

from zlib import crc32

from gomoku_core.controller.protocol.snapshots import Wish
from gomoku_core.controller.table import Table
from gomoku_core.formats.stored import dump_action, dump_record, dump_versioned
from gomoku_core.game import Action

LONGEST_MESSAGE = 60_000

GRACE_MS = 3000
"""How much of a friend's time may be put down to the network."""


def hello(table: Table, is_answer: bool) -> str:
    """The whole game, when a connection is made."""
    record = table.record_to_head()
    for node in record.root.walk():
        node.comment = ""
    return _message(
        table,
        "hello",
        is_answer=is_answer,
        record=dump_record(record),
        seat=table.people[0],
        series=table.series,
        is_flipped=table.is_flipped,
    )


def action(table: Table, taken: Action, milliseconds: int) -> str:
    return _message(table, "action", action=dump_action(taken), milliseconds=milliseconds)


def ask(table: Table, wish: Wish) -> str:
    return _message(table, "ask", wish=wish)


def answer(table: Table, wish: Wish, is_yes: bool) -> str:
    return _message(table, "answer", wish=wish, is_yes=is_yes)


def rematch_id(table: Table) -> str:
    """Each device works it out alike."""
    old = table.game.record.id
    return f"{old[-8:]}{crc32(old.encode(errors='replace')):08x}"


def _message(table: Table, kind: str, **fields: object) -> str:
    return dump_versioned(type=kind, ply=len(table.head.node.path()), undos=table.undos, **fields)
