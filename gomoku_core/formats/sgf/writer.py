"""Writes records as SGF."""

from gomoku_core.formats.rule_names import read_rule
from gomoku_core.formats.sgf import values
from gomoku_core.formats.sgf.syntax import Properties, write_node
from gomoku_core.game import Node, Player, Record
from gomoku_core.rules import Color, Opening, Outcome, Point, Position
from gomoku_core.steps import Steps, finish

_NODES_PER_PAUSE = 200


def write(records: list[Record]) -> str:
    return "".join(finish(write_game(record)) for record in records)


def write_game(record: Record, is_for_link: bool = False) -> Steps[str]:
    """Write one game. With `is_for_link`, leave out the id and the move times to save room."""
    left_out = _redundant_result_node(record)
    parts = ["("]
    waiting: list[str | tuple[Node, Color]] = [")\n", (record.root, record.setup.turn)]
    while waiting:
        if isinstance(item := waiting.pop(), str):
            parts.append(item)
            continue
        node, turn = item
        own = _header(record) if node is record.root else _action(node, turn, record.size)
        own |= {"XI": [], "XT": []} if is_for_link else {}
        parts.append(write_node(_with_notes(own, node, record.size)))
        turn = turn.opponent if node.move else turn
        if len(node.children) > 1:
            for child in reversed(node.children):
                waiting += ")", (child, turn), "\n("
        elif node.children and node.children[0] is not left_out:
            waiting.append((node.children[0], turn))
        if len(parts) % _NODES_PER_PAUSE < 3:
            yield None
    return "".join(parts).encode(errors="replace").decode()


def _redundant_result_node(record: Record) -> Node | None:
    """Return the declared result's node if `RE` covers all of it, so that it can be left out."""
    last, declared = record.root.end(), record.declared
    is_bare = last.milliseconds is None and not last.comment and not last.properties
    reads_back = declared and values.read_result(values.write_result(declared)) == declared
    return last if is_bare and reads_back else None


def _header(record: Record) -> Properties:
    setup, size = record.setup, record.size
    date, is_shortened = values.write_date(record.date)
    header = {
        "FF": ["4"],
        "GM": ["4"],
        "CA": ["UTF-8"],
        "SZ": [str(size)],
        **_rule(record),
        "XO": [record.opening.value] if record.opening is not Opening.FREE else [],
        "XK": [str(record.clock)] if record.clock else [],
        "XI": [record.id],
        "GN": _optional(record.title),
        "DT": _optional(date),
        "XA": [record.date] if is_shortened else [],
        "RE": _result(record),
        "AB": [values.write_move(point, size) for point in sorted(setup.black)],
        "AW": [values.write_move(point, size) for point in sorted(setup.white)],
        "PL": [values.LETTERS[setup.turn]] if setup != Position() else [],
    }
    is_swapped = record.is_swapped(record.root.end().path())
    for letter, seat in zip("WB" if is_swapped else "BW", record.seats, strict=True):
        header[f"P{letter}"] = _optional(seat.name)
        header[f"X{letter}"] = [str(seat.level)] if seat.player is Player.AI else []
    return header


def _rule(record: Record) -> Properties:
    """Write the rule. The file's own `RU` stays unless it names another, and `XU` backs it up."""
    given = list(dict(record.root.properties).get("RU", ()))
    named = read_rule("\n".join(given))
    if given and named in (None, record.rule):
        return {"RU": given, "XU": [] if named else [record.rule.value]}
    return {"RU": [record.rule.value]}


def _result(record: Record) -> list[str]:
    given = list(dict(record.root.properties).get("RE", ()))
    if given and values.read_result("\n".join(given)) == record.declared:
        return given
    return [values.write_result(record.declared)] if record.declared else []


def _with_notes(own: Properties, node: Node, size: int) -> Properties:
    """Add the node's comment, labels and kept properties. Those in `own` take precedence."""
    for name, texts in node.properties:
        is_settled = name in values.STRUCTURE or own.get(name) or (name == "RE" and name in own)
        if not is_settled:
            own[name] = list(texts)
    return own | {"C": _optional(node.comment), "LB": own.get("LB", []) + _labels(node, size)}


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
