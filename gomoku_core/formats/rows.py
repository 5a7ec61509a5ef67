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
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\x1a"))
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


def plain(text: str) -> str:
    """Lower case, with full-width letters, digits and punctuation in their plain forms."""
    return unicodedata.normalize("NFKC", text).translate(_INVISIBLE).lower()


def whole_number(text: str, name: str) -> int:
    """Read the value of the field `name`."""
    if not re.fullmatch(r"\s*[0-9]{1,15}\s*", text):
        raise FormatError("read.number", name=name, text=text)
    return int(text)
