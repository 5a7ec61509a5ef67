from typing import Literal, TypeAlias, TypedDict

from gomoku_core.controller.protocol.commands import Decide, Play
from gomoku_core.controller.protocol.snapshots import Snapshot, Wish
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
    "by_link",
    "study",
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
    mode: Literal["play"]
    actions: list[PlayAction]
    request: Request | None
    friend: Friend | None


PlayCommand: TypeAlias = Play | Decide
