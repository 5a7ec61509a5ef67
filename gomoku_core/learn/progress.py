"""Where a player stands, worked out from their log."""

from __future__ import annotations

from collections import Counter, defaultdict
from functools import lru_cache
from typing import Literal, TypeAlias

from gomoku_core.coach.puzzles import listed
from gomoku_core.coach.themes import Theme
from gomoku_core.learn.events import UNRATED, Event, Log
from gomoku_core.learn.glicko import Rating, expected_score
from gomoku_core.learn.repetition import HOUR, Schedule

Mark: TypeAlias = Literal["solved", "hinted"]

FIRST_RATING = Rating(400, 400)

_PUZZLE_DEVIATION = 120  # A puzzle's rating is only an estimate.
_TRIES_TO_JUDGE_A_THEME, _LATEST_TRIES, _WEAK = 2, 20, -0.1


class Progress:
    def __init__(self) -> None:
        self._start()

    def _start(self) -> None:
        self.rating, self.rated_tries = FIRST_RATING, 0
        self.schedule = Schedule()
        self.marks: dict[str, Mark] = {}
        self.tried: set[str] = set()
        self.mistakes: list[str] = []
        """The puzzles made from the player's own games."""

        self.streak: set[str] = set()
        self.best_streak = 0
        self.steps: set[str] = set()
        self.wins: Counter[str] = Counter()
        """By opponent."""

        self._slips: dict[tuple[str, str], int] = {}
        """When each puzzle last had a wrong try, or a hint."""

        self._surprises: dict[str, list[float]] = defaultdict(list)
        """By theme: how much better than expected each try went."""

        self._seen: list[Event] = []

    def follow(self, events: list[Event]) -> None:
        if events[: len(self._seen)] != self._seen:  # Another tab or a backup has added older ones.
            self._start()
        for event in events[len(self._seen) :]:
            self._apply(event)
        self._seen = events.copy()

    def has_slipped(self, link: str, how: Literal["wrong", "hint"], time: int) -> bool:
        """In the present sitting, which a reload does not end."""
        return (link, how) in self._slips and time - self._slips[link, how] < HOUR

    def rating_after(self, link: str, is_solved: bool) -> Rating | None:
        """None if the try would not count: only the first at a listed puzzle does."""
        if link in self.tried or not (puzzle := listed().get(link)):
            return None
        return self.rating.after([(Rating(puzzle.rating, _PUZZLE_DEVIATION), is_solved)])

    def weakest_theme(self) -> Theme | None:
        """The one that has lately gone worst for the puzzles' ratings, if any has gone badly."""
        form = {
            theme: sum(latest) / (len(latest) + 2)
            for theme in Theme
            if len(latest := self._surprises[theme][-_LATEST_TRIES:]) >= _TRIES_TO_JUDGE_A_THEME
        }
        return min(
            (each for each in form if form[each] < _WEAK), key=form.__getitem__, default=None
        )

    def _apply(self, event: Event) -> None:
        time, what, subject, detail = event
        match what:
            case "solved":
                self._solve(subject, time, detail)
            case "wrong" | "hint":
                self._rate(subject, is_solved=False)
                self._slips[subject, what] = time
                self.schedule.miss(subject, time)
                if detail == "streak":
                    self.streak = set()
            case "mistake":
                self.mistakes.append(subject)
                self.schedule.add(subject, time)
                self._surprises[detail].append(-0.5)
            case "step":
                self.steps.add(subject)
            case "win":
                self.wins[detail] += 1

    def _solve(self, link: str, time: int, source: str) -> None:
        is_hinted = self.has_slipped(link, "hint", time)
        self.marks[link] = self.marks.get(link, "hinted") if is_hinted else "solved"
        if source != UNRATED:
            self._rate(link, is_solved=True)
        self.tried.add(link)
        self.schedule.succeed(link, time)
        if source == "streak" and not is_hinted and not self.has_slipped(link, "wrong", time):
            self.streak.add(link)
            self.best_streak = max(self.best_streak, len(self.streak))

    def _rate(self, link: str, is_solved: bool) -> None:
        if rating := self.rating_after(link, is_solved):
            puzzle = listed()[link]
            surprise = is_solved - expected_score(self.rating.value, puzzle.rating)
            for theme in puzzle.themes:
                self._surprises[theme].append(surprise)
            self.rating, self.rated_tries = rating, self.rated_tries + 1
        self.tried.add(link)


def progress_of(log: Log) -> Progress:
    """Up to date. A long log is replayed only once."""
    progress = _kept_for(log)
    progress.follow(log.events)
    return progress


@lru_cache(maxsize=1)
def _kept_for(log: Log) -> Progress:
    return Progress()
