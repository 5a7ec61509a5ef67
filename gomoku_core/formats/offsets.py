"""Reads Piskvork's openings.txt: one opening a line, as `x,y` offsets from the centre."""

import re
from functools import partial

from gomoku_core.errors import FormatError
from gomoku_core.formats import limits
from gomoku_core.formats.draft import Draft, Entry, later
from gomoku_core.formats.rows import HEAD, Row, rows, tidy
from gomoku_core.game import Record
from gomoku_core.rules import Point
from gomoku_core.steps import Steps

_SEPARATORS = re.compile(r"[\s,;、\"\[\]]+|\((?=[^()]*,)|(?<=[0-9])\)")
_MISTYPED = re.compile(r"(?<![0-9])[0-9]{1,2}\s*[,;\t]\s*-?[0-9]{1,2}(?![0-9])|\b[a-t][0-9]+\b")
_NUMBER = re.compile(r"[-+]?[0-9]{1,2}")
_PISKVORK_SIZE = 20


def recognises(text: str) -> bool:
    """Only a negative number or a start at `0,0` tells offsets from other pairs of numbers."""
    lines = [numbers for row in rows(text[:HEAD]) if (numbers := _numbers(row))]
    even = [numbers for numbers in lines if len(numbers) % 2 == 0]
    has_offsets = any(min(numbers) < 0 or numbers[:2] == [0, 0] for numbers in even)
    return has_offsets and 2 * len(even) >= len(lines) and "piskvorky" not in text[:HEAD].lower()


def scan(text: str, size: int) -> Steps[list[Entry]]:
    limits.require_lines(text)
    openings: list[tuple[str, list[int]]] = []
    title = ""
    for row in rows(text):
        if (numbers := _numbers(row)) and len(numbers) % 2 == 0:
            openings.append((title, numbers))
            title = ""
        elif _words(row):
            if numbers or _MISTYPED.search(tidy(row.text)):
                raise FormatError("read.offsets", text=row.text.strip()).at(line=row.number)
            title = row.text.strip(' \t,;"#`')
        yield row.share
    if all(len(numbers) == 2 for _, numbers in openings):  # One game, with a move on each line.
        openings = [(openings[0][0], [each for _, numbers in openings for each in numbers])]
    if any(not 0 <= size // 2 + each < size for _, numbers in openings for each in numbers):
        size = _PISKVORK_SIZE
    return [
        Entry(later(partial(_read, title, numbers, size)), title=title or str(numbers)[1:-1][:40])
        for title, numbers in openings
    ]


def _words(row: Row) -> list[str]:
    return _SEPARATORS.sub(" ", tidy(row.text)).split()


def _numbers(row: Row) -> list[int]:
    words = _words(row)
    return list(map(int, words)) if all(map(_NUMBER.fullmatch, words)) else []


def _read(title: str, numbers: list[int], size: int) -> Draft:
    limits.require_moves(len(numbers) // 2)
    record, centre = Record(size=size, title=title), size // 2
    pairs = zip(numbers[::2], numbers[1::2], strict=True)
    record.root.add_line(Point(centre + x, size - 1 - (centre + y)) for x, y in pairs)
    return Draft(record)
