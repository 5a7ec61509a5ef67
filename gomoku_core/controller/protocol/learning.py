"""What the page shows of a player's progress."""

from typing import Literal, TypedDict

from gomoku_core.coach.themes import Theme
from gomoku_core.controller.protocol.snapshots import MatchSetup, Phrase


class Rating(TypedDict):
    value: int
    is_provisional: bool


class RatingHistory(TypedDict):
    """The rating now, and some of its `values` from the time `since` to the time `until`."""

    rating: Rating
    values: list[int]
    since: int
    until: int


class Topic(TypedDict):
    """A theme, and the number of the lesson on it."""

    theme: Theme
    lesson: int


class LessonRow(TypedDict):
    """`title` is a catalogue key. `done` is the number of steps done."""

    number: int
    chapter: int
    title: str
    done: int
    steps: int


class SetCount(TypedDict):
    name: str
    solved: int
    total: int


class LadderLevel(TypedDict):
    """`wins` counts the player's wins against the level without help."""

    level: int
    rating: int
    wins: int


class Overview(TypedDict):
    """All that Learn shows. The one thing to do next is `next_lesson`, or else `next_set`."""

    next_lesson: LessonRow | None
    next_set: str | None
    puzzle_rating: RatingHistory | None
    playing_rating: RatingHistory | None
    weakest: Topic | None
    lessons: list[LessonRow]

    current_lesson: int | None
    """The number of the lesson that the player has reached. Null once all are done."""

    is_daily_solved: bool
    streak: int
    best_streak: int
    due: int
    """How many puzzles are due to be repeated now, out of all that are `scheduled`."""

    scheduled: int
    sets: list[SetCount]
    themes: list[SetCount]
    ladder: list[LadderLevel]
    next_level: int

    ladder_setup: MatchSetup
    """How a game on the ladder is set up, but for its level."""

    unreadable: int
    """How many stored events could not be read."""


class HelpOffer(TypedDict):
    """Taking it opens the lesson on `topic`, or starts a game with `setup`."""

    kind: Literal["lesson", "threats", "easier", "handicap"]
    topic: Topic | None
    setup: MatchSetup | None


class Recap(TypedDict):
    """One sentence on the move with that `number`, which was on the point `played`.

    `retry_ply` is where "Try again from there" starts.
    """

    phrase: Phrase
    number: int
    played: str | None
    retry_ply: int | None
    offer: HelpOffer | None
