"""Going over a game: its variations and comments, live analysis, and the review."""

from collections.abc import Iterator
from dataclasses import replace

from gomoku_core.coach.judge import Assessment, Judge
from gomoku_core.coach.phrases import Phrase
from gomoku_core.coach.review import Review
from gomoku_core.coach.verdicts import Verdict
from gomoku_core.controller import views
from gomoku_core.controller.protocol.commands import SceneCommand
from gomoku_core.controller.protocol.snapshots import Action, Analysis, Snapshot
from gomoku_core.controller.room import Room, Scene, Work
from gomoku_core.controller.scenes import study_views
from gomoku_core.controller.scenes.editor import EditorScene
from gomoku_core.controller.scenes.play import PlayScene, back_to_game
from gomoku_core.controller.scenes.proof import PROOF_NODES, ProofScene
from gomoku_core.controller.scenes.taps import play_meant_by
from gomoku_core.controller.scenes.variations import Pruning
from gomoku_core.controller.seats import may_pass, offered
from gomoku_core.controller.terms import table_from_here
from gomoku_core.errors import GomokuError
from gomoku_core.game import Game
from gomoku_core.rules import PASS, Rule

_CANDIDATES = 3


class StudyScene(Scene):
    def __init__(self, room: Room) -> None:
        super().__init__(room)
        self._analysis: Analysis | None = None
        """Not None while the analysis is switched on."""

        self._reviewing: Iterator[bool] | None = None
        self._notice: Phrase | None = None
        self._pruning = Pruning()

    def take_up(self) -> None:
        self._notice = None
        if self._analysis is not None:
            self._analysis = Analysis(depth=0, candidates=[])
        if self._reviewing:
            self.room.start("review", self._review())
        elif self._analysis is not None and not self.game.board.outcome():
            self.room.start("analysis", self._analyse())

    def snapshot(self) -> Snapshot:
        table = self.room.table
        shown = views.snapshot(self, "study", table, "nobody" if self.game.outcome() else "person")
        shown["study"] = study_views.study(table, self._verdicts(), self._analysis)
        shown["advice"] = views.advice([self._notice]) if self._notice else None
        return shown

    def actions(self) -> list[Action]:
        game, table, verdicts = self.game, self.room.table, self._verdicts()
        is_open, is_busy = not game.board.outcome(), bool(self._reviewing or self._analysis)
        last = study_views.verdict_at_cursor(game, verdicts)
        allowed: dict[Action, bool] = {
            "undo": game.can_undo(),
            "redo": game.can_redo(),
            "pass": may_pass(game),
            "review": not all(verdicts) and not self._reviewing,
            "analyse": self._analysis is None,
            "stop": is_busy,
            "prove": is_open and not game.stage.step,
            "play_on": not game.outcome(),
            "retry": last is not None,
            "promote": game.node.path() != game.record.root.end().path()[: game.ply],
            "delete": self._pruning.branch_at(table) is not None,
            "restore": self._pruning.can_restore,
            "edit": True,
            "leave": True,
        }
        return offered(allowed)

    def handle(self, command: SceneCommand) -> None:
        game = self.game
        match command["type"]:
            case "seek":
                game.seek(command["index"])
            case "enter":
                if command["index"] not in range(len(game.node.children)):
                    raise GomokuError("move.not_now")
                game.go_to(game.node.children[command["index"]])
            case "comment":
                if command["ply"] not in range(len(game.line) + 1):
                    raise GomokuError("move.not_now")
                node = [game.record.root, *game.line][command["ply"]]
                node.comment = "\n".join(command["text"].splitlines()).strip()
                self.room.refresh()
                return
            case "rule":
                self._change_rule(Rule(command["rule"]))
            case _:
                game.play(play_meant_by(command, game), promote=False)
        self.room.change()

    def act(self, action: Action) -> None:
        room, game = self.room, self.game
        match action:
            case "leave":
                back_to_game(room)
            case "edit":
                room.show(EditorScene(room, game.board))
            case "play_on" | "retry":
                if action == "retry":
                    game.undo()
                room.seat(table_from_here(game, room.preferences["level"]), PlayScene(room))
            case "prove":
                self._reviewing = self._analysis = None
                room.change()
                room.start("prove", self._prove())
            case _:
                self._act_in_place(action)
                room.change()

    def _act_in_place(self, action: Action) -> None:
        game, table = self.game, self.room.table
        match action:
            case "undo":
                game.undo()
            case "redo":
                game.redo()
            case "pass":
                game.play(PASS, promote=False)
            case "review":
                moves = [node.move for node in game.line if node.move]
                review = Review(game, table.verdicts if moves == table.reviewed else None)
                table.reviewed, table.verdicts = moves, review.verdicts
                self._reviewing, self._analysis = review.run(self.room.engine), None
            case "analyse":
                self._reviewing, self._analysis = None, Analysis(depth=0, candidates=[])
            case "stop":
                self._reviewing = self._analysis = None
            case "promote":
                self._pruning.promote(table)
            case "delete":
                self._pruning.delete(table)
            case "restore":
                self._pruning.restore(table)

    def _verdicts(self) -> list[Verdict | None]:
        return study_views.verdicts_on_line(self.room.table)

    def _change_rule(self, rule: Rule) -> None:
        """The game must be legal under it as far as it was played."""
        table = self.room.table
        if not table.is_rule_guessed:
            raise GomokuError("move.not_now")
        game = Game.up_to_fault(replace(self.game.record, rule=rule))
        game.go_to(table.head.node)
        table.game, table.verdicts, table.reviewed, self._reviewing = game, [], [], None
        table.mark_head()

    def _review(self) -> Work:
        """The review itself outlives this job, which each step along the line replaces."""
        room, table = self.room, self.room.table
        for has_news in self._reviewing or ():
            if has_news:
                room.refresh()
            yield sum(map(bool, table.verdicts)) / len(table.verdicts)
        room.reply["missed_wins"] = study_views.missed_wins(table)
        self._reviewing = None
        room.refresh()

    def _analyse(self) -> Work:
        board = self.game.board

        def show(assessment: Assessment) -> None:
            self._analysis = study_views.analysis(assessment, board.turn)
            self.room.refresh()

        yield from Judge(self.room.engine, board).deepen(_CANDIDATES, show)

    def _prove(self) -> Work:
        room, board = self.room, self.game.board
        status, line = yield from Judge(room.engine, board).win(PROOF_NODES)
        if status == "win":
            room.show(ProofScene(room, board, line, self))
        else:
            self._notice = Phrase(f"proof.{status}", board.turn)
            room.refresh()
