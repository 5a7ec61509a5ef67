"""Reads the code that lfz084's Renju board copies: `moves{black stones}{white stones}`."""

import re
from functools import partial

from gomoku_core.errors import FormatError
from gomoku_core.formats import limits
from gomoku_core.formats.draft import Draft, Entry, later
from gomoku_core.formats.rows import HEAD, tidy
from gomoku_core.formats.text.reader import read_game
from gomoku_core.rules import Color, Point, Position, Rule
from gomoku_core.steps import Steps

_POINT = r"[a-z][0-9]{1,2}"
_STONES = rf"\{{([\s,]*+(?:{_POINT}[\s,]*+)*+)\}}"
_SETUP = re.compile(rf"{_STONES}\s*+{_STONES}(?![^\w\r\n]*+{_POINT})", re.I)
_CUT_SETUP = re.compile(r"^\{[A-O0-9]*+(?:\}(?:\{[A-O0-9]*+)?)?\s*\Z", re.M)


def recognises(text: str) -> bool:
    head = tidy(text[:HEAD])
    return bool(_SETUP.search(head) or (len(text) < HEAD and _CUT_SETUP.search(head)))


def scan(text: str, size: int) -> Steps[list[Entry]]:
    limits.require_lines(text)
    *parts, rest = _SETUP.split(tidy(text))
    limits.require_games(len(parts) // 3)
    entries = []
    for moves, black, white in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        title = " ".join(f"{moves[:40]} {{{black[:20]}}}{{{white[:20]}}}".split())
        entries.append(Entry(later(partial(_read, moves, black, white, size)), title=title))
        yield 3 * len(entries) / len(parts)
    if re.search(rf"\{{|\b{_POINT}", rest, re.I):
        raise FormatError("read.cut_short")
    return entries


def _read(moves: str, black: str, white: str, size: int) -> Draft:
    draft = read_game(moves, size)
    stones = (map(Point.parse, re.findall(_POINT, each, re.I)) for each in (black, white))
    turn = Color.BLACK if draft.record.root.children else None  # There, move 1 is always Black's.
    draft.record.setup = Position.of(next(stones), next(stones), turn)
    return draft._replace(implied_rule=Rule.RENJU if size in Rule.RENJU.sizes else None)
