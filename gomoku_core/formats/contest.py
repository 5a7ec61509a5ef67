"""Reads C5, the format of the Chinese computer-games contest.

A game looks like `{[C5][first team][second team][result][date place][event];B(H,8);W(H,9)}`.
"""

import re
from functools import partial

from gomoku_core.errors import FormatError, GomokuError
from gomoku_core.formats import limits
from gomoku_core.formats.draft import Draft, Entry, later
from gomoku_core.formats.rows import HEAD, tidy
from gomoku_core.formats.text.tokens import result_in
from gomoku_core.game import Node, Record, Seat
from gomoku_core.game.record import frozen
from gomoku_core.rules import Color, Point, Rule
from gomoku_core.steps import Steps

# Entrants write `{[C5]`, `{{C5}` and `{C5;`.
_START = re.compile(
    r"""[{｛] \s* (?: [\[［{｛] \s* [cｃ][5５] \s* [\]］}｝]
                  | [cｃ][5５] (?= \s* [;；\[［] [^{}]{0,500}? [bwｂｗ] \s* [(（] ) )""",
    re.VERBOSE | re.IGNORECASE,
)
# A field of the heading is in brackets, or is bare text that stops before the first move.
_FIELD = re.compile(
    r"""[\s;；]*+ (?: [\[［] ([^\]］]*) [\]］] | [{｛] ([^}｝]*) [}｝]
                  | ((?: (?! [bwｂｗ] \s* [(（] ) [^\[［;；{}｛｝] )++) (?= [\[［;；bwｂｗ] ) )""",
    re.VERBOSE | re.IGNORECASE,
)
_ITEM = re.compile(
    r"""[\s;]*+ (?: (?P<color>[bw]) \s* \( \s* (?P<column>[a-z]) \s*,\s* (?P<row>[0-9]{1,2}) \s* \)
                  | (?P<mark> mark \s* \[ [^\]]* \] ) | (?P<end> \} ) | (?P<junk> [^;]+ ) )""",
    re.VERBOSE | re.IGNORECASE,
)
_WHEN_AND_WHERE = re.compile(r"([0-9][0-9./年月日-]*(?:\s+[0-9:]+)?)?\s*(.*)", re.DOTALL)


def recognises(text: str) -> bool:
    return _START.search(text, 0, HEAD) is not None


def scan(text: str, size: int) -> Steps[list[Entry]]:
    _, *games = _START.split(text, limits.MAX_GAMES + 1)
    limits.require_games(len(games))
    entries = []
    for game in games:
        limits.require_line(len(game))
        fields, at = [], 0
        while field := _FIELD.match(game, at):
            fields.append("".join(field.groups("")).strip())
            at = field.end()
        if early := [index for index, text in enumerate(fields[:2]) if result_in(text, True)]:
            fields[early[0] : early[0]] = [""] * (2 - early[0])  # The teams were left out.
        first, second, result, when, *events = fields + [""] * (5 - len(fields))
        players = re.sub(r"\s+B$", "", first), re.sub(r"\s+W$", "", second)
        heading = players, " ".join(events), when, result
        entries.append(Entry(later(partial(_read_game, *heading, game[at:], size)), *heading))
        yield len(entries) / len(games)
    return entries


def _read_game(
    players: tuple[str, str], event: str, when: str, result: str, body: str, size: int
) -> Draft:
    found = _WHEN_AND_WHERE.match(when)
    assert found
    seats = Seat(name=players[0]), Seat(name=players[1])
    record = Record(size=size, seats=seats, title=event, date=found[1] or "")
    record.root.properties = frozen({"PC": [found[2]] if found[2] else []})
    rule = Rule.RENJU if size in Rule.RENJU.sizes else None
    try:
        last = _add_moves(record.root, tidy(body))
    except GomokuError as error:
        return Draft(record, implied_rule=rule, fault=error)
    if outcome := result_in(result):
        last.add(outcome)
    else:
        record.root.comment = result
    return Draft(record, implied_rule=rule)


def _add_moves(node: Node, body: str) -> Node:
    played = 0
    for item in _ITEM.finditer(body):
        if item["end"]:
            if stray := re.search(r"[bw]\s*\(.*", body[item.end() :], re.I):
                raise FormatError("read.after_result", text=stray[0])
            return node
        if item["mark"]:
            node.comment = item["mark"]
        elif item["color"]:
            color = Color.BLACK if item["color"] in "bB" else Color.WHITE
            if (color is Color.BLACK) != (played % 2 == 0):
                raise FormatError(f"read.out_of_turn.{color}").at(move=played + 1)
            limits.require_moves(played := played + 1)
            node = node.add(Point.parse(item["column"] + item["row"]))
        elif "}" in body:
            raise FormatError("read.point", text=item["junk"].strip("} \r\n")).at(move=played + 1)
        else:
            break
    raise FormatError("read.cut_short")
