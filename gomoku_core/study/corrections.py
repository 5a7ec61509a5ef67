"""Correcting a record's main line and its details in place.

The moves after a correction stay, with their comments and variations. They may break the rules
until the next correction, so nothing here checks them: `first_fault` does.
"""

from dataclasses import replace
from typing import NamedTuple

from gomoku_core.errors import IllegalMoveError
from gomoku_core.game import Action, Game, Node, Record, Seat
from gomoku_core.rules import Color, Outcome


class Details(NamedTuple):
    """The players go by the colours that they hold at the end of the game."""

    black: str
    white: str
    event: str
    date: str


def move_nodes(record: Record) -> list[Node]:
    return [node for node in record.root.end().path() if node.move]


def first_fault(record: Record) -> IllegalMoveError | None:
    """Why the main line cannot be played to its end. The error names the move."""
    try:
        Game(record)
    except IllegalMoveError as error:
        return error
    return None


def append(record: Record, action: Action) -> None:
    """Add to the end of the main line, but before any declared result."""
    end = record.root.end()
    if isinstance(end.action, Outcome):
        insert_before(end, action)
    else:
        end.add(action)


def insert_before(node: Node, action: Action) -> None:
    parent = node.parent
    assert parent
    node.parent = parent.children[0] = Node(action, parent=parent, children=[node])


def remove(node: Node) -> None:
    parent = node.parent
    assert parent
    parent.children[:1] = node.children
    for child in node.children:
        child.parent = parent


def declare(record: Record, outcome: Outcome | None) -> None:
    """Set or remove the result that is not on the board."""
    end = record.root.end()
    _set_property(record, "RE", "")
    if record.declared and outcome:
        end.action = outcome
    elif record.declared:
        remove(end)
    elif outcome:
        end.add(outcome)


def details_of(record: Record) -> Details:
    black, white = _seats_by_color(record, record.seats)
    event = " ".join(dict(record.root.properties).get("EV", ()))
    return Details(black.name, white.name, event or record.title, record.date)


def set_details(record: Record, details: Details) -> None:
    """A title that only repeated the event follows it. A changed name loses its native form."""
    old, (black, white) = details_of(record), _seats_by_color(record, record.seats)
    named = replace(black, name=details.black), replace(white, name=details.white)
    record.seats, record.date = _seats_by_color(record, named), details.date
    for color, name, old_name in zip(Color, details, old, strict=False):
        if name != old_name:
            _set_property(record, f"XN{color[0].upper()}", "")
    if details.event != old.event:
        _set_property(record, "EV", details.event)
        record.title = details.event if record.title in ("", old.event) else record.title


def _seats_by_color(record: Record, seats: tuple[Seat, Seat]) -> tuple[Seat, Seat]:
    """Puts seats in the order Black, White, and the other way round too."""
    return seats[::-1] if record.is_swapped(Game.up_to_fault(record).line) else seats


def _set_property(record: Record, name: str, text: str) -> None:
    others = tuple(each for each in record.root.properties if each[0] != name)
    record.root.properties = (*others, (name, (text,))) if text else others
