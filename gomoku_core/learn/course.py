"""The lessons. Each is an SGF file, as `docs/learning.md` describes, and each game in it a step."""

from __future__ import annotations

import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple, TypeAlias

from gomoku_core.errors import FormatError
from gomoku_core.formats.draft import Entry
from gomoku_core.formats.sgf import scan, values
from gomoku_core.game import Node, Record
from gomoku_core.messages import LANGUAGES
from gomoku_core.rules import DEFAULT_SIZE, Board, Point
from gomoku_core.steps import finish

FOLDER = Path(__file__).with_name("lessons")
"""A folder a chapter. Links and progress name a lesson by its number, so that never changes."""

Words: TypeAlias = dict[str, str]
"""By language."""

_LANGUAGE = re.compile(rf"(?:^|\s)({'|'.join(LANGUAGES)})[:：]\s*")
_DIRECTIVE = re.compile(r"^[ \t]*(task|claim)[:：](.*)$", re.MULTILINE | re.IGNORECASE)


class Note(NamedTuple):
    """What a node's comment holds."""

    words: Words
    task: list[str]
    claims: list[list[str]]

    @classmethod
    def of(cls, comment: str) -> Note:
        prose = _LANGUAGE.split(_DIRECTIVE.sub("", comment))
        plain, *parts = (" ".join(part.split()) for part in prose)
        given = dict(zip(parts[::2], parts[1::2], strict=True))
        fallback = plain or next(iter(given.values()), "")
        words = {language: given.get(language, fallback) for language in LANGUAGES}
        lines = [(name.lower(), text.split()) for name, text in _DIRECTIVE.findall(comment)]
        claims = [text for name, text in lines if name == "claim"]
        return cls(words, dict(lines).get("task", []), claims)


class Step(NamedTuple):
    """With a task it is an exercise. Without one, its main line is shown."""

    record: Record

    @property
    def board(self) -> Board:
        return Board(self.record.rule, self.record.size, self.record.setup)

    @property
    def note(self) -> Note:
        return Note.of(self.record.root.comment)

    @property
    def answers(self) -> list[Node]:
        return [node for node in self.record.root.children if node not in self.errors]

    @property
    def errors(self) -> list[Node]:
        """The tries that are marked as bad moves."""
        return [node for node in self.record.root.children if "BM" in dict(node.properties)]

    def labels(self) -> dict[Point, str]:
        """SGF's `LB`. The reader gives a label on a next move's point to that move."""
        root, size = self.record.root, self.record.size
        written = (label.partition(":") for label in dict(root.properties).get("LB", ()))
        labels = {values.read_points(at, size)[0]: text for at, _, text in written}
        return labels | {
            n.move: n.label for n in root.children if isinstance(n.move, Point) and n.label
        }

    def circled(self) -> list[Point]:
        """SGF's `CR`."""
        written = dict(self.record.root.properties).get("CR", ())
        return [point for text in written for point in values.read_points(text, self.record.size)]

    def words_after(self, first_try: Point | None, is_solved: bool) -> Words | None:
        """The teacher's, for that try. An answer that has none of its own gets the first one's."""
        nodes = self.answers if is_solved else self.errors
        own = [node for node in nodes if node.move == first_try]
        said = (Note.of(node.comment).words for node in own + (nodes[:1] if is_solved else []))
        return next((words for words in said if any(words.values())), None)


@dataclass(frozen=True)
class Lesson:
    path: Path
    """Such as `1-first-steps/02-block_four.sgf`. A theme's lesson bears the theme's name."""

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
    def title(self) -> Words:
        return Note.of(self._entries[0].title).words

    @property
    def length(self) -> int:
        return len(self._entries)

    def step(self, number: int) -> Step:
        """From 1."""
        if not 1 <= number <= self.length:
            raise FormatError("read.lesson", text=self.step_name(number))
        return Step(finish(self._entries[number - 1].load()).open().record)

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
    return list(map(Lesson, sorted(FOLDER.glob("*/*.sgf"))))


def lesson_numbered(text: str) -> Lesson:
    if lesson := next((each for each in course() if str(each.number) == text), None):
        return lesson
    raise FormatError("read.lesson", text=text)


def lesson_on(name: str) -> Lesson:
    return next(lesson for lesson in course() if lesson.name == name)
