"""Measure the review's speed, and its agreement with a much deeper one.

For comparison, every move is also examined by itself at the usual effort.
"""

import argparse
import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from time import process_time

from gomoku_core import Game, Record
from gomoku_core.ai.engine import Engine
from gomoku_core.coach.examinations import USUAL, examine
from gomoku_core.coach.judge import Effort
from gomoku_core.coach.review import Review, best_play, judge_move, single_out_the_loss
from gomoku_core.coach.verdicts import Grade, Verdict
from gomoku_core.collector import collector_paused
from gomoku_core.rules import Color
from gomoku_core.steps import finish

REFERENCE_EFFORT = 6
_DECISIVE = (Grade.LOSING, Grade.MISSED_WIN)


def examine_every_move(engine: Engine, game: Game, times: int) -> list[Verdict]:
    board, verdicts = game.board.copy(), list[Verdict | None]()
    engine.forget(board)
    best = finish(best_play(engine, board, Effort(*(times * each for each in USUAL))))
    while board.moves:
        move = board.pop()
        found = finish(examine(engine, board, move, times))
        verdict, best = judge_move(move, best._replace(score=-best.score), found)
        verdicts.insert(0, verdict)
    if (outcome := game.outcome()) and outcome.winner:
        single_out_the_loss(verdicts, outcome.winner is Color.BLACK)
    return list(filter(None, verdicts))


def agreement(verdicts: list[Verdict], reference: list[Verdict]) -> Counter[str]:
    counts = Counter[str]()
    for ours, true in zip(verdicts, reference, strict=True):
        cost, true_cost = ours.before - ours.after, true.before - true.after
        counts["moves"] += 1
        counts["same grade"] += ours.grade is true.grade
        counts["faults"] += true.is_fault
        counts["faults found"] += true.is_fault and ours.is_fault
        counts["good moves faulted"] += ours.is_fault and not true.is_fault
        counts["decisive"] += true.grade in _DECISIVE
        counts["decisive found"] += true.grade in _DECISIVE and ours.grade is true.grade
        counts["proved"] += true.after in (0, 1)
        counts["proved here"] += ours.after in (0, 1)
        counts["proofs contradicted"] += {ours.after, true.after} == {0, 1}
        counts["error in cost, in points"] += round(100 * abs(cost - true_cost))
    return counts


def read_games(path: Path) -> Iterator[tuple[str, Game]]:
    for entry in map(json.loads, path.read_text("utf-8").splitlines()):
        game = Game(Record(entry["rule"], entry["size"]))
        for move in entry["moves"]:
            game.play(move)
        yield " ".join([entry["rule"], *entry["moves"]]), game


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=Path, help="lines of JSON: rule, size and moves")
    parser.add_argument("cache", type=Path, help="a file that keeps the slow reviews between runs")
    args = parser.parse_args(argv)
    args.cache.touch()
    rows = map(json.loads, args.cache.read_text("utf-8").splitlines())
    cached, engine = {(row["game"], row["effort"]): row for row in rows}, Engine()

    def slow_review(name: str, game: Game, times: int) -> tuple[list[Verdict], float]:
        if not (row := cached.get((name, times))):
            start, verdicts = process_time(), examine_every_move(engine, game, times)
            row = {"game": name, "effort": times, "seconds": process_time() - start}
            row["verdicts"] = [each.stored() for each in verdicts]
            with args.cache.open("a", encoding="utf-8") as file:
                print(json.dumps(row), file=file)
        return list(map(Verdict.restored, row["verdicts"])), row["seconds"]

    quick, full = Counter[str](), Counter[str]()
    for name, game in read_games(args.games):
        with collector_paused():
            reference, _ = slow_review(name, game, REFERENCE_EFFORT)
            verdicts, seconds = slow_review(name, game, 1)
            full.update(agreement(verdicts, reference), milliseconds=round(1000 * seconds))
            start, review = process_time(), Review(game)
            finish(review.run(engine))
        quick.update(agreement(list(filter(None, review.verdicts)), reference))
        quick.update(milliseconds=round(1000 * (process_time() - start)))
    print(f"{'':26}{'review':>8}{'every move':>12}")
    for measure, count in quick.items():
        print(f"{measure:26}{count:8}{full[measure]:12}")
    return int(quick["proofs contradicted"] > 0)


if __name__ == "__main__":
    raise SystemExit(main())
