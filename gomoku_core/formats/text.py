"""Move text, as people type it: `h8 i9 j10`, `H8,I9,J10`, `1. h8 i9 2. j10`, `h8i9j10`."""

import re
import unicodedata
from typing import NamedTuple

from gomoku_core.errors import FormatError, GomokuError
from gomoku_core.formats.draft import Draft
from gomoku_core.game import Record
from gomoku_core.rules import PASS, Move, Point, Position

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
# Wide enough to catch a mistyped first move, which must not vanish into the title.
_POINT_LIKE = re.compile(r"(?<![a-z0-9])[a-z]{1,2}[0-9]{1,3}(?![0-9])")


class _Line(NamedTuple):
    number: int
    moves: list[Move]

    move_numbers: list[tuple[int, int]]
    """Each written move number, with how many of the line's moves come before it."""


def parse(text: str, size: int) -> list[Draft]:
    """Read one game, or a list with a game on each line. Lines above the moves are a title."""
    rows = text.splitlines()
    first = next((index for index, row in enumerate(rows) if not _is_title(row)), len(rows))
    lines = [_read_line(row, number) for number, row in enumerate(rows[first:], start=first + 1)]
    lines = [line for line in lines if line.moves or line.move_numbers]
    if not any(line.moves for line in lines):
        raise FormatError("read.no_game")
    games = [[line] for line in lines] if _has_a_game_a_line(lines, size) else [lines]
    drafts = [_draft(_join(game), size) for game in games]
    drafts[0].record.root.comment = "\n".join(rows[:first]).strip()
    return drafts


def write(records: list[Record]) -> str:
    if len(records) != 1:
        raise FormatError("write.one_game")
    if records[0].setup != Position():
        raise FormatError("write.setup")
    return " ".join(map(str, records[0].main_line())) + "\n"


def _plain(text: str) -> str:
    """Lower case, with full-width letters, digits and punctuation in their plain forms."""
    return unicodedata.normalize("NFKC", text).lower()


def _is_title(row: str) -> bool:
    plain = _plain(row)
    has_words = any(token["junk"] and len(token["junk"]) > 1 for token in _TOKEN.finditer(plain))
    return not plain.strip() or (has_words and not _POINT_LIKE.search(plain))


def _read_line(row: str, number: int) -> _Line:
    line = _Line(number, [], [])
    dashes = 0
    for token in _TOKEN.finditer(_plain(row)):
        match token.lastgroup:
            case "point":
                line.moves.append(Point.parse(token[0]))
            case "pass" | "dash":
                line.moves.append(PASS)
                dashes += token.lastgroup == "dash"
            case "number":
                line.move_numbers.append((int(token["number"]), len(line.moves)))
            case "junk":
                raise FormatError("read.point", text=token[0]).at(line=number)
    # With one for every stone or two, dashes are more likely separators or bullets than passes.
    if dashes and 3 * dashes >= len(line.moves):
        raise FormatError("read.dashes").at(line=number)
    return line


def _has_a_game_a_line(lines: list[_Line], size: int) -> bool:
    """Tell a list of games from one game that runs over several lines."""
    opening = lines[0].moves[:1]
    if all(len(line.moves) > 2 and line.moves[:1] == opening for line in lines):
        return True
    return any(_is_finished(line.moves, size) for line in lines[:-1])


def _is_finished(moves: list[Move], size: int) -> bool:
    try:
        return len(moves) >= 9 and _draft(moves, size).open().outcome() is not None
    except GomokuError:
        return False


def _join(lines: list[_Line]) -> list[Move]:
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
    return moves


def _draft(moves: list[Move], size: int) -> Draft:
    record = Record(size=size)
    record.root.add_line(moves)
    return Draft(record)
