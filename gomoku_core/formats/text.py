"""Move text, as people type it: `h8 i9 j10`, `H8,I9,J10`, `1. h8 i9 2. j10`, `h8i9j10`."""

import re
from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from gomoku_core.errors import FormatError, GomokuError
from gomoku_core.formats import limits
from gomoku_core.formats.draft import Draft, Entry, later
from gomoku_core.formats.rows import POINT_LIKE, ROWS_A_PAUSE, Row, plain, rows
from gomoku_core.game import Record
from gomoku_core.rules import PASS, Move, Point, Position
from gomoku_core.steps import Steps

_TOKEN = re.compile(
    r"""
      (?P<gap>    [\s,;.、。"'/|→]+ | -> )
    | (?P<result> (?: 1-0 | 0-1 | 1[/⁄]2-1[/⁄]2 | \* ) (?=\s*$) )
    | (?P<number> [0-9]{1,3} (?![0-9]) ) [:)]?
    | (?P<pass>   pass | -- | 停一手 | 停着 )
    | (?P<dash>   - )
    | (?P<point>  [a-z] [1-9][0-9]? (?![0-9]) )
    | (?P<junk>   [^\s,;]+ )
    """,
    re.VERBOSE,
)
_TITLE_OF_A_LINE = 40


class _Line(NamedTuple):
    number: int
    moves: list[Move]

    move_numbers: list[tuple[int, int]]
    """Each written move number, with how many of the line's moves come before it."""


def scan(text: str, size: int) -> Steps[list[Entry]]:
    """One game, or a list with a game on each line. Lines above the moves are a title."""
    title, body = list[str](), list[Row]()
    for row in rows(text):
        if row.number % ROWS_A_PAUSE == 0:
            yield row.share
        if not body and _is_title(row.text):
            title.append(row.text)
        elif row.text.strip():
            body.append(row)
            limits.require_games(len(body))
    first_lines = _first_lines(body)
    if not any(line.moves for line in first_lines):
        raise FormatError("read.no_game")
    if not _has_a_game_a_line(first_lines, size):
        return [Entry(later(partial(_read_game, body, size, "\n".join(title).strip())))]
    return [
        Entry(later(partial(_read_game, [row], size)), title=row.text[:_TITLE_OF_A_LINE])
        for row in body
    ]


def write(records: list[Record]) -> str:
    if len(records) != 1:
        raise FormatError("write.one_game")
    if records[0].setup != Position():
        raise FormatError("write.setup")
    return " ".join(map(str, records[0].main_line())) + "\n"


def read_moves(text: str) -> list[Move]:
    """The moves of one game, for a format that holds move text."""
    return _join(map(_read_line, rows(text)))


def _is_title(text: str) -> bool:
    text = plain(text)
    has_words = any(token["junk"] and len(token["junk"]) > 1 for token in _TOKEN.finditer(text))
    return not text.strip() or (has_words and not POINT_LIKE.search(text))


def _read_line(row: Row) -> _Line:
    line = _Line(row.number, [], [])
    dashes = 0
    for token in _TOKEN.finditer(plain(row.text)):
        match token.lastgroup:
            case "point":
                line.moves.append(Point.parse(token[0]))
            case "pass" | "dash":
                line.moves.append(PASS)
                dashes += token.lastgroup == "dash"
            case "number":
                line.move_numbers.append((int(token["number"]), len(line.moves)))
            case "junk":
                raise FormatError("read.point", text=token[0]).at(line=row.number)
    # With one for every stone or two, dashes are more likely separators or bullets than passes.
    if dashes and 3 * dashes >= len(line.moves):
        raise FormatError("read.dashes").at(line=row.number)
    return line


def _first_lines(body: list[Row]) -> list[_Line]:
    """As many as one game could fill."""
    lines, count = [], 0
    for row in body[: 2 * limits.MOST_MOVES]:
        if (line := _read_line(row)).moves:
            lines.append(line)
        if (count := count + len(line.moves)) > limits.MOST_MOVES:
            break
    return lines


def _has_a_game_a_line(lines: list[_Line], size: int) -> bool:
    """Tell a list of games from one game that runs over several lines."""
    if len(lines) > 1 and all(len(line.moves) > 2 for line in lines):
        start_alike = len({line.moves[0] for line in lines}) == 1
        if start_alike or sum(len(line.moves) for line in lines) > limits.MOST_MOVES:
            return True
    return any(_is_finished(line.moves, size) for line in lines[:-1])


def _is_finished(moves: list[Move], size: int) -> bool:
    try:
        return len(moves) >= 9 and _draft(moves, size).open().outcome() is not None
    except GomokuError:
        return False


def _read_game(body: list[Row], size: int, title: str = "") -> Draft:
    limits.require_moves(len(body) // 2)  # A move's number may have a line of its own.
    draft = _draft(_join(map(_read_line, body)), size)
    draft.record.title, _, draft.record.root.comment = title.partition("\n")
    return draft


def _join(lines: Iterable[_Line]) -> list[Move]:
    """One game's moves. Its numbers must count stones or pairs, or a move has gone missing."""
    moves: list[Move] = []
    counts = {1, 2}
    for line in lines:
        for written, offset in line.move_numbers:
            played = len(moves) + offset
            counts = {count for count in counts if played == (written - 1) * count}
            if not counts:
                error = FormatError("read.move_number", number=written, played=played)
                raise error.at(line=line.number)
        moves += line.moves
        limits.require_moves(len(moves))
    return moves


def _draft(moves: list[Move], size: int) -> Draft:
    record = Record(size=size)
    record.root.add_line(moves)
    return Draft(record)
