"""From records to SGF."""

from gomoku_core.formats.sgf import values
from gomoku_core.formats.sgf.syntax import Properties, write_node
from gomoku_core.game import Node, Player, Record
from gomoku_core.rules import Color, Opening, Outcome, Point, Position
from gomoku_core.steps import Steps, finish

_NODES_A_PAUSE = 200


def write(records: list[Record]) -> str:
    return "".join(finish(write_game(record)) for record in records)


def write_game(record: Record) -> Steps[str]:
    left_out = _said_by_result(record)
    parts = ["("]
    waiting: list[str | tuple[Node, Color]] = [")\n", (record.root, record.setup.turn)]
    while waiting:
        if isinstance(item := waiting.pop(), str):
            parts.append(item)
            continue
        node, turn = item
        own = _header(record) if node is record.root else _action(node, turn, record.size)
        notes = {"C": _optional(node.comment), "LB": _labels(node, record.size)}
        parts.append(write_node(own | notes))
        turn = turn.opponent if node.move else turn
        if len(node.children) > 1:
            for child in reversed(node.children):
                waiting += ")", (child, turn), "\n("
        elif node.children and node.children[0] is not left_out:
            waiting.append((node.children[0], turn))
        if len(parts) % _NODES_A_PAUSE < 3:
            yield None
    return "".join(parts).encode(errors="replace").decode()


def _said_by_result(record: Record) -> Node | None:
    """The declared result's node, if `RE` says all that it holds."""
    last, declared = record.root.end(), record.declared
    is_bare = last.milliseconds is None and not last.comment
    reads_back = declared and values.read_result(values.write_result(declared)) == declared
    return last if is_bare and reads_back else None


def _header(record: Record) -> Properties:
    setup, size = record.setup, record.size
    header = {
        "FF": ["4"],
        "GM": ["4"],
        "CA": ["UTF-8"],
        "SZ": [str(size)],
        "RU": [record.rule.value],
        "XO": [record.opening.value] if record.opening is not Opening.FREE else [],
        "XK": [str(record.clock)] if record.clock else [],
        "XI": [record.id],
        "GN": _optional(record.title),
        "DT": _optional(record.date),
        "RE": [values.write_result(record.declared)] if record.declared else [],
        "AB": [values.write_move(point, size) for point in sorted(setup.black)],
        "AW": [values.write_move(point, size) for point in sorted(setup.white)],
        "PL": [values.LETTERS[setup.turn]] if setup != Position() else [],
    }
    is_swapped = record.is_swapped(record.root.end().path())
    for letter, seat in zip("WB" if is_swapped else "BW", record.seats, strict=True):
        header[f"P{letter}"] = _optional(seat.name)
        header[f"X{letter}"] = [str(seat.level)] if seat.player is Player.AI else []
    return header


def _action(node: Node, turn: Color, size: int) -> Properties:
    if isinstance(node.action, Outcome):
        action = {"XR": [values.write_exact_result(node.action)]}
    elif node.move:
        action = {values.LETTERS[turn]: [values.write_move(node.move, size)]}
    else:
        action = {"XD": [str(node.action)]}
    return action | {"XT": [] if node.milliseconds is None else [str(node.milliseconds)]}


def _labels(node: Node, size: int) -> list[str]:
    return [
        f"{values.write_move(child.move, size)}:{child.label}"
        for child in node.children
        if child.label and isinstance(child.move, Point)
    ]


def _optional(text: str) -> list[str]:
    return [text] if text else []
