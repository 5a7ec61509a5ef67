"""What the page draws in every mode. Each mode's own `protocol` adds to it."""

from typing import Literal, TypeAlias, TypedDict

from gomoku_core.rules import Color, Decision, FoulKind, Opening, Rule, Termination
from gomoku_core.rules.opening import Task

Awaiting: TypeAlias = Literal["person", "ai", "friend", "resume", "nobody"]
Attempt: TypeAlias = Literal["", "right", "slow", "wrong", "unknown"]
TaskStatus: TypeAlias = Literal["trying", "right", "solved", "slow", "wrong", "undecided"]
PlayerKind: TypeAlias = Literal["human", "ai", "link", "live", "online"]
MatchKind: TypeAlias = Literal["versus_ai", "two_people", "link", "live", "online", "watch"]
Score: TypeAlias = Literal["win", "draw", "loss"]
Cue: TypeAlias = Literal["win", "draw", "loss", "solved", "streak", "chapter"]
RequestKind: TypeAlias = Literal["undo", "draw", "rematch"]
Reaction: TypeAlias = Literal["hello", "good_move", "oops", "thanks", "good_game"]

RelayState: TypeAlias = Literal["connecting", "ready", "unreachable", "refused", "clock"]
"""`refused`: the relays take none of our events. `clock`: they say that the dates are wrong."""


class Seat(TypedDict):
    """A player. The kinds `link`, `live` and `online` stand for a friend on another device."""

    player: PlayerKind
    name: str
    level: int | str


class Clock(TypedDict):
    seconds: int
    increment: int
    per_move: bool


class MatchSetup(TypedDict):
    """The choices for a new game.

    With one person at this device, they come first in `names` and `levels`, and start with `color`.
    Otherwise Black comes first.
    """

    rule: Rule
    size: int
    opening: Opening
    clock: Clock | None
    handicap: int
    kind: MatchKind
    color: Color
    names: list[str]
    levels: list[int | str]


class PlayerInfo(Seat):
    """The player who now has a colour. `number` is 1 or 2, in a game where colours may swap."""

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
    """A catalogue key, its arguments, and the lines of stones that it speaks of."""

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


class FoulPoint(TypedDict):
    """A point forbidden to the side to move or, with no `foul`, one that only looks so."""

    point: str
    foul: FoulKind | None
    phrases: list[Phrase]


class Threat(TypedDict):
    kind: Literal["three", "four"]
    color: Color
    stones: list[str]


class Option(TypedDict):
    """A choice under an opening rule, and what comes of it for the player who chooses."""

    decision: Decision
    effect: Literal["moves_next", "waits", "two", "ten", "offers", "selects"]

    offers: int
    """How many fifth moves Black then has to offer."""


class Guide(TypedDict):
    """The opening rule's next step.

    `instruction` is a catalogue key. Its arguments are `side`, of the central square, `left`, for
    how many such steps come in a row, and `count`, the number of fifth moves that was declared.
    """

    task: Task
    instruction: str
    side: int
    left: int
    count: int
    options: list[Option]

    most: int
    """The highest number of offers that may be declared now."""

    open_points: list[str]
    offers: list[str]


class Label(TypedDict):
    """A small mark on an empty point. The text of a chance is in percent."""

    point: str
    text: str
    tone: Literal["best", "plain", "chance", "best_chance", "score", "lost", "open"]


class Heat(TypedDict):
    """One point of a heat map. `share` runs from 0 up to 1, for the highest score."""

    point: str
    share: float


class Thumbnail(TypedDict):
    """A small board. `played` is a move to cross out."""

    size: int
    black: list[str]
    white: list[str]
    played: str | None


class Snapshot(TypedDict):
    """What is on the screen.

    `turn` is the colour of the next stone. `actor` is the colour of the player who acts next, which
    can differ under an opening rule. `text` is the game as move text.
    """

    id: str
    place: str
    title: str
    setup: MatchSetup
    players: dict[Color, PlayerInfo]
    stones: list[Stone]
    moves: int
    ply: int
    turn: Color
    actor: Color
    awaiting: Awaiting
    last: LastMove | None
    ending: Ending | None
    foul_points: list[FoulPoint]
    threats: list[Threat]
    advice: Advice | None
    guide: Guide | None
    opening_name: str | None
    labels: list[Label]
    attempt: Attempt

    cue: Cue | None
    """What has just been won, lost or achieved, for the page to mark in sight and sound."""

    is_silent: bool
    """Whether stones come too fast to be given a sound."""

    link: str
    text: str | None
