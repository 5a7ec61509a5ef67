from typing import Literal, TypeAlias, TypedDict

from gomoku_core.coach.verdicts import Grade
from gomoku_core.controller.protocol.commands import Decide, Play, SetRule
from gomoku_core.controller.protocol.learning import Topic
from gomoku_core.controller.protocol.snapshots import Advice, Phrase, Snapshot, Stone
from gomoku_core.rules import Color, Rule

StudyAction: TypeAlias = Literal[
    "undo",
    "redo",
    "pass",
    "review",
    "analyse",
    "stop",
    "prove",
    "play_on",
    "retry",
    "promote",
    "delete",
    "restore",
    "edit",
]
Tab: TypeAlias = Literal["moves", "review", "analysis"]


class Seek(TypedDict):
    """`seek` goes to a ply of the line, and `enter` into one of the next branches."""

    type: Literal["seek", "enter"]
    index: int


class ChooseTab(TypedDict):
    """Opening a tab is the request for its work."""

    type: Literal["tab"]
    tab: Tab


class Comment(TypedDict):
    """On the node at `ply`, which the cursor may have left by now."""

    type: Literal["comment"]
    ply: int
    text: str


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


class KeyMoment(TypedDict):
    """`link` opens it as a puzzle."""

    number: int
    color: Color
    grade: Grade
    topic: Topic
    link: str


class Candidate(TypedDict):
    """`chance` is the mover's. `moves_to_win` is given with a proof, and is negative for a loss."""

    chance: float
    moves_to_win: int | None
    line: list[Stone]


class Analysis(TypedDict):
    depth: int
    candidates: list[Candidate]


class Study(TypedDict):
    rows: list[Row]
    ply: int
    branches: list[Branch]
    comment: str
    judgement: Judgement | None
    analysis: Analysis | None
    other_rules: list[Rule]
    is_whole: bool


class StudySnapshot(Snapshot):
    mode: Literal["study"]
    actions: list[StudyAction]
    study: Study
    moments: list[KeyMoment]
    tab: Tab
    tree_nodes: int


StudyCommand: TypeAlias = Play | Decide | Seek | ChooseTab | Comment | SetRule
