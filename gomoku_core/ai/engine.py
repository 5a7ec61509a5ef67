"""Choosing a move: the AI's one door."""

from collections.abc import Collection, Generator, Iterator
from random import Random
from time import monotonic
from typing import NamedTuple

from gomoku_core.ai.appraisal import Appraiser, Entry, counted_from
from gomoku_core.ai.classic import OPPONENTS
from gomoku_core.ai.deliberation import Choice, Deliberation, Option
from gomoku_core.ai.levels import SKILLS, TIME_CAP, Skill, options
from gomoku_core.ai.lines import Grid
from gomoku_core.ai.position import Position
from gomoku_core.ai.threats import legal_cells
from gomoku_core.ai.weights import Weights, shipped
from gomoku_core.errors import IllegalMoveError
from gomoku_core.game.seats import DEFAULT_LEVEL, Classic, read_level
from gomoku_core.rules import PASS, Board, Move, Point

SLICE_SECONDS = 0.02  # Where the pauses fall has no effect on the result.
MOST_MEGABYTES = 160
_BYTES_A_LINE_CELL = 14
_ENTRIES_FREED_A_STEP = 500


class Progress(NamedTuple):
    depth: int
    """0 where the move needs no search. The score then means nothing."""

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
        self._old_table: dict[int, Entry] = {}

        self.progress: Progress | None = None
        """The latest report on the latest move. None if that was a pass."""

    def limit_memory(self, megabytes: int | None) -> None:
        """Bound what the engine remembers. None, or more than it can use, restores the default."""
        self._bytes = min(megabytes or MOST_MEGABYTES, MOST_MEGABYTES) << 20

    def prepare(self, board: Board) -> None:
        """Build the tables for `board`'s rule and size now, instead of during the first move."""
        self._appraiser_for(board)

    def choose(
        self,
        board: Board,
        level: int | str = DEFAULT_LEVEL,
        seed: int | None = None,
        seconds: float | None = None,
        nodes: int | None = None,
    ) -> Move:
        """`think` without a break."""
        for _ in self.think(board, level, seed, seconds, nodes):
            pass
        return self.progress.best if self.progress else PASS

    def think(
        self,
        board: Board,
        level: int | str = DEFAULT_LEVEL,
        seed: int | None = None,
        seconds: float | None = None,
        nodes: int | None = None,
        *,
        among: Collection[Point] = (),
    ) -> Generator[Progress, None, Move]:
        """Think in short slices, one for each `next`, and return a legal move. Drop it to cancel.

        It takes at most `seconds`, 3 by default. `nodes` replaces the level's own limit.
        The same `seed` gives the same move, unless the time runs out first.
        `among` narrows the choice to those legal points, as an opening rule may.
        """
        deadline = monotonic() + (TIME_CAP if seconds is None else seconds)
        level = read_level(level)
        if board.outcome():
            raise IllegalMoveError("move.game_over")
        appraiser = self._appraiser_for(board)
        root = Position.of(appraiser.grid, board)
        rng = Random(None if seed is None else seed ^ root.key << 64)
        # Only the top level, which the clock limits anyway, builds on its earlier searches.
        if nodes or level != max(SKILLS):
            appraiser.forget()
        if isinstance(level, Classic) and among:
            level = DEFAULT_LEVEL  # The textbook opponents know no opening rule.
        if isinstance(level, Classic):
            cells = OPPONENTS[level](root, appraiser, rng) if legal_cells(root) else iter(())
            steps = ((Choice(cell, 0, 0), number) for number, cell in enumerate(cells))
            return self._in_slices(steps, root, deadline)
        skill = SKILLS[level]._replace(nodes=nodes or SKILLS[level].nodes)
        moves = options(appraiser, root, skill, rng, {root.grid.cell(point) for point in among})
        return self._in_slices(self._search(appraiser, root, skill, moves), root, deadline)

    def _appraiser_for(self, board: Board) -> Appraiser:
        known = self._appraiser
        if not known or not known.grid.fits(board):
            if known:
                known.grid.forget()
            grid = Grid.of(board)
            known = self._appraiser = Appraiser(grid, self._weights or shipped(board.rule))
        known.grid.most_lines = self._bytes // 2 // (_BYTES_A_LINE_CELL * known.grid.area)
        return known

    def _search(
        self, appraiser: Appraiser, root: Position, skill: Skill, moves: list[Option]
    ) -> Iterator[tuple[Choice, int]]:
        """The best move so far and the nodes searched, every few nodes."""
        if not moves:
            return
        search = Deliberation(appraiser, root, moves, skill.proves)
        for _ in search.run(skill.depth if len(moves) > 1 else 0):
            if search.nodes >= skill.nodes:
                break
            self._keep_within_memory(appraiser)
            yield search.best, search.nodes
        yield search.best, search.nodes

    def _keep_within_memory(self, appraiser: Appraiser) -> None:
        """A full table is freed bit by bit: all at once takes 0.2 s, and oversteps a deadline."""
        if appraiser.bytes_held() > self._bytes // 2:
            self._old_table = appraiser.table
            appraiser.forget()
        if len(self._old_table) <= _ENTRIES_FREED_A_STEP:
            self._old_table.clear()
        else:
            for _ in range(_ENTRIES_FREED_A_STEP):
                self._old_table.popitem()

    def _in_slices(
        self, steps: Iterator[tuple[Choice, int]], root: Position, deadline: float
    ) -> Generator[Progress, None, Move]:
        self.progress, latest = None, None
        slice_end = monotonic() + SLICE_SECONDS
        for latest in steps:
            now = monotonic()
            if now >= deadline:
                break
            if now >= slice_end:
                yield self._report(root, *latest)
                slice_end = monotonic() + SLICE_SECONDS
        if not latest:
            return PASS
        yield (report := self._report(root, *latest))
        return report.best

    def _report(self, root: Position, choice: Choice, nodes: int) -> Progress:
        cell, score, depth = choice
        self.progress = Progress(depth, nodes, root.grid.point(cell), counted_from(root, score))
        return self.progress
