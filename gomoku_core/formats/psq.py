"""Reads and writes Piskvork's .psq: a heading, a move on each line, and a trailer.

Also reads its .rec, which has two names in place of the heading and counts from 0.
"""

import re
from collections.abc import Iterator
from functools import partial

from gomoku_core.errors import FormatError, GomokuError
from gomoku_core.formats import limits
from gomoku_core.formats.draft import Draft, Entry, later
from gomoku_core.formats.rows import HEAD, Row, plain, rows, tidy
from gomoku_core.formats.text.lines import read_line
from gomoku_core.game import Game, Record
from gomoku_core.rules import Color, Outcome, Point, Position, Rule, Termination
from gomoku_core.steps import Steps

_HEADING = re.compile(
    r"piskvor\w{0,3}\W+([0-9]{1,3})\s*[x×]\s*([0-9]{1,3})"
    r"(?:\W+([0-9]+\s*:\s*[0-9]+)(?:[\s,;]+[0-9](?![0-9]|,[0-9]))?)?",
    re.I,
)
_COMMA = r"(?:\s*[,;、\t]\s*|\s+)"
_MOVE = re.compile(rf"([0-9]{{1,3}}){_COMMA}([0-9]{{1,3}})(?:{_COMMA}(-?[0-9]{{1,15}}))?")
_DIVISION = re.compile(rf"(-1|[012]){_COMMA}([a-z][^,]*)")
_MISTYPED_MOVE = re.compile(r"[0-9]+\s*[,;.\t].*[0-9,;]|[0-9]+\s*,.*|.*,\s*[0-9]+|[a-z][0-9]{1,2}")
_HALF_PER_ROW = re.compile(r"-|[1-9][0-9]?(?:\s*,\s*[0-9]*)?|[0-9]+\s*,\s*[0-9]+\s*,")
_TIMED_MOVE = re.compile(r"(?:^|\s)[0-9]{1,2}[,;] ?[0-9]{1,2}[,;] ?([0-9]+)(?=\s|$)")
_MAX_TRAILER_LENGTH = 20
_REC_SIZE = 20
_HUMAN_PLAYERS = "0:0"
_UNNAMED = ["Black", "White"]
_WINNERS = {"0": None, "1": Color.BLACK, "2": Color.WHITE}


def recognises(text: str) -> bool:
    """Look for a heading, or for timed moves. Times of only 1 and 2 are the protocol's `BOARD`."""
    head = plain(text[:HEAD])
    times = set(_TIMED_MOVE.findall(head))
    is_rec = bool(times - {"1", "2"}) and not re.search(r"[a-z][0-9]+[\s,]+[a-z][0-9]", head)
    return is_rec or _HEADING.search(head) is not None


def scan(text: str, size: int) -> Steps[list[Entry]]:
    """List one game for each heading, since several files may have been joined."""
    limits.require_games(text.count("Piskvorky"))
    games: list[list[Row]] = [[]]
    has_heading = False
    for row in rows(text):
        for piece in _pieces(row):
            if _HEADING.search(plain(piece.text)):
                games += [[]] if has_heading else []
                has_heading = True
                limits.require_games(len(games))
            games[-1].append(piece)
            limits.require_moves(len(games[-1]) - _MAX_TRAILER_LENGTH)
        yield row.share
    is_open_ended = not text.endswith(("\n", "\r"))
    return [
        Entry(
            later(partial(_read_game, game, size, is_open_ended and game is games[-1])),
            title=game[0].text,
        )
        for game in games
    ]


def _pieces(row: Row) -> Iterator[Row]:
    """Split a line into the rows that it holds. There are several if the line breaks were lost."""
    text = tidy(row.text).strip()
    if not text.strip(' \t,;"'):
        return
    headings = list(_HEADING.finditer(text))
    if not headings and (_MOVE.fullmatch(text.strip(',;"')) or not _TIMED_MOVE.search(text)):
        yield row
        return
    at = 0
    for heading in [*headings, None]:
        between = re.sub(r"([,;])\s+", r"\1", text[at : heading.start() if heading else None])
        words = between.split() if at or _TIMED_MOVE.search(between) else [between]
        yield from (row._replace(text=word) for word in words if word.strip(' ,;"'))
        if heading:
            yield row._replace(text=heading[0])
            at = heading.end()


def write(records: list[Record]) -> str:
    if len(records) != 1:
        raise FormatError("write.one_game")
    [record] = records
    if record.setup != Position():
        raise FormatError("write.setup")
    size = record.size
    lines = [f"Piskvorky {size}x{size}, {_HUMAN_PLAYERS}, 0"]
    for node in record.root.end().path():
        if isinstance(node.move, Point):
            lines.append(f"{node.move.column + 1},{size - node.move.row},{node.milliseconds or 0}")
        elif node.move:
            raise FormatError("write.pass")
    outcome = Game(record).outcome()
    code = {None: 0, Color.BLACK: 1, Color.WHITE: 2}[outcome.winner] if outcome else -1
    # Piskvork expects two names before the -1. A name must not look like a move or a heading.
    seats = record.seats[::-1] if record.is_swapped(record.root.end().path()) else record.seats
    for seat, unnamed in zip(seats, _UNNAMED, strict=True):
        is_safe = re.fullmatch(r"[^\W\d]{2}[\w .'-]{0,60}", seat.name) and not recognises(seat.name)
        lines.append(seat.name if is_safe else unnamed)
    return "\r\n".join([*lines, "-1", f"{code},{record.rule.title()}", ""])


def _read_game(game: list[Row], size: int, is_open_ended: bool) -> Draft:
    headings = (_HEADING.search(plain(row.text)) for row in game)
    start, heading = next(((n + 1, found) for n, found in enumerate(headings) if found), (0, None))
    if heading:
        if int(heading[1]) != int(heading[2]):
            error = FormatError("read.oblong", width=heading[1], height=heading[2])
            raise error.at(line=game[start - 1].number)
        size, above = int(heading[1]), game[: start - 1]
    else:
        start = next((n for n, row in enumerate(game) if _move(row)), len(game))
        above, moves = game[:start], filter(None, map(_move, game))
        # Without the two names or a 0, these could be a .psq's rows, which count from 1.
        if len(above) < 2 and all(int(move[1]) and int(move[2]) for move in moves):
            raise FormatError("read.numeric_points")
        size = _REC_SIZE
    if stray := next((r for r in above if _move(r) or read_line(r, size, True).moves[1:]), None):
        raise FormatError("read.psq_move", text=stray.text).at(line=stray.number)
    record, body, fault = Record(size=size), game[start:], None
    if _ends_in_half_a_row(body, is_open_ended):
        body, fault = body[:-1], FormatError("read.cut_short")
    node, played, first = record.root, 0, 1 if heading else 0
    while played < len(body) and (move := _move(body[played])):
        point = Point(int(move[1]) - first, size - 1 - (int(move[2]) - first))
        node, played = node.add(point, max(0, int(move[3])) if move[3] else None), played + 1
    # A complete .psq has a trailer. If the file stops at a time, it may have been cut there.
    may_be_cut = heading and is_open_ended and played == len(body) and node.milliseconds
    if may_be_cut and not fault and not Draft(record).salvage().outcome():
        node.milliseconds, fault = None, FormatError("read.cut_short")
    try:
        names, division = _read_trailer(body[played:])
    except GomokuError as error:
        return Draft(record, fault=error)

    # The order of the names does not tell who had which colour, so they become the title.
    titles = [row.text.strip() for row in above]
    names, titles = (names, titles) if heading else (titles + names, [])
    record.title = "" if names[:2] == _UNNAMED else " – ".join(names[:2])
    record.root.comment = "\n".join(titles + names[2:])
    rule = _rule(division[2]) if division else None
    if division and division[1] in _WINNERS:
        # Result codes 1 and 2 name colours only between people. In a tournament they depend on how
        # many stones were preset.
        is_by_colour = heading and heading[3] == _HUMAN_PLAYERS
        if division[1] == "0" or (is_by_colour and not Draft(record, rule).salvage().outcome()):
            node.add(Outcome(_WINNERS[division[1]], Termination.UNSTATED))
    return Draft(record, stated_rule=rule, fault=fault)


def _move(row: Row) -> re.Match[str] | None:
    return _MOVE.fullmatch(plain(row.text).strip(' \t,;"'))


def _ends_in_half_a_row(body: list[Row], is_open_ended: bool) -> bool:
    """Whether the last row is cut short.

    `9,1` is, if it is unfinished and the others have times.
    """
    if not body or not _HALF_PER_ROW.fullmatch(last := plain(body[-1].text).strip()):
        return False
    moves = [_move(row) for row in body[:-1]]
    if not _move(body[-1]):
        return all(moves) and (is_open_ended or last != "1")
    is_timed = bool(moves) and all(move and move[3] for move in moves)
    return is_timed and (is_open_ended or last.endswith(","))


def _read_trailer(trailer: list[Row]) -> tuple[list[str], re.Match[str] | None]:
    """Return the players' names, and the line with the result code and the division."""
    names, division = [], None
    for row in trailer:
        text = plain(row.text).strip(' \t,;"')
        if found := _DIVISION.fullmatch(text):
            division = found
        elif _move(row) or _MISTYPED_MOVE.fullmatch(plain(row.text).strip(" \t,;")):
            culprit = trailer[0] if _move(row) else row
            raise FormatError("read.psq_move", text=culprit.text).at(line=culprit.number)
        elif not re.fullmatch(r"-?[0-9]*", text):
            names.append(row.text.strip())
    return names, division


def _rule(division: str) -> Rule | None:
    if division.startswith("fastgame"):
        return Rule.FREESTYLE
    return max((rule for rule in Rule if division.startswith(rule)), key=len, default=None)
