from typing import Literal, TypeAlias, TypedDict

from gomoku_core.controller.protocol.commands import Decide, Play
from gomoku_core.controller.protocol.learning import Recap
from gomoku_core.controller.protocol.snapshots import (
    Heat,
    Label,
    Phrase,
    Reaction,
    RelayState,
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
    "confirm_resign",
    "keep_playing",
    "this_seat",
    "other_seat",
    "claim",
    "review",
    "retry",
    "edit",
    "pause_thinking",
    "resume_thinking",
    "step_thinking",
]

MainAction: TypeAlias = Literal["review", "resume", "pause", "resign", "hint"]

FriendStatus: TypeAlias = Literal["waiting", "connected", "away", "offline"]
"""Nobody has joined yet; the friend is here; they have left; we cannot reach them."""


class Request(TypedDict):
    kind: RequestKind
    by: Color


class Headline(TypedDict):
    """A catalogue key, and the player that it is about: by name, or else by colour."""

    code: str
    color: Color
    names_player: bool


class Friend(TypedDict):
    """The player on another device.

    `status` is null by link, and while the relays are being reached. `trouble` says why they cannot
    be. `link` is set while there is a move to send by hand. `claim_at` is when a win on time can
    be claimed. `reaction` is the last of the friend's `reactions`, and `own_reactions` are those
    that can be sent now.
    """

    status: FriendStatus | None
    trouble: RelayState | None
    refusal: str | None
    link: str | None
    tag: str | None
    invitation: str | None
    has_joined: bool
    is_watching: bool
    claim_at: int | None
    reaction: Reaction | None
    reactions: int
    own_reactions: list[Reaction]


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
    recap: Recap | None


class React(TypedDict):
    type: Literal["react"]
    reaction: Reaction


PlayCommand: TypeAlias = Play | Decide | React
