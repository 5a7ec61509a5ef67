from typing import Literal, TypeAlias, TypedDict

from gomoku_core.controller.protocol.commands import Play
from gomoku_core.controller.protocol.replies import Refusal
from gomoku_core.controller.protocol.snapshots import Heat, Snapshot
from gomoku_core.game import Classic
from gomoku_core.rules import Color, Rule

WorkshopAction: TypeAlias = Literal["stop", "reset", "review"]
Trial: TypeAlias = Literal["play", "watch", "ladder"]


class RunBot(TypedDict):
    """`color` is the bot's colour, and `level` is its opponent in the `watch` trial."""

    type: Literal["run_bot"]
    trial: Trial
    name: str
    rule: Rule
    color: Color
    level: int | Classic


class BotAnswer(TypedDict):
    """`text` is JSON from the sandbox, and is not trusted."""

    type: Literal["bot_answer"]
    question: int
    text: str


class BotQuestion(TypedDict):
    """A request for the bot's move. The page stops the bot if it takes over `seconds`."""

    id: int
    link: str
    is_new_game: bool
    seconds: int


class Rung(TypedDict):
    level: int
    won: int
    drawn: int
    lost: int


class BotLadder(TypedDict):
    """`highest` is the last level against which the bot scored half or more, or 0."""

    rungs: list[Rung]
    progress: float
    highest: int


class Workshop(TypedDict):
    """`fault` is the last error that lost the bot a game. It may import only `modules`."""

    trial: Trial | None
    is_running: bool
    color: Color
    question: BotQuestion | None
    fault: Refusal | None
    modules: list[str]
    heat: list[Heat]
    ladder: BotLadder | None


class WorkshopSnapshot(Snapshot):
    mode: Literal["workshop"]
    actions: list[WorkshopAction]
    workshop: Workshop


WorkshopCommand: TypeAlias = Play | RunBot | BotAnswer
