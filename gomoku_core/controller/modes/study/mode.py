from dataclasses import replace

from gomoku_core.ai.engine import Solution
from gomoku_core.coach.judge import Assessment
from gomoku_core.coach.opening_names import opening_name
from gomoku_core.coach.phrases import Phrase
from gomoku_core.coach.verdicts import Verdict
from gomoku_core.controller import views
from gomoku_core.controller.jobs import GameLine
from gomoku_core.controller.match.parts import Reviews
from gomoku_core.controller.match.setup import match_from
from gomoku_core.controller.match.turns import may_pass
from gomoku_core.controller.mode import (
    MOVED,
    REDRAWN,
    Context,
    Mode,
    Result,
    offered,
    play_meant_by,
    refuse,
)
from gomoku_core.controller.modes.study import views as study_views
from gomoku_core.controller.modes.study.jobs import AnalysisJob, Reviewed, ReviewJob, WinJob
from gomoku_core.controller.modes.study.protocol import (
    Analysis,
    KeyMoment,
    StudyAction,
    StudyCommand,
    StudySnapshot,
    Tab,
)
from gomoku_core.controller.modes.study.variations import Variations
from gomoku_core.game import Game, Play
from gomoku_core.rules import PASS, Move, Rule


class StudyMode(Mode[StudyAction]):
    place = "study"

    def __init__(self, context: Context, first_action: StudyAction | None = None) -> None:
        super().__init__(context)
        self._analysis: Analysis | None = None
        self._is_analysing = False
        self._notice: Phrase | None = None
        self._variations = Variations(context.match)
        self._tab: Tab = "moves"
        self._moments: tuple[list[Verdict | None], list[KeyMoment]] = [], []
        if first_action == "review":
            self._tab = "review"
        if first_action and first_action in self.actions():
            self.act(first_action)

    def on_position_changed(self) -> None:
        """A review goes on, as it is of a whole line."""
        game = self.game
        self._notice = None
        self._analysis = Analysis(depth=0, candidates=[]) if self._is_analysing else None
        if self._is_analysing and game.board.outcome():
            self.job, self._notice = None, Phrase("analysis.over", game.turn)
        elif not isinstance(self.job, ReviewJob):
            self.job = AnalysisJob(GameLine.of(game)) if self._is_analysing else None

    def snapshot(self) -> StudySnapshot:
        match, game = self.context.match, self.game
        advice = views.advice([self._notice]) if self._notice else None
        study = study_views.study(match, self._verdicts(), self._analysis)
        return {
            **views.snapshot(self.context, match, "nobody" if game.outcome() else "person", advice),
            "mode": "study",
            "actions": self.actions(),
            "title": " · ".join(filter(None, (game.record.title, game.record.date))),
            "opening_name": opening_name(game.board),
            "labels": study_views.labels(study),
            "study": study,
            "moments": self._key_moments() if self._tab == "review" else [],
            "tab": self._tab,
            "tree_nodes": self._variations.count_nodes(),
        }

    def actions(self) -> list[StudyAction]:
        match = self.context.match
        game, verdicts, is_reviewing = self.game, self._verdicts(), isinstance(self.job, ReviewJob)
        allowed: dict[StudyAction, bool] = {
            "undo": game.can_undo(),
            "redo": game.can_redo(),
            "pass": may_pass(game),
            "review": not all(verdicts) and not is_reviewing,
            "analyse": not self._is_analysing,
            "stop": self._is_analysing or self.job is not None,
            "prove": not game.board.outcome() and not game.stage.step,
            "play_on": not game.outcome(),
            "retry": study_views.verdict_at_cursor(game, verdicts) is not None,
            "promote": game.node.path() != game.record.root.end().path()[: game.ply],
            "delete": match.is_whole and self._variations.branch() is not None,
            "restore": self._variations.can_restore,
            "edit": True,
        }
        return offered(allowed)

    def handle(self, command: StudyCommand) -> Result:
        game = self.game
        match command["type"]:
            case "seek":
                game.seek(command["index"])
            case "enter" if command["index"] in range(len(game.node.children)):
                game.go_to(game.node.children[command["index"]])
            case "comment" if command["ply"] in range(len(game.line) + 1):
                node = [game.record.root, *game.line][command["ply"]]
                node.comment = "\n".join(command["text"].splitlines()).strip()
                return REDRAWN
            case "tab":
                return self._choose_tab(command["tab"])
            case "rule" if self.context.match.is_rule_guessed:
                self._change_rule(Rule(command["rule"]))
            case "play" | "decide":
                self._vary(play_meant_by(command, game))
            case _:
                refuse(command)
        return MOVED

    def act(self, action: StudyAction) -> Result:
        game, match = self.game, self.context.match
        if action in ("review", "analyse", "prove"):
            self._tab = "review" if action == "review" else "analysis"
            match.note_help()
        match action:
            case "edit":
                return Result(mode="edit", argument=game.board)
            case "play_on" | "retry":
                ply, level = game.ply - (action == "retry"), self.context.preferences["level"]
                return Result(match=match_from(game, ply, level), mode="play")
            case "stop" | "prove":
                self._is_analysing = False
                self.job = WinJob(GameLine.of(game)) if action == "prove" else None
                return REDRAWN
            case "review":
                known = match.reviews.by_line.get(self._moves(), ())
                self._is_analysing = False
                self.job = ReviewJob(GameLine.of(game, to_the_end=True), tuple(known))
            case "analyse":
                self._is_analysing, self.job = True, None
            case "undo" | "redo":
                game.seek(game.ply + (1 if action == "redo" else -1))
            case "pass":
                self._variations.add(PASS)
            case "promote":
                self._variations.promote()
            case "delete":
                self._variations.delete()
            case "restore":
                self._variations.restore()
        return MOVED

    def on_report(self, report: Reviewed | Assessment | Solution) -> Result:
        match, turn = self.context.match, self.game.turn
        match report:
            case Reviewed(moves, verdicts):
                match.reviews.keep(moves, verdicts)
                if all(verdicts):
                    self.job = None
                    return Result(
                        events=study_views.own_mistakes(match, verdicts, self.context.now)
                    )
            case Assessment():
                self._analysis = study_views.analysis(report, turn)
            case Solution("win", line):
                return Result(mode="proof", argument=(self.game.board, line, self))
            case Solution(status):
                self.job, self._notice = None, Phrase(f"proof.{status}", turn)
        return REDRAWN

    def _choose_tab(self, tab: Tab) -> Result:
        self._tab = tab
        work: StudyAction = "review" if tab == "review" else "analyse"
        if tab != "moves" and work in self.actions():
            return self.act(work)
        self._is_analysing &= tab == "analysis"
        return MOVED

    def _moves(self) -> tuple[Move, ...]:
        return tuple(node.move for node in self.game.line if node.move)

    def _verdicts(self) -> list[Verdict | None]:
        return self.context.match.reviews.along(self._moves())

    def _key_moments(self) -> list[KeyMoment]:
        """Kept, since stepping through the game does not change them."""
        if (verdicts := self._verdicts()) != self._moments[0]:
            self._moments = verdicts, study_views.key_moments(self.context.match, verdicts)
        return self._moments[1]

    def _vary(self, play: Play) -> None:
        """The review's better move is tried in place of the one that it is better than."""
        game = self.game
        verdict = study_views.verdict_at_cursor(game, self._verdicts())
        if verdict and verdict.better[:1] == (play,) and not self._analysis:
            game.undo()
        self._variations.add(play)

    def _change_rule(self, rule: Rule) -> None:
        """The game must be legal under it as far as it was played."""
        match = self.context.match
        game = Game.up_to_fault(replace(self.game.record, rule=rule))
        game.go_to(match.head.node)
        match.game, match.reviews, self.job = game, Reviews(), None
        match.mark_head()


create = StudyMode
