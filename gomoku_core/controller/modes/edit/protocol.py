from typing import Literal, TypeAlias, TypedDict

from gomoku_core.controller.protocol.commands import Play, SetRule
from gomoku_core.controller.protocol.snapshots import Snapshot
from gomoku_core.rules import Color

EditAction: TypeAlias = Literal["undo", "clear", "accept_scan", "play_on", "analyse", "leave"]


class SetTurn(TypedDict):
    type: Literal["turn"]
    color: Color


class EditSnapshot(Snapshot):
    mode: Literal["edit"]
    actions: list[EditAction]

    unsure: list[str]
    """The points that a picture left in doubt, until each is tapped."""

    is_grid_unsure: bool

    has_picture: bool
    """Whether the position came from the picture that was last read."""


EditCommand: TypeAlias = Play | SetRule | SetTurn
