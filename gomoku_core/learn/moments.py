"""The few moves of a reviewed game that are worth learning from."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from gomoku_core.coach.phrases import moves_to_win
from gomoku_core.coach.puzzles import Puzzle, PuzzleKind
from gomoku_core.coach.reasons import attack_made, ignores_a_threat, threats_against
from gomoku_core.coach.tagging import themes_of_defence, themes_of_win
from gomoku_core.coach.themes import Theme
from gomoku_core.coach.verdicts import Grade, Verdict
from gomoku_core.learn.reach import UNLIMITED
from gomoku_core.rules import Board, Color, Point

MAX_MOMENTS = 3
_GRADES = (Grade.MISTAKE, Grade.SLOW_WIN, Grade.MISSED_WIN, Grade.LOSING)
_UNPROVED_REACH = 5  # A fault that is a matter of judgement is for players who see this far.
_UNPROVED = 1000  # In plies, so that unproved faults sort after all proved ones.


class Moment(NamedTuple):
    move: int
    """The move's number, from 1."""

    verdict: Verdict
    puzzle: Puzzle
    theme: Theme

    @property
    def is_proved(self) -> bool:
        """Whether the solver proved the fault: a missed win, or a missed defence."""
        return self.puzzle.kind is not PuzzleKind.BETTER

    @property
    def plies(self) -> int:
        """How far ahead the player had to look to avoid the fault."""
        return 2 * self.puzzle.moves if self.is_proved else _UNPROVED

    def is_within(self, reach: int) -> bool:
        """Whether a player who can see a win in `reach` moves could have avoided the fault."""
        return reach >= (self.puzzle.moves or _UNPROVED_REACH)


class Oversight(NamedTuple):
    move: int
    color: Color
    theme: Theme


def faults(
    start: Board, verdicts: Sequence[Verdict | None], colors: Collection[Color]
) -> list[Moment]:
    """The faults of `colors`, in order of play. Missing one move twice in a row counts once."""
    board, found, latest = start.copy(), list[Moment](), dict[Color, object]()
    for number, verdict in enumerate(verdicts, start=1):
        if not verdict:
            break
        is_fault = verdict.grade in _GRADES and verdict.better and board.turn in colors
        # An unproved fault must not hide a proved one that has the same better move.
        miss = verdict.better[:1], verdict.before == 1 or verdict.after == 0
        if is_fault and latest.get(board.turn) != miss:
            found.append(_moment(number, Board(board.rule, board.size, board.position()), verdict))
        latest[board.turn] = miss if is_fault else None
        board.push(verdict.move, strict=False)
    return found


def oversight(
    start: Board, verdicts: Sequence[Verdict], colors: Collection[Color]
) -> Oversight | None:
    """The first three or four that was left unblocked in a game that was already lost.

    The review does not fault such a move, but a beginner can see it, unlike the deeper loss.
    """
    board = start.copy()
    for number, verdict in enumerate(verdicts, start=1):
        if board.turn in colors and verdict.after == 0 and ignores_a_threat(board, verdict.move):
            return Oversight(number, board.turn, themes_of_defence(board, [])[0])
        board.push(verdict.move, strict=False)
    return None


def key_moments(found: list[Moment], reach: int = UNLIMITED) -> list[Moment]:
    """The few faults that cost most, the simplest first.

    Only those within `reach` moves are given or, if there are none, just the simplest.
    """

    def cost(moment: Moment) -> tuple[bool, float]:
        loss = moment.verdict.before - moment.verdict.after
        return moment.is_proved and moment.verdict.grade is not Grade.SLOW_WIN, loss

    by_cost = sorted(found, key=cost, reverse=True)
    visible = [each for each in by_cost if each.is_within(reach)]
    costliest = visible[:MAX_MOMENTS] or sorted(by_cost, key=lambda moment: moment.plies)[:1]
    return sorted(costliest, key=lambda moment: (moment.plies, moment.move))


def _moment(number: int, board: Board, verdict: Verdict) -> Moment:
    better, answer = verdict.better, verdict.better[0]
    played = verdict.move if isinstance(verdict.move, Point) else None
    if verdict.before == 1:
        puzzle = Puzzle(PuzzleKind.THREATS, board, moves_to_win(better), None, played, answer)
        return Moment(number, verdict, puzzle, themes_of_win(board, better)[0])
    is_lost = verdict.after == 0
    kind = PuzzleKind.DEFENCE if is_lost else PuzzleKind.BETTER
    moves = moves_to_win(verdict.punishment) if is_lost else 0
    if played and attack_made(board, played) == "four" and not attack_made(board, answer):
        theme = Theme.KEEP_FOUR
    elif is_lost or threats_against(board):
        # Whoever ignored a three needs the lesson on blocking it, however clever the best block is.
        is_oversight = ignores_a_threat(board, verdict.move)
        theme = themes_of_defence(board, [] if is_oversight else [answer])[0]
    else:
        theme = Theme.INITIATIVE if attack_made(board, answer) else Theme.BUILDING
    return Moment(number, verdict, Puzzle(kind, board, moves, None, played, answer), theme)
