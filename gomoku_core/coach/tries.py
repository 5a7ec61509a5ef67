"""Judging tries at a puzzle. Each is solved anew, so any move that does the task is accepted."""

from typing import Literal, NamedTuple, Protocol, TypeAlias

from gomoku_core.ai import shapes
from gomoku_core.ai.engine import Engine, Kind, Solution
from gomoku_core.coach.chance import chance
from gomoku_core.coach.hints import Hint, hint
from gomoku_core.coach.judge import GLANCE, THOROUGH, Effort, Judge
from gomoku_core.coach.phrases import Line, Phrase, moves_to_win
from gomoku_core.coach.puzzles import Puzzle, PuzzleKind
from gomoku_core.coach.reasons import Findings, threats_against
from gomoku_core.coach.review import INACCURACY
from gomoku_core.coach.shapes import made_by
from gomoku_core.rules import Board, Move, Point
from gomoku_core.steps import Steps

TASK_NODES = 100_000
QUIET_THREAT_NODES = 10_000
"""Once no chain of threes and fours beats a defence, this many more go to quieter attacks."""

_AT_ONCE = Effort(search=500, win=1000, check=1500)
"""To explain a try that has failed. The player is waiting."""

_DEFENCES_TO_TRY = 12
_KINDS: dict[PuzzleKind, Kind] = {
    PuzzleKind.FOURS: "vcf",
    PuzzleKind.THREATS: "vct",
    PuzzleKind.TRAP: "trap",
}


class Ruling(NamedTuple):
    status: Literal["solved", "right", "slow", "wrong", "undecided"]
    """`slow` wins, but not as the task asks."""

    phrase: Phrase

    line: Line = ()
    """The opponent's reply and, against a wrong try, the rest of the refutation."""


KnownLines: TypeAlias = dict[tuple[Move, ...], Line]
"""By the moves played: a line that does the task from there."""


class Referee(Protocol):
    def hint(self, board: Board) -> Steps[Hint | None]: ...

    def judge(self, before: Board, point: Point) -> Steps[Ruling]: ...


def referee_for(engine: Engine, puzzle: Puzzle, known: KnownLines | None = None) -> Referee:
    """`known` gains what the referee finds."""
    referee: Referee = Attack(engine, puzzle, known)
    if puzzle.kind is PuzzleKind.DEFENCE:
        referee = Defence(engine)
    elif puzzle.kind is PuzzleKind.BETTER:
        referee = Improvement(engine, puzzle)
    return AsReviewed(referee, puzzle) if puzzle.answer else referee


class Attack:
    """A puzzle to be won in its own way, and within its number of moves."""

    def __init__(self, engine: Engine, puzzle: Puzzle, known: KnownLines | None = None) -> None:
        self._engine, self._puzzle, self._attacker = engine, puzzle, puzzle.board.turn
        self._known = {} if known is None else known

    def hint(self, board: Board) -> Steps[Hint | None]:
        """None if no way is found to do the task, as a link may set one that has none."""
        line = (yield from self._solve(board)).line
        return Hint.of(board, line[0], Findings(win=line)) if line else None

    def judge(self, before: Board, point: Point) -> Steps[Ruling]:
        attacker, board = self._attacker, before.after(point)
        if outcome := board.outcome():
            if outcome.winner is not attacker:
                return Ruling("wrong", Phrase("try.drawn", attacker))
            if self._puzzle.kind is PuzzleKind.TRAP:
                return Ruling("slow", Phrase("try.slow.trap", attacker))
            return Ruling("solved", Phrase("try.five", attacker))

        is_forcing, (status, line) = yield from self.follow_up(before, point)
        if line and not board.is_legal(line[0]):
            return Ruling("solved", Phrase("try.trapped", attacker, line[0]))
        if line:
            return Ruling("right", Phrase("try.right", attacker), line[:1])
        return (yield from self._fault(board, is_forcing, is_sure=status == "none"))

    def follow_up(self, before: Board, point: Point) -> Steps[tuple[bool, Solution]]:
        """Whether a try that does not end the game is forcing, and how it does the task."""
        board = before.after(point)
        if board.moves in self._known or (yield from self._is_forcing(before, point)):
            return True, (yield from self._solve(board))
        return False, Solution("none")

    def _solve(self, board: Board) -> Steps[Solution]:
        if line := self._known.get(board.moves):
            return Solution("win", line)
        kind, moves = _KINDS[self._puzzle.kind], self._puzzle.moves
        # A defence that avoids the trap may last a move longer.
        plies = 2 * (moves - (len(board.moves) + 1) // 2) + (kind == "trap")
        proof = self._engine.proof(board, self._attacker, kind, plies if moves else None)
        solution = yield from proof.run(TASK_NODES)
        for ply in range(len(solution.line)):
            self._known[*board.moves, *solution.line[:ply]] = solution.line[ply:]
        return solution

    def _is_forcing(self, before: Board, point: Point) -> Steps[bool]:
        """A stone that adds nothing to a threat that already stood is no threat."""
        made = max((each.shape for each in made_by(before, point, self._attacker)), default=0)
        if self._puzzle.kind is PuzzleKind.FOURS:
            return made >= shapes.FOUR
        if made >= shapes.THREE or any(each.kind == "four" for each in threats_against(before)):
            return True
        stood = yield from self._engine.proof(before, self._attacker, "vcf").run(THOROUGH.win)
        stands = yield from self._engine.threat(before.after(point), "vcf").run(THOROUGH.win)
        return bool(stands.line) and not 0 < len(stood.line) <= len(stands.line)

    def _fault(self, board: Board, is_forcing: bool, is_sure: bool) -> Steps[Ruling]:
        """For a try that is not shown to do the task. `is_sure` if it is shown not to."""
        attacker, kind, moves = self._attacker, self._puzzle.kind, self._puzzle.moves
        self._engine.forget(board)
        assessment = yield from Judge(self._engine, board).assess(_AT_ONCE)
        if assessment.win:
            return loses(board, assessment.win)
        reply = assessment.variations[0].line[:1] if assessment.variations else ()
        if not is_sure:
            return Ruling("undecided", Phrase("try.undecided", attacker), reply)
        if moves == (len(board.moves) + 1) // 2 and kind is not PuzzleKind.TRAP:
            status: Literal["slow", "wrong"] = "slow" if assessment.is_lost else "wrong"
            return Ruling(status, Phrase(f"try.not.five.{status}", attacker), reply)
        way = "fours" if kind is PuzzleKind.FOURS else "threats"
        if assessment.is_lost:
            if is_forcing and kind is PuzzleKind.FOURS:
                by_fours = self._engine.proof(board, attacker, "vcf")
                is_forcing = bool((yield from by_fours.run(THOROUGH.win)).line)
            cause = "trap" if kind is PuzzleKind.TRAP else "length" if is_forcing else way
            return Ruling("slow", Phrase(f"try.slow.{cause}", attacker, moves=moves))
        if not is_forcing:
            return Ruling("wrong", Phrase(f"try.not.{way}", attacker), reply)
        code = f"try.runs_out.{kind}" if moves else "try.runs_out"
        return Ruling("wrong", Phrase(code, attacker, moves=moves), reply)


class Defence:
    """A puzzle to be survived."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def hint(self, board: Board) -> Steps[Hint | None]:
        """A move that is proved to hold, or failing that the best that is found."""
        self._engine.forget(board)
        judge = Judge(self._engine, board)
        proposed = [each.line[0] for each in (yield from judge.assess(GLANCE)).variations]
        for point in proposed + self._engine.ranked_moves(board)[:_DEFENCES_TO_TRY]:
            if (yield from self.judge(board, point)).status == "solved":
                return Hint.of(board, point, Findings(threat=(yield from judge.threat(GLANCE.win))))
        return (yield from hint(self._engine, board))

    def judge(self, before: Board, point: Point) -> Steps[Ruling]:
        defender, board = before.turn, before.after(point)
        if board.outcome():
            return Ruling("solved", Phrase("try.holds", defender))
        proof = self._engine.proof(board, board.turn)
        for _ in proof.run(THOROUGH.check):
            if proof.has_no_chain:
                break
            yield None
        is_four = any(each.kind == "four" for each in threats_against(board))
        # The block of a four is seldom a threat itself, so what follows it counts as quiet.
        if (yield from proof.run(proof.nodes + QUIET_THREAT_NODES * (5 if is_four else 1))).line:
            return loses(board, (yield from proof.shortest(_AT_ONCE.win)))
        if is_four:
            block = self._engine.ranked_moves(board)[:1]
            is_over = not block or (after := board.after(block[0])).outcome()
            if not is_over and (yield from Judge(self._engine, after).threat(THOROUGH.win)):
                return Ruling("right", Phrase("try.delays", defender), tuple(block))
        if proof.has_no_chain:
            return Ruling("solved", Phrase("try.holds", defender))
        return Ruling("undecided", Phrase("try.may_hold", defender))


class Improvement:
    """A move about as good as the best, where nothing is proved."""

    def __init__(self, engine: Engine, puzzle: Puzzle) -> None:
        self._engine, self._answer = engine, puzzle.answer

    def hint(self, board: Board) -> Steps[Hint | None]:
        return hint(self._engine, board)

    def judge(self, before: Board, point: Point) -> Steps[Ruling]:
        mover = before.turn
        own, refutation = yield from self._worth(before, point)
        if own == 0:
            return loses(before.after(point), refutation)
        if not (answer := self._answer):
            answer = (yield from Judge(self._engine, before).assess(GLANCE)).variations[0].line[0]
        best, _ = yield from self._worth(before, answer)
        if own > best - INACCURACY:
            return Ruling("solved", Phrase("try.as_good", mover))
        return Ruling("wrong", Phrase("try.weaker", mover), refutation[:1])

    def _worth(self, before: Board, point: Point) -> Steps[tuple[float, Line]]:
        """The mover's winning chance, and the line that the opponent answers with."""
        board = before.after(point)
        if outcome := board.outcome():
            return (1 if outcome.winner else 0.5), ()
        self._engine.forget(board)
        best = (yield from Judge(self._engine, board).assess(GLANCE)).variations
        return (1 - chance(best[0].score, best[0].is_proved), best[0].line) if best else (1, ())


class AsReviewed:
    """Keeps to the review that a puzzle came from, so that the puzzle can always be solved."""

    def __init__(self, referee: Referee, puzzle: Puzzle) -> None:
        self._referee, self._puzzle = referee, puzzle

    def hint(self, board: Board) -> Steps[Hint | None]:
        answer, found = self._puzzle.answer, (yield from self._referee.hint(board))
        if board.moves or not answer or not board.is_legal(answer):
            return found
        return found if found and found.point == answer else Hint.of(board, answer, Findings())

    def judge(self, before: Board, point: Point) -> Steps[Ruling]:
        ruling = yield from self._referee.judge(before, point)
        is_accepted = ruling.status in ("right", "solved")
        if not before.moves and point == self._puzzle.answer and not is_accepted:
            return Ruling("solved", Phrase("try.as_reviewed", before.turn))
        if not before.moves and point == self._puzzle.played and is_accepted:
            return Ruling("wrong", Phrase("try.as_played", before.turn))
        return ruling


def loses(board: Board, line: Line) -> Ruling:
    phrase = Phrase("try.loses", board.turn.opponent, line[0], moves_to_win(line))
    return Ruling("wrong", phrase, line)
