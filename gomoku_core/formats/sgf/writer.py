"""From records to SGF."""

from gomoku_core.formats.sgf import values
from gomoku_core.formats.sgf.syntax import serialise
from gomoku_core.game import Node, Player, Record
from gomoku_core.rules import Color, Outcome, Position


def write(records: list[Record]) -> str:
    return "".join(map(_write_game, records))


def _write_game(record: Record) -> str:
    last = record.root.end()
    # `RE` says it all, unless the declared result has a time, a comment or a sibling.
    is_bare = last.milliseconds is None and not last.comment
    implied = [last] if record.declared and is_bare else None

    def children(place: tuple[Node, Color]) -> list[tuple[Node, Color]]:
        node, mover = place
        below = [] if node.children == implied else node.children
        return [(child, mover.opponent) for child in below]

    def properties(place: tuple[Node, Color]) -> dict[str, list[str]]:
        node, mover = place
        own = _header(record) if node is record.root else _action(node, mover, record.size)
        return own | {"C": _optional(node.comment)}

    return serialise((record.root, record.setup.turn.opponent), children, properties)


def _header(record: Record) -> dict[str, list[str]]:
    setup, size = record.setup, record.size
    header = {
        "FF": ["4"],
        "GM": ["4"],
        "CA": ["UTF-8"],
        "SZ": [str(size)],
        "RU": [record.rule.value],
        "XI": [record.id],
        "RE": [values.write_result(record.declared)] if record.declared else [],
        "AB": [values.write_move(point, size) for point in sorted(setup.black)],
        "AW": [values.write_move(point, size) for point in sorted(setup.white)],
        "PL": [values.LETTERS[setup.turn]] if setup != Position() else [],
    }
    for letter, seat in zip("BW", record.seats, strict=True):
        header[f"P{letter}"] = _optional(seat.name)
        header[f"X{letter}"] = [str(seat.level)] if seat.player is Player.AI else []
    return header


def _action(node: Node, mover: Color, size: int) -> dict[str, list[str]]:
    properties = {"XT": [] if node.milliseconds is None else [str(node.milliseconds)]}
    if isinstance(node.action, Outcome):
        properties["XR"] = [values.write_result(node.action)]
    elif node.action:
        properties[values.LETTERS[mover]] = [values.write_move(node.action, size)]
    return properties


def _optional(text: str) -> list[str]:
    return [text] if text else []
