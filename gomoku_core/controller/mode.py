"""The base class of modes. A mode takes a command and returns a `Result`."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Literal, NamedTuple, NoReturn, TypeVar

from gomoku_core.controller.jobs import Job
from gomoku_core.controller.match.match import Match
from gomoku_core.controller.protocol.commands import Decide, Play, Preferences
from gomoku_core.controller.protocol.snapshots import Snapshot
from gomoku_core.errors import GomokuError
from gomoku_core.game import Game
from gomoku_core.learn.events import Event, Log
from gomoku_core.rules import Choice, Decision, Offer, OfferCount, Point
from gomoku_core.rules.opening import Task

if TYPE_CHECKING:
    from gomoku_core.controller.collection import Collection

ActionT = TypeVar("ActionT", bound=str)

_REFUSALS = {"undo": "move.nothing_to_undo", "redo": "move.nothing_to_redo"}


@dataclass
class Context:
    """The state that all modes share. To replace `match`, a mode returns a `Result`."""

    match: Match
    preferences: Preferences
    seed: int

    now: int = 0
    """The page's time of day, in milliseconds."""

    data: bytes = b""
    """The bytes that came with the present command."""

    collection: Collection | None = None
    """The explorer's games, once the page has sent them."""

    log: Log = field(default_factory=Log)

    reviewing: Match | None = None
    """The match whose review Study last showed, so that Back from a lesson returns to it."""


class Result(NamedTuple):
    """The effects of a command or a job's report, for `State.apply` to carry out."""

    change: Literal["none", "view", "position"] = "view"

    match: Match | None = None
    """Another match, to be put on the board."""

    is_stored: bool = False
    """Whether that match is the one that the command brought from storage."""

    mode: str | Mode[Any] | None = None
    """The mode to switch to: a name in `modes.MODES`, or an earlier instance to return to."""

    argument: object = None
    """The argument for the named mode's constructor."""

    events: Sequence[Event] = ()
    """What the player has just done, for the log."""

    source_text: str | None = None
    """A large tree that has been written anew, for the page to store as the match's source."""

    refusal: GomokuError | None = None


UNCHANGED, REDRAWN, MOVED = Result("none"), Result("view"), Result("position")


class Mode(ABC, Generic[ActionT]):
    """What is on the screen: the game itself, its study, a puzzle, and so on."""

    place: ClassVar[str] = "play"

    def __init__(self, context: Context) -> None:
        self.context = context

        self.job: Job | None = None
        """The work that this mode wants done. Setting another cancels it."""

    @property
    def game(self) -> Game:
        """The game on the board."""
        return self.context.match.game

    @abstractmethod
    def snapshot(self) -> Snapshot: ...

    @abstractmethod
    def actions(self) -> Sequence[ActionT]: ...

    @abstractmethod
    def act(self, action: ActionT) -> Result:
        """Carry out one of `actions`."""

    def handle(self, command: Any) -> Result:
        """Carry out a command that is not one of `actions`."""
        refuse(command)

    def on_report(self, report: Any) -> Result:
        """Take a report that `job` has yielded."""
        return UNCHANGED

    def on_position_changed(self) -> None:
        """Drop what belonged to the last position, and set any job that the new one needs."""
        self.job = None

    def on_context_changed(self) -> Result:
        """Called when the preferences or the explorer's collection have changed."""
        return REDRAWN

    def on_time(self) -> Result:
        """Called before every command."""
        return UNCHANGED

    def alarm(self) -> int | None:
        """Return the time at which the page must wake the controller to run `on_time`, if any."""
        return None

    def link(self) -> str | None:
        """The link that brings this mode back after a reload, if the match alone does not."""
        return None

    def leave(self) -> Result:
        self.context.match.return_to_head()
        return Result(mode="play")


def offered(allowed: Mapping[ActionT, bool]) -> list[ActionT]:
    return [action for action, is_allowed in allowed.items() if is_allowed]


def refuse(command: Mapping[str, object]) -> NoReturn:
    raise GomokuError(_REFUSALS.get(str(command["type"]), "move.not_now"))


def play_meant_by(command: Play | Decide, game: Game) -> Point | Choice:
    """Translate a tap on the board, or on an opening's choice, into a move or a choice."""
    if command["type"] == "decide":
        decision = command["decision"]
        return OfferCount(decision) if isinstance(decision, int) else Decision(decision)
    if command["type"] != "play":
        refuse(command)
    point, step = Point.parse(command["point"]), game.stage.step
    return Offer(point) if step and step.task is Task.OFFER else point
