from typing import Literal, TypeAlias, TypedDict

from gomoku_core.controller.protocol.commands import Play, SetRule
from gomoku_core.controller.protocol.snapshots import Snapshot
from gomoku_core.rules import Color

EditAction: TypeAlias = Literal["undo", "clear", "play_on", "analyse", "leave"]


class SetTurn(TypedDict):
    type: Literal["turn"]
    color: Color


class EditSnapshot(Snapshot):
    mode: Literal["edit"]
    actions: list[EditAction]


EditCommand: TypeAlias = Play | SetRule | SetTurn
