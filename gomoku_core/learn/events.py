"""What a player has done, as a log that only grows.

All progress is worked out from it, so two tabs or a backup can be merged by taking every event.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from contextlib import suppress
from operator import attrgetter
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

_KINDS, _REPEATED = get_args(What), get_args(Attempt) + get_args(Drilled)
_TIME = attrgetter("time")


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
        when = f"{self.time}:" if self.what in _REPEATED else ""
        return f"{self.what}:{when}{self.subject}"

    def stored(self) -> str:
        return dump_versioned(**self._asdict())

    @classmethod
    def restored(cls, stored: dict[str, Any]) -> Event:
        time, what = typed(stored["time"], int), one_of(stored["what"], *_KINDS)
        return cls(time, what, typed(stored["subject"], str), typed(stored["detail"], str))


class Log:
    """The events of one profile. They are parsed only when first needed."""

    def __init__(self) -> None:
        self._texts: dict[str, str] = {}
        self._held: dict[str, str] = {}
        self._parsed: dict[str, Event | None] = {}
        self._events: list[Event] | None = []

    @property
    def is_holding(self) -> bool:
        return bool(self._held)

    def hold(self, stored: Mapping[str, str]) -> None:
        """Take one part of a long log, and parse it now. It counts from the next `recall` on."""
        self._held |= stored
        for text in stored.values():
            self._parse(text)

    def recall(self, stored: Mapping[str, str]) -> bool:
        """Take stored events by their keys. Returns whether any was new, or has been repaired."""
        stored, self._held = {**self._held, **stored}, {}
        changed = {key: text for key, text in stored.items() if self._texts.get(key) != text}
        if changed:
            self._texts |= changed
            self._events = None
        return bool(changed)

    def add(self, events: Iterable[Event]) -> dict[str, str]:
        """Add the events that are new, and return them as they are to be stored."""
        new = {event.key: event for event in events if event.key not in self._texts}
        stored = {key: event.stored() for key, event in new.items()}
        self._texts |= stored
        if new and self._events is not None:
            self._events = sorted([*self._events, *new.values()], key=_TIME)
        return stored

    @property
    def events(self) -> list[Event]:
        """The readable events, in order of time. A change gives a new list."""
        if self._events is None:
            self._events = sorted(filter(None, map(self._parse, self._texts.values())), key=_TIME)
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
