from typing import Literal, TypeAlias, TypedDict

from gomoku_core.controller.protocol.commands import Decide, Play
from gomoku_core.controller.protocol.snapshots import Snapshot, TaskStatus
from gomoku_core.rules import Color

LessonAction: TypeAlias = Literal["undo", "hint", "replay", "previous", "next"]


class LessonStep(TypedDict):
    """Texts are by language. With no `task` the step only shows. `reply` is to the last try."""

    number: int
    title: dict[str, str]
    step: int
    done: list[bool]
    text: dict[str, str]
    task: str | None
    color: Color
    status: TaskStatus
    reply: dict[str, str] | None
    is_last: bool
    circled: list[str]


class LessonSnapshot(Snapshot):
    mode: Literal["lesson"]
    actions: list[LessonAction]
    lesson: LessonStep


LessonCommand: TypeAlias = Play | Decide
