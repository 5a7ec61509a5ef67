"""A hint, given out in two steps."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from gomoku_core.controller import views
from gomoku_core.controller.protocol.snapshots import Advice
from gomoku_core.controller.room import Room, Work
from gomoku_core.steps import Steps

if TYPE_CHECKING:
    from gomoku_core.coach.hints import Hint


class Hinting:
    """For one position."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self._hint: Hint | None = None
        self._times_asked = 0

    @property
    def has_more(self) -> bool:
        return self._times_asked < 2

    def ask(self, find: Callable[[], Steps[Hint | None]]) -> None:
        self._times_asked += 1
        if self._times_asked == 1:
            self._room.start("hint", self._find(find))
        self._room.refresh()

    def advice(self) -> Advice | None:
        if not (hint := self._hint):
            return None
        return (
            views.advice([hint.idea]) if self.has_more else views.advice(hint.reasons, hint.point)
        )

    def _find(self, find: Callable[[], Steps[Hint | None]]) -> Work:
        self._hint = yield from find()
        self._room.refresh()
