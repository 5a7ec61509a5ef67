"""What the page asks for in every mode, and the commands that several modes share."""

from typing import Any, Literal, TypeAlias, TypedDict

from gomoku_core.controller.protocol.replies import Stored
from gomoku_core.controller.protocol.snapshots import MatchSetup
from gomoku_core.rules import BoardStyle, Color, Decision, Rule


class Preferences(TypedDict):
    """`seconds` is the top level's thinking time, and `level` the one last played against."""

    seconds: int
    level: int
    shows_threats: bool
    shows_thinking: bool

    lines: int
    """How many lines the analysis shows."""

    has_pool: bool
    board: BoardStyle


class Prefer(TypedDict):
    type: Literal["prefer"]
    preferences: Preferences


class OpenStored(TypedDict):
    """`left_at` is when the page last showed the game."""

    type: Literal["open"]
    stored: Stored
    mode_link: str | None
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
    """Without `setup`, this is a rematch: the same setup, and the running score continues."""

    type: Literal["new"]
    setup: MatchSetup | None


class GoTo(TypedDict):
    type: Literal["go"]
    place: str


class Recall(TypedDict):
    """Gives Python the stored event log of the profile in use, by the events' keys.

    A long log comes in parts, which count once the last has come.
    """

    type: Literal["recall"]
    events: dict[str, str]
    has_more: bool


class Call(TypedDict):
    """Ask one of `controller.questions`. The page chooses an `id` that it has not used."""

    type: Literal["call"]
    id: int
    name: str
    arguments: dict[str, Any]


class ResumeCall(TypedDict):
    type: Literal["resume_call"]
    id: int


class CancelCall(TypedDict):
    type: Literal["cancel_call"]
    id: int


class Step(TypedDict):
    type: Literal["step"]
    job: int


class Plain(TypedDict):
    type: Literal["tick", "disconnected"]


class Connected(TypedDict):
    """`id` names the game to which the friend was invited."""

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


CallCommand: TypeAlias = Call | ResumeCall | CancelCall
LoadCommand: TypeAlias = OpenStored | OpenLink | NewGame | Recall | RecallReviews
CommonCommand: TypeAlias = (
    CallCommand | LoadCommand | Prefer | GoTo | Step | Plain | Connected | Receive
)
