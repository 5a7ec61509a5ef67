"""Marks on a node's board, such as triangles and arrows. They are stored as SGF properties."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Literal, NamedTuple, TypeAlias

from gomoku_core.errors import FormatError
from gomoku_core.formats.sgf.values import read_points, write_move
from gomoku_core.game import Node
from gomoku_core.game.record import Properties, frozen
from gomoku_core.rules import Point

MarkKind: TypeAlias = Literal["triangle", "square", "circle", "cross", "label", "arrow"]
Placement: TypeAlias = Callable[[Point], Point]

_KINDS: dict[str, MarkKind] = {
    "TR": "triangle",
    "SQ": "square",
    "CR": "circle",
    "MA": "cross",
    "LB": "label",
    "AR": "arrow",
}
_NAMES = {kind: name for name, kind in _KINDS.items()}
_NOT_DRAWN: dict[str, MarkKind] = {"LN": "arrow", "SL": "cross", "DD": "cross", "5A": "cross"}
"""Other properties that hold points, each with the kind of mark whose syntax it shares."""


class Mark(NamedTuple):
    kind: MarkKind

    points: tuple[Point, ...]
    """One point, or an arrow's tail and head."""

    text: str = ""

    def moved(self, place: Placement) -> "Mark":
        return self._replace(points=tuple(map(place, self.points)))


def marks_of(node: Node, size: int) -> Iterator[Mark]:
    for name, texts in node.properties:
        for text in texts if name in _KINDS else ():
            yield from _read(_KINDS[name], text, size)


def add_mark(node: Node, mark: Mark, size: int) -> None:
    properties, name = dict(node.properties), _NAMES[mark.kind]
    node.properties = frozen(properties | {name: (*properties.get(name, ()), _write(mark, size))})


def remove_mark(node: Node, mark: Mark, size: int) -> None:
    properties, name, kept = dict(node.properties), _NAMES[mark.kind], list[str]()
    for text in properties.get(name, ()):
        marks = _read(mark.kind, text, size)
        kept += [_write(each, size) for each in marks if each != mark] if mark in marks else [text]
    node.properties = frozen(properties | {name: tuple(kept)})


def moved_properties(properties: Properties, place: Placement, size: int) -> Properties:
    """Move every point in the properties by `place`. Values without points are unchanged."""
    moved: dict[str, list[str]] = {}
    for name, texts in properties:
        kind, moved[name] = _KINDS.get(name) or _NOT_DRAWN.get(name), []
        for text in texts:
            marks = _read(kind, text, size) if kind else []
            moved[name] += [_write(each.moved(place), size) for each in marks] or [text]
    return frozen(moved)


def _read(kind: MarkKind, text: str, size: int) -> list[Mark]:
    first, _, second = text.partition(":")
    with suppress(FormatError):
        if kind == "label":
            return [Mark(kind, tuple(read_points(first, size)), second)]
        if kind == "arrow":
            return [Mark(kind, (read_points(first, size)[0], read_points(second, size)[0]))]
        return [Mark(kind, (point,)) for point in read_points(text, size)]
    return []


def _write(mark: Mark, size: int) -> str:
    points = [write_move(point, size) for point in mark.points]
    return ":".join([*points, mark.text] if mark.kind == "label" else points)
