"""The commands of Share."""

from typing import Literal, TypeAlias, TypedDict


class AskStudyLink(TypedDict):
    type: Literal["study_link"]


class Pose(TypedDict):
    """`puzzle` is the link of the one on the board. Without it, the position is made into one."""

    type: Literal["pose"]
    puzzle: str | None


class DrawPictures(TypedDict):
    type: Literal["pictures"]
    caption: str
    of_each_move: bool


class MakePage(TypedDict):
    """Of `puzzles`, or the games of `sgf`, or else the one on the board. It comes with embed.js."""

    type: Literal["page"]
    puzzles: list[str]
    sgf: str
    title: str
    language: str
    site: str


ShareCommand: TypeAlias = AskStudyLink | Pose | DrawPictures | MakePage
