"""The AI's public interface: playing a move, analysing a position, and proving a win."""

from collections.abc import Callable, Collection, Generator, Iterator
from math import inf
from random import Random
from time import monotonic
from typing import NamedTuple

from gomoku_core.ai import analysis, book, classic
from gomoku_core.ai.analysis import Analysis, Variation
from gomoku_core.ai.evaluation import Evaluator
from gomoku_core.ai.levels import SKILLS, Skill, options
from gomoku_core.ai.memory import MAX_MEGABYTES, Memory
from gomoku_core.ai.root_search import Choice, Option, RootSearch
from gomoku_core.ai.scores import SHORT_WIN_PLIES, WIN, WON, counted_from
from gomoku_core.ai.solver import Kind, Proof, Solution
from gomoku_core.ai.state import State
from gomoku_core.ai.thoughts import Note, Watch, ignore_thought, note_for
from gomoku_core.ai.threats import by_urgency, legal_cells
from gomoku_core.ai.weights import Weights
from gomoku_core.errors import IllegalMoveError
from gomoku_core.game.seats import DEFAULT_LEVEL, USUAL_SECONDS, Classic, read_level
from gomoku_core.rules import PASS, Board, Color, Move, Point
from gomoku_core.steps import Steps

__all__ = ["Analysis", "Engine", "Kind", "Limit", "Progress", "Proof", "Solution", "Variation"]

SLICE_SECONDS = 0.02  # Pausing has no effect on the result.
_NODES_FOR_PER_SHORT_WIN = 2000


class Limit(NamedTuple):
    """A search's limits. It stops at whichever it reaches first."""

    seconds: float = inf

    nodes: float = inf
    """If finite, this replaces the level's own node limit."""


class Progress(NamedTuple):
    depth: int
    """The depth searched. It is 1 for a book move, and 0 with no search, when `score` is unused."""

    nodes: int
    best: Point

    score: int
    """The score for the side to move: 200 is about a 73% chance, and a win in n plies is 30000 - n.
    """


class Engine:
    """Plays under any rule and size. Reuse one, since its caches make later moves faster.

    `choose`, `think`, `progress`, `prepare` and `limit_memory` are public. The other methods are
    for this package. Their generators pause every few nodes, and dropping one cancels it.
    """

    def __init__(self, *, weights: Weights | None = None) -> None:
        """Create an engine, with `weights` in place of the shipped network weights if given."""
        self._memory = Memory(weights)

        self.progress: Progress | None = None
        """The latest report on the current or last move. None if that move was a pass."""

    def limit_memory(self, megabytes: int | None) -> None:
        """Limit the engine's caches. None, or more than the default, restores the default."""
        self._memory.bytes = min(megabytes or MAX_MEGABYTES, MAX_MEGABYTES) << 20

    def prepare(self, board: Board) -> None:
        """Build the tables for `board`'s rule and size now, instead of during the first move."""
        self._memory.evaluator_for(board)

    def choose(
        self,
        board: Board,
        level: int | str = DEFAULT_LEVEL,
        seed: int | None = None,
        seconds: float | None = None,
        nodes: int | None = None,
    ) -> Move:
        """Return a move. This is `think`, run to its end without pausing."""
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
        limit = Limit(USUAL_SECONDS if seconds is None else seconds, nodes or inf)
        return self._in_slices(self.play(board, limit, level, seed, among))

    def play(
        self,
        board: Board,
        limit: Limit,
        level: int | str,
        seed: int | None = None,
        among: Collection[Point] = (),
        part: Callable[[int], bool] = lambda rank: True,
        watch: Watch | None = None,
    ) -> Steps[Move]:
        """Choose a move for a level or a classic opponent, updating `progress` meanwhile.

        `part` selects the moves to search by their rank, from 0, so that workers with the same
        `seed` can share a search. `watch` receives the moves being considered, and has no effect on
        the result.
        """
        deadline, level = monotonic() + limit.seconds, read_level(level)
        if board.outcome():
            raise IllegalMoveError("move.game_over")
        evaluator, root = self._root(board)
        rng = Random(None if seed is None else seed ^ root.key << 64)
        note = note_for(root.grid, watch) if watch else ignore_thought
        # Only level 10 reuses its table. Other levels must not depend on earlier searches.
        if limit.nodes < inf or level != max(SKILLS):
            evaluator.forget()
        if isinstance(level, Classic) and among:
            level = DEFAULT_LEVEL  # The classic opponents cannot follow an opening rule.
        if isinstance(level, Classic):
            think = classic.OPPONENTS[level]
            cells = think(root, evaluator, rng, note) if legal_cells(root) else ()
            steps = ((Choice(cell, 0, 0), number) for number, cell in enumerate(cells))
            return self._until(deadline, steps, root)
        skill = SKILLS[level]._replace(nodes=limit.nodes) if limit.nodes < inf else SKILLS[level]
        if skill.uses_book and (known := book.choose(board, rng, among)):
            choice = Choice(root.grid.cell(known[0]), known[1], depth=1)
            note("book", {choice.cell: choice.score}, [choice.cell], 0)
            return self._until(deadline, iter([(choice, 0)]), root)
        moves = options(evaluator, root, skill, rng, set(map(root.grid.cell, among)), note)
        skill = skill if len(moves) > 1 else skill._replace(depth=0)
        moves = [move for rank, move in enumerate(moves) if part(rank)]
        return self._until(deadline, self._search(evaluator, root, skill, moves, among, note), root)

    def analyse(
        self,
        board: Board,
        limit: Limit,
        count: int = 1,
        *,
        among: Collection[Point] = (),
        without: Collection[Point] = (),
    ) -> Generator[Analysis | None, None, Analysis]:
        """Find the best `count` moves.

        Yield them after each depth, and return them at the limit.
        """
        deadline, (evaluator, root) = monotonic() + limit.seconds, self._root(board)
        last_node, latest = evaluator.nodes + limit.nodes, Analysis(0, [])
        allowed = options(evaluator, root, Skill(), Random(0), set(map(root.grid.cell, among)))
        moves = [
            Option(cell, surprise)
            for cell, surprise, _ in allowed
            if root.grid.point(cell) not in without
        ]
        for found in analysis.deepen(evaluator, root, moves, count):
            latest = found or latest
            self._memory.trim(evaluator)
            yield found
            if latest.variations and (evaluator.nodes >= last_node or monotonic() >= deadline):
                break
        return latest

    def proof(
        self, board: Board, attacker: Color, kind: Kind = "vct", plies: int | None = None
    ) -> Proof:
        """Start a search for a win by `attacker`, whoever is to move. The game must not be over."""
        evaluator, root = self._root(board)
        return Proof(evaluator.network, root, root.side ^ (attacker is not board.turn), kind, plies)

    def threat(self, board: Board, kind: Kind = "vct") -> Proof:
        """Start a search for how the opponent would win if the side to move passed."""
        evaluator, root = self._root(board)
        return Proof(evaluator.network, root.after_pass(), 1 - root.side, kind)

    def ranked_moves(self, board: Board) -> list[Point]:
        """Return every legal point, the likeliest first.

        Fours come last: they only delay a loss.
        """
        evaluator, root = self._root(board)
        natural = {} if root.five_points(1 - root.side) else evaluator.surprises(root)
        cells = by_urgency(root)
        cells.sort(key=lambda cell: (root.makes_four(cell), natural.get(cell, inf)))
        return list(map(root.grid.point, cells))

    def forget(self, board: Board) -> None:
        """Clear the tables, so that the next search does not depend on earlier ones."""
        self._memory.evaluator_for(board).forget()

    @property
    def nodes(self) -> int:
        """A running count of the nodes searched."""
        return self._memory.evaluator.nodes if self._memory.evaluator else 0

    def _root(self, board: Board) -> tuple[Evaluator, State]:
        evaluator = self._memory.evaluator_for(board)
        return evaluator, State.of(evaluator.grid, board)

    def _search(
        self,
        evaluator: Evaluator,
        root: State,
        skill: Skill,
        moves: list[Option],
        among: Collection[Point],
        note: Note,
    ) -> Iterator[tuple[Choice, int]]:
        """Search, yielding the best move so far and the node count every few nodes."""
        if not moves:
            return
        search = RootSearch(evaluator, root, moves, skill.proves)
        tell = analysis.best_move_reporter(evaluator, root, search, note)
        for _ in search.run(skill.depth):
            if search.nodes >= skill.nodes:
                break
            self._memory.trim(evaluator)
            yield tell(), search.nodes
        yield tell(), search.nodes
        if search.best.score > WON:
            # The search takes the first win that it sees. Look for a short one, which a person
            # would expect.
            short = Proof(evaluator.network, root, root.side, plies=SHORT_WIN_PLIES)
            for _ in short.run(_NODES_FOR_PER_SHORT_WIN):
                yield search.best, search.nodes
            line = short.solution.line
            if line and (not among or line[0] in among):
                score = WIN - root.stone_count() - len(line)
                cells = list(map(root.grid.cell, line))
                note("search", {cells[0]: score}, cells, search.best.depth)
                yield Choice(cells[0], score, search.best.depth), search.nodes

    def _until(
        self, deadline: float, steps: Iterator[tuple[Choice, int]], root: State
    ) -> Steps[Move]:
        self.progress, stones = None, root.stone_count()
        for (cell, score, depth), nodes in steps:
            self.progress = Progress(
                depth, nodes, root.grid.point(cell), counted_from(stones, score)
            )
            if monotonic() >= deadline:
                break
            yield None
        return self.progress.best if self.progress else PASS

    def _in_slices(self, steps: Steps[Move]) -> Generator[Progress, None, Move]:
        slice_end = monotonic() + SLICE_SECONDS
        for _ in steps:
            if self.progress and monotonic() >= slice_end:
                yield self.progress
                slice_end = monotonic() + SLICE_SECONDS
        if not (report := self.progress):
            return PASS
        yield report
        return report.best
