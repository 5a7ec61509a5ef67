from typing import Literal, TypeAlias, TypedDict

from gomoku_core.controller.protocol.commands import Decide, Play
from gomoku_core.controller.protocol.snapshots import Phrase, Score, Snapshot, Wish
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
]


class Request(TypedDict):
    wish: Wish
    by: Color


class Friend(TypedDict):
    """`link` is what to send, when it is time to."""

    is_connected: bool
    link: str | None


class PlaySnapshot(Snapshot):
    """`suggested` is the likeliest next step. `news` tells of swaps. A pass is null."""

    mode: Literal["play"]
    actions: list[PlayAction]
    request: Request | None
    friend: Friend | None
    suggested: PlayAction | None
    score: Score | None
    news: list[Phrase]
    played: list[str | None]


PlayCommand: TypeAlias = Play | Decide
