"""Describes a player's progress to the page."""

from collections.abc import Iterable
from datetime import date

from gomoku_core.coach.puzzles import retired
from gomoku_core.coach.themes import Theme
from gomoku_core.controller.match.setup import first_match, setup_of
from gomoku_core.controller.mode import Context
from gomoku_core.controller.protocol.learning import (
    LadderLevel,
    LessonRow,
    Overview,
    PuzzleSet,
    Rating,
    SetCount,
    Tile,
    Topic,
)
from gomoku_core.formats.link import link_keys
from gomoku_core.game.seats import RATINGS
from gomoku_core.learn import training
from gomoku_core.learn.course import Lesson, course, lesson_on
from gomoku_core.learn.progress import Progress, length_of, progress_of
from gomoku_core.learn.strength import strength

_SETTLED_DEVIATION = 130  # A rating that is less certain than this is shown with "?".


def overview(context: Context, day: date) -> Overview:
    log, now, played = context.log, context.now, context.match.game.record
    progress, playing = progress_of(log), strength(log.events)
    step, weakest = training.next_step(progress, day, now), progress.weakest_theme()
    beaten = [level for level in RATINGS if progress.wins[str(level)]]
    by_theme = (_theme_count(progress, training.theme_set(theme)) for theme in Theme)
    return {
        "next_lesson": _lesson_row(progress, step) if isinstance(step, Lesson) else None,
        "next_set": step if isinstance(step, str) else None,
        "puzzle_rating": describe_rating(progress),
        "playing_rating": _rating(playing.value, playing.deviation) if playing.games else None,
        "weakest": describe_theme(weakest) if weakest else None,
        "lessons": [_lesson_row(progress, lesson) for lesson in course()],
        "is_daily_solved": training.daily(day).link in progress.marks,
        "streak": len(progress.streak.current),
        "best_streak": progress.streak.best,
        "due": len(progress.due(now)),
        "scheduled": len(progress.schedule),
        "sets": [*(_puzzle_set(progress, kind) for kind in training.KIND_SETS), _own(progress)],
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


def _lesson_row(progress: Progress, lesson: Lesson) -> LessonRow:
    return {
        "number": lesson.number,
        "chapter": lesson.chapter,
        "title": lesson.key,
        "done": len(lesson.steps_done(progress.steps)),
        "steps": lesson.length,
    }


def _puzzle_set(progress: Progress, name: str) -> PuzzleSet:
    """The puzzles of one kind. A retired puzzle is included if the player has solved it."""
    puzzles, links = [(each.link, each.moves) for each in training.members(name)], retired()
    solved = ((link, links[link]) for link in progress.marks if link in links)
    puzzles += [
        (link, length_of(held)) for link, held in solved if link_keys(held)["puzzle"] == name
    ]
    return _set_of(progress, name, puzzles)


def _theme_count(progress: Progress, name: str) -> SetCount:
    links = [each.link for each in training.members(name)]
    return {"name": name, "solved": len(progress.marks.keys() & links), "total": len(links)}


def _own(progress: Progress) -> PuzzleSet:
    return _set_of(progress, "own", ((link, length_of(link)) for link in progress.mistakes))


def _set_of(progress: Progress, name: str, puzzles: Iterable[tuple[str, int]]) -> PuzzleSet:
    """`puzzles` holds each puzzle's link and its number of moves."""
    tiles = [
        Tile(
            link=training.with_set(link, name),
            number=number,
            moves=moves,
            mark=progress.marks.get(link),
        )
        for number, (link, moves) in enumerate(sorted(puzzles, key=lambda each: each[1]), start=1)
    ]
    solved = sum(tile["mark"] is not None for tile in tiles)
    return {"name": name, "solved": solved, "total": len(tiles), "tiles": tiles}
