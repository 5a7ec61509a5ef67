"""`gomoku review`: each move's grade, and what was better."""

import json
from collections.abc import Iterable

from gomoku_core.ai.analysis import Analyst
from gomoku_core.coach.review import Review
from gomoku_core.coach.verdicts import Verdict
from gomoku_core.game import Game
from gomoku_core.messages import say
from gomoku_core.rules import Color, Point


def print_reviews(games: Iterable[Game], as_json: bool) -> None:
    analyst = Analyst()
    for number, game in enumerate(games):
        review = Review(game)
        for _ in review.run(analyst):
            pass
        verdicts = list(filter(None, review.verdicts))
        if as_json:
            print(json.dumps({"moves": list(map(_facts, verdicts))}), flush=True)
        else:
            print("\n" * bool(number) + _for_people(verdicts, game.record.setup.turn), flush=True)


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


def _for_people(verdicts: list[Verdict], first: Color) -> str:
    rows = []
    for index, verdict in enumerate(verdicts):
        color = say(f"color.{first.opponent if index % 2 else first}")
        grade = say(f"grade.{verdict.grade}")
        rows.append(f"{index + 1:>3}. {color} {verdict.move!s:<4} {verdict.after:>4.0%}  {grade}")
        if verdict.is_fault:
            lines = {"better": verdict.better, "punishment": verdict.punishment}
            rows += [_line(name, line) for name, line in lines.items() if line]
    return "\n".join(rows)


def _line(name: str, line: tuple[Point, ...]) -> str:
    return "       " + say(f"cli.review.{name}", line=" ".join(map(str, line)))
