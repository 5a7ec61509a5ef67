"""What the page asks for."""

from typing import Literal, TypeAlias, TypedDict

from gomoku_core.controller.protocol.replies import Stored
from gomoku_core.controller.protocol.snapshots import Action, Terms
from gomoku_core.formats.draft import Layout
from gomoku_core.rules import Color, Decision, Rule


class Preferences(TypedDict):
    """`seconds` is the top level's thinking time, and `level` the one last played against."""

    seconds: int
    level: int
    shows_threats: bool


class Prefer(TypedDict):
    type: Literal["prefer"]
    preferences: Preferences


class OpenStored(TypedDict):
    """`left_at` is when the page last showed the game."""

    type: Literal["open"]
    stored: Stored
    aside: str | None
    left_at: int


class OpenLink(TypedDict):
    """`stored` is the saved game that has the link's id."""

    type: Literal["link"]
    fragment: str
    stored: Stored | None


class NewGame(TypedDict):
    """Without `terms`, those of the game on the board are used again."""

    type: Literal["new"]
    terms: Terms | None


class Step(TypedDict):
    type: Literal["step"]
    job: int


class Plain(TypedDict):
    """`read` comes with a file's bytes. `cancel` ends work on a file or a proof."""

    type: Literal["tick", "read", "salvage", "cancel", "disconnected"]


class Reread(TypedDict):
    """The last file again, with its lines of moves read the other way."""

    type: Literal["reread"]
    layout: Layout


class Search(TypedDict):
    type: Literal["search"]
    text: str
    most: int


class PickGame(TypedDict):
    type: Literal["pick"]
    index: int


class Export(TypedDict):
    type: Literal["export"]
    format: str


class Connected(TypedDict):
    """`id` is the game's that the invitation was to."""

    type: Literal["connected"]
    id: str


class Receive(TypedDict):
    type: Literal["receive"]
    text: str


class Act(TypedDict):
    type: Action


class Play(TypedDict):
    """A tap on the board. In the editor, `color` is what to put there."""

    type: Literal["play"]
    point: str
    color: Color | None


class Decide(TypedDict):
    type: Literal["decide"]
    decision: Decision


class Go(TypedDict):
    """`seek` goes to a ply of the line, and `enter` into one of the next branches."""

    type: Literal["seek", "enter"]
    index: int


class Comment(TypedDict):
    """On the node at `ply`, which the cursor may have left by now."""

    type: Literal["comment"]
    ply: int
    text: str


class SetRule(TypedDict):
    type: Literal["rule"]
    rule: Rule


class SetTurn(TypedDict):
    type: Literal["turn"]
    color: Color


SceneCommand: TypeAlias = Play | Decide | Go | Comment | SetRule | SetTurn
Command: TypeAlias = (
    Prefer
    | OpenStored
    | OpenLink
    | NewGame
    | Step
    | Plain
    | Reread
    | Search
    | PickGame
    | Export
    | Connected
    | Receive
    | Act
    | SceneCommand
)
