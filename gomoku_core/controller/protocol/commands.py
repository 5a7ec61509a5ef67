"""What the page asks for in every mode, and the commands that several modes share."""

from typing import Literal, TypeAlias, TypedDict

from gomoku_core.controller.protocol.replies import Stored
from gomoku_core.controller.protocol.sharing import ShareCommand
from gomoku_core.controller.protocol.snapshots import MatchSetup
from gomoku_core.controller.protocol.study import CollectionCommand, NotebookCommand
from gomoku_core.formats.draft import Layout
from gomoku_core.rules import Color, Decision, Rule


class Preferences(TypedDict):
    """`seconds` is the top level's thinking time, and `level` the one last played against."""

    seconds: int
    level: int
    shows_threats: bool
    shows_thinking: bool

    lines: int
    """How many the analysis gives."""

    has_pool: bool


class Prefer(TypedDict):
    type: Literal["prefer"]
    preferences: Preferences


class OpenStored(TypedDict):
    """`left_at` is when the page last showed the game."""

    type: Literal["open"]
    stored: Stored
    aside: str | None
    left_at: int


class RecallReviews(TypedDict):
    """`stored` is the game on the board, as another tab or an earlier opening has saved it."""

    type: Literal["recall_reviews"]
    stored: Stored


class OpenLink(TypedDict):
    """`stored` is the saved game that has the link's id."""

    type: Literal["link"]
    fragment: str
    stored: Stored | None


class NewGame(TypedDict):
    """Without `setup`, that of the game on the board is used again, and its score goes on."""

    type: Literal["new"]
    setup: MatchSetup | None


class GoTo(TypedDict):
    type: Literal["go"]
    place: Literal["play", "study", "workshop"]


class PuzzleFacts(TypedDict):
    """A row of the `puzzles` store, in which progress was kept before there was a log."""

    link: str
    isSolved: bool
    isOwn: bool


class Recall(TypedDict):
    """The stored log of the profile in use. `events` are by their keys."""

    type: Literal["recall"]
    events: dict[str, str]
    puzzles: list[PuzzleFacts]


class ShowProgress(TypedDict):
    """`utc_offset` is in minutes east, and gives the date."""

    type: Literal["progress"]
    utc_offset: int


class NextPuzzle(TypedDict):
    """One of `set`, other than the one with the link `after`."""

    type: Literal["next_puzzle"]
    set: str
    after: str | None
    utc_offset: int


class PassTask(TypedDict):
    """`lend` gets a spare `task`. Another worker answers `work_on` with the one to `hand_in`."""

    type: Literal["lend", "work_on", "hand_in"]
    task: str


class Step(TypedDict):
    type: Literal["step"]
    job: int


class Plain(TypedDict):
    """`cancel` ends work on a file."""

    type: Literal["tick", "cancel", "disconnected"]


class ReadFile(TypedDict):
    """`read` and `source` come with a file's bytes. `salvage` opens a game up to its fault."""

    type: Literal["read", "source", "salvage"]


class Reread(TypedDict):
    """The last file again, with its lines of moves read the other way."""

    type: Literal["reread"]
    layout: Layout


class Search(TypedDict):
    type: Literal["search"]
    text: str
    most: int


class PickGame(TypedDict):
    type: Literal["pick"]
    index: int


class Export(TypedDict):
    type: Literal["export"]
    format: str


class Connected(TypedDict):
    """`id` is the game's that the invitation was to."""

    type: Literal["connected"]
    id: str


class Receive(TypedDict):
    type: Literal["receive"]
    text: str


class Play(TypedDict):
    """A tap on the board. In the editor, `color` is what to put there."""

    type: Literal["play"]
    point: str
    color: Color | None


class Decide(TypedDict):
    """A number declares how many fifth moves are to be offered."""

    type: Literal["decide"]
    decision: Decision | int


class SetRule(TypedDict):
    type: Literal["rule"]
    rule: Rule


FileCommand: TypeAlias = ReadFile | Reread | Search | PickGame | Export
LearnCommand: TypeAlias = Recall | ShowProgress | NextPuzzle
LoadCommand: TypeAlias = OpenStored | RecallReviews | OpenLink | NewGame
CommonCommand: TypeAlias = (
    Prefer
    | GoTo
    | LoadCommand
    | LearnCommand
    | NotebookCommand
    | CollectionCommand
    | Step
    | PassTask
    | Plain
    | FileCommand
    | ShareCommand
    | Connected
    | Receive
)
