from typing import Literal, TypeAlias, TypedDict

from gomoku_core.controller.protocol.commands import Play
from gomoku_core.controller.protocol.replies import Refusal
from gomoku_core.controller.protocol.snapshots import Heat, Snapshot
from gomoku_core.game import Classic
from gomoku_core.rules import Color, Rule

WorkshopAction: TypeAlias = Literal["stop", "reset", "review"]
Trial: TypeAlias = Literal["play", "watch", "ladder"]


class RunBot(TypedDict):
    """`color` is the bot's, and `level` its opponent when it is watched."""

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
    """The page gives it to the sandbox, and stops the bot after `seconds`."""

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
    """`highest` is the last level that the bot has held, or 0."""

    rungs: list[Rung]
    progress: float
    highest: int


class Workshop(TypedDict):
    """`fault` is the latest for which the bot lost a game. `modules` are those it may import."""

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
