"""Grading a game's moves.

The review works backwards, since the value of a move is that of the position after it. It first
follows the proved result back to the turning point. The moves before that are cut into stretches,
each graded from an empty table, so the grades do not depend on which worker does a stretch.
"""

from collections.abc import Callable, Generator
from functools import partial
from typing import NamedTuple, TypeAlias

from gomoku_core.ai.engine import Engine, Variation
from gomoku_core.ai.scores import WIN
from gomoku_core.coach.chance import chance
from gomoku_core.coach.examinations import SLIP, Examination, examine_in_game
from gomoku_core.coach.judge import Effort, Judge, Prover
from gomoku_core.coach.verdicts import Grade, Verdict
from gomoku_core.game import Game
from gomoku_core.rules import Board, Choice, Move, Offer, Point
from gomoku_core.steps import Steps

STRETCH_MOVES = 8

_LAST_POSITION = Effort(search=2000, win=4000, check=1000)
_END_OF_A_STRETCH = Effort(search=600, win=800, check=300)

# Thresholds: for the winning chance that a move gives away, and for the chance itself.
INACCURACY, MISTAKE = 0.12, 0.25
HOPELESS, STILL_ALIVE, STILL_WINNING = 0.03, 0.35, 0.9


class Stretch(NamedTuple):
    """Some consecutive moves, graded."""

    verdicts: list[Verdict]
    """The last move's comes first."""

    best_before: Variation
    """The best play in the position before the first move."""

    best_after: Variation
    """The best play after the last move, as it was assumed to be."""


Tasks: TypeAlias = dict[int, Callable[[Engine], Steps[Stretch]]]

Share: TypeAlias = Callable[[Tasks], Callable[[int], Steps[Stretch]]]
"""Offers tasks to other workers, and returns a function that gives the result of one."""


class Review:
    """The review of the line that `game` follows. It resumes from the verdicts in `known`."""

    def __init__(self, game: Game, known: list[Verdict | None] | None = None) -> None:
        end = Game(game.record.with_line(game.line))
        self._board = end.board
        self._winner = outcome.winner if (outcome := end.outcome()) else None
        self._opening_moves = _moves_before_the_last_choice(game)
        self.verdicts: list[Verdict | None] = known or [None] * len(self._board.moves)

    def run(self, engine: Engine, share: Share | None = None) -> Generator[bool, None, None]:
        """Yields True whenever `verdicts` has gained some."""
        for step in self._grade_all(engine, share):
            yield step is not None

    def _grade_all(self, engine: Engine, share: Share | None) -> Steps[None]:
        board = self._board.copy()
        while board.moves and self.verdicts[len(board.moves) - 1]:
            board.pop()
        if not board.moves:
            return
        engine.forget(board)
        best = yield from best_play(engine, board, _LAST_POSITION)
        end, ending, prover = len(board.moves), list[Verdict](), Prover(engine)
        while board.moves and best.is_proved and not (ending and ending[-1].is_fault):
            verdict, best = yield from _grade_last_move(prover, board, best, self._opening_moves)
            ending.append(verdict)
        if ending:
            self._keep(end, ending)
            yield 1

        tasks: Tasks = {}
        for end in range(len(board.moves), 0, -STRETCH_MOVES):
            known = None if tasks else best
            tasks[end] = partial(_stretch, self._after(end), self._opening_moves, known)
        result = share(tasks) if share else lambda end: tasks[end](engine)
        for end in tasks:
            stretch = yield from result(end)
            if best.is_proved and not stretch.best_after.is_proved:
                # The later moves have proved what the stretch's own first search could not.
                stretch = yield from _stretch(self._after(end), self._opening_moves, best, engine)
            best = stretch.best_before
            self._keep(end, stretch.verdicts)
            yield 1

    def _after(self, moves: int) -> Board:
        board = self._board.copy()
        while len(board.moves) > moves:
            board.pop()
        return board

    def _keep(self, end: int, backwards: list[Verdict]) -> None:
        self.verdicts[end - len(backwards) : end] = reversed(backwards)
        if self._winner:
            single_out_the_loss(self.verdicts, self._board.setup.turn is self._winner)


def single_out_the_loss(verdicts: list[Verdict | None], has_first_mover_won: bool) -> None:
    """If the loser's chance sank with no one move graded as losing, so grade the costliest."""
    slide: dict[int, Verdict] = {}
    for index in reversed(range(has_first_mover_won, len(verdicts), 2)):
        verdict = verdicts[index]
        if not verdict or verdict.grade in (Grade.LOSING, Grade.MISSED_WIN):
            return
        slide[index] = verdict
        if verdict.before >= STILL_ALIVE:
            break
    faulted = [index for index, verdict in slide.items() if verdict.better]
    if faulted:
        worst = max(faulted, key=lambda index: slide[index].before - slide[index].after)
        verdicts[worst] = slide[worst]._replace(grade=Grade.LOSING)


def _moves_before_the_last_choice(game: Game) -> int:
    """How many moves came before the opening rule's last choice. Their aim is balance."""
    moves = in_opening = 0
    for node in game.line:
        moves += bool(node.move)
        if isinstance(node.action, Choice):
            in_opening = moves + isinstance(node.action, Offer)  # White picks the fifth move.
    return in_opening


def _stretch(
    end: Board, opening_moves: int, best_after: Variation | None, engine: Engine
) -> Steps[Stretch]:
    """Grade the last moves of `end`."""
    board, verdicts, prover = end.copy(), [], Prover(engine)
    engine.forget(board)
    best = best_after = best_after or (yield from best_play(engine, board, _END_OF_A_STRETCH))
    for _ in board.moves[-STRETCH_MOVES:]:
        verdict, best = yield from _grade_last_move(prover, board, best, opening_moves)
        verdicts.append(verdict)
    return Stretch(verdicts, best, best_after)


def _grade_last_move(
    prover: Prover, board: Board, best_reply: Variation, opening_moves: int
) -> Steps[tuple[Verdict, Variation]]:
    """Take the move back. Return its verdict, and the best play in its place."""
    move, played = board.pop(), best_reply._replace(score=-best_reply.score)
    if len(board.moves) < opening_moves:
        value = chance(played.score, played.is_proved)
        return Verdict(move, Grade.OPENING, value, value), played._replace(is_proved=False)
    return judge_move(move, played, (yield from examine_in_game(prover, board, move, played)))


def best_play(engine: Engine, board: Board, effort: Effort) -> Steps[Variation]:
    """The best line for the side to move, which is empty if there is no move."""
    if outcome := board.outcome():
        sign = 0 if outcome.winner is None else 1 if outcome.winner is board.turn else -1
        return Variation(sign * WIN, (), is_proved=bool(sign))
    assessment = yield from Judge(engine, board).assess(effort)
    return next(iter(assessment.variations), Variation(0, ()))


def judge_move(move: Move, played: Variation, found: Examination) -> tuple[Verdict, Variation]:
    """The verdict, and the best play in `move`'s position. `played.line` is what follows `move`."""
    if found.refutation:
        played = Variation(len(found.refutation) - WIN, found.refutation, is_proved=True)
    own = played._replace(line=(move, *played.line) if isinstance(move, Point) else ())
    if found.own_score is not None:
        own = own._replace(score=found.own_score)
    if found.own_win:
        own = Variation(WIN - len(found.own_win), found.own_win, is_proved=True)
    other, after = found.other or own, chance(own.score, own.is_proved)
    before = chance(other.score, other.is_proved)
    if found.is_slow and after >= STILL_WINNING:
        return Verdict(move, Grade.SLOW_WIN, before, after, other.line), other
    if before <= after:
        holds_out_longer = after == 0 and len(other.line) > len(own.line)
        return Verdict(move, Grade.GOOD, after, after), other if holds_out_longer else own
    grade = _grade(before, after, is_loss_shorter=len(played.line) < len(other.line))
    if grade is Grade.GOOD and before - after < SLIP:
        return Verdict(move, grade, before, after), other
    return Verdict(move, grade, before, after, other.line, played.line), other


def _grade(before: float, after: float, is_loss_shorter: bool) -> Grade:
    """A move that both misses a win and loses is named for the simpler of the two."""
    if before == 1 and after < STILL_WINNING and not (after == 0 and is_loss_shorter):
        return Grade.MISSED_WIN
    if after == 0 and before > HOPELESS:
        return Grade.LOSING
    loss = before - after
    return (
        Grade.MISTAKE if loss >= MISTAKE else Grade.INACCURACY if loss >= INACCURACY else Grade.GOOD
    )
