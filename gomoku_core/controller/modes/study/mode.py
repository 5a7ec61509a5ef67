from collections.abc import Callable
from dataclasses import replace
from functools import partial

from gomoku_core.ai.engine import Solution
from gomoku_core.coach.judge import Assessment
from gomoku_core.coach.opening_names import opening_name
from gomoku_core.coach.phrases import Phrase
from gomoku_core.coach.verdicts import Verdict
from gomoku_core.controller import views
from gomoku_core.controller.jobs import GameLine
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
from gomoku_core.controller.modes.study import exploring, rewrites, starts, tree
from gomoku_core.controller.modes.study import views as study_views
from gomoku_core.controller.modes.study.analysing import Analysing, chance_labels
from gomoku_core.controller.modes.study.jobs import (
    Proved,
    Reviewed,
    ReviewJob,
    RewriteJob,
    Rewritten,
    WinJob,
)
from gomoku_core.controller.modes.study.protocol import (
    KeyMoment,
    StudyAction,
    StudyCommand,
    StudySnapshot,
    Tab,
)
from gomoku_core.controller.modes.study.variations import Variations
from gomoku_core.errors import GomokuError
from gomoku_core.game import Game, Play, Record
from gomoku_core.rules import PASS, Move, Point, Rule
from gomoku_core.steps import Steps, at_once
from gomoku_core.study.analysis import Defences
from gomoku_core.study.notes import Notes
from gomoku_core.study.rewriting import copied, placement

Report = Reviewed | Assessment | Defences | Proved | Rewritten | GomokuError

_FIRST_TABS: dict[StudyAction | None, Tab] = {"review": "review", "analyse": "analysis"}


class StudyMode(Mode[StudyAction]):
    place = "study"

    def __init__(self, context: Context, first_action: StudyAction | None = None) -> None:
        super().__init__(context)
        self._analysing, self._exploring = Analysing(), exploring.Exploring()
        self._notice: Phrase | None = None
        self._next_notice: Phrase | None = None
        """A notice to show after the next change of position, as on returning from a proof."""

        self._variations = Variations(context.match)
        usual: Tab = "review" if context.reviewing is context.match else "moves"
        self._tab: Tab = _FIRST_TABS.get(first_action, usual)
        self._moments: tuple[list[Verdict | None], list[KeyMoment]] = [], []
        if first_action and first_action in self.actions():
            self.act(first_action)

    def on_position_changed(self) -> None:
        """Restart the analysis. A review keeps running, since it covers the whole line."""
        game, analysing = self.game, self._analysing
        self.context.reviewing = self.context.match if self._tab == "review" else None
        if self._variations.match is not self.context.match:
            self._variations, self.job = Variations(self.context.match), None
        if self._variations.follow_cursor():
            analysing.proof = []
        is_over = analysing.is_on and game.board.outcome()
        self._notice = Phrase("analysis.over", game.turn) if is_over else self._next_notice
        self._next_notice = None
        job = analysing.follow(game, self.context.preferences)
        if not isinstance(self.job, ReviewJob | RewriteJob):
            self.job = job

    def on_context_changed(self) -> Result:
        return MOVED if self._analysing.is_on or self._tab == "explore" else REDRAWN

    def snapshot(self) -> StudySnapshot:
        context, match, game, notes = self.context, self.context.match, self.game, Notes(self.game)
        advice = views.advice([self._notice]) if self._notice else None
        study = study_views.study(match, notes, self._verdicts(), self._analysing)
        nodes, exploration = self._variations.count_nodes(), None
        if self._tab == "explore":
            exploration = self._exploring.describe(game.board, context.collection)
        found = self._analysing.labels() or chance_labels(exploring.book_chances(exploration))
        return {
            **views.snapshot(context, match, "nobody" if game.outcome() else "person", advice),
            "mode": "study",
            "actions": self.actions(notes),
            "title": " · ".join(filter(None, (game.record.title, game.record.date))),
            "opening_name": opening_name(game.board),
            "labels": study_views.labels(study) + found,
            "study": study,
            "tree": tree.rows(game, nodes),
            "moments": self._key_moments() if self._tab == "review" else [],
            "exploration": exploration,
            "drills": starts.drills(context, notes) if self._tab == "moves" else None,
            "tab": self._tab,
            "tree_nodes": nodes,
        }

    def actions(self, notes: Notes | None = None) -> list[StudyAction]:
        if isinstance(self.job, RewriteJob):
            return ["stop"]
        match, game, analysing = self.context.match, self.game, self._analysing
        verdicts, is_open = self._verdicts(), not game.board.outcome()
        allowed: dict[StudyAction, bool] = {
            "undo": game.can_undo(),
            "redo": game.can_redo()
            or self._variations.transposed_move(notes or Notes(game)) is not None,
            "pass": may_pass(game),
            "review": not all(verdicts) and not isinstance(self.job, ReviewJob),
            "analyse": not analysing.is_on,
            "stop": analysing.is_on or self.job is not None,
            "prove": is_open and not game.stage.step,
            "defences": is_open and not game.stage.step,
            "balance": is_open,
            "balance_pair": is_open,
            "keep_line": match.previews.has_new_moves,
            "keep_proof": bool(analysing.proof),
            "play_on": not game.outcome(),
            "retry": study_views.verdict_at_cursor(game, verdicts) is not None,
            "promote": any(game.node.route()),
            "delete": match.is_whole and self._variations.branch() is not None,
            "restore": self._variations.can_restore,
            "unmerge": self._variations.before_merge is not None,
            "edit": True,
        }
        return offered(allowed)

    def handle(self, command: StudyCommand) -> Result:
        game, record, variations = self.game, self.game.record, self._variations
        if isinstance(self.job, RewriteJob):
            refuse(command)
        match command["type"]:
            case "seek":
                game.seek(command["index"])
            case "enter":
                variations.enter(command["index"])
            case "jump":
                game.go_to(tree.node_at(record.root, command["address"]))
            case "play" | "decide":
                self._play_variation(play_meant_by(command, game))
            case "comment":
                variations.comment(command["ply"], command["text"])
                return REDRAWN
            case "mark":
                variations.mark(command)
                return REDRAWN
            case "add_line":
                variations.add_lines([list(map(Point.parse, command["points"]))])
                return REDRAWN
            case "tab":
                self._analysing.is_on &= command["keeps_analysis"] or command["tab"] == "analysis"
                return self._choose_tab(command["tab"])
            case "rule" if self.context.match.origin.is_rule_guessed:
                self._change_rule(Rule(command["rule"]))
            case "transform":
                place = placement(command["transform"], record.size)
                return self._rewrite(partial(copied, record, place), can_undo=False)
            case "merge":
                work = partial(rewrites.merged, record, command["record"], self.context.data)
                return self._rewrite(work, can_undo=True)
            case "explore":
                self._exploring.set_query(command["query"])
                return REDRAWN
            case "open_game":
                match = self._exploring.match_of(command["id"], len(game.board.stones))
                return Result("position", match)
            case "browse":
                return starts.browse(variations, Rule(command["rule"]), command["points"])
            case "drill":
                if self.context.match.previews.has_new_moves:
                    variations.drop_previews()  # The drill would take them for right answers.
                return starts.drill(self.context, command["color"], previous_mode=self)
            case _:
                refuse(command)
        return MOVED

    def act(self, action: StudyAction) -> Result:
        game, match, variations = self.game, self.context.match, self._variations
        if action in ("review", "analyse", "prove", "defences", "balance", "balance_pair"):
            match.note_help()
        match action:
            case "edit":
                return Result(mode="edit", argument=game.board)
            case "play_on" | "retry":
                ply, level = game.ply - (action == "retry"), self.context.preferences["level"]
                return Result(match=match_from(game, ply, level), mode="play")
            case "stop" | "prove":
                self._analysing.is_on = False
                self.job = WinJob(GameLine.of(game)) if action == "prove" else None
                return REDRAWN
            case "defences" | "balance" | "balance_pair":
                self.job, self._notice = self._analysing.ask(action, game), None
                return REDRAWN
            case "keep_proof":
                variations.add_lines(self._analysing.proof)
                self._analysing.proof, self._tab = [], "moves"
                self._next_notice = Phrase("proof.added", game.turn)
            case "keep_line":
                variations.keep_line()
                return REDRAWN
            case "unmerge":
                before = variations.before_merge
                return self._rewrite(partial(at_once, lambda: before or game.record), False)
            case "review":
                self._tab = "review"
                known = match.reviews.by_line.get(self._moves(), ())
                self._analysing.is_on = False
                self.job = ReviewJob(GameLine.of(game, to_the_end=True), tuple(known))
            case "analyse":
                self._analysing.is_on, self.job = True, None
            case "undo":
                game.undo()
            case "redo":
                variations.go_on()
            case "pass":
                variations.add(PASS, is_preview=self._tab == "explore")
            case "promote":
                variations.promote()
            case "delete":
                variations.delete()
            case "restore":
                variations.restore()
        return MOVED

    def on_report(self, report: Report) -> Result:
        match, turn = self.context.match, self.game.turn
        match report:
            case Reviewed(moves, verdicts):
                match.reviews.keep(moves, verdicts)
                if all(verdicts):
                    self.job = None
                    mistakes = study_views.own_mistakes(match, verdicts, self.context.now)
                    return Result(events=mistakes)
            case Assessment() | Defences():
                self._analysing.take(report, turn)
            case Proved(Solution("win", line), lines):
                self._analysing.proof = [line, *lines]
                return Result(mode="proof", argument=(self.game.board, line, self))
            case Proved(Solution(status)):
                self.job, self._notice = None, Phrase(f"proof.{status}", turn)
            case Rewritten():
                return self._take_rewritten(report)
            case GomokuError():
                self.job = None
                return Result("position", refusal=report)
        return REDRAWN

    def _rewrite(self, work: Callable[[], Steps[Record]], can_undo: bool) -> Result:
        if not self.context.match.is_whole:
            raise GomokuError("study.still_reading")
        self._variations.drop_previews()
        self.job = RewriteJob(work, can_undo)
        return REDRAWN

    def _take_rewritten(self, rewritten: Rewritten) -> Result:
        before, self.job, self._analysing.proof = self.game.record, None, []
        try:
            result = rewrites.put_on_board(self.context.match, rewritten)
        except GomokuError as error:
            return Result("position", refusal=error)
        assert result.match
        can_undo = rewritten.can_undo and result.match is self.context.match
        self._variations = Variations(result.match, before if can_undo else None)
        return result

    def _choose_tab(self, tab: Tab) -> Result:
        self._tab = tab
        work: StudyAction = "review" if tab == "review" else "analyse"
        if tab in ("review", "analysis") and work in self.actions():
            return self.act(work)
        if tab == "explore":
            self.context.match.note_help()
        return MOVED

    def _moves(self) -> tuple[Move, ...]:
        return tuple(node.move for node in self.game.line if node.move)

    def _verdicts(self) -> list[Verdict | None]:
        return self.context.match.reviews.along(self._moves())

    def _key_moments(self) -> list[KeyMoment]:
        """Cached, since stepping through the game does not change them."""
        if (verdicts := self._verdicts()) != self._moments[0]:
            self._moments = verdicts, study_views.key_moments(self.context, verdicts)
        return self._moments[1]

    def _play_variation(self, play: Play) -> None:
        """Play a move as a variation. The review's suggestion goes in place of the faulty move."""
        game = self.game
        verdict = study_views.verdict_at_cursor(game, self._verdicts())
        if verdict and verdict.better[:1] == (play,) and not self._analysing.analysis:
            game.undo()
        self._variations.add(play, is_preview=self._tab == "explore")

    def _change_rule(self, rule: Rule) -> None:
        """Change a guessed rule. Raises if the game as played is illegal under the new one."""
        match = self.context.match
        game = Game.up_to_fault(replace(self.game.record, rule=rule))
        game.go_to(match.head.node)
        match.replace_game(game, match.source)
        match.reviews.clear()
        self.job = None


create = StudyMode
