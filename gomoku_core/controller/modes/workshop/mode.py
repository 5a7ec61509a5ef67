from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

from gomoku_core.ai.engine import Limit
from gomoku_core.bots.running import SECONDS, Answer, BotError
from gomoku_core.bots.sandbox import MODULES
from gomoku_core.collector import collector_paused
from gomoku_core.controller import heat, views
from gomoku_core.controller.jobs import MIN_REPLY_MS, GameLine, Job, Tools, Wait
from gomoku_core.controller.match.match import Match
from gomoku_core.controller.match.parts import IMPORTED
from gomoku_core.controller.mode import MOVED, UNCHANGED, Context, Mode, Result, offered, refuse
from gomoku_core.controller.modes import link_to
from gomoku_core.controller.modes.workshop import answers
from gomoku_core.controller.modes.workshop.ladder import Ladder
from gomoku_core.controller.modes.workshop.protocol import (
    BotAnswer,
    BotQuestion,
    RunBot,
    WorkshopAction,
    WorkshopCommand,
    WorkshopSnapshot,
)
from gomoku_core.controller.protocol.replies import describe_refusal
from gomoku_core.controller.protocol.snapshots import Awaiting
from gomoku_core.errors import GomokuError
from gomoku_core.formats.link import write_link
from gomoku_core.game import Game, Level, Player, Record, Seat
from gomoku_core.rules import Color, Outcome, Point, Termination

_LEVEL_SECONDS = 1
_QUESTION_IDS = count(1)


@dataclass(frozen=True)
class LevelJob(Job):
    kind = "move"

    line: GameLine
    level: Level
    seed: int
    not_before: int

    def run(self, tools: Tools) -> Iterator[object]:
        with collector_paused():
            limit = Limit(_LEVEL_SECONDS)
            move = yield from tools.engine.play(self.line.board(), limit, self.level, self.seed)
        yield from (Wait(self.not_before), Answer(move, {}))


@dataclass(frozen=True)
class DelayJob(Job):
    kind = "move"

    answer: Answer
    not_before: int

    def run(self, tools: Tools) -> Iterator[object]:
        yield from (Wait(self.not_before), self.answer)


class WorkshopMode(Mode[WorkshopAction]):
    place = "workshop"

    def __init__(self, context: Context, _: object = None) -> None:
        super().__init__(context)
        self._match = Match(Game())
        self._run: RunBot | None = None
        self._is_running = False
        self._color = Color.BLACK
        self._ladder: Ladder | None = None
        self._question: BotQuestion | None = None
        self._not_before = 0
        self._scores: dict[Point, float] = {}
        self._fault: BotError | None = None

    @property
    def game(self) -> Game:
        return self._match.game

    def link(self) -> str:
        return link_to(self.place)

    def on_position_changed(self) -> None:
        game, context = self.game, self.context
        self.job = self._question = None
        self._not_before = 0 if self._ladder else context.now + MIN_REPLY_MS
        if self._awaiting() != "ai":
            return
        if game.turn is self._color:
            self._question = BotQuestion(
                id=next(_QUESTION_IDS),
                link=write_link(game),
                is_new_game=game.ply < 2,
                seconds=SECONDS,
            )
        else:
            level, seed = self._level(), context.seed + context.now
            self.job = LevelJob(GameLine.of(game), level, seed, self._not_before)

    def snapshot(self) -> WorkshopSnapshot:
        return {
            **views.snapshot(self.context, self._match, self._awaiting()),
            "mode": "workshop",
            "is_silent": self._ladder is not None,
            "actions": self.actions(),
            "labels": heat.labels(self._scores, None),
            "workshop": {
                "trial": self._run["trial"] if self._run else None,
                "is_running": self._is_running,
                "color": self._color,
                "question": self._question,
                "fault": describe_refusal(self._fault) if self._fault else None,
                "modules": list(MODULES),
                "heat": heat.heat(self._scores),
                "ladder": self._ladder.describe() if self._ladder else None,
            },
        }

    def actions(self) -> list[WorkshopAction]:
        allowed: dict[WorkshopAction, bool] = {
            "stop": self._is_running,
            "reset": self._run is not None,
            "review": not self._is_running and bool(self.game.board.moves),
        }
        return offered(allowed)

    def handle(self, command: WorkshopCommand) -> Result:
        match command["type"]:
            case "run_bot":
                self._run, self._is_running, self._fault = command, True, None
                self._ladder = Ladder() if command["trial"] == "ladder" else None
                self._start_game(command)
                return MOVED
            case "bot_answer":
                return self._take_answer(command)
            case "play" if self._awaiting() == "person":
                return self.on_report(Answer(Point.parse(command["point"]), {}))
            case "play":
                raise GomokuError(
                    "move.not_your_turn" if self._is_running else "workshop.not_running"
                )
        return refuse(command)

    def act(self, action: WorkshopAction) -> Result:
        if action == "review":
            return Result(match=Match(self.game, origin=IMPORTED), mode="study", argument="review")
        if action == "reset":
            return Result(mode=self.place)
        self._is_running = False
        return MOVED

    def on_report(self, report: Answer) -> Result:
        is_bots = self.game.turn is self._color
        self.game.play(report.move)
        self._scores = report.scores if is_bots else self._scores
        return self._go_on()

    def _awaiting(self) -> Awaiting:
        if not (self._run and self._is_running):
            return "nobody"
        is_persons = self._run["trial"] == "play" and self.game.turn is not self._color
        return "person" if is_persons else "ai"

    def _level(self) -> Level:
        assert self._run
        return self._ladder.level if self._ladder else self._run["level"]

    def _start_game(self, run: RunBot) -> None:
        self._color = self._ladder.color if self._ladder else Color(run["color"])
        bot = Seat(name=run["name"])
        other = Seat() if run["trial"] == "play" else Seat(Player.AI, level=self._level())
        seats = (bot, other) if self._color is Color.BLACK else (other, bot)
        self._match, self._scores = Match(Game(Record(run["rule"], seats=seats))), {}

    def _take_answer(self, command: BotAnswer) -> Result:
        if not self._question or command["question"] != self._question["id"]:
            return UNCHANGED
        self._question = None
        try:
            self.job = DelayJob(answers.read(command["text"], self.game.board), self._not_before)
        except BotError as error:
            self._fault = error
            self.game.declare(Outcome(self._color.opponent, Termination.UNSTATED))
            return self._go_on()
        return UNCHANGED

    def _go_on(self) -> Result:
        self._match.mark_head()
        if outcome := self.game.outcome():
            if self._ladder:
                self._ladder.count(outcome.winner)
            self._is_running = bool(self._ladder and not self._ladder.is_over)
            if self._run and self._is_running:
                self._start_game(self._run)
        return MOVED


create = WorkshopMode
