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
    """Judge every legal point of each turn. Wrong moves are left out of the answers."""
    attack = None if puzzle.kind is PuzzleKind.DEFENCE else Attack(engine, puzzle)
    boards, numbers = [puzzle.board], dict[Position, int]()
    turns, solution = list[dict[str, list[object]]](), Line()
    for board in boards:
        done = len(turns) / (len(turns) + 2)
        answers = yield from scaled(_judge_all(engine, attack, board), done, (1 - done) / 3)
        turns.append(turn := {})
        for point, (status, line) in answers.items():
            if board is puzzle.board and not solution and _solves(status, attack is not None):
                solution = (point, *line)
            following = board.after(point).after(line[0]) if status == "right" else None
            if following and following.position() not in numbers and len(boards) < most_turns:
                numbers[following.position()] = len(boards)
                boards.append(following)
            if following and following.position() in numbers:
                turn[str(point)] = [status, _joined(line[:1]), numbers[following.position()]]
            elif following:
                turn[str(point)] = ["solved", _joined(line)] if attack else ["unknown", ""]
            else:
                turn[str(point)] = [status, _joined(line)]
        if not (solution or attack) and any(each.status == "right" for each in answers.values()):
            solution = yield from silently(_defence_after_fours(engine, board))
        if not solution:
            raise GomokuError("pose.nothing" if attack else "pose.lost")
    packed = pack(json.dumps({"version": 1, "solution": _joined(solution), "turns": turns}))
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


def _judge_all(engine: Engine, attack: Attack | None, board: Board) -> Steps[dict[Point, _Answer]]:
    """Return the answer for each move that is not wrong, those with the shortest lines first."""
    points, answers = engine.ranked_moves(board), {}
    judge = Judge(engine, board)
    if not attack:
        yield from judge.threat(TASK_NODES)
    for count, point in enumerate(points):
        judging = (
            _attacks(attack, board, point) if attack else _defends(engine, judge, board, point)
        )
        if answer := (yield from silently(judging)):
            answers[point] = answer
        yield count / len(points)
    return dict(sorted(answers.items(), key=lambda each: len(each[1].line)))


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
