"""What a player has done, as a log that only grows.

All progress is worked out from it, so two tabs or a backup can be merged by taking every event.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any, Literal, NamedTuple, TypeAlias, get_args

from gomoku_core.errors import FormatError
from gomoku_core.formats.stored import dump_versioned, load_versioned, one_of, typed

Attempt: TypeAlias = Literal["solved", "wrong", "hint"]
Drilled: TypeAlias = Literal["recalled", "forgot", "dropped"]
What: TypeAlias = Literal[
    Attempt, Drilled, "mistake", "step", "win", "draw", "loss", "played", "offered"
]

UNRATED = "earlier"
"""The puzzle set given to solves that were stored before there was a log. They are not rated."""


class Event(NamedTuple):
    """One thing that the player did. The meaning of `subject` and `detail` depends on `what`:

    solved, wrong, hint: a puzzle's link, and the set that it was taken from.
    mistake: a puzzle's link, and its theme.
    recalled, forgot, dropped: a record's id and a position in it, as `study.drill` names them.
    step: a lesson's number and a step's, as `3.2`.
    win, draw, loss: a game's id, and the opponent: a level, or `rating:1300`.
    played: the id of any game against the AI, rated or not, and `win`, `draw` or `loss`.
    offered: the id of a lost game and the help that the coach offered, or a time and `repeats`.
    """

    time: int
    what: What
    subject: str
    detail: str = ""

    @property
    def key(self) -> str:
        """Its identity in storage. Only a try at a puzzle or a drill can happen more than once."""
        when = f"{self.time}:" if self.what in get_args(Attempt) + get_args(Drilled) else ""
        return f"{self.what}:{when}{self.subject}"

    def stored(self) -> str:
        return dump_versioned(**self._asdict())

    @classmethod
    def restored(cls, stored: dict[str, Any]) -> Event:
        subject, detail = (typed(stored[name], str) for name in ("subject", "detail"))
        what = one_of(stored["what"], *get_args(What))
        return cls(typed(stored["time"], int), what, subject, detail)


class Log:
    """The events of one profile. They are parsed only when first needed."""

    def __init__(self) -> None:
        self._texts: dict[str, str] = {}
        self._parsed: dict[str, Event | None] = {}
        self._events: list[Event] | None = []

    def recall(self, stored: Mapping[str, str]) -> bool:
        """Take stored events by their keys. Returns whether any was new, or has been repaired."""
        changed = {key: text for key, text in stored.items() if self._texts.get(key) != text}
        if changed:
            self._texts |= changed
            self._events = None
        return bool(changed)

    def add(self, events: Iterable[Event]) -> dict[str, str]:
        """Add the events that are new, and return them as they are to be stored."""
        stored = {event.key: event.stored() for event in events if event.key not in self._texts}
        self.recall(stored)
        return stored

    @property
    def events(self) -> list[Event]:
        """The readable events, in order of time."""
        if self._events is None:
            readable = filter(None, map(self._parse, self._texts.values()))
            self._events = sorted(readable, key=lambda event: event.time)
        return self._events

    @property
    def unreadable(self) -> int:
        """How many events are damaged, or come from a newer version."""
        return len(self._texts) - len(self.events)

    def _parse(self, text: str) -> Event | None:
        if text not in self._parsed:
            self._parsed[text] = None
            with suppress(FormatError):
                self._parsed[text] = load_versioned(text, Event.restored)
        return self._parsed[text]
