from typing import Literal, TypeAlias, TypedDict

from gomoku_core.controller.protocol.commands import Decide, Play
from gomoku_core.controller.protocol.snapshots import (
    Heat,
    Label,
    Phrase,
    RequestKind,
    Score,
    Snapshot,
    Stone,
)
from gomoku_core.game.thought import Measure
from gomoku_core.rules import Color

PlayAction: TypeAlias = Literal[
    "undo",
    "redo",
    "pass",
    "resign",
    "pause",
    "resume",
    "hint",
    "draw",
    "accept",
    "decline",
    "rematch",
    "next_level",
    "by_link",
    "take_theirs",
    "keep_ours",
    "review",
    "edit",
    "pause_thinking",
    "resume_thinking",
    "step_thinking",
]

MainAction: TypeAlias = Literal["review", "resume", "pause", "resign", "hint"]


class Request(TypedDict):
    kind: RequestKind
    by: Color


class Headline(TypedDict):
    """A catalogue key, and the player that it is about: by name, or else by colour."""

    code: str
    color: Color
    names_player: bool


class Friend(TypedDict):
    """The player on another device. `link` is set while there is a move to send to them."""

    is_connected: bool
    link: str | None


class Thinking(TypedDict):
    """One stage of the AI's search. `score` belongs to the first move of `line`."""

    measure: Measure
    depth: int
    line: list[str]
    score: str
    heat: list[Heat]
    labels: list[Label]
    ghosts: list[Stone]


class PlaySnapshot(Snapshot):
    """`news` says what the opponent chose in the opening. In `played`, a pass is null."""

    mode: Literal["play"]
    actions: list[PlayAction]
    request: Request | None
    friend: Friend | None
    headline: Headline
    main_action: MainAction
    prompted: list[PlayAction]
    suggested: PlayAction | None
    score: Score | None
    news: list[Phrase]
    played: list[str | None]
    thinking: Thinking | None


PlayCommand: TypeAlias = Play | Decide
