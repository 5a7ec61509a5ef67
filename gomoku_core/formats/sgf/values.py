"""Reads and writes SGF's property values.

SGF has no place for some of what a record holds, so we add private properties, which all start with
X. `docs/formats.md` lists them.
"""

import re
from functools import lru_cache

from gomoku_core.errors import FormatError
from gomoku_core.formats.text.tokens import result_in
from gomoku_core.rules import PASS, Color, Move, Outcome, Point, Termination

LETTERS = {Color.BLACK: "B", Color.WHITE: "W"}
COLORS = {letter: color for color, letter in LETTERS.items()}

_REASONS = {Termination.RESIGNATION: "R", Termination.TIME: "T"}
_DATE = re.compile(
    r"\s*([0-9]{4})\s*[-./年]?\s*([0-9]{2}|[0-9](?![0-9]))\s*[-./月]?\s*([0-9]{1,2})(?![0-9])\s*日?(.*)",
    re.S,
)
_DAY_FIRST = re.compile(r"^\s*([0-9]{1,2})\.([0-9]{1,2})\.([0-9]{4})")
_SGF_DATES = re.compile(r"[0-9]{4}(?:-[0-9]{2}){0,2}(?:,[0-9]{2,4}(?:-[0-9]{2}){0,2})*")

STRUCTURE = frozenset(
    {"FF", "GM", "CA", "SZ", "B", "W", "AB", "AW", "AE", "C", "XD", "XR", "XT"}
    | {"XI", "XB", "XW", "XO", "XK", "XU", "XA"}
)
"""The properties that become fields of the record, and so are not kept in `Node.properties`."""


def write_date(text: str) -> tuple[str, bool]:
    """Return the date in ISO form if it can be parsed, and whether part of `text` was dropped."""
    found = _DATE.match(_DAY_FIRST.sub(r"\3-\2-\1", text))
    if not found or _SGF_DATES.fullmatch(text):
        return text, False
    year, month, day = map(int, found.groups()[:3])
    if not (1 <= month <= 12 and 1 <= day <= 31):
        return text, False
    return f"{year:04}-{month:02}-{day:02}", bool(found[4].strip())


def read_move(text: str, size: int) -> Move:
    text = text.strip()
    # `tt` is a pass, except on 20x20, where it is the bottom right corner.
    return PASS if not text or (text == "tt" and size < 20) else _read_point(text, size)


def read_points(text: str, size: int) -> list[Point]:
    """Read one point, or a rectangle such as `aa:cc`."""
    first, colon, last = text.strip().partition(":")
    corners = _read_point(first, size), _read_point(last if colon else first, size)
    (left, right), (bottom, top) = (sorted(axis) for axis in zip(*corners, strict=True))
    return [Point(x, y) for x in range(left, right + 1) for y in range(bottom, top + 1)]


def write_move(move: Move, size: int) -> str:
    if not isinstance(move, Point):
        return ""
    return chr(ord("a") + move.column) + chr(ord("a") + size - 1 - move.row)


def read_color(text: str) -> Color:
    name = text.strip().upper()
    return COLORS.get(name) or Color({"1": "black", "2": "white"}.get(name, text.lower()))


def read_result(text: str) -> Outcome | None:
    """Read `B+R`, `W+Time`, `0`, or any result of move text. `?` and `Void` declare nothing."""
    side, plus, reason = text.strip().upper().partition("+")
    if side in ("0", "D", "DRAW") or reason == "DRAW":
        return Outcome(None, Termination.AGREEMENT if reason == "A" else Termination.UNSTATED)
    side = {"BLACK": "B", "WHITE": "W"}.get(side.strip(), side.strip())
    if side not in COLORS or not plus:
        return result_in(text)
    known = (termination for termination, mark in _REASONS.items() if reason.startswith(mark))
    return Outcome(COLORS[side], next(known, Termination.UNSTATED))


def write_result(outcome: Outcome) -> str:
    if not outcome.winner:
        return "0"
    return f"{LETTERS[outcome.winner]}+{_REASONS.get(outcome.termination, '')}"


def write_exact_result(outcome: Outcome) -> str:
    """Write a result for our `XR` property, which unlike `RE` can say that a draw was agreed."""
    return write_result(outcome) + ("+A" if outcome.termination is Termination.AGREEMENT else "")


@lru_cache(maxsize=1000)  # Lets the nodes of a large library share their Point objects.
def _read_point(text: str, size: int) -> Point:
    if not re.fullmatch(r"[a-zA-Z]{2}", text):
        raise FormatError("read.point", text=text)
    column, row_from_top = (ord(letter) - ord("a") for letter in text.lower())
    if max(column, row_from_top) >= size:
        raise FormatError("move.off_board", point=f"[{text}]", size=size)
    return Point(column, size - 1 - row_from_top)
