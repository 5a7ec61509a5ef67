"""Tokenises SGF as a stream of parentheses and nodes.

sgfmill is not used because it parses a game in one call that holds all its tokens. A 22 MB library
needs progress, cancelling and little memory, and errors need a line number.
"""

import re
from collections.abc import Iterator
from typing import Literal, TypeAlias

from gomoku_core.errors import FormatError
from gomoku_core.formats import limits
from gomoku_core.formats.rows import HEAD, ROWS_PER_PAUSE, printable
from gomoku_core.steps import Steps

Properties: TypeAlias = dict[str, list[str]]
Event: TypeAlias = Literal["(", ")"] | Properties

_VALUE = r"\[[^\\\]]*+(?:\\.[^\\\]]*+)*+\]"
_VALUES = re.compile(_VALUE, re.DOTALL)
# The ORC server has a property `5A`, so a name may hold a digit.
_TOKEN = re.compile(rf"\s*+(?:([();])|([0-9A-Za-z]++)\s*+((?:{_VALUE}\s*+)++))", re.DOTALL)
_NEXT_PARENTHESIS = re.compile(rf"(?:[^()\[]++|{_VALUE})*+([()])", re.DOTALL)
_GAME_START = re.compile(r"\(\s*+;\s*+(?:[0-9A-Za-z]++\s*+\[|[;()])")
_PLAIN = rf"[^()\[]++|{_VALUE}"
_BRANCH = rf"\((?:{_PLAIN}|\((?:{_PLAIN})*+\))*+\)"
_SMALL_GAME = re.compile(rf"\s*+(\(;(?=[A-Z]++\[|[;()])(?:{_PLAIN}|{_BRANCH})*+\))", re.DOTALL)
_MAX_SMALL_GAME_LENGTH = 20_000
# Matches a value that has run on into the next property, because its `]` is missing or was decoded
# as half of a character.
_UNCLOSED_VALUE = re.compile(r"(?:;\s*[BW]\[[a-z]{0,2}|[^\x00-\x7f]P[BW]\[[^\[\]]*)\]\Z")
_BARE_NODES = re.compile(r"\s*;?\s*[BW]\[[a-z]{2}\]")
_MOVE = re.compile(r"[BW]\s*+\[")
_LINE_BREAK = re.compile(r"\r\n|\n\r|\r")
_ESCAPE = re.compile(r"\\(?:\n|(.))", re.DOTALL)
_PARENTHESES_PER_PAUSE = 500


def recognises(text: str) -> bool:
    return _GAME_START.search(text[:HEAD]) is not None or _BARE_NODES.match(text) is not None


def as_collection(text: str) -> str:
    """Add the parentheses that are missing when people copy `;B[hh];W[ig]` out of a file."""
    return f"(;{text})" if _BARE_NODES.match(text) else text


def find_games(text: str) -> Steps[list[tuple[int, int]]]:
    limits.require_games(max(map(text.count, ("GM[", "SZ["))))  # Each occurs once per game.
    spans, end = list[tuple[int, int]](), 0
    while True:
        # Most games are short and shallow enough for a single regular expression.
        small = _SMALL_GAME.match(text, end, end + _MAX_SMALL_GAME_LENGTH)
        if not (span := small.span(1) if small else (yield from _find_game(text, end))):
            return spans
        spans.append(span)
        end = span[1]
        limits.require_games(len(spans))
        if len(spans) % ROWS_PER_PAUSE == 0:
            yield end / len(text)


def _find_game(text: str, after: int) -> Steps[tuple[int, int] | None]:
    """Return the start and end of the next game tree, skipping any text before it."""
    found = _GAME_START.search(text, after)
    if stray := _MOVE.search(text, after, found.start() if found else len(text)):
        raise _error("read.sgf_syntax", text, stray.start())
    if not found:
        return None
    at, depth, count = found.start() + 1, 1, 0
    while depth:
        if not (parenthesis := _NEXT_PARENTHESIS.match(text, at)):
            return found.start(), len(text)  # It is cut short, which `events` will report.
        at, depth = parenthesis.end(), depth + (1 if parenthesis[1] == "(" else -1)
        if (count := count + 1) % _PARENTHESES_PER_PAUSE == 0:
            yield at / len(text)
    return found.start(), at


def events(text: str, at: int) -> Iterator[tuple[Event, int]]:
    """Yield one game's parentheses and nodes, each with the offset at which it ends."""
    depth = 0
    node: Properties | None = None
    while token := _TOKEN.match(text, at):
        mark, name, values = token.groups()
        if node is not None and mark:
            yield node, at
            node = None
        if mark == ";":
            node = {}
        elif mark:
            yield ("(" if mark == "(" else ")"), token.end()
            if not (depth := depth + (1 if mark == "(" else -1)):
                return
        elif node is None:
            raise _error("read.sgf_syntax", text, token.start(2))
        else:
            written = _VALUES.findall(values)
            if values.count("[") > len(written) and any(map(_UNCLOSED_VALUE.search, written)):
                raise _error("read.sgf_swallowed", text, token.start(2))
            texts = map(_unescape, written)
            node.setdefault(name if name.isupper() else _capitals(name), []).extend(texts)
        at = token.end()
    if node:
        yield node, at
    is_cut_short = not _NEXT_PARENTHESIS.match(text, at)
    at = len(text) - len(text[at:].lstrip())
    raise _error("read.sgf_unfinished" if is_cut_short else "read.sgf_syntax", text, at)


def write_node(properties: Properties) -> str:
    """Write a node, leaving out properties that have no values."""
    written = (name + "".join(map(_escape, texts)) for name, texts in properties.items() if texts)
    return ";" + "".join(written)


def _capitals(name: str) -> str:
    """Normalise a property's name. Old files write `AddBlack` for `AB`, and people `b` for `B`."""
    return re.sub("[a-z]", "", name) or name.upper()


def _unescape(value: str) -> str:
    text = value[1:-1]
    return text if text.isalnum() else _ESCAPE.sub(r"\1", _LINE_BREAK.sub("\n", text))


def _escape(text: str) -> str:
    text = printable(_LINE_BREAK.sub("\n", text)).replace("\\", "\\\\").replace("]", "\\]")
    value = f"[{text}]"
    return "[" + value[1:].replace("[", "\\[") if _UNCLOSED_VALUE.search(value) else value


def _error(code: str, text: str, at: int) -> FormatError:
    return FormatError(code).at(line=text.count("\n", 0, at) + 1)
