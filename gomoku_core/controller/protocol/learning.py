"""What the page shows of a player's progress."""

from typing import Literal, TypedDict

from gomoku_core.coach.themes import Theme


class Rating(TypedDict):
    value: int
    is_provisional: bool


class Topic(TypedDict):
    """A theme, and the number of the lesson on it."""

    theme: Theme
    lesson: int


class LessonRow(TypedDict):
    """`title` is by language. `done` counts steps."""

    number: int
    chapter: int
    title: dict[str, str]
    done: int
    steps: int


class Tile(TypedDict):
    """`number` is within its set."""

    link: str
    number: int
    moves: int
    mark: Literal["solved", "hinted"] | None


class SetCount(TypedDict):
    name: str
    solved: int
    total: int


class PuzzleSet(SetCount):
    tiles: list[Tile]


class Rung(TypedDict):
    """`wins` are without help."""

    level: int
    rating: int
    wins: int


class Overview(TypedDict):
    """The one thing to do next is `next_lesson`, or else `next_set`."""

    next_lesson: LessonRow | None
    next_set: str | None
    puzzle_rating: Rating | None
    playing_rating: Rating | None
    weakest: Topic | None
    lessons: list[LessonRow]
    is_daily_solved: bool
    streak: int
    best_streak: int
    due: int
    scheduled: int
    sets: list[PuzzleSet]
    themes: list[SetCount]
    ladder: list[Rung]
    next_level: int
