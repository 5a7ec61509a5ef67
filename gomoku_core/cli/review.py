"""`gomoku review`: each move's grade, and what was better."""

import json
from collections.abc import Iterable

from gomoku_core.ai.engine import Engine
from gomoku_core.coach.accounts import account
from gomoku_core.coach.review import Review
from gomoku_core.coach.verdicts import Verdict
from gomoku_core.game import Game, Record
from gomoku_core.messages import say, system_language
from gomoku_core.rules import Board, Point

_INDENT = " " * 7


def print_reviews(games: Iterable[Game], as_json: bool) -> None:
    engine = Engine()
    for number, game in enumerate(games):
        review = Review(game)
        for _ in review.run(engine):
            pass
        verdicts = list(filter(None, review.verdicts))
        if as_json:
            print(json.dumps({"moves": list(map(_facts, verdicts))}), flush=True)
        else:
            print("\n" * bool(number) + _as_text(verdicts, game.record), flush=True)


def _facts(verdict: Verdict) -> dict[str, object]:
    is_faulted = verdict.is_fault
    return {
        "point": str(verdict.move),
        "grade": verdict.grade,
        "better": str(verdict.better[0]) if is_faulted else None,
        "chance": round(verdict.after, 2),
        "line": list(map(str, verdict.better)) if is_faulted else [],
        "punishment": list(map(str, verdict.punishment)) if is_faulted else [],
    }


def _as_text(verdicts: list[Verdict], record: Record) -> str:
    rows, board = [], Board(record.rule, record.size, record.setup)
    for number, verdict in enumerate(verdicts, start=1):
        color, grade = say(f"color.{board.turn}"), say(f"grade.{verdict.grade}")
        rows.append(f"{number:>3}. {color} {verdict.move!s:<4} {verdict.after:>4.0%}  {grade}")
        if verdict.is_fault:
            rows += [_INDENT + each.describe(system_language()) for each in account(board, verdict)]
            lines = {"better": verdict.better, "punishment": verdict.punishment}
            rows += [_line(name, line) for name, line in lines.items() if line]
        board.push(verdict.move, strict=False)
    return "\n".join(rows)


def _line(name: str, line: tuple[Point, ...]) -> str:
    return _INDENT + say(f"cli.review.{name}", line=" ".join(map(str, line)))
