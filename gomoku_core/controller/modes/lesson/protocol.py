from typing import Literal, TypeAlias, TypedDict

from gomoku_core.controller.protocol.commands import Decide, Play
from gomoku_core.controller.protocol.snapshots import Snapshot, TaskStatus
from gomoku_core.rules import Color

LessonAction: TypeAlias = Literal["undo", "hint", "replay", "previous", "next"]


class LessonStep(TypedDict):
    """`title`, `text` and `reply` are catalogue keys. A step with no `task` is a demonstration."""

    number: int
    chapter: int
    title: str
    step: int
    done: list[bool]
    text: str
    task: str | None
    color: Color
    status: TaskStatus
    is_last: bool
    reply: str | None
    circled: list[str]


class LessonSnapshot(Snapshot):
    mode: Literal["lesson"]
    actions: list[LessonAction]
    lesson: LessonStep


LessonCommand: TypeAlias = Play | Decide
