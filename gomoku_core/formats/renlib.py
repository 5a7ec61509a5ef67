"""RenLib's .lib: a tree of moves in depth-first order, two bytes a node and then its texts.

A library may have millions of nodes. One pass finds where each node's next sibling lies, and
a node's children are made only when they are first asked for.
"""

from __future__ import annotations

from array import array
from functools import partial

from gomoku_core.errors import FormatError
from gomoku_core.formats import limits
from gomoku_core.formats.decoding import guess_code_page
from gomoku_core.formats.draft import Draft, Entry
from gomoku_core.game import Node, Record
from gomoku_core.rules import PASS, Point, Rule
from gomoku_core.steps import Steps

_MARK, _HEADER_LENGTH = b"\xffRenLib\xff", 20
_CENTRE = 0x78
_HAS_SIBLING, _NO_CHILD, _COMMENT, _MORE_FLAGS = 0x80, 0x40, 0x28, 0x01
_HAS_LABEL = 0x01
_NODES_A_PAUSE = 2000
_TEXTS_TO_SAMPLE = 300


def recognises(data: bytes) -> bool:
    """Very old files have no header and begin on the centre, whose byte is the letter x."""
    is_headless = len(data) > 3 and data[0] == _CENTRE and data[1] in (0, 0x04, 0x08, 0x10, 0x80)
    return data.startswith(_MARK) or (is_headless and data[2] != 0 and any(data[3:200:2]))


def entries(data: bytes) -> list[Entry]:
    limits.require_size(len(data), limits.MOST_TREE_MEGABYTES)
    return [Entry(partial(_read, data))]


def _read(data: bytes) -> Steps[Draft]:
    first = _HEADER_LENGTH if data.startswith(_MARK) else 0
    library = _Library(data)
    is_whole = yield from library.index(first)
    if library.end <= first:
        raise FormatError("read.no_game")
    record = Record()
    if data[first] == 0 and not data[first + 1] & _HAS_SIBLING:  # An empty root, and no pass.
        record.root = library.node(first, None)
        record.root.action = None
    else:
        record.root.children = library.siblings(first, record.root)
    fault = None if is_whole else FormatError("read.cut_short")
    return Draft(record, implied_rule=Rule.RENJU, fault=fault)


class _Library:
    def __init__(self, data: bytes) -> None:
        self._data = data
        self._next_sibling = array("I", [0]) * (len(data) // 2 + 1)
        self._code_page = "gb18030"
        self.end = 0
        """Where the last whole node ends."""

    def index(self, at: int) -> Steps[bool]:
        """Link the siblings, and return whether the tree ends just where the file does."""
        data, count, depth, is_closed = self._data, 0, 0, False
        forks: list[tuple[int, int]] = []
        sample: list[bytes] = []
        while at + 2 <= len(data) and not is_closed:
            point, flags, following = data[at], data[at + 1], at + 2
            if flags & (_COMMENT | _MORE_FLAGS):
                comment, label, following = self._texts(at)
                if following > len(data):
                    break
                if len(sample) < _TEXTS_TO_SAMPLE and not (comment + label).isascii():
                    sample += comment, label
            if point and (not point & 15 or point >= 0xF0):
                raise FormatError("read.renlib_point").at(move=depth + 1)
            if flags & _HAS_SIBLING:
                forks.append((at, depth))
            if not flags & _NO_CHILD:
                if (depth := depth + 1) > limits.MOST_MOVES:
                    limits.require_moves(depth)
            elif forks:
                elder, depth = forks.pop()
                self._next_sibling[elder // 2] = following
            else:
                is_closed = True
            self.end = at = following
            if (count := count + 1) % _NODES_A_PAUSE == 0:
                yield at / len(data)
        self._code_page = guess_code_page(b" ".join(sample))
        return is_closed and not data[at:].strip(b"\0")

    def siblings(self, at: int, parent: Node) -> list[Node]:
        nodes: list[Node] = []
        while at < self.end:
            nodes.append(self.node(at, parent))
            at = self._next_sibling[at // 2] or self.end
        return nodes

    def node(self, at: int, parent: Node | None) -> Node:
        point, flags = self._data[at : at + 2]
        comment, label, following = self._texts(at)
        move = Point((point & 15) - 1, 14 - (point >> 4)) if point else PASS
        node = _LazyNode(move, None, self._decode(comment), self._decode(label), parent)
        if not flags & _NO_CHILD:
            del node.children
            node.library, node.first_child = self, following
        return node

    def _texts(self, at: int) -> tuple[bytes, bytes, int]:
        """A node's comment and label, and where the next node starts."""
        data, flags, comment, label = self._data, self._data[at + 1], b"", b""
        at += 4 if flags & _MORE_FLAGS else 2
        has_label = flags & _MORE_FLAGS and at <= len(data) and data[at - 1] & _HAS_LABEL
        if flags & _COMMENT:
            comment, at = self._text(at)
        if has_label:
            label, at = self._text(at)
        return comment, label, at

    def _text(self, at: int) -> tuple[bytes, int]:
        """It ends with a zero byte, and is padded to an even length."""
        if (zero := self._data.find(0, at)) < 0:
            return b"", len(self._data) + 2
        return self._data[at:zero], zero + 2 - zero % 2

    def _decode(self, text: bytes) -> str:
        """Byte 8 divides a comment's title from its body."""
        lines = text.decode(self._code_page, errors="replace").replace("\b", "\n").splitlines()
        return "\n".join(lines).strip()


class _LazyNode(Node):
    __slots__ = ("first_child", "library")
    first_child: int
    library: _Library

    def __getattr__(self, name: str) -> list[Node]:
        """Python asks this only for an attribute that is not set."""
        if name != "children":
            raise AttributeError(name)
        self.children = self.library.siblings(self.first_child, self)
        return self.children
