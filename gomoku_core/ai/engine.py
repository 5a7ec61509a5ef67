"""Choosing a move: the AI's one door."""

from collections.abc import Generator
from math import inf, log
from random import Random
from time import monotonic
from typing import NamedTuple

from gomoku_core.ai.appraisal import WON, Appraiser
from gomoku_core.ai.levels import SETTINGS, TIME_CAP, Level
from gomoku_core.ai.lines import Grid
from gomoku_core.ai.position import Position
from gomoku_core.ai.search import Option, Search
from gomoku_core.ai.threats import blocks, cells_in, is_legal, open_fours, threats
from gomoku_core.ai.weights import Weights, shipped
from gomoku_core.errors import IllegalMoveError
from gomoku_core.game.seats import DEFAULT_LEVEL, require_level
from gomoku_core.rules import PASS, Board, Move, Point

SLICE_SECONDS = 0.02  # Where the pauses fall has no effect on the result.
MOST_MEGABYTES = 160
BYTES_AN_ENTRY, BYTES_A_LINE_CELL = 400, 14


class Progress(NamedTuple):
    depth: int
    nodes: int
    best: Point

    score: int
    """For the side to move; 200 is about a 73% chance. A win in n plies is `30000 - n`."""


class Engine:
    """Plays under any rule and size. Keep one: it remembers lines, and so gets faster."""

    def __init__(self, *, weights: Weights | None = None) -> None:
        """`weights` replaces the shipped ones."""
        self._weights = weights
        self._bytes = MOST_MEGABYTES << 20
        self._appraiser: Appraiser | None = None

        self.progress: Progress | None = None
        """The latest report on the latest move. None if that move needed no search."""

    def limit_memory(self, megabytes: int | None) -> None:
        """Bound what the engine remembers. None, or more than it can use, restores the default."""
        self._bytes = min(megabytes or MOST_MEGABYTES, MOST_MEGABYTES) << 20

    def choose(
        self,
        board: Board,
        level: int = DEFAULT_LEVEL,
        seed: int | None = None,
        seconds: float | None = None,
        nodes: int | None = None,
    ) -> Move:
        """Think without a break, and return the move."""
        thinking = self.think(board, level, seed, seconds, nodes)
        while True:
            try:
                next(thinking)
            except StopIteration as done:
                move: Move = done.value
                return move

    def think(
        self,
        board: Board,
        level: int = DEFAULT_LEVEL,
        seed: int | None = None,
        seconds: float | None = None,
        nodes: int | None = None,
    ) -> Generator[Progress, None, Move]:
        """Think in short slices, one for each `next`, and return a legal move. Drop it to cancel.

        It takes at most `seconds`, 3 by default. `nodes` replaces the level's own limit.
        The same `seed` gives the same move, unless the time runs out first.
        """
        deadline = monotonic() + (TIME_CAP if seconds is None else seconds)
        require_level(level)
        if board.outcome():
            raise IllegalMoveError("move.game_over")
        settings = SETTINGS[level]._replace(nodes=nodes or SETTINGS[level].nodes)
        appraiser = self.prepare(board)
        if settings.nodes:
            appraiser.table.clear()  # So that the move depends on nothing but the seed.
        root = Position.of(appraiser.grid, board)
        rng = Random(None if seed is None else seed ^ root.key << 64)
        return self._think(appraiser, root, settings, rng, deadline)

    def prepare(self, board: Board) -> Appraiser:
        """Build the tables for `board`'s rule and size now, instead of during the first move."""
        known = self._appraiser
        if not known or (known.grid.rule, known.grid.size) != (board.rule, board.size):
            if known:
                known.grid.forget()
            grid = Grid(board.rule, board.size)
            known = self._appraiser = Appraiser(grid, self._weights or shipped(board.rule))
        known.grid.most_lines = self._bytes // 2 // (BYTES_A_LINE_CELL * known.grid.area)
        return known

    def _think(
        self, appraiser: Appraiser, root: Position, level: Level, rng: Random, deadline: float
    ) -> Generator[Progress, None, Move]:
        self.progress = None
        moves = _candidates(appraiser, root, level, rng)
        if not moves:
            return PASS
        if len(moves) == 1 or not level.depth:
            return root.grid.point(_by_instinct(moves, rng))

        options = [Option(*move, rng.randint(0, level.whim)) for move in moves.items()]
        search = Search(appraiser, root, options)
        slice_end = monotonic() + SLICE_SECONDS
        for _ in search.run(level.depth):
            now = monotonic()
            if search.nodes >= (level.nodes or inf) or now >= deadline:
                break
            if len(appraiser.table) * BYTES_AN_ENTRY > self._bytes // 2:
                appraiser.table.clear()
            if now >= slice_end:
                yield self._report(search, root)
                slice_end = monotonic() + SLICE_SECONDS
        yield self._report(search, root)
        return root.grid.point(search.best.cell)

    def _report(self, search: Search, root: Position) -> Progress:
        cell, score, depth = search.best
        if abs(score) > WON:
            score += root.stone_count() if score > 0 else -root.stone_count()
        self.progress = Progress(depth, search.nodes, root.grid.point(cell), score)
        return self.progress


def _candidates(
    appraiser: Appraiser, root: Position, level: Level, rng: Random
) -> dict[int, float]:
    """The legal moves worth choosing from, likeliest first, each with its surprise."""
    size = root.grid.size
    if not root.stone_count():
        return {size // 2 * (size + 1): 0}
    if own_fives := root.five_points(root.side):
        return {next(cells_in(own_fives)): 0}
    if their_fives := root.five_points(1 - root.side):
        # With no way to stop them all, stopping one is still better than stopping none.
        legal = (cell for cell in cells_in(their_fives) if is_legal(root, cell))
        if forced := blocks(root, their_fives) or list(legal)[:1]:
            return dict.fromkeys(forced, 0)
    if wins := open_fours(root, root.side, threats(root, root.side)):
        return {rng.choice(wins): 0}
    surprises = appraiser.surprises(root, overlook=rng.random() < level.lapse)
    moves = [cell for cell in surprises if is_legal(root, cell)]
    if not moves:
        return dict.fromkeys([cell for cell in root.empty_cells() if is_legal(root, cell)][:1], 0)
    return {cell: surprises[cell] for cell in moves[: level.choices]}


def _by_instinct(moves: dict[int, float], rng: Random) -> int:
    """Draw a move by its chance of being the best."""
    return min(moves, key=lambda cell: moves[cell] + log(rng.expovariate(1) + 1e-12))
