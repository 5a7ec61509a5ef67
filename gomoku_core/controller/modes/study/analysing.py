"""What the engine has been asked about the position at the cursor, and what it has found."""

from collections.abc import Iterable

from gomoku_core.coach.chance import chance
from gomoku_core.coach.judge import Assessment
from gomoku_core.coach.phrases import Line, moves_to_win
from gomoku_core.controller import views
from gomoku_core.controller.jobs import GameLine, Job
from gomoku_core.controller.modes.study.analysis_jobs import AnalysisJob, BalanceJob, DefencesJob
from gomoku_core.controller.modes.study.protocol import Analysis, Candidate, DefenceMap, Question
from gomoku_core.controller.protocol.commands import Preferences
from gomoku_core.controller.protocol.snapshots import Label
from gomoku_core.game import Game
from gomoku_core.rules import Color
from gomoku_core.study.analysis import LINES, Defences


class Analysing:
    def __init__(self) -> None:
        self.is_on = False
        """Whether analysis follows the cursor. Defences and balance stop when it moves."""

        self.analysis: Analysis | None = None
        self.defences: DefenceMap | None = None
        self.proof: list[Line] = []

    def follow(self, game: Game, preferences: Preferences) -> Job | None:
        self.analysis = self.defences = None
        if not self.is_on:
            return None
        self.analysis = Analysis(question="analyse", depth=0, candidates=[])
        count = min(max(preferences["lines"], LINES[0]), LINES[-1])
        is_over = game.board.outcome()
        return None if is_over else AnalysisJob(GameLine.of(game), count, preferences["has_pool"])

    def ask(self, question: Question, game: Game) -> Job:
        self.is_on, self.analysis, self.defences = False, None, None
        if question == "defences":
            return DefencesJob(GameLine.of(game))
        self.analysis = Analysis(question=question, depth=0, candidates=[])
        return BalanceJob(GameLine.of(game), stones=1 if question == "balance" else 2)

    def take(self, report: Assessment | Defences, turn: Color) -> None:
        if isinstance(report, Defences):
            self.defences = DefenceMap(
                threat=views.ghosts(report.threat, turn.opponent),
                lost=list(map(str, report.lost)),
                open=list(map(str, report.open)),
            )
        elif self.analysis:
            candidates = [_candidate(*each, turn) for each in report.variations]
            self.analysis = {**self.analysis, "depth": report.depth, "candidates": candidates}

    def labels(self) -> list[Label]:
        """The labels for the board. Where two share a point, the later one is drawn."""
        if defences := self.defences:
            lost = [Label(point=point, text="×", tone="lost") for point in defences["lost"]]
            return lost + [Label(point=point, text="?", tone="open") for point in defences["open"]]
        candidates = self.analysis["candidates"] if self.analysis else []
        return chance_labels((each["line"][0]["point"], each["chance"]) for each in candidates)


def chance_labels(chances: Iterable[tuple[str, float]]) -> list[Label]:
    """Label each point with its winning chance. The best is given first, and is drawn last."""
    return [
        Label(point=point, text=str(round(100 * share)), tone="chance" if rank else "best_chance")
        for rank, (point, share) in enumerate(chances)
    ][::-1]


def _candidate(score: int, line: Line, is_proved: bool, turn: Color) -> Candidate:
    moves = moves_to_win(line) if score > 0 else -moves_to_win(line[1:])
    return Candidate(
        chance=chance(score, is_proved),
        moves_to_win=moves if is_proved else None,
        line=views.ghosts(line, turn),
    )
