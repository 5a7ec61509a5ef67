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
        self._idea: Phrase | None = None
        self._hint: Hint | None = None
        self._times_asked = 0

    @property
    def has_more(self) -> bool:
        return self._times_asked < 2

    def ask(self, find: Callable[[], Steps[Hint | None]], color: Color) -> None:
        self._times_asked += 1
        if self._times_asked == 1:
            self._room.start("hint", self._find(find, color))
        self._room.refresh()

    def hear_idea(self, idea: Phrase) -> None:
        self._idea = idea
        self._room.refresh()

    def advice(self) -> Advice | None:
        if self._hint and not self.has_more:
            return views.advice(self._hint.reasons, self._hint.point)
        is_waiting = not self.has_more and self._room.job is not None
        return views.advice([self._idea]) if self._idea and not is_waiting else None

    def _find(self, find: Callable[[], Steps[Hint | None]], color: Color) -> Work:
        self._hint = yield from find()
        self.hear_idea(self._hint.idea if self._hint else Phrase("idea.none", color))
