"""Judging tries at a puzzle. Each is solved anew, so any move that does the task is accepted."""

from collections.abc import Callable
from functools import partial
from math import inf
from typing import Literal, NamedTuple, Protocol, TypeAlias

from gomoku_core.ai import shapes
from gomoku_core.ai.engine import Engine, Kind, Proof, Solution
from gomoku_core.coach.chance import chance
from gomoku_core.coach.hints import Hint, hint
from gomoku_core.coach.judge import GLANCE, THOROUGH, Effort, Judge
from gomoku_core.coach.phrases import Line, Phrase, grouped, moves_to_win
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
"""The effort spent on explaining a failed try. It is small, since the player is waiting."""

_DEFENCES_TO_TRY = 12
_KINDS: dict[PuzzleKind, Kind] = {
    PuzzleKind.FOURS: "vcf",
    PuzzleKind.THREATS: "vct",
    PuzzleKind.TRAP: "trap",
}


class Ruling(NamedTuple):
    status: Literal["solved", "right", "slow", "wrong", "undecided"]
    """`right` is a step towards `solved`. `slow` wins, but not in the way that the task asks."""

    phrase: Phrase

    line: Line = ()
    """The opponent's reply and, against a wrong try, the rest of the refutation."""


KnownLines: TypeAlias = dict[tuple[Move, ...], Line]
"""For each sequence of moves played, a line that completes the task from there."""


class Referee(Protocol):
    def hint(self, board: Board) -> Steps[Hint | None]: ...

    def judge(self, before: Board, point: Point) -> Steps[Ruling]: ...


def referee_for(engine: Engine, puzzle: Puzzle, known: KnownLines | None = None) -> Referee:
    """The referee for the puzzle's kind. It adds the lines that it finds to `known`."""
    # A win in one is for beginners, who cannot follow a longer win by the opponent.
    referee: Referee = Attack(engine, puzzle, known, 1 if puzzle.moves == 1 else inf)
    if puzzle.kind is PuzzleKind.DEFENCE:
        referee = Defence(engine)
    elif puzzle.kind is PuzzleKind.BETTER:
        referee = Improvement(engine, puzzle)
    return AsReviewed(referee, puzzle) if puzzle.answer else referee


class _Start(NamedTuple):
    """What all the tries in one position have in common."""

    board: Board
    faces_four: bool
    by_fours: Proof
    threat_points: set[Point]


class Attack:
    """The referee of a puzzle that must be won in a given way, within a given number of moves."""

    def __init__(
        self,
        engine: Engine,
        puzzle: Puzzle,
        known: KnownLines | None = None,
        longest_refutation: float = inf,
    ) -> None:
        """If the opponent's win takes more moves than that, a wrong try is told only the task."""
        self._longest_refutation = longest_refutation
        self._engine, self._puzzle, self._attacker = engine, puzzle, puzzle.board.turn
        self._known = {} if known is None else known
        self._start: _Start | None = None
        self._first_proof: Proof | None = None

    def hint(self, board: Board) -> Steps[Hint | None]:
        """None if no solution is found, since a link can hold a puzzle that has none."""
        start = partial(self._engine.proof, board, self._attacker)
        line = (yield from self._solve(board, start)).line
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
        return (yield from self._fault(before, point, is_forcing, is_sure=status == "none"))

    def follow_up(self, before: Board, point: Point) -> Steps[tuple[bool, Solution]]:
        """For a try that does not end the game: whether it is forcing, and how the win goes on."""
        start = yield from self._start_at(before)
        if (*before.moves, point) in self._known or (yield from self._is_forcing(start, point)):
            proof_after = partial(start.by_fours.after, point)
            return True, (yield from self._solve(before.after(point), proof_after))
        return False, Solution("none")

    def _solve(self, board: Board, start: Callable[[Kind, int | None], Proof]) -> Steps[Solution]:
        if line := self._known.get(board.moves):
            return Solution("win", line)
        kind, moves = _KINDS[self._puzzle.kind], self._puzzle.moves
        # A defence that avoids the trap may last a move longer.
        plies = 2 * (moves - (len(board.moves) + 1) // 2) + (kind == "trap")
        proof = start(kind, plies if moves else None)
        if kind == "vct":  # Tries often lead to the same positions, in another order.
            proof.share_table(self._first_proof or proof)
            self._first_proof = self._first_proof or proof
        solution = yield from proof.run(TASK_NODES)
        for ply in range(len(solution.line)):
            self._known[*board.moves, *solution.line[:ply]] = solution.line[ply:]
        return solution

    def _is_forcing(self, start: _Start, point: Point) -> Steps[bool]:
        """Whether the try makes a new threat. One that was already on the board does not count."""
        if point not in start.threat_points:
            return False
        made = max((each.shape for each in made_by(start.board, point, self._attacker)), default=0)
        if self._puzzle.kind is PuzzleKind.FOURS:
            return made >= shapes.FOUR
        if made >= shapes.THREE or start.faces_four:
            return True
        stood = len(start.by_fours.solution.line)
        quicker = start.by_fours.after(point, "vcf", stood - 1 if stood else None, passes=True)
        return 0 < len((yield from quicker.run(THOROUGH.win)).line) < (stood or inf)

    def _start_at(self, board: Board) -> Steps[_Start]:
        if not self._start or self._start.board.moves != board.moves:
            faces_four = any(each.kind == "four" for each in threats_against(board))
            by_fours = self._engine.proof(board, self._attacker, "vcf")
            yield from by_fours.run(THOROUGH.win)
            self._start = _Start(board.copy(), faces_four, by_fours, by_fours.threat_points())
        return self._start

    def _fault(self, before: Board, point: Point, is_forcing: bool, is_sure: bool) -> Steps[Ruling]:
        """Explain a try that was not proved right. `is_sure` if it was proved not to be."""
        board = before.after(point)
        attacker, kind, moves = self._attacker, self._puzzle.kind, self._puzzle.moves
        self._engine.forget(board)
        assessment = yield from Judge(self._engine, board).assess(_AT_ONCE)
        if assessment.win and moves_to_win(assessment.win) <= self._longest_refutation:
            return loses(before, point, assessment.win)
        reply = assessment.variations[0].line[:1] if assessment.variations else ()
        if not (is_sure or assessment.win):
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
    """The referee of a puzzle in which the opponent's threat must be stopped."""

    def __init__(self, engine: Engine, nodes_to_shorten: int = _AT_ONCE.win) -> None:
        """`nodes_to_shorten` go to finding a shorter refutation of a wrong try."""
        self._engine, self._nodes_to_shorten = engine, nodes_to_shorten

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
            return _holds(before, point)
        proof = self._engine.proof(board, board.turn)
        for _ in proof.run(THOROUGH.check):
            if proof.has_no_chain:
                break
            yield None
        is_four = any(each.kind == "four" for each in threats_against(board))
        # The block of a four is seldom a threat itself, so what follows it counts as quiet.
        if (yield from proof.run(proof.nodes + QUIET_THREAT_NODES * (5 if is_four else 1))).line:
            return loses(before, point, (yield from proof.shortest(self._nodes_to_shorten)))
        if is_four:
            block = self._engine.ranked_moves(board)[:1]
            is_over = not block or (after := board.after(block[0])).outcome()
            if not is_over and (yield from Judge(self._engine, after).threat(THOROUGH.win)):
                return Ruling("right", Phrase("try.delays", defender), tuple(block))
        if proof.has_no_chain:
            return _holds(before, point)
        return Ruling("undecided", Phrase("try.may_hold", defender))


class Improvement:
    """The referee where nothing is proved. It accepts any move about as good as the best."""

    def __init__(self, engine: Engine, puzzle: Puzzle) -> None:
        self._engine, self._answer = engine, puzzle.answer

    def hint(self, board: Board) -> Steps[Hint | None]:
        return hint(self._engine, board)

    def judge(self, before: Board, point: Point) -> Steps[Ruling]:
        mover = before.turn
        own, refutation = yield from self._worth(before, point)
        if own == 0:
            return loses(before, point, refutation)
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
    """Wraps a referee so that it accepts the review's better move, and refuses the one played."""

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


def loses(before: Board, point: Point, line: Line) -> Ruling:
    """The ruling on a try that loses to `line`. It marks the threats that the try left standing."""
    color = before.turn
    ignored = threats_against(before) & threats_against(before.after(point), color)
    groups = grouped(each.stones for each in ignored)
    return Ruling("wrong", Phrase("try.loses", color, line[0], moves_to_win(line), groups), line)


def _holds(before: Board, point: Point) -> Ruling:
    """The ruling on a defence that holds. It names and marks the threat that was blocked."""
    color = before.turn
    blocked = threats_against(before) - threats_against(before.after(point), color)
    kind = min((each.kind for each in blocked), default=None)  # "four" sorts before "three".
    groups = grouped(each.stones for each in blocked if each.kind == kind)
    code = f"reason.block_{kind}" if kind else "try.holds"
    return Ruling("solved", Phrase(code, color, point, groups=groups))
