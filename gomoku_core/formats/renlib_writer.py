"""Writes records as a RenLib library. `renlib` describes the format."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import TypeAlias

from gomoku_core.errors import FormatError
from gomoku_core.formats import renlib
from gomoku_core.formats.rows import printable
from gomoku_core.formats.sgf.values import read_move, read_points
from gomoku_core.game import Node, Record
from gomoku_core.rules import PASS, Move, Point, Position
from gomoku_core.steps import Steps

_HEADER = renlib.MARK + b"\x03\x04" + b"\xff" * 10
_CODE_PAGES = ("cp1252", "cp1250", "cp1251", "gbk", "cp949")
"""RenLib shows text in Windows's own code page, so we use that of the text's language."""

_NODES_PER_PAUSE = 200

_Entry: TypeAlias = bytes | tuple[bytes, str, str]
"""A node's bytes, with its comment and label if it has either."""


def write(records: list[Record]) -> Steps[bytes]:
    """Merge the records into one tree. Nodes that the same moves lead to become one entry."""
    for record in records:
        if record.size != renlib.SIZE:
            raise FormatError("write.lib_size")
        if record.setup != Position():
            raise FormatError("write.setup")
    parts: list[_Entry] = [_HEADER]
    waiting: list[tuple[Move, list[Node], bool]] = [(PASS, [each.root for each in records], False)]
    while waiting:
        move, nodes, has_sibling = waiting.pop()
        nodes = [each for node in nodes for each in _with_choices(node)]
        branches: dict[Move, list[Node]] = defaultdict(list)
        for child in (child for node in nodes for child in node.children):
            if child.move:
                branches[child.move].append(child)
        marks, labels = _drawings(nodes)
        others = sorted({*marks, *labels} - {move} | labels.keys())
        comment = "\n".join(filter(None, dict.fromkeys(node.comment for node in nodes)))
        flags = renlib.HAS_SIBLING * has_sibling | renlib.NO_CHILD * (not branches and not others)
        flags |= renlib.MARKED * (move in marks)
        flags |= renlib.START * any("XS" in dict(node.properties) for node in nodes)
        parts.append(_entry(move, flags, comment, next((n.label for n in nodes if n.label), "")))
        for point in others:
            flags = renlib.NO_MOVE | renlib.NO_CHILD | renlib.MARKED * (point in marks - {move})
            flags |= renlib.HAS_SIBLING * (bool(branches) or point != others[-1])
            parts.append(_entry(point, flags, "", labels.get(point, "")))
        waiting += ((*branch, index > 0) for index, branch in enumerate(reversed(branches.items())))
        if len(parts) % _NODES_PER_PAUSE == 0:
            yield None
    charset = _choose_charset(parts)
    return b"".join([_encode(part, charset) for part in parts])


def _with_choices(node: Node) -> Iterator[Node]:
    """Yield `node` and the choices and results below it, whose comments go on the same entry."""
    yield node
    for child in node.children:
        if not child.move:
            yield from _with_choices(child)


def _drawings(nodes: list[Node]) -> tuple[set[Point], dict[Point, str]]:
    marks, labels = set[Point](), dict[Point, str]()
    for name, texts in (each for node in nodes for each in node.properties):
        for text in texts:
            with suppress(FormatError):  # A value that names no point draws nothing.
                if name == "MA":
                    marks.update(read_points(text, renlib.SIZE))
                elif name == "LB" and isinstance(at := read_move(text[:2], renlib.SIZE), Point):
                    labels[at] = text[3:]
    return marks, labels


def _entry(move: Move, flags: int, comment: str, label: str) -> _Entry:
    if isinstance(move, Point) and not move.is_on_board(renlib.SIZE):
        raise FormatError("move.off_board", point=move, size=renlib.SIZE)
    place = 16 * (renlib.SIZE - 1 - move.row) + move.column + 1 if isinstance(move, Point) else 0
    flags |= renlib.COMMENT * bool(comment) | renlib.MORE_FLAGS * bool(label)
    head = bytes([place, flags, *[0, renlib.HAS_LABEL] * bool(label)])
    # Byte 8 ends a comment's title, which RenLib shows on one line.
    comment = printable(comment).replace("\n", "\b", 1).replace("\n", "\r\n")
    return (head, comment, printable(label)) if comment or label else head


def _choose_charset(entries: list[_Entry]) -> str:
    """Pick a code page in which the texts read back unchanged. The file cannot declare one."""
    with_text = [entry[1:] for entry in entries if isinstance(entry, tuple)]
    comments, labels = (
        [*dict.fromkeys(entry[index] for entry in with_text if not entry[index].isascii())]
        for index in (0, 1)
    )
    text = "\n".join(comments + labels)
    is_japanese = re.search("[ぁ-ヶ]", text)  # GBK has kana too, so it would be chosen first.
    for charset in ["cp932"] if is_japanese else _CODE_PAGES:
        with suppress(UnicodeError):
            data = text.encode(charset)
            samples = (
                [each.encode(charset) for each in texts[: renlib.TEXTS_TO_COLLECT]]
                for texts in (comments, labels)
            )
            if data.decode(renlib.code_page(*samples)) == text:
                return charset
    return "utf-8"


def _encode(entry: _Entry, charset: str) -> bytes:
    if isinstance(entry, bytes):
        return entry
    head, *texts = entry
    ended = (text.encode(charset, "replace") + b"\0" for text in texts if text)
    return head + b"".join(data + b"\0" * (len(data) % 2) for data in ended)
