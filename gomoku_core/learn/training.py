"""Which puzzle comes next, and what to do next."""

from collections.abc import Collection, Container
from datetime import date
from random import Random

from gomoku_core.coach.puzzles import Listed, PuzzleKind, listed
from gomoku_core.coach.themes import Theme
from gomoku_core.learn.course import Lesson, course, lesson_on
from gomoku_core.learn.progress import FIRST_RATING, STREAK, Progress, length_of
from gomoku_core.rules import Rule

KIND_SETS = tuple(kind for kind in PuzzleKind if kind is not PuzzleKind.BETTER)
RATED = "rated"
SETS = (
    RATED,
    "daily",
    STREAK,
    "repeat",
    "own",
    "review",
    "insights",
    *KIND_SETS,
    *(f"theme.{each}" for each in Theme),
)

_EASIER_BY = 100  # About two of three are then solved.
_STREAK_START, _STREAK_STEP = 200, 70
_NEAREST = 12
_BEGINNERS, _FEW_STONES = 500, 14
_WITHIN_REACH = 300  # A puzzle rated further above the player is not suggested.
_DAILY_RATINGS = range(900, 1600)
_DAILY_STRIDE = 7919  # A prime, so that every puzzle has its day before any has a second.


def theme_set(theme: Theme) -> str:
    return f"theme.{theme}"


def with_set(link: str, name: str) -> str:
    """A puzzle's link, with the set that the next puzzle is to come from."""
    return f"{link}&set={name}"


def members(name: str) -> list[Listed]:
    """The puzzles of one kind or one theme. Any other set holds all the puzzles."""
    puzzles = listed().values()
    if name in KIND_SETS:
        return [puzzle for puzzle in puzzles if puzzle.kind == name]
    theme = next((each for each in Theme if theme_set(each) == name), None)
    return [puzzle for puzzle in puzzles if not theme or theme in puzzle.themes]


def daily(day: date) -> Listed:
    pool = [p for p in listed().values() if p.rule is Rule.FREESTYLE and p.rating in _DAILY_RATINGS]
    return pool[day.toordinal() * _DAILY_STRIDE % len(pool)]


def known_rules(progress: Progress, played: Rule) -> set[Rule]:
    """The rules to offer puzzles in. Renju waits until it is played, or its lessons begun."""
    has_begun = lesson_on("limits").steps_done(progress.steps)
    return {Rule.FREESTYLE, played, *([Rule.RENJU] if has_begun else [])}


def next_puzzle(
    progress: Progress, name: str, current: str | None, rules: Collection[Rule], now: int
) -> str | None:
    """The link of a puzzle from the set `name`, other than `current`. None if none is left."""
    if name in ("repeat", "own"):
        links = _own_mistakes(progress, current) if name == "own" else progress.due(now)
        start = links.index(current) + 1 if current in links else 0
        return next((link for link in links[start:] + links if link != current), None)
    if name == STREAK:
        return _next_in_streak(progress)
    unsolved_ones = [p for p in members(name) if p.link != current and p.link not in progress.marks]
    puzzles = unsolved_ones if unsolved_ones or current else members(name)
    return _choose(puzzles, progress.rating.value - _EASIER_BY, rules, progress.tried, now)


def _own_mistakes(progress: Progress, current: str | None) -> list[str]:
    """The unsolved ones, the simplest first. Deep or solved ones come only if asked for afresh."""
    unsolved = sorted(
        (link for link in progress.mistakes if link not in progress.marks), key=length_of
    )
    visible = [link for link in unsolved if not progress.is_waiting(link)]
    return visible if visible or current else unsolved or [*progress.mistakes]


def _next_in_streak(progress: Progress) -> str | None:
    """The choice depends only on the log up to the last try, so asking again gives the same one."""
    solved, time = progress.streak.current, progress.streak.last_try
    tried = {link for link, first in progress.tried.items() if first <= time}
    just_missed = {
        link
        for link in tried
        if progress.just_had(link, "wrong", time) or progress.just_had(link, "hint", time)
    }
    # A streak starts easy each time, and so may need puzzles that were solved before.
    puzzles = [p for p in members(STREAK) if p.link not in solved and p.link not in just_missed]
    target = _STREAK_START + _STREAK_STEP * len(solved)
    return _choose(puzzles, target, [Rule.FREESTYLE], tried, time)


def _choose(
    puzzles: list[Listed], rating: float, rules: Collection[Rule], tried: Container[str], seed: int
) -> str | None:
    """A random one of the puzzles nearest to `rating`. Untried ones under `rules` come first."""

    def distance(puzzle: Listed) -> tuple[bool, float]:
        is_crowded = rating < _BEGINNERS and puzzle.stones > _FEW_STONES
        penalty = 300 * ((puzzle.link in tried) + is_crowded)
        return puzzle.rule not in rules, abs(puzzle.rating - rating) + penalty

    nearest = sorted(puzzles, key=distance)[:_NEAREST]
    nearest = [each for each in nearest if each.rule in rules] or nearest
    return Random(seed).choice(nearest).link if nearest else None


def current_lesson(progress: Progress) -> Lesson | None:
    """The first unfinished lesson from the furthest one begun, or else any that was left out."""
    unfinished = [each for each in course() if not each.is_done(progress.steps)]
    furthest = max((each.number for each in course() if each.steps_done(progress.steps)), default=0)
    return min(unfinished, key=lambda each: each.number < furthest, default=None)


def next_step(progress: Progress, day: date, now: int) -> Lesson | str:
    """The one thing to suggest next: a lesson, or the name of a puzzle set."""
    if progress.due(now):
        return "repeat"
    unfinished = [each for each in course() if not each.is_done(progress.steps)]
    weakest = progress.weakest_theme()
    mistaken = {theme for link, theme in progress.mistakes.items() if not progress.is_waiting(link)}
    for theme in [weakest, *(each for each in Theme if each in mistaken)]:
        if theme and lesson_on(theme) in unfinished:
            return lesson_on(theme)
    # Whoever has gone straight to the puzzles, and does well there, is not sent to the course.
    follows_course = progress.steps or progress.rating.value <= FIRST_RATING.value
    if follows_course and (lesson := current_lesson(progress)):
        return lesson
    today = daily(day)
    if today.link not in progress.tried and today.rating <= progress.rating.value + _WITHIN_REACH:
        return "daily"
    return theme_set(weakest) if weakest else RATED
