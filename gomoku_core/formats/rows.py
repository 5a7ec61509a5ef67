"""Splits text into lines, and normalises the ways in which people type it."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from gomoku_core.errors import FormatError
from gomoku_core.formats.limits import MAX_LINE_LENGTH

HEAD = 4000
"""A format is recognised within this many characters, which leaves room for a title above it."""

ROWS_PER_PAUSE = 200

_ROW = re.compile(r"([^\r\n\x0b\x0c\x85\u2028\u2029]*)(?:\r\n|.|\Z)", re.DOTALL)
_INVISIBLE = "\u00ad\u200b\u200c\u200d\u200e\u200f\u202a\u202c\u2060\ufe0f\ufeff\x1a"
_PLAIN_FORMS = str.maketrans(
    dict.fromkeys(_INVISIBLE, "")
    | dict.fromkeys("‐‑‒–—―−", "-")
    # A circled number needs a space and a full stop, or it would join the row number before it.
    | {chr(ord("①") + n): f" {n + 1}. " for n in range(20)}
    | {chr(ord("㉑") + n): f" {n + 21}. " for n in range(15)}
    | {chr(ord("㊱") + n): f" {n + 36}. " for n in range(15)}
)
CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]|\r(?!\n)")
# Looser than a real point, so that a mistyped first move is not taken for part of a title.
POINT_LIKE = re.compile(r"(?<![a-z0-9])[a-z]{1,2}[0-9]{1,3}(?![0-9])")


class Row(NamedTuple):
    number: int
    text: str

    share: float
    """The line's position in the file, from 0 to 1."""


def rows(text: str) -> Iterator[Row]:
    for number, found in enumerate(_ROW.finditer(text), start=1):
        if found.end(1) - found.start() > MAX_LINE_LENGTH:
            raise FormatError("read.long_line", most=MAX_LINE_LENGTH).at(line=number)
        yield Row(number, found[1], found.start() / (len(text) or 1))


def tidy(text: str) -> str:
    """Convert full-width letters, digits and punctuation to ASCII, and all dashes to hyphens."""
    return unicodedata.normalize("NFKC", text.translate(_PLAIN_FORMS))


def plain(text: str) -> str:
    return tidy(text).lower()


def printable(text: str) -> str:
    """Replace control characters, except tabs and line breaks, with U+FFFD."""
    return CONTROL.sub("\ufffd", text)


def whole_number(text: str, name: str) -> int:
    """Parse a whole number. `name` names the field in the error."""
    if not re.fullmatch(r"\s*[0-9]{1,15}\s*", text):
        raise FormatError("read.number", name=name, text=text)
    return int(text)
