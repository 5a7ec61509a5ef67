"""When the coach offers help unasked, and which. The log of events holds all that it goes by."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from gomoku_core.learn.events import Event
from gomoku_core.learn.repetition import HOUR

Help: TypeAlias = Literal["lesson", "threats", "easier", "handicap"]

REPEATS = "repeats"
"""The detail of an `offered` event for the puzzles that are due."""

_LOSSES_IN_A_ROW = 3
_DAY = 24 * HOUR
_QUIET_DAYS = 7
_REMINDER_GAP = 20 * HOUR  # Less than a day, so that a daily player is reminded each time.


def help_to_offer(
    events: Sequence[Event], game: str, fitting: Sequence[Help], now: int
) -> Help | None:
    """What to offer after the loss of `game`: the first of `fitting` not offered this week.

    An offer takes three losses in a row since the last one, and each offer in the past week
    doubles that. A game that has had its offer keeps it, so that a reload changes nothing.
    """
    losses, recent = list[str](), list[str]()
    for time, what, subject, detail in events:
        if what == "played":
            losses = [*losses, subject] if detail == "loss" else []
        elif what == "offered" and subject == game:
            return next((each for each in fitting if each == detail), None)
        elif what == "offered" and detail != REPEATS:
            losses = []
            recent += [detail] if now - time < _QUIET_DAYS * _DAY else []
    if losses[-1:] != [game] or len(losses) < _LOSSES_IN_A_ROW * 2 ** len(recent):
        return None
    return next((each for each in fitting if each not in recent), None)


def may_remind(events: Sequence[Event], now: int) -> bool:
    """Whether the puzzles that are due may be offered. That is once a day at most."""
    reminders = (each.time for each in events if (each.what, each.detail) == ("offered", REPEATS))
    return all(now - time >= _REMINDER_GAP for time in reminders)
