"""Check lessons with the solver: each claim, each answer, and each move that is marked as bad.

With no file named, it checks the whole course. `docs/contributing.md` describes the format.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path

from gomoku_core import Board, Color, GomokuError, Point
from gomoku_core.ai.engine import Engine
from gomoku_core.coach.phrases import moves_to_win
from gomoku_core.coach.puzzles import Puzzle, PuzzleKind
from gomoku_core.coach.shapes import Threat, threats
from gomoku_core.coach.tries import TASK_NODES, Attack, referee_for
from gomoku_core.learn import exercises
from gomoku_core.learn.course import Lesson, Step, course, directives
from gomoku_core.steps import finish
from tools.coaching.check import does_task
from tools.coaching.puzzle_quality import shortest_win, with_turn

_NODES_FOR_AN_OPINION = 12_000  # Four times what the page spends, so that its verdict is no fluke.
_AHEAD = 70


def faults(engine: Engine, step: Step) -> Iterator[str]:
    board, claims = step.board, directives(step.record.root, "claim")
    yield from (f"false claim: {' '.join(c)}" for c in claims if not holds(engine, step, c))
    if not step.task:
        return
    if step.task == ["choose"]:
        if not any(holds(engine, step, [color, "is", "ahead"]) for color in Color):
            yield "neither colour is clearly ahead"
        return

    written = {node.move for node in step.answers}
    # Very many stones balance an opening, so a lesson gives only some.
    tries = [at for at in _empty_points(board) if at in written or step.task != ["balance"]]
    right = accepted(engine, step, tries)
    if not right or right != written:
        yield f"the answers are: {' '.join(map(str, sorted(right)))}"
    referee = exercises.referee_of(step, engine)
    for node in step.record.root.children:
        point = Point.parse(str(node.move))
        is_error = node in step.errors
        if is_error and finish(referee.judge(board, point)).status not in ("wrong", "slow"):
            yield f"{point} is marked as bad, and is not"
        if (
            not is_error
            and (puzzle := _as_puzzle(step))
            and not does_task(referee, puzzle, board, point)
        ):
            yield f"{point} does not lead to the end of the task"
        for claim in directives(node if node.comment or is_error else step.answers[0], "claim"):
            if not holds(engine, step, [str(point), *claim]):
                yield f"false claim: {point} {' '.join(claim)}"


def accepted(engine: Engine, step: Step, tries: list[Point]) -> set[Point]:
    board, referee = step.board, exercises.referee_of(step, engine)

    def is_accepted(point: Point) -> bool:
        if step.task[0] != "forbidden" and not board.is_legal(point):
            return False
        if isinstance(referee, Attack) and not board.after(point).outcome():
            return bool(finish(referee.follow_up(board, point))[1].line)  # Quicker than `judge`.
        return finish(referee.judge(board, point)).status in ("right", "solved")

    return set(filter(is_accepted, tries))


def holds(engine: Engine, step: Step, claim: list[str]) -> bool:
    board, labels = step.board, {text: str(at) for at, text in step.labels().items()}
    match [labels.get(word, word) for word in claim]:
        case [color, "has", shape]:
            own = [_name(each) for each in threats(board) if each.color is Color(color)]
            return shape in own if own else shape == "nothing"
        case [color, "wins", "in", moves]:
            return moves_to_win(shortest_win(engine, with_turn(board, Color(color)))) == int(moves)
        case [color, "is", "ahead"]:
            percent, _ = finish(exercises.blacks_chance(engine, board, _NODES_FOR_AN_OPINION))
            return (percent if Color(color) is Color.BLACK else 100 - percent) >= _AHEAD
        case [point, "makes", shape]:
            return exercises.shape_made(board, Point.parse(point)) == shape
        case [point, "makes", shape, "for", color]:
            return exercises.shape_made(with_turn(board, Color(color)), Point.parse(point)) == shape
        case [point, "is", kind]:
            return (foul.kind if (foul := board.foul(point)) else "allowed") == kind
        case [point, "loses"]:
            return bool(
                finish(engine.proof(board.after(point), board.turn.opponent).run(TASK_NODES)).line
            )
        case [point, "opens", name]:
            return exercises.opening_played(board.after(point)) == name
        case ["line", "wins" | "traps" | "holds" as end]:
            return _line_ends(engine, step, end)
        case ["answers", count]:
            return len(step.answers) == int(count)
    raise ValueError(f"no such claim: {' '.join(claim)}")


def _line_ends(engine: Engine, step: Step, end: str) -> bool:
    board, moves = step.board, step.record.main_line()
    for move in moves[:-1]:
        board.push(move)
    last = Point.parse(str(moves[-1]))
    kind = {"wins": PuzzleKind.FOURS, "traps": PuzzleKind.TRAP, "holds": PuzzleKind.DEFENCE}[end]
    ruling = finish(referee_for(engine, Puzzle(kind, board, 1)).judge(board, last))
    return board.turn is step.board.turn and ruling.status == "solved"


def _name(threat: Threat) -> str:
    if threat.kind == "four":
        return "open_four" if len(threat.points) > 1 else "four"
    first, *_, last = threat.stones
    return "broken_three" if max(abs(last[0] - first[0]), abs(last[1] - first[1])) > 2 else "three"


def _as_puzzle(step: Step) -> Puzzle | None:
    kind, *moves = step.task
    is_attack = kind in (PuzzleKind.FOURS, PuzzleKind.THREATS, PuzzleKind.TRAP)
    return Puzzle(PuzzleKind(kind), step.board, int(moves[0])) if is_attack else None


def _empty_points(board: Board) -> list[Point]:
    points = (Point(column, row) for column in range(board.size) for row in range(board.size))
    return [point for point in points if point not in board.stones]


def check(lesson: Lesson) -> Iterator[str]:
    engine = Engine()
    for number in range(1, lesson.length + 1):
        try:
            found = list(faults(engine, lesson.step(number)))
        except (GomokuError, ValueError) as error:
            found = [str(error)]
        yield from (f"{lesson.path.name}, step {number}: {fault}" for fault in found)


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="*")
    lessons = list(map(Lesson, parser.parse_args(argv).files)) or course()
    found = [fault for lesson in lessons for fault in check(lesson)]
    print(*found, f"{len(lessons)} checked, with {len(found)} faults", sep="\n")
    return int(bool(found))


if __name__ == "__main__":
    raise SystemExit(main())
