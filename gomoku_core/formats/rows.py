"""Text as people save and type it, a line at a time."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from gomoku_core.errors import FormatError
from gomoku_core.formats.limits import LONGEST_LINE

HEAD = 4000
"""A format must show its mark within this many characters, so a title may stand above it."""

ROWS_A_PAUSE = 200

_ROW = re.compile(r"([^\r\n\x0b\x0c\x85\u2028\u2029]*)(?:\r\n|.|\Z)", re.DOTALL)
_INVISIBLE = "\u00ad\u200b\u200c\u200d\u200e\u200f\u202a\u202c\u2060\ufe0f\ufeff\x1a"
_PLAIN_FORMS = str.maketrans(
    dict.fromkeys(_INVISIBLE, "")
    | dict.fromkeys("‐‑‒–—―−", "-")
    # Without a space and a stop, a circled number would run into the row before it.
    | {chr(ord("①") + n): f" {n + 1}. " for n in range(20)}
    | {chr(ord("㉑") + n): f" {n + 21}. " for n in range(15)}
    | {chr(ord("㊱") + n): f" {n + 36}. " for n in range(15)}
)
CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]|\r(?!\n)")
# Wide enough to catch a mistyped first move, which must not vanish into a title.
POINT_LIKE = re.compile(r"(?<![a-z0-9])[a-z]{1,2}[0-9]{1,3}(?![0-9])")


class Row(NamedTuple):
    number: int
    text: str

    share: float
    """How far through the file it lies."""


def rows(text: str) -> Iterator[Row]:
    for number, found in enumerate(_ROW.finditer(text), start=1):
        if found.end(1) - found.start() > LONGEST_LINE:
            raise FormatError("read.long_line", most=LONGEST_LINE).at(line=number)
        yield Row(number, found[1], found.start() / (len(text) or 1))


def tidy(text: str) -> str:
    """Full-width letters, digits and punctuation in their plain forms, and one kind of dash."""
    return unicodedata.normalize("NFKC", text.translate(_PLAIN_FORMS))


def plain(text: str) -> str:
    return tidy(text).lower()


def printable(text: str) -> str:
    """With no character that a terminal would obey, but for tabs and line ends."""
    return CONTROL.sub("\ufffd", text)


def whole_number(text: str, name: str) -> int:
    """Read the value of the field `name`."""
    if not re.fullmatch(r"\s*[0-9]{1,15}\s*", text):
        raise FormatError("read.number", name=name, text=text)
    return int(text)
