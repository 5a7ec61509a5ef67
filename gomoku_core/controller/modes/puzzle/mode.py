from gomoku_core.ai.engine import Engine
from gomoku_core.coach.puzzles import Puzzle, listed
from gomoku_core.coach.tries import KnownLines, Referee, referee_for
from gomoku_core.controller.mode import MOVED, Context, Result, offered, play_meant_by, refuse
from gomoku_core.controller.modes.puzzle.protocol import PuzzleAction, PuzzleCommand, PuzzleSnapshot
from gomoku_core.controller.overview import describe_rating, describe_theme
from gomoku_core.controller.protocol.snapshots import Label
from gomoku_core.controller.solving.mode import SolvingMode
from gomoku_core.formats.link import link_keys
from gomoku_core.learn import training
from gomoku_core.learn.events import Attempt, Event
from gomoku_core.learn.progress import progress_of
from gomoku_core.rules import Point


class PuzzleMode(SolvingMode[PuzzleAction]):
    def __init__(self, context: Context, link: str) -> None:
        self._puzzle = puzzle = Puzzle.from_link(link)

        def referee(engine: Engine, known: KnownLines) -> Referee:
            return referee_for(engine, puzzle, known)

        super().__init__(context, puzzle.board, referee)
        source = link_keys(link).get("set")
        self._name, self._set = puzzle.link(), source if source in training.SETS else training.RATED
        self._noted: set[Attempt] = set()
        self._rating_change: int | None = None
        self._streak_lost = 0

    def link(self) -> str:
        return (
            self._name if self._set == training.RATED else training.with_set(self._name, self._set)
        )

    def snapshot(self) -> PuzzleSnapshot:
        puzzle, shown = self._puzzle, self.board_snapshot()
        progress, entry = progress_of(self.context.log), listed().get(self._name)
        # The rating and the themes would give too much away before the end.
        told = entry if self.status == "solved" else None
        if puzzle.played and not self.game.ply:
            shown["labels"].insert(0, Label(point=str(puzzle.played), text="?", tone="plain"))
        rating = describe_rating(progress) if entry else None
        return {
            **shown,
            "mode": "puzzle",
            "actions": self.actions(),
            "puzzle": {
                "link": self._name,
                "kind": puzzle.kind,
                "color": puzzle.board.turn,
                "moves": puzzle.moves,
                "number": puzzle.number,
                "status": self.status,
                "set": self._set,
                "next_set": self._next_set(),
                "played": puzzle.played and str(puzzle.played),
                "is_hinted": progress.has_slipped(self._name, "hint", self.context.now),
                "difficulty": told and told.rating,
                "theme": told and describe_theme(told.themes[0]),
                "rating": rating,
                "rating_change": self._rating_change,
                "streak": self._streak_lost or len(progress.streak),
                "is_streak_over": self._is_streak_over,
            },
        }

    def actions(self) -> list[PuzzleAction]:
        can_hint = self.can_hint and (self._set != "streak" or self._is_streak_over)
        allowed: dict[PuzzleAction, bool] = {"undo": self.can_undo, "hint": can_hint}
        return offered(allowed)

    def handle(self, command: PuzzleCommand) -> Result:
        play = play_meant_by(command, self.game)
        return self.try_point(play) if isinstance(play, Point) else refuse(command)

    def act(self, action: PuzzleAction) -> Result:
        return self.undo() if action == "undo" else self._note("hint", self.hint())

    def on_ruling(self) -> Result:
        status = self.status
        return self._note(status, MOVED) if status == "solved" or status == "wrong" else MOVED

    @property
    def _is_streak_over(self) -> bool:
        has_missed = progress_of(self.context.log).has_slipped(
            self._name, "wrong", self.context.now
        )
        return self._set == "streak" and has_missed

    def _next_set(self) -> str | None:
        if self._set == "streak" and not (self._is_streak_over or self.status == "solved"):
            return None
        return training.RATED if self._set == "daily" else self._set

    def _note(self, what: Attempt, result: Result) -> Result:
        """Once of each kind. What is tried after the solution is only looking round."""
        if self._noted & {what, "solved"}:
            return result
        self._noted.add(what)
        progress = progress_of(self.context.log)
        if (rating := progress.rating_after(self._name, what == "solved")) is not None:
            self._rating_change = round(rating.value) - round(progress.rating.value)
        if what == "wrong":
            self._streak_lost = len(progress.streak)
        return result._replace(events=[Event(self.context.now, what, self._name, self._set)])


create = PuzzleMode
