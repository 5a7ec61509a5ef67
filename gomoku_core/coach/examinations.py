"""Compares a move with the others in its position, for the review to grade it."""

from typing import NamedTuple

from gomoku_core.ai.engine import Engine, Variation
from gomoku_core.ai.scores import WIN, WON
from gomoku_core.coach.chance import chance
from gomoku_core.coach.judge import THOROUGH, Effort, Judge, Prover
from gomoku_core.coach.phrases import Line, moves_to_win
from gomoku_core.rules import Board, Move, Point
from gomoku_core.steps import Steps

USUAL = Effort(search=4000, win=4000, check=1000)
CHECK_AFTER_A_LOSS = 10
"""A move that loses by force gets this many times the check, as the one advised must hold."""

NEARLY_WON = 500
"""From this score on, a win is looked for hardest."""

SHORT_WIN = 3

SLIP = 0.05
"""A move that gives away less winning chance than this is not told of a better one."""

# The budgets of `examine_in_game`, in nodes.
_FIRST_LOOK, _SECOND_LOOK, _THIRD_LOOK, _CHECK = 250, 800, 2200, 300
_SHORT_WIN_NODES, _KNOWN_WIN, _LIKELY_WIN, _NEARLY_CERTAIN_WIN = 100, 300, 600, 4000
_KNOWN_LOSS, _LIKELY_LOSS = 1500, 3000
_TURNING_POINT = Effort(search=800, win=500, check=3000)

_WIN_IS_LIKELY = 300
_PLAINLY_BAD = 0.35  # A move that gives away this much at the second look needs no third.
_NEARLY_LOST = 0.15  # After a fault that leaves less chance than this, a proof is looked for.
_DOUBTFUL = 0.06  # A move that seems to give away this much winning chance gets a second look.


class Examination(NamedTuple):
    other: Variation | None = None
    """The best of the other moves, unless the one played is known to be as good."""

    own_win: Line = ()
    """If the move played wins by force, the winning line that starts with it."""

    is_slow: bool = False

    own_score: int | None = None
    """A better estimate of the move's score than the one that was given."""

    refutation: Line = ()
    """How the opponent wins after the move, if that has only now been proved."""


def examine(engine: Engine, board: Board, move: Move, times: int = 1) -> Steps[Examination]:
    """Examine a move from its position alone and an empty table, with `times` the usual effort."""
    after, without = board.after(move), _points(move)
    if (outcome := after.outcome()) and outcome.winner is board.turn:
        return Examination(own_win=without)
    engine.forget(board)
    judge, effort = Judge(engine, board, without), Effort(*(times * each for each in USUAL))
    if (win := (yield from judge.win(effort.win // 8)).line)[:1] == without != ():
        return Examination(own_win=win)

    is_punished = outcome or (yield from engine.proof(after, after.turn).run(effort.check)).line
    if is_punished:
        effort = effort._replace(check=CHECK_AFTER_A_LOSS * effort.check)
    other = yield from _best_other(judge, effort)
    if other and other.score > NEARLY_WON:
        other = yield from _best_other(judge, effort._replace(win=times * THOROUGH.win))
    if (win := (yield from judge.win(0)).line)[:1] == without != ():
        return Examination(own_win=win)
    if other and _is_win(other) and not is_punished:
        return (yield from _compare_with_win(Prover(engine), board, move, other.line, effort.win))
    return Examination(other)


def examine_in_game(
    prover: Prover, board: Board, move: Move, played: Variation
) -> Steps[Examination]:
    """Examine a move whose value, `played`, is known from the rest of the game.

    It is several times as fast as `examine`. It reuses the table of the later positions, and spends
    much only where the move seems to cost something, or a win is near.
    """
    without = _points(move)
    if (outcome := board.after(move).outcome()) and outcome.winner is board.turn:
        return Examination(own_win=without)
    judge, value = Judge(prover.engine, board, without, prover), _chance_of(played)
    found = Examination()
    if value == 1:
        yield from judge.win(_KNOWN_WIN)
    elif not (yield from judge.short_win(_SHORT_WIN_NODES)):
        if value == 0:
            found = Examination((yield from _defence(prover, board, judge)))
        else:
            found = yield from _weigh(prover, board, judge, move, played)
    win = (yield from judge.win(0)).line
    if win[:1] == without != ():
        return Examination(own_win=win)
    if not (win := win or (found.other.line if found.other and _is_win(found.other) else ())):
        return found
    if value == 0:
        return Examination(_won(win))
    return (yield from _compare_with_win(prover, board, move, win, USUAL.win))


def _defence(prover: Prover, board: Board, judge: Judge) -> Steps[Variation | None]:
    """The best alternative to a move that loses. Mostly one proof shows that all of them lose."""
    if line := (yield from prover.proof(board, board.turn.opponent).run(_KNOWN_LOSS)).line:
        return Variation(len(line) - WIN, line, is_proved=True)
    return (yield from _best_other(judge, _TURNING_POINT))


def _weigh(
    prover: Prover, board: Board, judge: Judge, move: Move, played: Variation
) -> Steps[Examination]:
    """Compare a move of which nothing is proved with the search's choice. `judge` leaves it out."""

    def lead(variation: Variation) -> float:
        return _chance_of(variation) - _chance_of(played)

    all_moves, own_score = Judge(prover.engine, board), None
    best = yield from all_moves.opinion(_FIRST_LOOK)
    if best and best.line[0] != move and lead(best) > _DOUBTFUL:
        best = yield from all_moves.opinion(_SECOND_LOOK)
        if best and not best.is_proved and lead(best) < _PLAINLY_BAD:
            best = yield from all_moves.opinion(_THIRD_LOOK)
    if best and best.line[0] == move:
        if lead(best) >= 2 * _DOUBTFUL:  # The game showed a flaw in it that the search has missed.
            best = yield from judge.opinion(_THIRD_LOOK)
        else:
            if max(abs(best.score), abs(played.score)) < WON:
                own_score = (best.score + played.score) // 2
            best = None

    score = max(played.score if own_score is None else own_score, best.score if best else -WIN)
    if score >= _WIN_IS_LIKELY:
        # If the move played was the best, a long proof has been tried for the position it led to.
        is_missed = score >= NEARLY_WON and best and lead(best) > 0
        if (yield from judge.win(_NEARLY_CERTAIN_WIN if is_missed else _LIKELY_WIN)).line:
            return Examination()
    if best and lead(best) >= SLIP and (yield from judge.refutation(best.line[0], _CHECK)):
        best = yield from _best_other(judge, Effort(_THIRD_LOOK, 0, _CHECK))
    if best and lead(best) >= SLIP and _chance_of(played) < _NEARLY_LOST:
        after = board.after(move)
        if line := (yield from prover.proof(after, after.turn).run(_LIKELY_LOSS)).line:
            return Examination(best, refutation=line)
    return Examination(best, own_score=own_score)


def _best_other(judge: Judge, effort: Effort) -> Steps[Variation | None]:
    assessment = yield from judge.assess(effort)
    lost = Variation(-WIN, (), is_proved=True) if assessment.is_lost else None
    return next(iter(assessment.variations), lost)


def _compare_with_win(
    prover: Prover, board: Board, move: Move, win: Line, nodes: int
) -> Steps[Examination]:
    """Another move starts `win`. Find out whether `move` wins too, and as quickly."""
    after, without, moves = board.after(move), _points(move), moves_to_win(win)
    if after.outcome():
        return Examination(_won(win))
    if moves <= SHORT_WIN and len(win) > 1:
        as_short = prover.engine.proof(after, board.turn, plies=2 * (moves - 1))
        if rest := (yield from as_short.run(nodes)).line:
            return Examination(own_win=(*without, *rest))
    rest = (yield from prover.proof(after, board.turn).run(nodes)).line
    return Examination(_won(win), (*without, *rest) if rest and without else (), moves <= SHORT_WIN)


def _points(move: Move) -> Line:
    return (move,) if isinstance(move, Point) else ()


def _won(line: Line) -> Variation:
    return Variation(WIN - len(line), line, is_proved=True)


def _is_win(variation: Variation) -> bool:
    return variation.is_proved and variation.score > 0


def _chance_of(variation: Variation) -> float:
    return chance(variation.score, variation.is_proved)
