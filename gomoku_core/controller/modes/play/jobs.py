"""The AI's work during a game. Each job imports the engine when it runs, not at start-up."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from gomoku_core.collector import collector_paused
from gomoku_core.controller.hinting import HintReport
from gomoku_core.controller.jobs import Depth, GameLine, Job, Tools, Wait
from gomoku_core.game import Play
from gomoku_core.game.seats import TIMED_LEVEL, Opponent
from gomoku_core.learn.events import Log
from gomoku_core.rules import Color
from gomoku_core.steps import Steps, silently, then

PONDER_SECONDS = 60
"""The longest that the AI thinks during a person's turn, which spares the battery."""

_MIN_SECONDS_TO_SHARE = 1
_MIN_STONES_TO_DRAW, _MAX_SCORE_TO_DRAW = 30, 50


class Chosen(NamedTuple):
    """The AI's move. It is reported when it is chosen, and again when it is due to be played."""

    play: Play
    is_due: bool


class DrawAnswer(NamedTuple):
    is_yes: bool


@dataclass(frozen=True)
class MoveJob(Job):
    kind = "move"

    line: GameLine
    opponent: Opponent
    seconds: float
    seed: int
    not_before: int

    shows_thinking: bool = False
    """Whether to report each `Thought`. The search is then not shared with other workers."""

    def run(self, tools: Tools) -> Iterator[object]:
        from gomoku_core.ai import opponents
        from gomoku_core.ai.engine import Limit
        from gomoku_core.controller.modes.play.shared_search import SharedSearch

        game, plays = self.line.game(), list[Play]()
        yield from _warm_up(tools, self.line)
        limit, is_long = Limit(self.seconds), self.seconds >= _MIN_SECONDS_TO_SHARE
        thoughts: list[object] = []
        if (
            self.opponent == TIMED_LEVEL
            and is_long
            and not (game.stage.step or self.shows_thinking)
        ):
            search = SharedSearch(self.line, limit, self.seed)
            yield search.tasks
            acting: Steps[Play] = search.run(tools.engine)
        else:
            watch = thoughts.append if self.shows_thinking else None
            acting = opponents.act(tools.engine, game, self.opponent, limit, self.seed, watch)
        for depth in _with_depth(tools, then(acting, plays.append)):
            yield from (depth, *thoughts)
            thoughts.clear()
        yield from (
            *thoughts,
            Chosen(plays[0], False),
            Wait(self.not_before),
            Chosen(plays[0], True),
        )


@dataclass(frozen=True)
class PonderJob(Job):
    kind, runs = "ponder", "if_allowed"

    line: GameLine

    def run(self, tools: Tools) -> Iterator[object]:
        from gomoku_core.ai.engine import Limit

        yield from _warm_up(tools, self.line)
        thinking = tools.engine.play(self.line.board(), Limit(PONDER_SECONDS), TIMED_LEVEL)
        yield from _with_depth(tools, thinking)


@dataclass(frozen=True)
class HintJob(Job):
    kind = "hint"

    line: GameLine

    log: Log
    """It tells how far ahead the player can see."""

    def run(self, tools: Tools) -> Iterator[object]:
        from gomoku_core.coach.hints import drafts
        from gomoku_core.learn.progress import progress_of

        latest = None
        for hint in drafts(tools.engine, self.line.board(), progress_of(self.log).reach):
            latest = hint or latest
            yield hint and HintReport(hint, is_checked=False)
        yield HintReport(latest)


@dataclass(frozen=True)
class DrawJob(Job):
    """The AI agrees once the game is well under way, unless it stands better."""

    kind = "draw"

    line: GameLine
    color: Color

    def run(self, tools: Tools) -> Iterator[object]:
        from gomoku_core.ai.engine import Limit

        board = self.line.board()
        if len(board.stones) < _MIN_STONES_TO_DRAW:
            yield DrawAnswer(False)
            return
        _, best = yield from silently(tools.engine.analyse(board, Limit(nodes=1000)))
        sign = 1 if board.turn is self.color else -1
        yield DrawAnswer(not best or sign * best[0].score <= _MAX_SCORE_TO_DRAW)


def _warm_up(tools: Tools, line: GameLine) -> Iterator[None]:
    """Import the engine and build its tables, in two slices so that the page stays responsive."""
    engine = tools.engine
    yield None
    engine.prepare(line.board())
    yield None


def _with_depth(tools: Tools, steps: Steps[object]) -> Iterator[Depth | None]:
    with collector_paused():
        for _ in steps:
            yield Depth(progress.depth) if (progress := tools.engine.progress) else None
