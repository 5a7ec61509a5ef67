"""Which puzzle comes next, and what to do next."""

from collections.abc import Collection
from datetime import date
from random import Random

from gomoku_core.coach.puzzles import Listed, PuzzleKind, listed
from gomoku_core.coach.themes import Theme
from gomoku_core.learn.course import Lesson, course, lesson_on
from gomoku_core.learn.progress import Progress
from gomoku_core.rules import Rule

KIND_SETS = tuple(kind for kind in PuzzleKind if kind is not PuzzleKind.BETTER)
RATED = "rated"
SETS = (
    RATED,
    "daily",
    "streak",
    "repeat",
    "own",
    "review",
    *KIND_SETS,
    *(f"theme.{each}" for each in Theme),
)

_EASIER_BY = 100  # About two of three are then solved.
_STREAK_START, _STREAK_STEP = 200, 70
_NEAREST = 12
_BEGINNERS, _FEW_STONES = 500, 14
_DAILY_RATINGS = range(900, 1600)
_DAILY_STRIDE = 7919  # A prime, so that every puzzle has its day before any has a second.


def theme_set(theme: Theme) -> str:
    return f"theme.{theme}"


def with_set(link: str, name: str) -> str:
    """A puzzle's link, with the set that the next puzzle is to come from."""
    return f"{link}&set={name}"


def without_set(link: str) -> str:
    return link.partition("&set=")[0]


def members(name: str) -> list[Listed]:
    """Of a kind's set or a theme's. Any other set draws on all the puzzles."""
    puzzles = listed().values()
    if name in KIND_SETS:
        return [puzzle for puzzle in puzzles if puzzle.kind == name]
    theme = next((each for each in Theme if theme_set(each) == name), None)
    return [puzzle for puzzle in puzzles if not theme or theme in puzzle.themes]


def daily(day: date) -> Listed:
    pool = [p for p in listed().values() if p.rule is Rule.FREESTYLE and p.rating in _DAILY_RATINGS]
    return pool[day.toordinal() * _DAILY_STRIDE % len(pool)]


def known_rules(progress: Progress, played: Rule) -> set[Rule]:
    """Nobody meets a forbidden point before playing Renju or starting to learn it."""
    has_begun = lesson_on("limits").steps_done(progress.steps)
    return {Rule.FREESTYLE, played, *([Rule.RENJU] if has_begun else [])}


def next_puzzle(
    progress: Progress, name: str, current: str | None, rules: Collection[Rule], now: int
) -> str | None:
    """The link of one from the set `name`, other than `current`. None if none is left."""
    if name in ("repeat", "own"):
        unsolved = [link for link in progress.mistakes if link not in progress.marks]
        links = unsolved if name == "own" else progress.schedule.due(now)
        start = links.index(current) + 1 if current in links else 0
        return next((link for link in links[start:] + links if link != current), None)

    is_streak, marks = name == "streak", progress.marks
    target = progress.rating.value - _EASIER_BY
    if is_streak:
        target = _STREAK_START + _STREAK_STEP * len(progress.streak)
    # A streak starts easy each time, and so may need puzzles that were solved before.
    left_out = {current, *(progress.streak if is_streak else marks)}

    def distance(puzzle: Listed) -> tuple[bool, float]:
        is_crowded = target < _BEGINNERS and puzzle.stones > _FEW_STONES
        detour = 300 * ((puzzle.link in progress.tried) + is_crowded)
        return puzzle.rule not in rules, abs(puzzle.rating - target) + detour

    puzzles = sorted((each for each in members(name) if each.link not in left_out), key=distance)
    nearest = [each for each in puzzles[:_NEAREST] if each.rule in rules] or puzzles[:_NEAREST]
    return Random(now).choice(nearest).link if nearest else None


def next_step(progress: Progress, day: date, now: int) -> Lesson | str:
    """A lesson, or the name of a set."""
    unfinished = [each for each in course() if not each.is_done(progress.steps)]
    weakest = progress.weakest_theme()
    if progress.schedule.due(now):
        return "repeat"
    if weakest and lesson_on(weakest) in unfinished:
        return lesson_on(weakest)
    # Whoever has gone straight to the puzzles is not sent back to the course.
    if unfinished and (progress.steps or not progress.tried):
        begun = [each.number for each in course() if each.steps_done(progress.steps)]
        return next((e for e in unfinished if e.number >= max(begun, default=0)), unfinished[0])
    if daily(day).link not in progress.tried:
        return "daily"
    return theme_set(weakest) if weakest else RATED
