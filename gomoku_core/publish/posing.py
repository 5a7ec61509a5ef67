"""Makes a puzzle from a position, and precomputes its answers for the embedded board."""

import json
import re
from typing import Any, Literal, NamedTuple

from gomoku_core.ai.engine import Engine
from gomoku_core.coach.judge import Judge
from gomoku_core.coach.phrases import Line, moves_to_win
from gomoku_core.coach.puzzles import Puzzle, PuzzleKind
from gomoku_core.coach.tries import TASK_NODES, Attack, Defence
from gomoku_core.errors import GomokuError
from gomoku_core.formats.fragments import link_keys, with_markers
from gomoku_core.formats.packing import pack, unpack
from gomoku_core.rules import Board, Point, Position
from gomoku_core.steps import Steps, scaled, silently

MAX_TURNS = 12
"""The most positions to judge in full. A right move beyond them ends the puzzle with its line."""

FIRST_TURN_STEPS = 5000
"""Once a solution is known and this much has been searched, the other first moves are unknown."""

LATER_TURNS_STEPS = 1500
"""The search that all later positions share. Those that it does not reach are left out."""

_MAX_FOURS_FIRST = 2


class Posed(NamedTuple):
    puzzle: Puzzle
    solution: Line

    link: str
    """The puzzle's link, which holds its `answers`."""

    def right_first_moves(self) -> list[str]:
        [first_turn, *_] = _answers_in(self.link)["turns"]
        is_attack = self.puzzle.kind is not PuzzleKind.DEFENCE
        return [point for point, (status, *_) in first_turn.items() if _solves(status, is_attack)]


class _Answer(NamedTuple):
    status: Literal["right", "solved", "unknown"]

    line: Line = ()
    """The moves that follow, starting with the opponent's reply."""


class _Turn(NamedTuple):
    board: Board
    answers: dict[Point, _Answer]

    def next_boards(self) -> dict[Point, Board]:
        """The position after each right move and its reply."""
        return {
            point: self.board.after(point).after(line[0])
            for point, (status, line) in self.answers.items()
            if status == "right"
        }


class _Budget:
    """Counts steps of search, and not time, so that a puzzle always gets the same link."""

    def __init__(self, steps: int, must_find_solution: bool = False) -> None:
        self.steps, self.must_find_solution = steps, must_find_solution

    def spend_on(self, judging: Steps[_Answer | None]) -> Steps[_Answer | None]:
        try:
            while self.steps > 0 or self.must_find_solution:
                next(judging)
                self.steps -= 1
                yield None
        except StopIteration as done:
            answer: _Answer | None = done.value
            return answer
        return _Answer("unknown")


def find_puzzle(engine: Engine, position: Board) -> Steps[Puzzle]:
    """Find a forced win for the side to move or, failing that, a threat to stop."""
    if position.outcome():
        raise GomokuError("pose.over")
    board = Board(position.rule, position.size, position.position())
    by_fours = yield from engine.proof(board, board.turn, "vcf").run(TASK_NODES)
    kind, line = PuzzleKind.FOURS, by_fours.line
    if not line and (yield from (proof := engine.proof(board, board.turn)).run(TASK_NODES)).line:
        kind, line = PuzzleKind.THREATS, (yield from proof.shortest(TASK_NODES))
    # State a length only if a search limited to that length finds the win again.
    for moves in (moves_to_win(line), moves_to_win(line) + 1, 0) if line else ():
        if (yield from Attack(engine, puzzle := Puzzle(kind, board, moves)).hint(board)):
            return puzzle
    if (yield from (threat := engine.threat(board)).run(TASK_NODES)).line:
        moves = moves_to_win((yield from threat.shortest(TASK_NODES)))
        return Puzzle(PuzzleKind.DEFENCE, board, moves)
    raise GomokuError("pose.nothing")


def pose(engine: Engine, puzzle: Puzzle, most_turns: int = MAX_TURNS) -> Steps[Posed]:
    """Judge the legal points of each turn. Wrong moves are left out of the answers."""
    attack = None if puzzle.kind is PuzzleKind.DEFENCE else Attack(engine, puzzle)
    budget = _Budget(FIRST_TURN_STEPS, must_find_solution=True)
    first = yield from scaled(_judge_all(engine, attack, puzzle.board, budget), 0, 1 / 3)
    solving = [
        (point, *line)
        for point, (status, line) in first.answers.items()
        if _solves(status, attack is not None)
    ]
    solution = solving[0] if solving else ()
    if not solution and first.next_boards():
        solution = yield from silently(_defence_after_fours(engine, puzzle.board))
    if not solution:
        raise GomokuError("pose.nothing" if attack else "pose.lost")
    if not solving:
        first.answers[solution[0]] = _Answer("right" if solution[1:] else "solved", solution[1:])
    turns = yield from _turns_from(engine, attack, first, most_turns)
    packed = pack(json.dumps({"version": 1, "solution": _joined(solution), "turns": _plain(turns)}))
    bare = Puzzle(puzzle.kind, puzzle.board, puzzle.moves)
    return Posed(bare, solution, with_markers(f"{bare.link()}&answers={packed}"))


def read_posed(link: str) -> Posed | None:
    """Restore the result of `pose` from its link. Return None if the link has no answers."""
    if "answers" not in link_keys(link):
        return None
    names = re.findall(r"[a-z]\d+", _answers_in(link)["solution"])
    return Posed(Puzzle.from_link(link), tuple(map(Point.parse, names)), link)


def _answers_in(link: str) -> dict[str, Any]:
    answers: dict[str, Any] = json.loads(unpack(link_keys(link)["answers"]))
    return answers


def _solves(status: str, is_attack: bool) -> bool:
    """A defence that is only `right` has delayed the threat with a four, and not stopped it."""
    return status == "solved" or (status == "right" and is_attack)


def _turns_from(
    engine: Engine, attack: Attack | None, first: _Turn, most_turns: int
) -> Steps[list[_Turn]]:
    """Follow the right moves from the first turn, breadth first, as far as the limits allow."""
    turns, seen, budget = [first], set[Position](), _Budget(LATER_TURNS_STEPS)
    for board in (board for turn in turns for board in turn.next_boards().values()):
        if len(turns) < most_turns and board.position() not in seen:
            seen.add(board.position())
            done = len(turns) / (len(turns) + 2)
            judging = _judge_all(engine, attack, board, budget)
            turn = yield from scaled(judging, done, (1 - done) / 3)
            if budget.steps <= 0:
                break
            turns.append(turn)
    return turns


def _plain(turns: list[_Turn]) -> list[dict[str, list[object]]]:
    """The turns as a link holds them. A right move names the index of the turn that it leads to."""
    indexes = {turn.board.position(): index for index, turn in enumerate(turns)}

    def entry(answer: _Answer, following: Board | None) -> list[object]:
        if not following:
            return [answer.status, _joined(answer.line)]
        if following.position() in indexes:
            return ["right", _joined(answer.line[:1]), indexes[following.position()]]
        is_line_complete = len(answer.line) > 1  # A four that only delays has just its block.
        return ["solved", _joined(answer.line)] if is_line_complete else ["unknown", ""]

    plain = []
    for turn in turns:
        boards = turn.next_boards()
        plain.append({str(at): entry(each, boards.get(at)) for at, each in turn.answers.items()})
    return plain


def _judge_all(
    engine: Engine, attack: Attack | None, board: Board, budget: _Budget
) -> Steps[_Turn]:
    """Answer each move that is not wrong, and put those with the shortest lines first."""
    points, answers = engine.ranked_moves(board), {}
    judge = Judge(engine, board)
    if not attack:
        yield from judge.threat(TASK_NODES)
    for count, point in enumerate(points):
        judging = (
            _attacks(attack, board, point) if attack else _defends(engine, judge, board, point)
        )
        if answer := (yield from budget.spend_on(judging)):
            answers[point] = answer
            budget.must_find_solution &= not _solves(answer.status, attack is not None)
        yield count / len(points)
    return _Turn(board, dict(sorted(answers.items(), key=lambda each: len(each[1].line))))


def _attacks(attack: Attack, board: Board, point: Point) -> Steps[_Answer | None]:
    """Judge an attacking move.

    A wrong one needs no explanation here, which saves most of the work.
    """
    line: Line = ()
    if not board.after(point).outcome():
        _, (status, line) = yield from attack.follow_up(board, point)
        if not line:
            return _Answer("unknown") if status == "unknown" else None
    ruling = yield from attack.judge(board, point)
    return {"solved": _Answer("solved"), "right": _Answer("right", line)}.get(ruling.status)


def _defends(engine: Engine, judge: Judge, board: Board, point: Point) -> Steps[_Answer | None]:
    """Most moves leave the proof of the threat standing, and need no search of their own."""
    if not board.after(point).outcome() and (yield from judge.loses_to_threat(point)):
        return None
    status, _, line = yield from Defence(engine, 0).judge(board, point)
    if status == "solved" or status == "right":
        return _Answer(status, line)
    return _Answer("unknown") if status == "undecided" else None


def _defence_after_fours(engine: Engine, board: Board) -> Steps[Line]:
    """Follow the hints through fours and their blocks, to the move that stops the threat."""
    referee, board, line = Defence(engine, 0), board.copy(), Line()
    while len(line) <= 2 * _MAX_FOURS_FIRST and (found := (yield from referee.hint(board))):
        status, _, reply = yield from referee.judge(board, found.point)
        if status != "right":
            return (*line, found.point) if status == "solved" else ()
        for point in (found.point, *reply):
            board.push(point)
        line += (found.point, *reply)
    return ()


def _joined(line: Line) -> str:
    return "".join(map(str, line))
