"""What the page draws."""

from typing import Literal, TypeAlias, TypedDict

from gomoku_core.coach.verdicts import Grade
from gomoku_core.rules import Color, Decision, FoulKind, Opening, Rule, Termination
from gomoku_core.rules.opening import Task

Mode: TypeAlias = Literal["play", "study", "proof", "edit", "puzzle"]
Awaiting: TypeAlias = Literal["person", "ai", "friend", "resume", "nobody"]
Occupant: TypeAlias = Literal["human", "ai", "link", "live"]
Wish: TypeAlias = Literal["undo", "draw", "rematch"]
Action: TypeAlias = Literal[
    "undo",
    "redo",
    "pass",
    "resign",
    "pause",
    "resume",
    "hint",
    "draw",
    "accept",
    "decline",
    "rematch",
    "by_link",
    "study",
    "review",
    "analyse",
    "stop",
    "prove",
    "next",
    "play_on",
    "retry",
    "promote",
    "delete",
    "restore",
    "edit",
    "clear",
    "leave",
]


class Seat(TypedDict):
    """`link` and `live` stand for a friend on another device."""

    player: Occupant
    name: str
    level: int | str


class Terms(TypedDict):
    """What a game is played under, and who starts with which colour. `clock` is as in a link."""

    rule: Rule
    size: int
    opening: Opening
    clock: str | None
    black: Seat
    white: Seat


class Holder(Seat):
    """Who holds a colour now. `number` tells two people apart where colours may change hands."""

    number: int | None
    score: float | None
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
    open_points: list[str]
    offers: list[str]


class Request(TypedDict):
    wish: Wish
    by: Color


class Friend(TypedDict):
    """`link` is what to send, when it is time to."""

    is_connected: bool
    link: str | None


class Row(TypedDict):
    """One action of the line. `text` is a point or a catalogue key. `chance` is Black's."""

    number: int | None
    color: Color
    text: str
    milliseconds: int | None
    has_comment: bool
    has_siblings: bool
    grade: Grade | None
    chance: float | None


class Branch(TypedDict):
    text: str
    label: str
    comment: str
    is_followed: bool


class Judgement(TypedDict):
    """Of the last move. `account` is what is proved, and the chances are its player's."""

    grade: Grade
    account: list[Phrase]
    before: float
    after: float
    better: Advice | None
    punishment: Advice | None


class Candidate(TypedDict):
    """`chance` is the mover's. `moves_to_win` is given with a proof, and is negative for a loss."""

    chance: float
    moves_to_win: int | None
    line: list[Stone]


class Analysis(TypedDict):
    depth: int
    candidates: list[Candidate]


class Study(TypedDict):
    title: str
    rows: list[Row]
    ply: int
    branches: list[Branch]
    comment: str
    judgement: Judgement | None
    analysis: Analysis | None
    other_rules: list[Rule]
    is_library: bool


class Puzzle(TypedDict):
    """`link` names it for good."""

    link: str
    kind: str
    color: Color
    moves: int
    number: int | None
    status: Literal["trying", "right", "solved", "slow", "wrong", "undecided"]


class Snapshot(TypedDict):
    """`turn` is the next stone's colour, and whoever holds `actor` acts. `text` is move text."""

    mode: Mode
    id: str
    terms: Terms
    holders: dict[Color, Holder]
    stones: list[Stone]
    moves: int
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
    actions: list[Action]
    request: Request | None
    friend: Friend | None
    study: Study | None
    puzzle: Puzzle | None
    link: str
    text: str | None
