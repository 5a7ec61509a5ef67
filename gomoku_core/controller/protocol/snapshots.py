"""What the page draws in every mode. Each mode's own `protocol` adds to it."""

from typing import Literal, TypeAlias, TypedDict

from gomoku_core.rules import Color, Decision, FoulKind, Opening, Rule, Termination
from gomoku_core.rules.opening import Task

Awaiting: TypeAlias = Literal["person", "ai", "friend", "resume", "nobody"]
Attempt: TypeAlias = Literal["", "right", "slow", "wrong", "unknown"]
TaskStatus: TypeAlias = Literal["trying", "right", "solved", "slow", "wrong", "undecided"]
Occupant: TypeAlias = Literal["human", "ai", "link", "live"]
Company: TypeAlias = Literal["versus_ai", "two_people", "link", "live", "watch"]
Score: TypeAlias = Literal["win", "draw", "loss"]
Wish: TypeAlias = Literal["undo", "draw", "rematch"]


class Seat(TypedDict):
    """`link` and `live` stand for a friend on another device."""

    player: Occupant
    name: str
    level: int | str


class Clock(TypedDict):
    seconds: int
    increment: int
    per_move: bool


class MatchSetup(TypedDict):
    """Of `names` and `levels`, the first is the person's, who starts with `color`, or Black's."""

    rule: Rule
    size: int
    opening: Opening
    clock: Clock | None
    handicap: int
    company: Company
    color: Color
    names: list[str]
    levels: list[int | str]


class Holder(Seat):
    """Who holds a colour now. `number` tells two people apart where colours may change hands."""

    is_you: bool
    number: int | None
    points: float | None
    time_left: int | None
    deadline: int | None


class Stone(TypedDict):
    """`number` is null for a stone that was set up."""

    point: str
    color: Color
    number: int | None


class LastMove(TypedDict):
    """`point` is null for a pass."""

    color: Color
    point: str | None


class Ending(TypedDict):
    """`winner` is null in a draw. `stones` are the winning line, end to end, or the foul."""

    winner: Color | None
    termination: Termination
    stones: list[str]


class Phrase(TypedDict):
    """A catalogue key, what fills its blanks, and the lines of stones that it speaks of."""

    code: str
    color: Color
    point: str | None
    moves: int
    groups: list[list[str]]


class Advice(TypedDict):
    """Words, a point to look at, and a line to show as ghost stones."""

    phrases: list[Phrase]
    point: str | None
    line: list[Stone]


class RenjuPoint(TypedDict):
    """A point forbidden to Black or, with no `foul`, one that only looks so."""

    point: str
    foul: FoulKind | None
    phrases: list[Phrase]


class Threat(TypedDict):
    kind: Literal["three", "four"]
    color: Color
    stones: list[str]


class Guide(TypedDict):
    """The opening's next step. `left` counts it and those like it that follow at once."""

    task: Task
    left: int
    inside: int
    outside: int
    decisions: list[Decision]

    most: int
    """The highest number of offers that may be declared now."""

    declared: int | None
    open_points: list[str]
    offers: list[str]


class Label(TypedDict):
    """A small mark on an empty point. The text of a chance is in percent."""

    point: str
    text: str
    tone: Literal["best", "plain", "chance", "best_chance", "score", "lost", "open"]


class Heat(TypedDict):
    """`share` runs from 0 to 1, for the point with the highest score."""

    point: str
    share: float


class Snapshot(TypedDict):
    """`turn` is the next stone's colour, and whoever holds `actor` acts. `text` is move text."""

    id: str
    place: str
    title: str
    setup: MatchSetup
    holders: dict[Color, Holder]
    stones: list[Stone]
    moves: int
    ply: int
    turn: Color
    actor: Color
    awaiting: Awaiting
    last: LastMove | None
    ending: Ending | None
    renju_points: list[RenjuPoint]
    threats: list[Threat]
    advice: Advice | None
    guide: Guide | None
    opening_name: str | None
    labels: list[Label]
    attempt: Attempt

    is_silent: bool
    """Whether stones come too fast to be given a sound."""

    link: str
    text: str | None
