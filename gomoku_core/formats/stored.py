"""How a game is kept between visits: JSON that holds the whole record and the cursor.

The tree is a flat list, each node naming its parent, so that nothing recurses on its depth.
A change to this layout raises `VERSION` and brings a migration from every earlier one.
"""

import json
from typing import Any, Final, TypeVar

from gomoku_core.errors import FormatError
from gomoku_core.game import Action, Game, Node, Opening, Player, Record, Seat
from gomoku_core.rules import Color, Outcome, Position, Rule, Termination, parse_move

VERSION: Final = 1

T = TypeVar("T")


def dump_game(game: Game) -> str:
    record = game.record
    index = {node: number for number, node in enumerate(record.root.walk())}
    stored = {
        "version": VERSION,
        "id": record.id,
        "rule": record.rule,
        "size": record.size,
        "opening": record.opening,
        "setup": {
            "black": [str(point) for point in sorted(record.setup.black)],
            "white": [str(point) for point in sorted(record.setup.white)],
            "turn": record.setup.turn,
        },
        "seats": [
            {"player": seat.player, "name": seat.name, "level": seat.level} for seat in record.seats
        ],
        "comment": record.root.comment,
        "nodes": [
            [index[node.parent], _dump_action(node.action), node.milliseconds, node.comment]
            for node in index
            if node.parent and node.action
        ],
        "line_end": index[game.line[-1]] if game.line else 0,
        "ply": game.ply,
    }
    return json.dumps(stored, separators=(",", ":"))


def load_game(text: str) -> Game:
    """Raises `FormatError`, with the code `stored.newer` or `stored.damaged`."""
    try:
        stored = json.loads(text)
        version = _typed(stored["version"], int)
        if version == VERSION:
            return _load(stored)
    except (ValueError, LookupError, TypeError, RecursionError) as error:
        raise FormatError("stored.damaged") from error
    raise FormatError("stored.newer" if version > VERSION else "stored.damaged")


def _load(stored: dict[str, Any]) -> Game:
    setup = stored["setup"]
    first, second = map(_load_seat, stored["seats"])
    record = Record(
        rule=Rule(stored["rule"]),
        size=_typed(stored["size"], int),
        setup=Position.of(
            [_typed(name, str) for name in setup["black"]],
            [_typed(name, str) for name in setup["white"]],
            setup["turn"],
        ),
        seats=(first, second),
        opening=Opening(stored["opening"]),
        id=_typed(stored["id"], str),
        root=Node(comment=_typed(stored["comment"], str)),
    )
    nodes = {0: record.root}
    for parent, action, time, comment in stored["nodes"]:
        milliseconds = None if time is None else _typed(time, int)
        node = nodes[parent].add(_load_action(action), milliseconds, _typed(comment, str))
        nodes[len(nodes)] = node

    game = Game(record)
    game.go_to(nodes[stored["line_end"]])
    while game.ply != _typed(stored["ply"], int):
        game.undo()
    return game


def _load_seat(seat: dict[str, Any]) -> Seat:
    return Seat(Player(seat["player"]), _typed(seat["name"], str), seat["level"])


def _dump_action(action: Action) -> object:
    if isinstance(action, Outcome):
        return {"winner": action.winner, "termination": action.termination}
    return str(action)


def _load_action(action: object) -> Action:
    if isinstance(action, dict):
        winner = action["winner"]
        return Outcome(Color(winner) if winner else None, Termination(action["termination"]))
    return parse_move(_typed(action, str))


def _typed(value: object, kind: type[T]) -> T:
    if not isinstance(value, kind):
        raise TypeError(f"expected {kind.__name__}, found {value!r}")
    return value
