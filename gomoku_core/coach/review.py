"""Grading a game's moves.

Each move is examined by itself, so the work can be done in any order. The grades are then given
from the last move backwards, since the value of a move is that of the position after it.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeAlias

from gomoku_core.ai.engine import Engine, Variation
from gomoku_core.ai.scores import WIN
from gomoku_core.coach.chance import chance
from gomoku_core.coach.judge import THOROUGH, Effort, Judge
from gomoku_core.coach.phrases import Line, moves_to_win
from gomoku_core.coach.verdicts import Grade, Verdict
from gomoku_core.game import Game
from gomoku_core.rules import Board, Choice, Color, Move, Offer, Point
from gomoku_core.steps import Steps

USUAL = Effort(search=4000, win=4000, check=1000)
AFTER_A_LOSS = USUAL._replace(check=10_000)
"""The effort for a move that loses by force. The move advised instead must not lose too."""

NEARLY_WON = 500
"""From this score on, a win is looked for as hard as for a hint."""

SHORT_WIN = 3

# Thresholds: for the winning chance that a move gives away, and for the chance itself.
SLIP, INACCURACY, MISTAKE = 0.05, 0.12, 0.25
HOPELESS, STILL_ALIVE, STILL_WINNING = 0.08, 0.35, 0.9


class Examination(NamedTuple):
    """What can be known of a move from its position alone."""

    other: Variation | None = None
    """The best of the other moves, unless the one played is known to be as good."""

    own_win: Line = ()
    """If the move played wins by force, the winning line that starts with it."""

    is_slow: bool = False


Examined: TypeAlias = Callable[[int], Steps[Examination]]
"""Returns the examination of the move with that index, which another worker may have made."""


class Review:
    """The review of the line that `game` follows. It resumes from the verdicts in `known`."""

    def __init__(self, game: Game, known: list[Verdict | None] | None = None) -> None:
        end = Game(game.record.with_line(game.line))
        self._board = end.board
        self._winner = outcome.winner if (outcome := end.outcome()) else None
        self._opening_moves = _moves_before_the_last_choice(game)
        self.verdicts: list[Verdict | None] = known or [None] * len(self._board.moves)

    def run(self, engine: Engine, examined: Examined | None = None) -> Iterator[bool]:
        """Yields True whenever `verdicts` has gained one."""
        for step in self._grade_all(engine, examined):
            yield step is not None

    def _grade_all(self, engine: Engine, examined: Examined | None) -> Steps[None]:
        board = self._board.copy()
        while board.moves and self.verdicts[len(board.moves) - 1]:
            board.pop()
        best = yield from _best_play(engine, board)
        while board.moves:
            move = board.pop()
            played = Variation(-best.score, best.line, best.is_proved)
            steps = examined(len(board.moves)) if examined else examine(engine, board, move)
            verdict, best = _judge(move, played, (yield from steps))
            if len(board.moves) < self._opening_moves:
                verdict = Verdict(move, Grade.OPENING, verdict.after, verdict.after)
                best = played._replace(is_proved=False)
            self.verdicts[len(board.moves)] = verdict
            if not board.moves and self._winner:
                self._single_out_the_loss(self._winner.opponent)
            yield 1

    def _single_out_the_loss(self, loser: Color) -> None:
        """If the loser's chance sank with no one move graded as losing, so grade the costliest."""
        first = 0 if self._board.setup.turn is loser else 1
        slide: dict[int, Verdict] = {}
        for index in reversed(range(first, len(self.verdicts), 2)):
            if verdict := self.verdicts[index]:
                slide[index] = verdict
                if verdict.grade in (Grade.LOSING, Grade.MISSED_WIN):
                    return
                if verdict.before >= STILL_ALIVE:
                    break
        faulted = [index for index, verdict in slide.items() if verdict.better]
        if faulted:
            worst = max(faulted, key=lambda index: slide[index].before - slide[index].after)
            self.verdicts[worst] = slide[worst]._replace(grade=Grade.LOSING)


def _moves_before_the_last_choice(game: Game) -> int:
    """How many moves came before the opening rule's last choice. Their aim is balance."""
    moves = in_opening = 0
    for node in game.line:
        moves += bool(node.move)
        if isinstance(node.action, Choice):
            in_opening = moves + isinstance(node.action, Offer)  # White picks the fifth move.
    return in_opening


def examine(engine: Engine, board: Board, move: Move) -> Steps[Examination]:
    mover, after = board.turn, board.after(move)
    without = (move,) if isinstance(move, Point) else ()
    if (outcome := after.outcome()) and outcome.winner is mover:
        return Examination(own_win=without)
    engine.forget(board)
    judge = Judge(engine, board, without)
    if (win := (yield from judge.win(USUAL.win // 8)).line)[:1] == without != ():
        return Examination(own_win=win)

    is_punished = outcome or (yield from engine.proof(after, after.turn).run(USUAL.check)).line
    effort = AFTER_A_LOSS if is_punished else USUAL
    assessment = yield from judge.assess(effort)
    if assessment.variations and assessment.variations[0].score > NEARLY_WON:
        assessment = yield from judge.assess(effort._replace(win=THOROUGH.win))
    other = next(iter(assessment.variations), None)
    if assessment.is_lost and not other:
        other = Variation(-WIN, (), is_proved=True)
    if (win := (yield from judge.win(0)).line)[:1] == without != ():
        return Examination(own_win=win)
    if not assessment.win or is_punished:
        return Examination(other)

    moves = moves_to_win(assessment.win)
    if moves <= SHORT_WIN and len(assessment.win) > 1:
        as_short = engine.proof(after, mover, plies=2 * (moves - 1))
        if rest := (yield from as_short.run(USUAL.win)).line:
            return Examination(own_win=(*without, *rest))
    rest = (yield from engine.proof(after, mover).run(USUAL.win)).line
    return Examination(other, (*without, *rest) if rest and without else (), moves <= SHORT_WIN)


def _best_play(engine: Engine, board: Board) -> Steps[Variation]:
    """The best line for the side to move, which is empty if there is no move."""
    if outcome := board.outcome():
        sign = 0 if outcome.winner is None else 1 if outcome.winner is board.turn else -1
        return Variation(sign * WIN, (), is_proved=bool(sign))
    engine.forget(board)
    assessment = yield from Judge(engine, board).assess(USUAL)
    return next(iter(assessment.variations), Variation(0, ()))


def _judge(move: Move, played: Variation, found: Examination) -> tuple[Verdict, Variation]:
    """The verdict, and the best play in `move`'s position. `played.line` is what follows `move`."""
    own = played._replace(line=(move, *played.line) if isinstance(move, Point) else ())
    if found.own_win:
        own = Variation(WIN - len(found.own_win), found.own_win, is_proved=True)
    other, after = found.other or own, chance(own.score, own.is_proved)
    before = chance(other.score, other.is_proved)
    if found.is_slow and after >= STILL_WINNING:
        return Verdict(move, Grade.SLOW_WIN, before, after, other.line), other
    if before <= after:
        return Verdict(move, Grade.GOOD, after, after), own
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
