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
from gomoku_core.learn.progress import STREAK, progress_of
from gomoku_core.rules import Point


class PuzzleMode(SolvingMode[PuzzleAction]):
    def __init__(self, context: Context, link: str) -> None:
        self._puzzle = puzzle = Puzzle.from_link(link)

        def referee(engine: Engine, known: KnownLines) -> Referee:
            return referee_for(engine, puzzle, known)

        super().__init__(context, puzzle.board, referee)
        source = link_keys(link).get("set")
        self._name, self._set = puzzle.link(), source if source in training.SETS else training.RATED
        self._logged: dict[Attempt, int] = {}
        """When each kind of event was logged, since the puzzle was opened."""

    def link(self) -> str:
        return (
            self._name if self._set == training.RATED else training.with_set(self._name, self._set)
        )

    def snapshot(self) -> PuzzleSnapshot:
        puzzle, shown = self._puzzle, self.board_snapshot()
        progress, entry = progress_of(self.context.log), listed().get(self._name)
        # The rating and the themes would give too much away before the end.
        revealed = entry if self.status == "solved" else None
        if puzzle.played and not self.game.ply:
            shown["labels"].insert(0, Label(point=str(puzzle.played), text="?", tone="plain"))
        streak, is_streak = progress.streak, self._set == STREAK
        # The puzzle's first try may have been made earlier, or in another tab.
        was_rated_here = not is_streak and progress.tried.get(self._name) in self._logged.values()
        if is_streak and shown["cue"] and streak.is_at_milestone and self._name in streak.current:
            shown["cue"] = "streak"
        return {
            **shown,
            "mode": "puzzle",
            "actions": self.actions(),
            "puzzle": {
                "link": self._name,
                "task": "five" if (puzzle.kind, puzzle.moves) == ("fours", 1) else puzzle.kind,
                "color": puzzle.board.turn,
                "moves": puzzle.moves,
                "number": puzzle.number,
                "status": self.status,
                "set": self._set,
                "next_set": training.RATED if self._set == "daily" else self._set,
                "may_skip": not is_streak or self._is_streak_over or self.status == "solved",
                "played": puzzle.played and str(puzzle.played),
                "is_hinted": progress.just_had(self._name, "hint", self.context.now),
                "difficulty": revealed and revealed.rating,
                "theme": revealed and describe_theme(revealed.themes[0]),
                "rating": describe_rating(progress) if entry and not is_streak else None,
                "rating_change": progress.rating_changes.get(self._name)
                if was_rated_here
                else None,
                "streak": len(streak.solved if streak.ended_by == self._name else streak.current)
                if is_streak
                else None,
                "is_streak_over": self._is_streak_over,
            },
        }

    def actions(self) -> list[PuzzleAction]:
        can_hint = self.can_hint and (self._set != STREAK or self._is_streak_over)
        allowed: dict[PuzzleAction, bool] = {
            "undo": self.can_undo,
            "hint": can_hint,
            "review": self._set == "review" and self.context.match.may_study,
        }
        return offered(allowed)

    def handle(self, command: PuzzleCommand) -> Result:
        play = play_meant_by(command, self.game)
        return self.try_point(play) if isinstance(play, Point) else refuse(command)

    def act(self, action: PuzzleAction) -> Result:
        if action == "review":
            return Result(mode="study", argument="review")
        return self.undo() if action == "undo" else self._log("hint", self.hint())

    def on_ruling(self) -> Result:
        status = self.status
        return self._log(status, MOVED) if status == "solved" or status == "wrong" else MOVED

    @property
    def _is_streak_over(self) -> bool:
        progress = progress_of(self.context.log)
        was_missed = progress.just_had(self._name, "wrong", self.context.now)
        return self._set == STREAK and (was_missed or progress.streak.ended_by == self._name)

    def _log(self, what: Attempt, result: Result) -> Result:
        """Add the event to `result`: each kind only once, and none after the puzzle is solved."""
        if self._logged.keys() & {what, "solved"}:
            return result
        self._logged[what] = self.context.now
        return result._replace(events=[Event(self.context.now, what, self._name, self._set)])


create = PuzzleMode
