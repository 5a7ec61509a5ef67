"""The lessons. Each is an SGF file, in which each game is one step.

The words are in the catalogue's `course.json`, under the keys that `Lesson` and `Step` give.
`docs/contributing.md` describes both files.
"""

from __future__ import annotations

import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from gomoku_core.deferred import data_path
from gomoku_core.errors import FormatError
from gomoku_core.formats.draft import Entry
from gomoku_core.formats.sgf import scan, values
from gomoku_core.game import Node, Record
from gomoku_core.rules import DEFAULT_SIZE, Board, Point
from gomoku_core.steps import finish


def directives(node: Node, name: str) -> list[list[str]]:
    """The words of each line in the node's comment that starts with `name` and a colon."""
    lines = re.findall(rf"^[ \t]*{name}[:：](.*)$", node.comment, re.MULTILINE | re.IGNORECASE)
    return [line.split() for line in lines]


class Step(NamedTuple):
    """An exercise if it has a task, and otherwise a demonstration that plays its main line."""

    record: Record

    key: str
    """The catalogue key of what the learner reads."""

    @property
    def board(self) -> Board:
        return Board(self.record.rule, self.record.size, self.record.setup)

    @property
    def demonstration(self) -> tuple[Point, ...]:
        """The moves that are played for the learner. An exercise has none."""
        line = () if self.task else self.record.main_line()
        return tuple(move for move in line if isinstance(move, Point))

    @property
    def task(self) -> list[str]:
        return next(iter(directives(self.record.root, "task")), [])

    @property
    def answers(self) -> list[Node]:
        return [node for node in self.record.root.children if node not in self.errors]

    @property
    def errors(self) -> list[Node]:
        """The first moves that are marked as bad."""
        return [node for node in self.record.root.children if "BM" in dict(node.properties)]

    def labels(self) -> dict[Point, str]:
        """The letters on the board (SGF's `LB`), which the reader may have moved to a child."""
        root, size = self.record.root, self.record.size
        written = (label.partition(":") for label in dict(root.properties).get("LB", ()))
        labels = {values.read_points(at, size)[0]: text for at, _, text in written}
        return labels | {
            n.move: n.label for n in root.children if isinstance(n.move, Point) and n.label
        }

    def circled(self) -> list[Point]:
        """The circled points (SGF's `CR`)."""
        written = dict(self.record.root.properties).get("CR", ())
        return [point for text in written for point in values.read_points(text, self.record.size)]

    def reply_key(self, first_try: Point | None, is_solved: bool) -> str | None:
        """The catalogue key of the teacher's reply to a first move, if there is one.

        Each bad move has a reply. An answer with no comment shares that of the first answer.
        """
        if is_solved:
            own = [node for node in self.answers if node.move == first_try and node.comment]
            nodes = own or self.answers
        else:
            nodes = [node for node in self.errors if node.move == first_try]
        return f"{self.key}.{nodes[0].move}" if nodes else None


@dataclass(frozen=True)
class Lesson:
    path: Path
    """Such as `1-first-steps/02-block_four.sgf`. The lesson on a theme has the theme's name."""

    @property
    def number(self) -> int:
        return int(self.path.stem.partition("-")[0])

    @property
    def name(self) -> str:
        return self.path.stem.partition("-")[2]

    @property
    def chapter(self) -> int:
        return int(self.path.parent.name.partition("-")[0])

    @property
    def key(self) -> str:
        """The catalogue key of the title."""
        return f"course.{self.name}"

    @property
    def length(self) -> int:
        return len(self._entries)

    def step(self, number: int) -> Step:
        """The step with that number, counted from 1."""
        if not 1 <= number <= self.length:
            raise FormatError("read.lesson", text=self.step_name(number))
        record = finish(self._entries[number - 1].load()).open().record
        return Step(record, f"{self.key}.{number}")

    def step_name(self, number: int) -> str:
        return f"{self.number}.{number}"

    def steps_done(self, done: Collection[str]) -> list[int]:
        return [number for number in range(1, self.length + 1) if self.step_name(number) in done]

    def is_done(self, done: Collection[str]) -> bool:
        return len(self.steps_done(done)) == self.length

    @cached_property
    def _entries(self) -> list[Entry]:
        return finish(scan(self.path.read_text("utf-8-sig"), DEFAULT_SIZE))


@cache
def course() -> list[Lesson]:
    """The lessons in order. Links and progress rely on their numbers, which must never change."""
    return list(map(Lesson, sorted(data_path(__file__, "lessons").glob("*/*.sgf"))))


def steps_left(chapter: int, done: Collection[str]) -> list[str]:
    """The names of the chapter's steps that are not done."""
    lessons = (each for each in course() if each.chapter == chapter)
    names = (each.step_name(number) for each in lessons for number in range(1, each.length + 1))
    return [name for name in names if name not in done]


def lesson_numbered(text: str) -> Lesson:
    if lesson := next((each for each in course() if str(each.number) == text), None):
        return lesson
    raise FormatError("read.lesson", text=text)


def lesson_on(name: str) -> Lesson:
    return next(lesson for lesson in course() if lesson.name == name)
