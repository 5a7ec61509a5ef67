"""Reading a position from a picture, which the page decodes and scales."""

from typing import TypedDict

from gomoku_core import scan
from gomoku_core.controller.modes.edit.mode import Draft, EditMode
from gomoku_core.controller.state import State
from gomoku_core.game import Game, Record
from gomoku_core.rules import Rule
from gomoku_core.steps import Steps


class FoundGrid(TypedDict):
    """`corners` are the grid's, as x and y in pixels, clockwise from the top left."""

    size: int
    corners: list[list[float]]


def working_size(state: State, width: int, height: int) -> list[int]:
    """The width and height to scale a picture to. A huge one is refused before it is decoded."""
    return list(scan.working_size(width, height))


def read_picture(
    state: State, data: bytes, width: int, corners: list[list[float]] | None, size: int | None
) -> Steps[FoundGrid]:
    """Open the picture's position in the editor. `data` has four bytes for each pixel."""
    places = [(x, y) for x, y in corners] if corners else None
    found = yield from scan.read_position(scan.Picture.from_rgba(width, data), places, size)
    before, rule = state.mode, state.mode.game.record.rule
    record = Record(
        rule if found.size in rule.sizes else Rule.FREESTYLE, found.size, found.position
    )
    draft = Draft(Game(record), frozenset(map(str, found.unsure)), found.is_grid_unsure)
    state.open_mode(draft.link())
    if isinstance(state.mode, EditMode):
        state.mode.note_picture(before)
    return FoundGrid(size=found.size, corners=[list(corner) for corner in found.corners])
