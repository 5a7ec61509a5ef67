from typing import Literal, TypeAlias, TypedDict

from gomoku_core.coach.verdicts import Grade
from gomoku_core.controller.protocol.commands import Decide, Play, SetRule
from gomoku_core.controller.protocol.learning import Topic
from gomoku_core.controller.protocol.snapshots import Advice, Phrase, Snapshot, Stone
from gomoku_core.rules import Color, Rule
from gomoku_core.study.marks import MarkKind
from gomoku_core.study.rewriting import Transform

StudyAction: TypeAlias = Literal[
    "undo",
    "redo",
    "pass",
    "review",
    "analyse",
    "stop",
    "prove",
    "defences",
    "balance",
    "balance_pair",
    "keep_proof",
    "keep_line",
    "play_on",
    "retry",
    "promote",
    "delete",
    "restore",
    "unmerge",
    "edit",
]
Tab: TypeAlias = Literal["moves", "review", "analysis", "explore"]
Question: TypeAlias = Literal["analyse", "defences", "balance", "balance_pair"]


class Seek(TypedDict):
    """`seek` goes to a ply of the line, and `enter` into one of the next branches."""

    type: Literal["seek", "enter"]
    index: int


class ChooseTab(TypedDict):
    """Opening a tab starts its work. `keeps_analysis` is set where the analysis stays in view."""

    type: Literal["tab"]
    tab: Tab
    keeps_analysis: bool


class Jump(TypedDict):
    type: Literal["jump"]
    address: str


class DrawnMark(TypedDict):
    """A mark on the board. Only an arrow has two points, and only a label has text."""

    kind: MarkKind
    points: list[str]
    text: str


class Draw(DrawnMark):
    """Add the mark, or remove it if it is there already."""

    type: Literal["mark"]


class AddLine(TypedDict):
    type: Literal["add_line"]
    points: list[str]


class TransformTree(TypedDict):
    type: Literal["transform"]
    transform: Transform


class Merge(TypedDict):
    """Merge a stored `record`, whose source file is attached, or else the attached file itself."""

    type: Literal["merge"]
    record: str | None


class StartDrill(TypedDict):
    type: Literal["drill"]
    color: Color


class ExploreQuery(TypedDict):
    """`listed` is how many games to list, and `book` the rule whose openings to list."""

    shows: Literal["book", "games"]
    player: str
    color: Color | None
    rule: Rule | None
    since: str
    until: str
    listed: int
    book: Rule | None


class Explore(TypedDict):
    type: Literal["explore"]
    query: ExploreQuery


class OpenGame(TypedDict):
    type: Literal["open_game"]
    id: str


class Browse(TypedDict):
    """Go to one of the book's openings."""

    type: Literal["browse"]
    rule: Rule
    points: list[str]


class Comment(TypedDict):
    """Set the comment of the node at `ply`, which the cursor may have left by now."""

    type: Literal["comment"]
    ply: int
    text: str


class Row(TypedDict):
    """One action of the line. `text` is a point or a catalogue key. `chance` is Black's."""

    number: int | None
    color: Color
    text: str
    milliseconds: int | None
    grade: Grade | None
    chance: float | None


class TreeMove(TypedDict):
    """`ply` is null off the line shown. `is_folded` means that some branches are hidden."""

    address: str
    number: int | None
    is_black: bool
    text: str
    name: str
    ply: int | None
    is_folded: bool


class TreeRow(TypedDict):
    """A row of the tree: moves that follow each other, or the alternatives at one fork."""

    depth: int
    are_alternatives: bool
    moves: list[TreeMove]


class OtherComment(TypedDict):
    """A comment on a transposition of this position, with the `moves` that reach it."""

    address: str
    moves: str
    text: str


class Branch(TypedDict):
    text: str
    label: str
    comment: str
    is_followed: bool


class Judgement(TypedDict):
    """The review of the last move. `account` says what is proved. The chances are the mover's."""

    grade: Grade
    account: list[Phrase]
    before: float
    after: float
    better: Advice | None
    punishment: Advice | None


class KeyMoment(TypedDict):
    """A move that decided much of the game. `link` opens its position as a puzzle."""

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
    question: Question
    depth: int
    candidates: list[Candidate]


class DefenceMap(TypedDict):
    """With no `threat` there is nothing to defend against."""

    threat: list[Stone]
    lost: list[str]
    open: list[str]


class BookRow(TypedDict):
    """`chance` is the mover's. `name` is that of the opening which the move makes."""

    point: str
    chance: float
    name: str | None


class BookStart(TypedDict):
    """`name` is an opening's, or `swap2`. `chance` is Black's."""

    name: str
    moves: list[str]
    chance: float


class Counts(TypedDict):
    """The results after a move. `won` and `lost` are those of the player in the filter."""

    move: str
    games: int
    black: int
    white: int
    draw: int
    won: int
    lost: int


class ExploredGame(TypedDict):
    id: str
    players: list[str]
    title: str
    date: str
    result: str


class ExploredGames(TypedDict):
    """`names` are suggestions for the player field. `unreadable` counts damaged batches."""

    stored: int
    unreadable: int
    names: list[str]
    total: Counts
    moves: list[Counts]
    listed: list[ExploredGame]


class Exploration(TypedDict):
    """`games` is null until the collection has been read."""

    query: ExploreQuery
    book: list[BookRow]
    starts: list[BookStart]
    wants_collection: bool
    games: ExploredGames | None


class Drills(TypedDict):
    is_from_here: bool
    due: dict[Color, int]


class Study(TypedDict):
    rows: list[Row]
    ply: int
    branches: list[Branch]
    comment: str
    other_comments: list[OtherComment]
    marks: list[DrawnMark]
    judgement: Judgement | None
    analysis: Analysis | None
    defences: DefenceMap | None
    other_rules: list[Rule]
    is_whole: bool
    is_imported: bool
    is_chapter: bool
    has_players: bool


class StudySnapshot(Snapshot):
    mode: Literal["study"]
    actions: list[StudyAction]
    study: Study
    tree: list[TreeRow]
    moments: list[KeyMoment]
    exploration: Exploration | None
    drills: Drills | None
    tab: Tab
    tree_nodes: int


TreeCommand: TypeAlias = (
    Play | Decide | Seek | Jump | Comment | Draw | AddLine | TransformTree | Merge
)
StudyCommand: TypeAlias = (
    TreeCommand | ChooseTab | SetRule | StartDrill | Explore | OpenGame | Browse
)
