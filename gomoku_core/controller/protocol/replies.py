"""What the controller answers."""

from typing import Literal, TypeAlias, TypedDict

from gomoku_core.controller.protocol.learning import Overview
from gomoku_core.controller.protocol.snapshots import Phrase, Score, Seat, Snapshot
from gomoku_core.errors import GomokuError
from gomoku_core.formats.draft import Layout
from gomoku_core.formats.losses import Loss
from gomoku_core.game import Classic
from gomoku_core.rules import Color, Opening, Rule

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


class Stored(TypedDict):
    """The page never looks inside these. `state` is the cursor, the clock, the review and such."""

    record: str
    state: str


class Saved(Stored):
    """`summary` is null for nothing yet. `aside` restores a mode. `source` names a file to keep."""

    id: str
    summary: Summary | None
    aside: str | None
    source: str | None


class Change(TypedDict):
    """`game` is the one that was on the board, a new one, or the one that the command brought."""

    game: Literal["same", "new", "stored"]
    snapshot: Snapshot
    saved: Saved


class Refusal(TypedDict):
    """A catalogue key, its blanks, and the place of the fault, widest first."""

    code: str
    values: dict[str, str]
    where: dict[str, int]


def describe_refusal(error: GomokuError) -> Refusal:
    return {"code": error.code, "values": error.values, "where": error.where}


class Job(TypedDict):
    """Work in hand. The next `step` is due after `wait`. `progress` runs from 0 to 1."""

    id: int
    kind: str
    runs: Runs
    wait: int
    depth: int
    progress: float | None
    spare_tasks: int

    pool_ms: int
    """How long the workers that help with it are kept after it."""


class ListedGame(TypedDict):
    index: int
    players: list[str]
    title: str
    date: str
    result: str


class Listing(TypedDict):
    """The first of the games in a file that match a search."""

    total: int
    matches: int
    games: list[ListedGame]


class StoredBatch(TypedDict):
    """Some of the explorer's games. The page never looks inside `text`."""

    key: str
    text: str
    games: int


class BadGame(TypedDict):
    file: str
    refusal: Refusal


class Imported(TypedDict):
    """What is new since the last report. Only `read` counts from the import's start."""

    batches: list[StoredBatch]
    read: int
    known: int
    bad: list[BadGame]
    is_last: bool


class Exported(TypedDict):
    """The `text` of a .lib is in Base64."""

    format: str
    text: str
    lost: list[Loss]


class StudyLink(TypedDict):
    """`link` is null if the study is too large. With no `has_notes`, it adds only variations."""

    link: str | None
    has_notes: bool


class PosedPuzzle(TypedDict):
    link: str
    task: list[Phrase]


class Extras(TypedDict, total=False):
    """What only some commands answer with."""

    listing: Listing
    layout: Layout
    salvageable_moves: int
    exported: Exported
    events: dict[str, str]
    overview: Overview
    outbox: list[str]
    hangs_up: bool
    wants_source: str
    is_at_the_end: bool
    task: str
    source_text: str
    chapters: list[Saved]
    chapter_sgf: str
    drills_due: dict[str, int]
    imported: Imported
    study_link: StudyLink | None
    posed: PosedPuzzle
    pictures: list[str]


class Reply(Extras):
    """`change` is null when all is as it was. The page sends `tick` at the time `alarm`."""

    change: Change | None
    refusal: Refusal | None
    job: Job | None
    alarm: int | None


class RuleChoice(TypedDict):
    rule: Rule
    sizes: list[int]
    openings: list[Opening]


class Defaults(TypedDict):
    """What the page needs before Python has loaded. It is built into the page."""

    snapshot: Snapshot
    languages: list[str]
    rules: list[RuleChoice]
    levels: list[int]
    default_level: int
    timed_level: int
    classics: list[Classic]
    adaptive: str
    handicaps: list[int]
    most_megabytes: int
    longest_message: int
    bot_modules: list[str]
