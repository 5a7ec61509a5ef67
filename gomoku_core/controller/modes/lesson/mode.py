from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from gomoku_core.coach.tries import Ruling
from gomoku_core.controller import views
from gomoku_core.controller.hinting import HintReport
from gomoku_core.controller.jobs import GameLine, Job, Tools
from gomoku_core.controller.mode import MOVED, Context, Result, offered, refuse
from gomoku_core.controller.modes.lesson.protocol import LessonAction, LessonCommand, LessonSnapshot
from gomoku_core.controller.protocol.snapshots import Awaiting, Label
from gomoku_core.controller.solving.jobs import LinesFound, PlaybackJob, Played
from gomoku_core.controller.solving.mode import SolvingMode
from gomoku_core.formats.link import link_keys
from gomoku_core.formats.rows import whole_number
from gomoku_core.learn.course import course, lesson_numbered, steps_left
from gomoku_core.learn.events import Event
from gomoku_core.learn.exercises import judge_choice, referee_of
from gomoku_core.learn.progress import progress_of
from gomoku_core.rules import Color, Point


@dataclass(frozen=True)
class ChoiceJob(Job):
    kind = "judge"

    line: GameLine
    color: Color

    def run(self, tools: Tools) -> Iterator[object]:
        yield (yield from judge_choice(tools.engine, self.line.board(), self.color))


class LessonMode(SolvingMode[LessonAction]):
    def __init__(self, context: Context, link: str) -> None:
        """A link with no `step` opens the first step that is not done."""
        keys = link_keys(link)
        self._lesson = lesson = lesson_numbered(keys["lesson"])
        done = lesson.steps_done(progress_of(context.log).steps)
        first = next((n for n in range(1, lesson.length + 1) if n not in done), 1)
        self._number = whole_number(keys["step"], "step") if "step" in keys else first
        self._step = step = lesson.step(self._number)
        super().__init__(context, step.board, partial(referee_of, step))
        self._task = next(iter(step.task), None)
        self._first_try: Point | None = None
        self._finishes_chapter = steps_left(lesson.chapter, progress_of(context.log).steps) == [
            lesson.step_name(self._number)
        ]
        if step.demonstration:
            self.job = PlaybackJob(step.demonstration, context.now + 1000)

    @property
    def awaiting(self) -> Awaiting:
        return super().awaiting if self._task else "nobody"

    def link(self) -> str:
        return _link(self._lesson.number, self._number)

    def snapshot(self) -> LessonSnapshot:
        lesson, step, shown = self._lesson, self._step, self.board_snapshot()
        done = lesson.steps_done(progress_of(self.context.log).steps)
        labels = [
            Label(point=str(at), text=text, tone="plain") for at, text in step.labels().items()
        ]
        # In a lesson, White sees the forbidden points too.
        marks = [] if self.game.outcome() else views.foul_points(self.game.board)
        if self._task and self.status != "solved":  # Other marks would give the answer away.
            marks = [mark for mark in marks if mark["foul"] and self._task != "forbidden"]
        if self._finishes_chapter and (shown["cue"] or not self._task):
            shown["cue"] = "chapter"
        return {
            **shown,
            "mode": "lesson",
            "foul_points": marks,
            "actions": self.actions(),
            "labels": (labels if not (self._task and self.game.ply) else []) + shown["labels"],
            "lesson": {
                "number": lesson.number,
                "chapter": lesson.chapter,
                "title": lesson.key,
                "step": self._number,
                "done": [number in done for number in range(1, lesson.length + 1)],
                "text": step.key,
                "task": self._task,
                "color": step.board.turn,
                "status": self.status,
                "reply": self._reply(),
                "is_last": lesson is course()[-1] and self._number == lesson.length,
                "circled": list(map(str, step.circled())),
            },
        }

    def actions(self) -> list[LessonAction]:
        allowed: dict[LessonAction, bool] = {
            "undo": self.can_undo,
            "hint": self.can_hint and self._task != "choose",
            "replay": not self._task and bool(self._step.record.root.children),
            "previous": self.can_undo or self._number > 1,
            "next": True,
        }
        return offered(allowed)

    def handle(self, command: LessonCommand) -> Result:
        if command["type"] == "decide" and self._task == "choose":
            job = ChoiceJob(GameLine.of(self.game), Color(str(command["decision"])))
            self.begin_try()
            self.job = job
            return MOVED
        if command["type"] != "play" or self._task == "choose":
            refuse(command)
        point = Point.parse(command["point"])
        result = self.try_point(point, may_be_forbidden=self._task == "forbidden")
        if len(self._tries) == 1:
            self._first_try = point
        return result

    def act(self, action: LessonAction) -> Result:
        lesson = self._lesson
        match action:
            case "undo" | "previous" if self.can_undo:
                return self.undo()
            case "hint":
                return self.hint()
            case "replay":
                return Result(mode="lesson", argument=self.link())
            case "previous":
                return Result(mode="lesson", argument=_link(lesson.number, self._number - 1))
        seen = [] if self._task else [self._done()]
        if self._number < lesson.length:
            link = _link(lesson.number, self._number + 1)
        elif later := course()[course().index(lesson) + 1 :]:
            link = _link(later[0].number, 1)
        else:
            return Result(events=seen)
        return Result(mode="lesson", argument=link, events=seen)

    def on_report(self, report: LinesFound | HintReport | Ruling | Played) -> Result:
        if isinstance(report, HintReport) and report.hint and self._lesson.chapter == 1:
            # A move's further merits are in terms that a beginner has not yet learned.
            report = HintReport(report.hint._replace(reasons=report.hint.reasons[:1]))
        return super().on_report(report)

    def on_ruling(self) -> Result:
        return MOVED._replace(events=[self._done()] if self.status == "solved" else [])

    def _done(self) -> Event:
        return Event(self.context.now, "step", self._lesson.step_name(self._number))

    def _reply(self) -> str | None:
        is_solved = self.status == "solved"
        if is_solved or (self.status in ("wrong", "slow") and len(self._tries) == 1):
            return self._step.reply_key(self._first_try, is_solved)
        return None


def _link(lesson: int, step: int) -> str:
    return f"#lesson={lesson}&step={step}"


create = LessonMode
