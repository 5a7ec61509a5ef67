from typing import Literal, TypeAlias, TypedDict

from gomoku_core.controller.protocol.commands import Play, SetRule
from gomoku_core.controller.protocol.replies import Refusal
from gomoku_core.controller.protocol.snapshots import Snapshot
from gomoku_core.rules import Color, Rule

RecordAction: TypeAlias = Literal[
    "undo", "pass", "replace_move", "insert_move", "delete_move", "deselect", "leave"
]

DeclaredResult: TypeAlias = Literal[
    "none",
    "black_unstated",
    "black_resignation",
    "black_time",
    "white_unstated",
    "white_resignation",
    "white_time",
    "draw",
]


class SheetMove(TypedDict):
    """`point` is null for a pass."""

    point: str | None
    color: Color


class GameDetails(TypedDict):
    black: str
    white: str
    event: str
    date: str


class RecordSnapshot(Snapshot):
    """A tap adds a move at the end or, if one is `selected`, replaces it or goes before it.

    `fault` says why the moves cannot be played as they stand. `declared` is null where the board
    decides the result. `results`, `rules` and `sizes` are those that can be chosen.
    """

    mode: Literal["record"]
    actions: list[RecordAction]
    sheet: list[SheetMove]
    selected: int | None
    is_inserting: bool
    fault: Refusal | None
    details: GameDetails
    declared: DeclaredResult | None
    results: list[DeclaredResult]
    rules: list[Rule]
    sizes: list[int]


class SelectMove(TypedDict):
    type: Literal["select_move"]
    index: int


class SetDetail(TypedDict):
    type: Literal["detail"]
    name: Literal["black", "white", "event", "date"]
    text: str


class SetResult(TypedDict):
    type: Literal["result"]
    result: DeclaredResult


class SetSize(TypedDict):
    type: Literal["size"]
    size: int


RecordCommand: TypeAlias = Play | SelectMove | SetDetail | SetResult | SetRule | SetSize
