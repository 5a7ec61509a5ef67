"""Piskvork's and Gomocup's .psq: a heading, a move on each line, and a trailer."""

import re
from functools import partial

from gomoku_core.errors import FormatError
from gomoku_core.formats import limits
from gomoku_core.formats.draft import Draft, Entry, later
from gomoku_core.formats.rows import HEAD, Row, plain, rows
from gomoku_core.game import Game, Record
from gomoku_core.rules import Color, Outcome, Point, Position, Rule, Termination
from gomoku_core.steps import Steps

_HEADING = re.compile(r"piskvor\w{0,3}\W+([0-9]{1,3})\s*[x×]\s*([0-9]{1,3})")
_COMMA = r"(?:\s*[,;、\t]\s*|\s+)"
_MOVE = re.compile(rf"([0-9]{{1,3}}){_COMMA}([0-9]{{1,3}})(?:{_COMMA}(-?[0-9]{{1,15}}))?")
_DIVISION = re.compile(rf"(-1|[012]){_COMMA}([a-z][^,]*)")
_MISTYPED_MOVE = re.compile(r"[0-9]+\s*,.*|.*,\s*[0-9]+")
_LONGEST_TRAILER = 20


def recognises(text: str) -> bool:
    return _HEADING.search(plain(text[:HEAD])) is not None


def scan(text: str, size: int) -> Steps[list[Entry]]:
    """A game from each heading on, as files may have been joined."""
    games: list[list[Row]] = []
    for row in rows(text):
        if _HEADING.search(plain(row.text)):
            games.append([row])
            limits.require_games(len(games))
        elif games and row.text.strip():
            games[-1].append(row)
            limits.require_moves(len(games[-1]) - _LONGEST_TRAILER)
        yield row.share
    return [Entry(later(partial(_read_game, game)), title=game[0].text) for game in games]


def write(records: list[Record]) -> str:
    if len(records) != 1:
        raise FormatError("write.one_game")
    [record] = records
    if record.setup != Position():
        raise FormatError("write.setup")
    size = record.size
    lines = [f"Piskvorky {size}x{size}, 11:11, 0"]
    for node in record.root.end().path():
        if isinstance(node.move, Point):
            lines.append(f"{node.move.column + 1},{size - node.move.row},{node.milliseconds or 0}")
        elif node.move:
            raise FormatError("write.pass")
    outcome = Game(record).outcome()
    code = {None: 0, Color.BLACK: 1, Color.WHITE: 2}[outcome.winner] if outcome else -1
    return "\r\n".join([*lines, "-1", f"{code},{record.rule.title()}", ""])


def _read_game(game: list[Row]) -> Draft:
    heading, *body = game
    sides = _HEADING.search(plain(heading.text))
    assert sides
    if int(sides[1]) != int(sides[2]):
        raise FormatError("read.oblong", width=sides[1], height=sides[2]).at(line=heading.number)
    record = Record(size=int(sides[1]))
    node, names, rule, fault, trailer = record.root, [], None, None, None
    for row in body:
        text = plain(row.text).strip(' \t,;"')
        if (move := _MOVE.fullmatch(text)) and not trailer:
            point = Point(int(move[1]) - 1, record.size - int(move[2]))
            node = node.add(point, max(0, int(move[3])) if move[3] else None)
            continue
        trailer = trailer or row
        if division := _DIVISION.fullmatch(text):
            rule = _rule(division[2])
            # Only a draw can be taken as it is: 1 and 2 count from the last preset stone.
            if division[1] == "0" and not record.declared:
                node.add(Outcome(None, Termination.UNSTATED))
        elif move or _MISTYPED_MOVE.fullmatch(plain(row.text).strip()):
            culprit = trailer if move else row
            fault = FormatError("read.psq_move", text=culprit.text).at(line=culprit.number)
            break
        elif not re.fullmatch(r"-?[0-9]*", text):
            names.append(row.text.strip())
    # Their order is no guide to colour, so the names cannot be given to the seats.
    record.title = " – ".join(names[:2])
    return Draft(record, stated_rule=rule, fault=fault)


def _rule(division: str) -> Rule | None:
    if division.startswith("fastgame"):
        return Rule.FREESTYLE
    return next((rule for rule in Rule if division.startswith(rule)), None)
