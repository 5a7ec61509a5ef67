"""A table as the page stores it. A change of layout needs a new version: see `formats.stored`."""

import json
from typing import Any
from zlib import adler32, crc32

from gomoku_core.coach.verdicts import Verdict
from gomoku_core.controller.protocol.replies import Result, Saved, Stored, Summary
from gomoku_core.controller.table import Remote, Request, Stopwatch, Table
from gomoku_core.controller.terms import describe_seat
from gomoku_core.formats.stored import (
    dump_record,
    dump_versioned,
    load_record,
    load_versioned,
    one_of,
    typed,
)
from gomoku_core.game import Game, Node, Record
from gomoku_core.rules import Color, Position, parse_move

_FLAGS = ("is_imported", "is_rule_guessed", "is_assisted", "is_paused", "is_flipped")
_RESULTS: dict[Color | None, Result] = {Color.BLACK: "black", Color.WHITE: "white", None: "draw"}


def save(table: Table, is_studying: bool, aside: str | None) -> Saved:
    game, record = table.game, table.game.record
    line_end, head = _route(game.line[-1] if game.line else record.root), _route(table.head.node)
    if table.is_library:
        record = record.with_line(game.line)
        line_end = head = [0] * len(game.line)
    state = dump_versioned(
        line_end=line_end,
        ply=game.ply,
        head=head,
        is_studying=is_studying,
        stopwatch=[table.stopwatch.banked, table.stopwatch.running_since],
        remote=table.remote,
        request=table.request,
        undos=table.undos,
        series=table.series,
        reviewed=[str(move) for move in table.reviewed],
        verdicts=[verdict and verdict.stored() for verdict in table.verdicts],
        **{flag: getattr(table, flag) for flag in _FLAGS},
    )
    is_worth_keeping = record.root.children or record.setup != Position() or table.remote
    return {
        "id": record.id,
        "record": dump_record(record),
        "state": state,
        "summary": _summary(table) if is_worth_keeping else None,
        "aside": aside,
    }


def load(stored: Stored) -> tuple[Table, bool]:
    """The table, and whether it was being studied."""
    record = load_record(stored["record"])
    return load_versioned(stored["state"], lambda state: _load(record, state))


def name_by_content(record: Record, salt: bytes) -> None:
    """So that a file or a link opened twice is one game in the list."""
    line = json.dumps([str(node.action) for node in record.root.end().path()]).encode()
    record.id = f"{crc32(line + salt):08x}{adler32(salt + line):08x}"


def _load(record: Record, state: dict[str, Any]) -> tuple[Table, bool]:
    game = Game.up_to_fault(record)
    game.go_to(_follow(record, state["head"]))
    table = Table(game)
    for flag in _FLAGS:
        setattr(table, flag, typed(state[flag], bool))
    game.go_to(_follow(record, state["line_end"]))
    game.seek(typed(state["ply"], int))

    banked, since = state["stopwatch"]
    table.stopwatch = Stopwatch(typed(banked, int), None if since is None else typed(since, int))
    if remote := state["remote"]:
        table.remote = Remote(one_of(remote[0], "link", "live"), one_of(remote[1], 0, 1))
    if request := state["request"]:
        wish = one_of(request[0], "undo", "draw", "rematch")
        table.request = Request(wish, one_of(request[1], 0, 1), typed(request[2], int))
    table.undos = typed(state["undos"], int)
    table.series = read_series(state["series"])
    table.verdicts = [Verdict.restored(each) if each else None for each in state["verdicts"]]
    table.reviewed = [
        parse_move(move) for move, _ in zip(state["reviewed"], table.verdicts, strict=True)
    ]
    return table, typed(state["is_studying"], bool)


def read_series(series: Any) -> list[float] | None:
    if series is None:
        return None
    first, second = map(float, series)
    if not (0 <= first < 1e6 and 0 <= second < 1e6):
        raise ValueError("no such score")
    return [first, second]


def _route(node: Node) -> list[int]:
    """Which child to take at each step from the root."""
    return [each.parent.children.index(each) for each in node.path() if each.parent]


def _follow(record: Record, route: list[int]) -> Node:
    node = record.root
    for index in route:
        node = node.children[index]
    return node


def _summary(table: Table) -> Summary:
    record, (_, moves, outcome, black_seat) = table.game.record, table.head
    own_color = None
    if len(table.people) == 1:
        own_color = Color.BLACK if table.people == [black_seat] else Color.WHITE
    return {
        "rule": record.rule,
        "size": record.size,
        "black": describe_seat(table, black_seat),
        "white": describe_seat(table, 1 - black_seat),
        "title": record.title,
        "moves": moves,
        "result": _RESULTS[outcome.winner] if outcome else None,
        "own_color": own_color,
        "is_assisted": table.is_assisted,
        "is_imported": table.is_imported,
    }
