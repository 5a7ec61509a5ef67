"""Describes a player's progress to the page."""

from datetime import date
from math import ceil

from gomoku_core.coach.puzzles import retired
from gomoku_core.coach.themes import Theme
from gomoku_core.controller.match.setup import first_match, setup_of
from gomoku_core.controller.mode import Context
from gomoku_core.controller.protocol.learning import (
    LadderLevel,
    LessonRow,
    Overview,
    Rating,
    RatingHistory,
    SetCount,
    Topic,
)
from gomoku_core.formats.link import link_keys
from gomoku_core.game.seats import RATINGS
from gomoku_core.learn import training
from gomoku_core.learn.course import Lesson, course, lesson_on
from gomoku_core.learn.progress import Progress, progress_of
from gomoku_core.learn.strength import strength

_SETTLED_DEVIATION = 130  # A rating that is less certain than this is shown with "?".
_MOST_POINTS = 60  # Of a rating's line.


def overview(context: Context, day: date) -> Overview:
    log, now, played = context.log, context.now, context.match.game.record
    progress, playing = progress_of(log), strength(log.events)
    step, weakest = training.next_step(progress, day, now), progress.weakest_theme()
    beaten = [level for level in RATINGS if progress.wins[str(level)]]
    by_theme = (_count(progress, training.theme_set(theme)) for theme in Theme)
    playing_rating = _rating(playing.value, playing.deviation)
    reached = training.current_lesson(progress)
    return {
        "next_lesson": _lesson_row(progress, step) if isinstance(step, Lesson) else None,
        "next_set": step if isinstance(step, str) else None,
        "puzzle_rating": _history(describe_rating(progress), progress.rating_history),
        "playing_rating": _history(playing_rating, playing.history),
        "weakest": describe_theme(weakest) if weakest else None,
        "lessons": [_lesson_row(progress, lesson) for lesson in course()],
        "current_lesson": reached.number if reached else None,
        "is_daily_solved": training.daily(day).link in progress.marks,
        "streak": len(progress.streak.current),
        "best_streak": progress.streak.best,
        "due": len(progress.due(now)),
        "scheduled": len(progress.schedule),
        "sets": [_count(progress, name) for name in (*training.KIND_SETS, "own")],
        "themes": [each for each in by_theme if each["total"]],
        "ladder": [
            LadderLevel(level=level, rating=rating, wins=progress.wins[str(level)])
            for level, rating in RATINGS.items()
        ],
        "next_level": min(max(beaten, default=0) + 1, max(RATINGS)),
        "ladder_setup": {**setup_of(first_match()), "rule": played.rule, "size": played.size},
        "unreadable": log.unreadable,
    }


def describe_rating(progress: Progress) -> Rating | None:
    value, deviation, _ = progress.rating
    return _rating(value, deviation) if progress.rating_changes else None


def describe_theme(theme: Theme) -> Topic:
    return {"theme": theme, "lesson": lesson_on(theme).number}


def _rating(value: float, deviation: float) -> Rating:
    return {"value": round(value), "is_provisional": deviation > _SETTLED_DEVIATION}


def _history(rating: Rating | None, changes: list[tuple[int, int]]) -> RatingHistory | None:
    if not (rating and changes):
        return None
    stride = ceil(len(changes) / _MOST_POINTS)
    values = [value for _, value in changes[::-stride]][::-1]
    return {"rating": rating, "values": values, "since": changes[0][0], "until": changes[-1][0]}


def _lesson_row(progress: Progress, lesson: Lesson) -> LessonRow:
    return {
        "number": lesson.number,
        "chapter": lesson.chapter,
        "title": lesson.key,
        "done": len(lesson.steps_done(progress.steps)),
        "steps": lesson.length,
    }


def _count(progress: Progress, name: str) -> SetCount:
    """A retired puzzle counts for its kind if the player has solved it."""
    links = [*progress.mistakes] if name == "own" else [p.link for p in training.members(name)]
    solved = progress.marks.keys() & retired()
    links += [link for link in solved if link_keys(retired()[link])["puzzle"] == name]
    return {"name": name, "solved": len(progress.marks.keys() & links), "total": len(links)}
