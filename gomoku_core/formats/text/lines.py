"""Parses one line of move text: `[title] (move | number | colour | note)* [result]`."""

import re
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from gomoku_core.errors import FormatError, GomokuError
from gomoku_core.formats.rows import POINT_LIKE, Row, tidy
from gomoku_core.formats.text.tokens import RESULTS, UNKNOWN, Token, tokens
from gomoku_core.rules import PASS, Move, Point

_BARE = re.compile(r"[ ,]*+(?:[a-zA-Z][1-9][0-9]?+[ ,]*+)++")
_NAME = re.compile(r"[a-zA-Z][0-9]+")
_RULER = re.compile(r"\s*+[-=_*~#|:+.─═][-=_*~#|:+.─═\s]{2,}")
_ROW_FIRST = re.compile(r"(?:[\s,;]*+[0-9]{1,2}[a-z](?![a-z]))++[\s,;.]*", re.I)
_LETTER_PAIRS = re.compile(r"\s*hh(?:[\s,]*+[a-p]{2})++\s*")
_PARENTHESES = re.compile(r"\(([^()]*)\)")
_REAL_WORD = re.compile(r"(?<!\w)[^\W\d_]{3}|[\u2e80-\ud7af]")
_NUMERIC_POINT = re.compile(r"[\s(\[]*-?[0-9]{1,2}\s*,\s*-?[0-9]{1,2}(?![0-9])")
_MOVES = ("point", "pass")


class Mark(NamedTuple):
    """A token that is not a move, with the number of moves before it on its line."""

    played: int
    kind: str
    text: str


@dataclass(slots=True)
class Line:
    row: Row
    moves: tuple[Move, ...] = ()
    marks: tuple[Mark, ...] = ()
    title: str = ""

    fault: GomokuError | None = None
    """The error that stopped the reading of this line."""

    @property
    def is_play(self) -> bool:
        return bool(self.moves or self.fault)

    @property
    def first_number(self) -> str:
        numbers = (each for each in self.marks if each.kind == "number" and not each.played)
        return next((each.text for each in numbers), "")

    @property
    def has_result(self) -> bool:
        return any(mark.kind in RESULTS or mark.kind == "unfinished" for mark in self.marks)


def read_bare(row: Row) -> Line | None:
    """Parse a line that holds only points, quickly. Files of many thousand games are written so."""
    is_bare = _BARE.fullmatch(row.text)
    return Line(row, tuple(map(_point, _NAME.findall(row.text)))) if is_bare else None


def read_line(row: Row, size: int, is_above_moves: bool) -> Line:
    if bare := read_bare(row):
        return bare
    text = _to_standard_notation(tidy(row.text), size)
    if _RULER.fullmatch(text) or (is_above_moves and not text.strip("-= ")):
        return Line(row)
    if is_title(text, size, is_above_moves):
        return Line(row, title=row.text.strip())
    start = _start_of_moves(text, size)
    line = read_moves(row, text[start:])
    line.title = text[:start].strip(" \t:-#")
    return line


def read_moves(row: Row, text: str) -> Line:
    """Parse a line that is known to have no title."""
    text = _PARENTHESES.sub(_as_comment, re.sub(r"^\s*-\s(?=\s*\S)", "", text))
    moves, marks, fault = list[Move](), list[Mark](), None
    try:
        found = list(tokens(text))
        _refuse_variation(found, text)
        for token in _interpret_dashes(found, text):
            if token.kind == "point":
                moves.append(_point(token.text))
            elif token.kind == "pass":
                moves.append(PASS)
            elif token.kind in UNKNOWN:
                raise FormatError("read.point", text=_word_at(text, token))
            elif token.kind not in ("colon", "open", "close", "filler"):
                marks.append(Mark(len(moves), token.kind, token.text))
        if not moves and _NUMERIC_POINT.match(text):
            marks.clear()
            raise FormatError("read.numeric_points")
    except GomokuError as error:
        fault = error.at(line=row.number)
    return Line(row, tuple(moves), tuple(marks), fault=fault)


def is_title(text: str, size: int, is_above_moves: bool = True) -> bool:
    """Whether the text is words, none of which is likely to be a move or a mistyped move."""
    found = list(tokens(_PARENTHESES.sub(_as_comment, text)))
    if not any(token.kind in UNKNOWN or token.kind == "date" for token in found):
        return False
    words = " ".join(token.text for token in found if token.kind == "word")
    if not _REAL_WORD.search(words):
        is_dated = any(token.kind == "date" for token in found)
        return (is_above_moves or is_dated) and not POINT_LIKE.search(text.lower())
    # A point in a title is harmless in "Table B2", but may be a move in "Start at h8" or "B2 oops".
    names = [token for token in found if _is_on_board(token, size) and token.text[1].isdigit()]
    if len(names) != 1:
        return not names
    [name] = names
    is_first = all(token.start > name.start for token in found if token.kind == "word")
    return name.text.isupper() and not is_first and _point(name.text) != (size // 2, size // 2)


def _start_of_moves(text: str, size: int) -> int:
    """Return where the title ends in `Game 1: h8 i9` or `Ann vs Bob h8 i9`, or else 0."""
    found = list(tokens(_PARENTHESES.sub(lambda aside: " " * len(aside[0]), text)))
    words = [token for token in found if token.kind in UNKNOWN]
    if not words:
        return 0
    colons = [each for each in found if each.kind == "colon" and is_title(text[: each.start], size)]
    if colons:
        after_words = (colon for colon in colons if colon.start > words[-1].start)
        return next(after_words, colons[0]).end
    first = next((token for token in found if _is_on_board(token, size)), None)
    if not first or words[-1].start > first.start or not is_title(text[: first.start], size):
        return 0
    # A short last word, as in `hB i9` or `Game hh8 i9`, may be the first move mistyped.
    last = words[-1].text
    return first.start if _REAL_WORD.match(last) or last.istitle() or last.isdigit() else 0


def _to_standard_notation(text: str, size: int) -> str:
    """Rewrite a line that is all `8h 9i`, or all SGF's letter pairs, as `h8 i9`."""
    if _ROW_FIRST.fullmatch(text):
        return re.sub(r"([0-9]+)([a-zA-Z])", r" \2\1 ", text)
    if size == 15 and _LETTER_PAIRS.fullmatch(text):
        pairs = re.findall("([a-p])([a-p])", text)
        return " ".join("pass" if x + y == "pp" else f"{x}{ord('p') - ord(y)}" for x, y in pairs)
    return text


def _as_comment(aside: re.Match[str]) -> str:
    """Turn parentheses into a comment, unless they hold only known tokens or start with a move."""
    kinds = [token.kind for token in tokens(aside[1]) if token.kind != "number"]
    is_comment = not UNKNOWN.isdisjoint(kinds) and kinds[0] not in _MOVES
    return f"{{{aside[1]}}}" if is_comment else aside[0]


def _refuse_variation(found: list[Token], text: str) -> None:
    """Raise for `h8 i9 (j10) g7`, where j10 could be a move of the game or an alternative."""
    depth, depths = 0, set()
    for token in found:
        depth = max(0, depth + (token.kind == "open") - token.text.endswith(")"))
        if token.kind in _MOVES:
            depths.add(depth)
    if len(depths) > 1:
        raise FormatError("read.variation", text=text[text.index("(") :])


def _interpret_dashes(found: list[Token], text: str) -> list[Token]:
    """Decide what dashes mean: a separator if regular or between joined points, else a pass."""
    settled, loose, points = list[Token](), list[tuple[int, str]](), 0
    for index, token in enumerate(found):
        points += token.kind == "point"
        if token.kind != "dash":
            settled.append(token)
            continue
        before = found[index - 1] if index else None
        after = found[index + 1] if index + 1 < len(found) else None
        if before and after and before.end == token.start and after.start == token.end:
            if re.search(r"[0-9][a-zA-Z][0-9]", _word_at(text, token)):
                raise FormatError("read.dashes")  # In a link's joined moves it would be a pass.
        elif len(token.text) == 1 and (
            (before and before.kind in ("black", "white", "rule", "size", "filler"))
            or (after and after.kind in (*RESULTS, "comment"))
        ):
            continue
        elif len(token.text) <= 2:
            loose.append((points, token.text))
            settled.append(token._replace(kind="loose"))
    places, are_single = [place for place, _ in loose], all(dash == "-" for _, dash in loose)
    is_everywhere = places == [*range(1, points)]
    is_in_pairs = places == [*range(1, points, 2)] or (
        len(places) > 1 and places == [*range(2, points, 2)]
    )
    if are_single and (is_everywhere or is_in_pairs):
        return [token for token in settled if token.kind != "loose"]
    if 2 * len(places) >= points if are_single else is_everywhere and len(places) > 1:
        raise FormatError("read.dashes")
    return [each._replace(kind="pass") if each.kind == "loose" else each for each in settled]


def _word_at(text: str, token: Token) -> str:
    """Return the whole word around `token`, for an error message."""
    before = re.split(r"[\s,;]", text[max(0, token.start - 20) : token.start])[-1]
    return before + re.split(r"[\s,;]", text[token.start : token.start + 60])[0]


def _is_on_board(token: Token, size: int) -> bool:
    if token.kind != "point":
        return False
    column, row = ord(token.text[0].lower()) - ord("a"), int(re.sub(r"\D", "", token.text))
    return column < size and 1 <= row <= size


@cache
def _point(name: str) -> Point:
    return Point.parse(name[0] + (re.sub(r"\D", "", name).lstrip("0") or "0"))
