"""A player's ratings, solved puzzles and finished lessons, worked out from their log of events."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from functools import lru_cache
from typing import Literal, TypeAlias

from gomoku_core.coach.puzzles import listed, retired
from gomoku_core.coach.themes import Theme
from gomoku_core.learn.events import UNRATED, Event, Log
from gomoku_core.learn.glicko import Rating, expected_score
from gomoku_core.learn.reach import reach_at
from gomoku_core.learn.repetition import HOUR, Schedule
from gomoku_core.learn.strength import strength

Mark: TypeAlias = Literal["solved", "hinted"]

STREAK = "streak"
"""The name of the puzzle set that gets harder until the first wrong try."""

FIRST_RATING = Rating(400, 400)
MIN_RATING = 100

_MAX_CHANGE = 120  # One lucky or unlucky try says little about a newcomer.
_MIN_DEVIATION = 100  # People improve, so the rating must never stop moving.
_PUZZLE_DEVIATION = 120  # A puzzle's rating is only an estimate.
_TRIES_TO_JUDGE_A_THEME, _LATEST_TRIES, _WEAK_FORM = 2, 20, -0.1
_FIRST_MILESTONE, _MILESTONE_STEP = 3, 5
_LENGTH = re.compile(r"&in=(\d{1,3})\b")
_POSITION = re.compile(r"&rule=.*?(?=&played=|&answer=|$)")


def length_of(link: str) -> int:
    """The moves of the win in a puzzle whose link holds its position. It is 0 for any other."""
    return int(found[1]) if (found := _LENGTH.search(link)) else 0


class Streak:
    """The current streak or, after a wrong try, the one that has just ended."""

    def __init__(self) -> None:
        self.solved: set[str] = set()
        self.best = 0

        self.ended_by: str | None = None
        """The link of the puzzle that was missed."""

        self.last_try = 0
        """The time of the latest try in any streak."""

    @property
    def current(self) -> set[str]:
        return set() if self.ended_by else self.solved

    @property
    def is_at_milestone(self) -> bool:
        count = len(self.current)
        return count == _FIRST_MILESTONE or (count > 0 and count % _MILESTONE_STEP == 0)

    def add(self, link: str, is_solved: bool) -> None:
        self.solved = self.current | ({link} if is_solved else set())
        self.ended_by = None if is_solved else link
        self.best = max(self.best, len(self.solved))


class Progress:
    """Puzzles are known by their links."""

    def __init__(self) -> None:
        self._reset()

    def _reset(self) -> None:
        self.rating = FIRST_RATING
        self.rating_changes: dict[str, int] = {}
        """What the first try at each puzzle did to the rating."""

        self.rating_history: list[tuple[int, int]] = []
        """The time of each of those tries, and the rating after it."""

        self.schedule = Schedule()
        self.marks: dict[str, Mark] = {}

        self.tried: dict[str, int] = {}
        """When each puzzle was first tried."""

        self.mistakes: dict[str, str] = {}
        """The theme of each puzzle that was made from the player's own games."""

        self.streak = Streak()
        self.steps: set[str] = set()
        """The lesson steps that are done, such as `3.2`."""

        self.wins: Counter[str] = Counter()
        """The number of unhelped wins against each opponent."""

        self._last_miss: dict[tuple[str, str], int] = {}
        """When each puzzle last had a wrong try, and when it last had a hint."""

        self._form: dict[str, list[tuple[float, int]]] = defaultdict(list)
        """For each theme: how much better than expected each try went, and a mistake's length."""

        self._mistaken_positions: set[str] = set()
        self._playing_rating: int | None = None

        self._log: list[Event] = []
        self._applied = 0

    def update(self, events: list[Event]) -> None:
        """Apply the new events, or replay all if another tab or a backup has added older ones."""
        if events is not self._log and events[: self._applied] != self._log[: self._applied]:
            self._reset()
        for event in events[self._applied :]:
            self._apply(event)
        self._log, self._applied = events, len(events)

    def just_had(self, link: str, miss: Literal["wrong", "hint"], time: int) -> bool:
        """Whether the puzzle had a wrong try, or a hint, in the hour before `time`."""
        return (link, miss) in self._last_miss and time - self._last_miss[link, miss] < HOUR

    @property
    def best_rating(self) -> float:
        """The higher of the puzzle rating and the playing rating."""
        if self._playing_rating is None:
            self._playing_rating = strength(self._log).value
        return max(self.rating.value, self._playing_rating)

    @property
    def reach(self) -> int:
        """The length of the longest forced win that the player can be expected to see."""
        return reach_at(self.best_rating)

    def is_waiting(self, link: str) -> bool:
        """Whether it is an untried mistake that is still too deep for the player."""
        return link in self.mistakes and link not in self.tried and length_of(link) > self.reach

    def due(self, time: int) -> list[str]:
        """The puzzles to repeat now, the longest overdue first."""
        return [link for link in self.schedule.due(time) if not self.is_waiting(link)]

    def weakest_theme(self) -> Theme | None:
        """The theme whose latest tries fell furthest short of what the rating predicts."""
        reach, form = self.reach, {}
        for theme in Theme:
            latest = [value for value, moves in self._form[theme] if moves <= reach][
                -_LATEST_TRIES:
            ]
            if len(latest) >= _TRIES_TO_JUDGE_A_THEME:
                form[theme] = sum(latest) / (len(latest) + 2)
        weak = (theme for theme in form if form[theme] < _WEAK_FORM)
        return min(weak, key=form.__getitem__, default=None)

    def _apply(self, event: Event) -> None:
        _, what, subject, detail = event
        match what:
            case "solved" | "wrong" | "hint":
                self._apply_try(event)
            case "mistake":
                self._apply_mistake(event)
            case "step":
                self.steps.add(subject)
            case "win":
                self.wins[detail] += 1
        if what in ("win", "draw", "loss"):
            self._playing_rating = None

    def _apply_mistake(self, event: Event) -> None:
        """A position counts once, though the recap and the review may give it different answers."""
        time, _, link, theme = event
        position = found[0] if (found := _POSITION.search(link)) else link
        if position not in self._mistaken_positions:
            self._mistaken_positions.add(position)
            self.mistakes[link] = theme
            self.schedule.add(link, time)
            self._form[theme].append((-0.5, length_of(link)))

    def _apply_try(self, event: Event) -> None:
        time, what, link, puzzle_set = event
        is_solved, is_hinted = what == "solved", self.just_had(link, "hint", time)
        if puzzle_set == STREAK:
            is_new = link not in self.streak.current and not self.just_had(link, "wrong", time)
            if is_new and (what == "wrong" or (is_solved and not is_hinted)):
                self.streak.add(link, is_solved)
            self.streak.last_try = time
        elif puzzle_set != UNRATED and link not in self.tried and link in listed():
            self._rate(link, is_solved)
            self.rating_history.append((time, round(self.rating.value)))
        self.tried.setdefault(link, time)
        if is_solved:
            self.marks[link] = self.marks.get(link, "hinted") if is_hinted else "solved"
            self.schedule.succeed(link, time)
        else:
            self._last_miss[link, what] = time
            if link not in retired():
                self.schedule.miss(link, time)

    def _rate(self, link: str, is_solved: bool) -> None:
        puzzle, old = listed()[link], self.rating.value
        for theme in puzzle.themes:
            self._form[theme].append((is_solved - expected_score(old, puzzle.rating), 0))
        new = self.rating.after([(Rating(puzzle.rating, _PUZZLE_DEVIATION), is_solved)])
        value = max(MIN_RATING, old - _MAX_CHANGE, min(new.value, old + _MAX_CHANGE))
        self.rating = Rating(value, max(new.deviation, _MIN_DEVIATION), new.volatility)
        self.rating_changes[link] = round(value) - round(old)


def progress_of(log: Log) -> Progress:
    """The player's progress as of now. It is cached, so a long log is replayed only once."""
    progress = _cached_progress(log)
    progress.update(log.events)
    return progress


@lru_cache(maxsize=1)
def _cached_progress(log: Log) -> Progress:
    return Progress()
