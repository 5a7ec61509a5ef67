"""What the controller answers."""

from typing import Any, Literal, TypeAlias, TypedDict

from gomoku_core.controller.protocol.snapshots import Score, Seat, Snapshot
from gomoku_core.errors import GomokuError
from gomoku_core.game import Classic
from gomoku_core.rules import BoardStyle, Color, Opening, Rule

Runs: TypeAlias = Literal["always", "in_view", "if_allowed"]
Result: TypeAlias = Literal["black", "white", "draw"]


class Summary(TypedDict):
    """A row in the list of games. It is stored, so it is part of the storage format."""

    rule: Rule
    size: int
    black: Seat
    white: Seat
    title: str
    moves: int
    result: Result | None
    own_color: Color | None
    score: Score | None
    is_assisted: bool
    is_imported: bool
    is_chapter: bool

    is_blank: bool
    """Whether it has no move and nothing else worth listing."""


class Stored(TypedDict):
    """The page never looks inside these. `state` is the cursor, the clock, the review and such."""

    record: str
    state: str


class Saved(Stored):
    """The match as it is to be stored. `summary` is null while there is nothing worth storing.

    `mode_link` reopens a puzzle or another mode that is in front of the game.
    `source` is the key of the file that holds most of a large tree.
    """

    id: str
    summary: Summary | None
    mode_link: str | None
    source: str | None


class Change(TypedDict):
    """`game` is the one that was on the board, a new one, or the one that the command brought.

    `source_text` is the content of `saved.source`, when Python has just written that file itself.
    """

    game: Literal["same", "new", "stored"]
    snapshot: Snapshot
    saved: Saved
    source_text: str | None


class Refusal(TypedDict):
    """An error: its catalogue key, the message's values, and where in a file it was found."""

    code: str
    values: dict[str, str]
    where: dict[str, int]


def describe_refusal(error: GomokuError) -> Refusal:
    return {"code": error.code, "values": error.values, "where": error.where}


class Job(TypedDict):
    """A running job. The next `step` is due in `wait` ms. `progress` runs from 0 to 1."""

    id: int
    kind: str
    runs: Runs
    wait: int
    depth: int
    progress: float | None
    spare_tasks: int

    pool_ms: int
    """How long the pool's workers are kept after this job, in milliseconds."""


class CallStatus(TypedDict):
    """Until a call is done, the page resumes it. `progress` runs from 0 to 1, if it is known."""

    is_done: bool
    progress: float | None
    answer: Any


class Reply(TypedDict):
    """`change` is null if the screen is as it was. The page sends `tick` at the time `alarm`.

    `events` are new entries of the player's log, by their keys, which the page stores unread.
    """

    change: Change | None
    events: dict[str, str]
    refusal: Refusal | None
    call: CallStatus | None
    job: Job | None
    alarm: int | None


class RuleChoice(TypedDict):
    rule: Rule
    sizes: list[int]
    openings: list[Opening]


class FirstVisit(TypedDict):
    """What a new player starts with."""

    rule: Rule
    board: BoardStyle


class Defaults(TypedDict):
    """What the page needs before Python has loaded. It is built into the page."""

    snapshot: Snapshot
    languages: list[str]

    first_visits: dict[str, FirstVisit]
    """By language. Any other language starts with freestyle on wood."""

    rules: list[RuleChoice]
    levels: list[int]
    default_level: int
    timed_level: int
    classics: list[Classic]
    adaptive: str
    handicaps: list[int]
    max_megabytes: int
    longest_message: int
