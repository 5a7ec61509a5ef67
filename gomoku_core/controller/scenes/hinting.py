"""A hint, given out in two steps."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from gomoku_core.coach.phrases import Phrase
from gomoku_core.controller import views
from gomoku_core.controller.protocol.snapshots import Advice
from gomoku_core.controller.room import Room, Work
from gomoku_core.rules import Color
from gomoku_core.steps import Steps

if TYPE_CHECKING:
    from gomoku_core.coach.hints import Hint


class Hinting:
    """For one position."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self._nothing: Phrase | None = None
        self._hint: Hint | None = None
        self._is_checked, self._times_asked = False, 0

    @property
    def has_more(self) -> bool:
        return self._times_asked < 2

    def ask(self, find: Callable[[], Steps[Hint | None]], color: Color) -> None:
        self._times_asked += 1
        if self._times_asked == 1:
            self._room.start("hint", self._find(find, color))
        self._room.refresh()

    def hear(self, hint: Hint | None) -> None:
        self._hint = hint
        self._room.refresh()

    def advice(self) -> Advice | None:
        if not (hint := self._hint):
            return views.advice([self._nothing]) if self._nothing else None
        if self.has_more:
            return views.advice([hint.idea])
        return (
            views.advice(hint.reasons, hint.point) if self._is_checked or hint.is_forced else None
        )

    def _find(self, find: Callable[[], Steps[Hint | None]], color: Color) -> Work:
        self.hear((yield from find()))
        self._is_checked, self._nothing = True, Phrase("idea.none", color)
