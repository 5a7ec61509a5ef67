from typing import Literal, TypeAlias, TypedDict

from gomoku_core.controller.protocol.commands import Play
from gomoku_core.controller.protocol.snapshots import Snapshot
from gomoku_core.rules import Color

DrillAction: TypeAlias = Literal["hint", "next", "leave"]
DrillStatus: TypeAlias = Literal["asking", "right", "wrong", "shown", "done"]


class Drilling(TypedDict):
    """`lines` counts finished lines, `clean` those with no miss, and `due` the cards left."""

    status: DrillStatus
    color: Color
    comment: str
    lines: int
    clean: int
    due: int


class DrillSnapshot(Snapshot):
    mode: Literal["drill"]
    actions: list[DrillAction]
    drill: Drilling


DrillCommand: TypeAlias = Play
