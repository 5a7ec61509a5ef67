"""A large tree is its file, which is stored once, and the changes made to it since.

What is saved at each step is an *outline*: the nodes that have changed and the way to them, each
with all its children, and the line shown. A *stub* stands also for what the file has below it.
An outline is a record, so it opens at once, and the file's branches are joined to it afterwards.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from zlib import adler32, crc32

from gomoku_core.formats.draft import Layout
from gomoku_core.formats.stored import Outline
from gomoku_core.game import Node, Record
from gomoku_core.game.record import graft

MAX_NODES_SAVED_WHOLE = 1000


def key_of(data: bytes) -> str:
    return f"{len(data)}-{crc32(data):08x}{adler32(data):08x}"


@dataclass
class Source:
    key: str
    """The file's key in storage, made from its content."""

    index: int
    layout: Layout | None

    changed: set[Node] = field(default_factory=set)
    """The nodes that differ from the file, with all their ancestors."""

    stubs: set[Node] = field(default_factory=set)
    """The nodes that lack their branches from the file, until `join` is called."""

    _seen: dict[Node, tuple[tuple[Node, ...], object]] = field(default_factory=dict)
    """The children and notes of each node on the line shown, so that `outline` can see edits."""

    def outline(self, record: Record, lines: Iterable[Node]) -> tuple[Outline, dict[Node, Node]]:
        """The outline, which includes `lines`, and each node's copy. Call it after each command."""
        shown = {record.root, *lines}
        self._note_changes(shown)
        copies, stubs, changed = {record.root: _copy(record.root, None)}, [], []
        waiting = [record.root]
        while waiting:
            copy = copies[node := waiting.pop()]
            if node in self.changed:
                changed.append(copy)
                listed = node.children
            else:
                listed = [each for each in node.children if each in shown] if node in shown else []
            is_partial = node not in self.changed and (node in shown or node.has_children())
            if is_partial or node in self.stubs:
                stubs.append(copy)
            copy.children = [_copy(child, copy) for child in listed]
            copies.update(zip(listed, copy.children, strict=True))
            waiting += listed
        return Outline(self.key, self.index, self.layout, stubs, changed), copies

    def join(self, original: Record) -> None:
        """Give each stub its branches from the file, beside any moves played there meanwhile."""
        for stub in self.stubs:
            known: Node | None = original.root
            for step in stub.path():
                known = known and known.child(step.action)
            # The children on the line shown go back to their places among the file's branches.
            shown = {child.action: child for child in stub.children if child in self.stubs}
            stub.children = [child for child in stub.children if child not in self.stubs]
            played = {child.action for child in stub.children}
            for branch in known.children[:] if known else []:
                if branch.action in played:
                    graft(stub, branch, 0)
                else:
                    stub.children.append(child := shown.pop(branch.action, branch))
                    child.parent = stub
            stub.children += shown.values()
        self.stubs.clear()
        self._seen.clear()

    def _note_changes(self, shown: set[Node]) -> None:
        for node, (children, notes) in self._seen.items():
            if (tuple(node.children), _notes(node)) != (children, notes):
                self.mark(node, *(child for child in node.children if child not in children))
        for node in shown - self._seen.keys():
            actions = Counter(child.action for child in node.children)
            for child in node.children:
                if actions[child.action] > 1:  # A stub is found by its moves alone.
                    self.mark(*child.walk())
        self._seen = {node: (tuple(node.children), _notes(node)) for node in shown}

    def mark(self, *nodes: Node) -> None:
        """Mark nodes as changed. By itself, `outline` sees only changes on the line shown."""
        for start in nodes:
            node: Node | None = start
            while node and (node is start or node not in self.changed):
                self.changed.add(node)
                node = node.parent


def _notes(node: Node) -> object:
    return node.milliseconds, node.comment, node.label, node.properties


def _copy(node: Node, parent: Node | None) -> Node:
    notes = node.milliseconds, node.comment, node.label
    return Node(node.action, *notes, parent, properties=node.properties)
