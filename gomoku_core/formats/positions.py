"""Reads two formats that are a count and a list of points: .pos, and Yixin-Board's .sav."""

import re
from functools import partial

from gomoku_core.errors import FormatError, GomokuError
from gomoku_core.formats import limits
from gomoku_core.formats.draft import Draft, Entry, later
from gomoku_core.formats.rows import HEAD, Row, plain, rows
from gomoku_core.game import Record
from gomoku_core.rules import Point
from gomoku_core.steps import Steps, at_once

_POS_SIZE = 15
_MOVE_TEXT = re.compile(rb"\W*(?:(?:[0-9]+\W+)?[a-zA-Z][0-9]+\W*)+")
_SAV_START = re.compile(
    r"^[ \t]*[0-9]{1,2}\s+[0-9]{1,2}\s+[0-9]{1,3}(?:\s+[0-9]+[ \t]+[0-9]|\s*\Z)", re.M
)


def recognises_pos(data: bytes) -> bool:
    """Look for a count and that many distinct points, in bytes that are not also move text."""
    if not data or not 0 < data[0] == len(data) - 1 == len(set(data[1:])):
        return False
    return max(data[1:]) < _POS_SIZE**2 and not _MOVE_TEXT.fullmatch(data)


def pos_entries(data: bytes) -> list[Entry]:
    record = Record(size=_POS_SIZE)
    record.root.add_line(Point(at % _POS_SIZE, _POS_SIZE - 1 - at // _POS_SIZE) for at in data[1:])
    return [Entry(later(partial(Draft, record)))]


def recognises(text: str) -> bool:
    head = plain(text[:HEAD]).replace("\r", "\n")
    start = _SAV_START.search(head)
    return start is not None and not re.search(r"[a-z]", head[start.start() :])


def scan(text: str, size: int) -> Steps[list[Entry]]:
    return at_once(lambda: [Entry(later(partial(_read_sav, text)))])


def _read_sav(text: str) -> Draft:
    """Read the height, the width and the count, then each move as row (from the top) and column."""
    title, numbers = list[str](), list[tuple[int, Row]]()
    for row in rows(text):
        words = plain(row.text).split()
        if all(re.fullmatch("[0-9]{1,3}", word) for word in words):
            numbers += [(int(word), row) for word in words]
            limits.require_moves(len(numbers) // 2)
        elif numbers:
            raise FormatError("read.point", text=row.text).at(line=row.number)
        else:
            title.append(row.text.strip())
    if len(numbers) < 3:
        raise FormatError("read.cut_short")
    height, width, count, *points = (number for number, _ in numbers)
    if height != width:
        raise FormatError("read.oblong", width=width, height=height)
    record = Record(size=width, title=" ".join(title))
    pairs = zip(points[: 2 * count : 2], points[1::2], strict=False)
    record.root.add_line(Point(column, height - 1 - row) for row, column in pairs)
    fault: GomokuError | None = None
    if len(points) < 2 * count:
        fault = FormatError("read.cut_short")
    elif len(points) > 2 * count:
        fault = FormatError("read.count", count=count).at(line=numbers[3 + 2 * count][1].number)
    return Draft(record, fault=fault)
