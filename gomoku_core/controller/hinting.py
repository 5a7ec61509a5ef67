"""A hint, given out in two steps."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from gomoku_core.coach.phrases import Phrase
from gomoku_core.controller import views
from gomoku_core.controller.protocol.snapshots import Advice
from gomoku_core.rules import Color

if TYPE_CHECKING:
    from gomoku_core.coach.hints import Hint


class HintReport(NamedTuple):
    hint: Hint | None
    is_checked: bool = True


class Hinting:
    """The hint for one position, and how many times it has been asked for."""

    def __init__(self) -> None:
        self.report = HintReport(None, is_checked=False)
        self._times_asked = 0

    @property
    def has_more(self) -> bool:
        return self._times_asked < 2

    def ask(self) -> bool:
        """Note a press of Hint. Returns whether the search for the hint must now start."""
        self._times_asked += 1
        return self._times_asked == 1

    def advice(self, color: Color) -> Advice | None:
        hint, is_checked = self.report
        if not hint:
            return views.advice([Phrase("idea.none", color)]) if is_checked else None
        if self.has_more:
            return views.advice([hint.idea])
        return views.advice(hint.reasons, hint.point) if is_checked or hint.is_forced else None
