"""What the page and the controller say to each other, as JSON.

`python -m tools.typescript` writes these types for the page. Points are names such as `h8`.
"""

from typing import Literal, TypeAlias, TypedDict

from gomoku_core.game import Classic, Player
from gomoku_core.rules import Color, FoulKind, Rule, Termination

Action: TypeAlias = Literal["undo", "redo", "pass", "resign", "pause", "resume"]
Awaiting: TypeAlias = Literal["person", "ai", "resume", "nobody"]
JobKind: TypeAlias = Literal["move", "ponder"]


class Seat(TypedDict):
    player: Player
    name: str
    level: int | Classic


class Terms(TypedDict):
    """What a game is played under, and by whom."""

    rule: Rule
    size: int
    black: Seat
    white: Seat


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


class ForbiddenPoint(TypedDict):
    point: str
    kind: FoulKind
    stones: list[str]


class Remark(TypedDict):
    """Something about the position that a player may find puzzling."""

    kind: Literal["overline", "blocked", "must_pass"]
    stones: list[str]


class Snapshot(TypedDict):
    """All that the page draws. `actions` are those that may be taken now."""

    terms: Terms
    stones: list[Stone]
    moves: int
    turn: Color
    awaiting: Awaiting
    last: LastMove | None
    ending: Ending | None
    forbidden: list[ForbiddenPoint]
    remark: Remark | None
    actions: list[Action]
    has_passing: bool


class Summary(TypedDict):
    """A row in a list of games."""

    terms: Terms
    moves: int
    unfinished: bool


class Saved(TypedDict):
    """What the page stores. It never looks inside `record`."""

    record: str
    paused: bool
    summary: Summary


class Refusal(TypedDict):
    """A catalogue key, its blanks, and the place of the fault, widest first."""

    code: str
    values: dict[str, str]
    where: dict[str, int]


class Job(TypedDict):
    """Work in hand. The next `step` is due in `wait` ms. A `ponder` job need not be stepped."""

    id: int
    kind: JobKind
    wait: int
    depth: int


class Change(TypedDict):
    snapshot: Snapshot
    saved: Saved


class Reply(TypedDict):
    """`change` is null when the game is as it was."""

    change: Change | None
    refusal: Refusal | None
    job: Job | None


class OpenSaved(TypedDict):
    type: Literal["open"]
    record: str
    paused: bool


class OpenLink(TypedDict):
    type: Literal["link"]
    fragment: str


class NewGame(TypedDict):
    """Without `terms`, those of the game on the board are used again."""

    type: Literal["new"]
    terms: Terms | None


class Play(TypedDict):
    type: Literal["play"]
    point: str


class Act(TypedDict):
    type: Action


class Step(TypedDict):
    """`seconds` is the player's choice of thinking time, which only the top level uses."""

    type: Literal["step"]
    job: int
    seconds: int


Command: TypeAlias = OpenSaved | OpenLink | NewGame | Play | Act | Step


class RuleChoice(TypedDict):
    rule: Rule
    sizes: list[int]


class Defaults(TypedDict):
    """What the page needs before Python has loaded. It is built into the page."""

    snapshot: Snapshot
    rules: list[RuleChoice]
    levels: list[int]
    default_level: int
    timed_level: int
    classics: list[Classic]
