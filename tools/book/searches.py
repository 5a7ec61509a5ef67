"""Runs each search from an empty table, and logs it in a journal so that a run can resume."""

import json
from collections.abc import Collection
from pathlib import Path

from gomoku_core import Board, Point
from gomoku_core.ai.engine import Engine, Limit
from gomoku_core.steps import finish

MAX_SCORE = 1200
"""A position that scores this much counts as decided, and is not expanded."""


class Searches:
    def __init__(self, journal: Path) -> None:
        self._engine, self._journal = Engine(), journal
        journal.parent.mkdir(parents=True, exist_ok=True)
        journal.touch()
        self._known = dict(map(json.loads, journal.read_text().splitlines()))
        self.count = 0

    def best(
        self, board: Board, nodes: int, without: Collection[Point] = ()
    ) -> tuple[Point, int] | None:
        """Return the best move outside `without` and its score, or None if there is none."""
        self.count += 1
        key = " ".join(map(str, [board.rule, nodes, *board.moves, "without", *sorted(without)]))
        if key not in self._known:
            self._engine.forget(board)
            found = finish(self._engine.analyse(board, Limit(nodes=nodes), without=without))
            self._known[key] = [[str(line[0]), score] for score, line, _ in found.variations]
            with self._journal.open("a") as file:
                print(json.dumps([key, self._known[key]]), file=file)
        for name, score in self._known[key]:
            return Point.parse(name), max(-MAX_SCORE, min(score, MAX_SCORE))
        return None
