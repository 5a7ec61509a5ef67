"""Reads RenLib's .lib: a tree in depth-first order, with two bytes per node and then its texts.

A library may have millions of nodes. One pass finds the offset of each node's next sibling, and a
node's children are created only when they are first needed.
"""

from __future__ import annotations

import re
from array import array
from collections.abc import Collection, Iterator
from functools import partial

from gomoku_core.errors import FormatError
from gomoku_core.formats import limits
from gomoku_core.formats.decoding import charset_of
from gomoku_core.formats.draft import Draft, Entry
from gomoku_core.formats.sgf.values import write_move
from gomoku_core.game import Node, Record
from gomoku_core.game.record import frozen
from gomoku_core.rules import PASS, Point, Rule
from gomoku_core.steps import Steps

MARK, _HEADER_LENGTH = b"\xffRenLib\xff", 20
_CENTRE = 0x78
HAS_SIBLING, NO_CHILD, OLD_COMMENT, MARKED = 0x80, 0x40, 0x20, 0x10
COMMENT, START, NO_MOVE, MORE_FLAGS = 0x08, 0x04, 0x02, 0x01
_LAST_OF_OLD_COMMENT = re.compile(rb"[\x80-\xff]")
SIZE = 15
HAS_LABEL = 0x01
_NODES_PER_PAUSE = 2000
TEXTS_TO_COLLECT, _TEXTS_TO_DETECT_FROM = 500, 50
_ASCII = bytes(range(128))


def recognises(data: bytes) -> bool:
    """Look for the header. Very old files have none, and begin with a move on the centre point."""
    is_headless = len(data) > 3 and data[0] == _CENTRE and data[1] in (0, 0x04, 0x08, 0x10, 0x80)
    return data.startswith(MARK) or (is_headless and data[2] != 0 and any(data[3:200:2]))


def entries(data: bytes) -> list[Entry]:
    limits.require_size(len(data), limits.MAX_TREE_MEGABYTES)
    return [Entry(partial(_read, data))]


def _read(data: bytes) -> Steps[Draft]:
    first = _HEADER_LENGTH if data.startswith(MARK) else 0
    library = _Library(data)
    is_whole = yield from library.index(first)
    if library.end <= first:
        raise FormatError("read.no_game")
    record = Record()
    if data[first] == 0 and not data[first + 1] & HAS_SIBLING:  # The first node is an empty root.
        record.root = library.node(first, library.end, None)
        record.root.action = None
    else:
        record.root.children = library.siblings(first, library.end, record.root)
        library.add_labels(record.root, first)
    fault = None if is_whole else FormatError("read.cut_short")
    return Draft(record, implied_rule=Rule.RENJU, fault=fault)


def code_page(comments: Collection[bytes], labels: Collection[bytes]) -> str:
    """Detect the charset from the longest texts, since a short one may be half a character."""
    longest = sorted(
        comments or labels, key=lambda text: (-len(text.translate(None, _ASCII)), text)
    )
    return charset_of(b"\n".join(longest[:_TEXTS_TO_DETECT_FROM]))


class _Library:
    def __init__(self, data: bytes) -> None:
        self._data = data
        self._next_sibling = array("I", [0]) * (len(data) // 2 + 1)
        self._starts_move = bytearray(len(data) // 2 + 1)
        self._code_page = "ascii"
        self._has_label_nodes = False
        self.end = 0
        """The offset at which the last complete node ends."""

    def index(self, at: int) -> Steps[bool]:
        """Record each node's next sibling. Return whether the tree ends where the file does."""
        data, count, depth, is_closed = self._data, 0, 0, False
        forks: list[tuple[int, int]] = []
        comments, labels = set[bytes](), set[bytes]()
        while at + 2 <= len(data) and not is_closed:
            point, flags, following = data[at], data[at + 1], at + 2
            if flags & (COMMENT | OLD_COMMENT | MORE_FLAGS):
                comment, label, following = self._texts(at)
                if following > len(data):
                    break
                for text, texts in ((comment, comments), (label, labels)):
                    if not text.isascii() and len(texts) < TEXTS_TO_COLLECT:
                        texts.add(text)
            if point and (not point & 15 or point >= 0xF0):
                raise FormatError("read.renlib_point").at(move=depth + 1)
            if point and flags & NO_MOVE:
                self._has_label_nodes = True
            else:
                self._starts_move[at // 2] = 1
            if flags & HAS_SIBLING:
                forks.append((at, depth))
            if not flags & NO_CHILD:
                if (depth := depth + 1) > limits.MAX_MOVES:
                    limits.require_moves(depth)
            elif forks:
                previous_sibling, depth = forks.pop()
                self._next_sibling[previous_sibling // 2] = following
            else:
                is_closed = True
            self.end = at = following
            if (count := count + 1) % _NODES_PER_PAUSE == 0:
                yield at / len(data)
        self._code_page = code_page(comments, labels)
        return is_closed and not data[at:].strip(b"\0")

    def count_moves(self, at: int, end: int) -> int:
        return self._starts_move.count(1, at // 2, end // 2)

    def has_moves(self, at: int, end: int) -> bool:
        return self._starts_move.find(1, at // 2, end // 2) >= 0

    def siblings(self, at: int, end: int, parent: Node) -> list[Node]:
        level = self._level(at, end)
        return [self.node(each, own_end, parent) for each, own_end in level if self._is_move(each)]

    def node(self, at: int, end: int, parent: Node | None) -> Node:
        """Create the node at offset `at`, whose subtree ends at offset `end`."""
        flags = self._data[at + 1]
        comment, label, following = self._texts(at)
        move = self._point(at) if self._data[at] else PASS
        node = _LazyNode(move, None, self._decode(comment), self._decode(label), parent)
        if flags & (MARKED | START):
            start = ["1"] if flags & START else []
            node.properties = frozen({"MA": self._marks(at), "XS": start})
        if not flags & NO_CHILD:
            del node.children
            node.unread = self, following, end
            self.add_labels(node, following)
        return node

    def add_labels(self, node: Node, first_child: int) -> None:
        """Copy to `node` the labels and marks of its children that are not moves."""
        if not self._has_label_nodes:
            return
        properties = {name: list(texts) for name, texts in node.properties}
        for at, _ in self._level(first_child, self.end):
            if not self._is_move(at):
                comment, label, _ = self._texts(at)
                node.comment = f"{node.comment}\n{self._decode(comment)}".strip()
                properties.setdefault("MA", []).extend(self._marks(at))
                if label:
                    point = write_move(self._point(at), SIZE)
                    properties.setdefault("LB", []).append(f"{point}:{self._decode(label)}")
        node.properties = frozen(properties)

    def _level(self, at: int, end: int) -> Iterator[tuple[int, int]]:
        """Yield each sibling's start and end.

        A label-only node's children count as siblings too.
        """
        waiting = [(at, end)]
        while waiting:
            at, end = waiting.pop()
            if at < end:
                own_end = self._next_sibling[at // 2] or end
                yield at, own_end
                waiting.append((own_end, end))
                if not self._is_move(at) and not self._data[at + 1] & NO_CHILD:
                    waiting.append((self._texts(at)[2], own_end))

    def _is_move(self, at: int) -> bool:
        return not (self._data[at] and self._data[at + 1] & NO_MOVE)

    def _point(self, at: int) -> Point:
        return Point((self._data[at] & 15) - 1, SIZE - 1 - (self._data[at] >> 4))

    def _marks(self, at: int) -> list[str]:
        is_marked = self._data[at] and self._data[at + 1] & MARKED
        return [write_move(self._point(at), SIZE)] if is_marked else []

    def _texts(self, at: int) -> tuple[bytes, bytes, int]:
        """Return a node's comment, its label, and the offset of the next node."""
        data, flags, comment, label = self._data, self._data[at + 1], b"", b""
        at += 4 if flags & MORE_FLAGS else 2
        has_label = flags & MORE_FLAGS and at <= len(data) and data[at - 1] & HAS_LABEL
        if flags & COMMENT:
            comment, at = self._text(at)
        elif flags & OLD_COMMENT:
            comment, at = self._old_text(at)
        if has_label:
            label, at = self._text(at)
        return comment, label, at

    def _text(self, at: int) -> tuple[bytes, int]:
        """Read a text that ends with a zero byte and is padded to an even length."""
        if (zero := self._data.find(0, at)) < 0:
            return b"", len(self._data) + 2
        return self._data[at:zero], zero + 2 - zero % 2

    def _old_text(self, at: int) -> tuple[bytes, int]:
        """Read an old-style text, whose last byte has the high bit set. It is padded likewise."""
        if not (last := _LAST_OF_OLD_COMMENT.search(self._data, at)):
            return b"", len(self._data) + 2
        text = self._data[at : last.start()] + bytes([last[0][0] & 0x7F])
        return text.rstrip(b"\0"), last.end() + last.end() % 2

    def _decode(self, text: bytes) -> str:
        """Decode a text. Byte 8 separates a comment's title from its body."""
        lines = text.decode(self._code_page, errors="replace").replace("\b", "\n").splitlines()
        return "\n".join(lines).strip()


class _LazyNode(Node):
    __slots__ = ("unread",)
    unread: tuple[_Library, int, int]
    """The library and the offsets of this node's children, until they are created."""

    def __getattr__(self, name: str) -> list[Node]:
        """Create the children on first use.

        Python calls this only for an attribute that is not set.
        """
        if name != "children":
            raise AttributeError(name)
        library, first, end = self.unread
        self.children = library.siblings(first, end, self)
        del self.unread
        return self.children

    def has_children(self) -> bool:
        if not hasattr(self, "unread"):
            return bool(self.children)
        return self.unread[0].has_moves(*self.unread[1:])

    def _count_unread(self) -> int:
        return self.unread[0].count_moves(*self.unread[1:]) if hasattr(self, "unread") else 0
