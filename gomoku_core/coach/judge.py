"""The one judge of a position, behind hints, puzzles, the review and the analysis.

The search proposes moves and the solver checks each. What is proved outranks any opinion, so more
effort may change which move is liked best, but never contradicts a win or a loss.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator
from functools import cached_property
from math import inf
from typing import Final, NamedTuple

from gomoku_core.ai.engine import Analysis, Engine, Limit, Proof, Solution, Variation
from gomoku_core.ai.scores import SHORT_WIN_PLIES, WIN, WON
from gomoku_core.coach.phrases import Line
from gomoku_core.rules import Board, Color, Point
from gomoku_core.steps import Steps, silently


class Effort(NamedTuple):
    """Search budgets. They count nodes, so that every device comes to the same verdict."""

    search: int

    win: int
    """The budget for proving a win of the side to move, or the opponent's threat."""

    check: int
    """The budget for refuting one move. After `CHECKS` such budgets, each move gets a tenth."""


GLANCE: Final = Effort(search=3000, win=2000, check=3000)
THOROUGH: Final = Effort(search=12_000, win=12_000, check=160_000)
"""Its `check` is more than the solver searches in 2 s on a fast computer."""

CHECKS: Final = 4

_SEARCHES_AGAIN = 2  # After that many refuted proposals, every move is tried in turn.
_SAFE_SCORE = 400  # A move that scores this is so seldom refuted that it gets a shorter check.
_HOPEFUL_SCORE = 100  # Below this, a win that takes more than a few moves is too rare to look for.


class Assessment(NamedTuple):
    depth: int

    variations: list[Variation]
    """The best lines, best first. Empty if there is no move to consider."""

    is_lost: bool = False
    """Whether every move is proved to lose. The first variation then holds out longest."""

    @property
    def win(self) -> Line:
        """How the side to move wins, if that is proved."""
        best = self.variations[0] if self.variations else None
        return best.line if best and best.is_proved and best.score > 0 else ()


class Prover:
    """Starts searches for wins that share a table, so that each builds on the earlier ones."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self._first: dict[Color, Proof] = {}

    def proof(self, board: Board, attacker: Color) -> Proof:
        return self._shared(self.engine.proof(board, attacker), attacker)

    def threat(self, board: Board) -> Proof:
        return self._shared(self.engine.threat(board), board.turn.opponent)

    def _shared(self, proof: Proof, attacker: Color) -> Proof:
        proof.share_table(self._first.setdefault(attacker, proof))
        return proof


class Judge:
    """Judges one unfinished position, ignoring the moves in `without`. It caches its work."""

    def __init__(
        self,
        engine: Engine,
        board: Board,
        without: Collection[Point] = (),
        prover: Prover | None = None,
    ) -> None:
        self._prover = prover or engine
        self._engine, self._board, self._without = engine, board.copy(), frozenset(without)
        self._winning_line: Line = ()
        self._checks: dict[Point, Proof] = {}
        self._cleared: set[Point] = set()
        self._refuted: dict[Point, Line] = {}
        self._ignoring: set[Point] = set()
        """The moves that do nothing about the opponent's threat, and so are never worth showing."""

        self._checked_nodes = 0
        self._search: _Search | None = None

    @cached_property
    def _win(self) -> Proof:
        return self._prover.proof(self._board, self._board.turn)

    @cached_property
    def _short_win(self) -> Proof:
        return self._engine.proof(self._board, self._board.turn, plies=SHORT_WIN_PLIES)

    @cached_property
    def _threat(self) -> Proof:
        return self._prover.threat(self._board)

    def short_win(self, nodes: int) -> Steps[Line]:
        """A win in three moves or fewer, or a longer one that has been found already."""
        if not self._winning_line:
            self._winning_line = (yield from self._short_win.run(nodes)).line
        return self._winning_line

    def win(self, nodes: int) -> Steps[Solution]:
        """The shortest win that is found. `none` says that no chain of threes and fours wins."""
        if not (yield from self.short_win(nodes)) and (yield from self._win.run(nodes)).line:
            self._winning_line = yield from self._win.shortest(min(nodes, THOROUGH.win))
        if self._winning_line:
            return Solution("win", self._winning_line)
        return Solution("none" if self._win.has_no_chain else "unknown")

    def opinion(self, nodes: int) -> Steps[Variation | None]:
        """The search's best line, which the solver has not checked. It takes about `nodes`."""
        found = yield from self._search_for(1).run(2 * nodes, enough=nodes * 2 // 3)
        return next(iter(found.variations), None)

    def proof(self) -> Iterator[Line]:
        """The lines of the win that `win` has found: one for each defence that matters."""
        return (self._short_win if self._short_win.solution.line else self._win).lines()

    def threat(self, nodes: int) -> Steps[Line]:
        """How the opponent would win, if the side to move did nothing."""
        return (yield from self._threat.run(nodes)).line

    def refutation(self, point: Point, nodes: int) -> Steps[Line]:
        """How the opponent wins after `point`, if that is proved."""
        if point in self._refuted or point in self._cleared:
            return self._refuted.get(point, ())
        if (after := self._board.after(point)).outcome():
            return ()
        proof = self._checks.get(point) or self._prover.proof(after, after.turn)
        self._checks[point], spent = proof, proof.nodes
        status, line = yield from proof.run(nodes)
        self._checked_nodes += proof.nodes - spent
        if line:
            self._refuted[point] = yield from proof.shortest(GLANCE.win // 4)
        elif status == "none" or proof.nodes >= THOROUGH.check:
            self._cleared.add(point)
        else:
            return ()
        del self._checks[point]  # A long check holds many megabytes.
        return self._refuted.get(point, ())

    def loses_to_threat(self, point: Point) -> Steps[bool]:
        """Whether `point` leaves the proof of the threat standing, which is quick to see."""
        threat = self._threat.solution.line
        return bool(threat) and point not in threat and (yield from self._threat.survives(point))

    def assess(self, effort: Effort, count: int = 1) -> Steps[Assessment]:
        """The best `count` moves. One that loses is among them only if too few others hold."""
        depth, holding = 0, list[Variation]()
        for attempt in range(1 + _SEARCHES_AGAIN):
            nodes = effort.search // 3 if attempt else effort.search
            depth, proposed = yield from self._search_for(count).run(nodes)
            if attempt == 0:
                is_hopeful = bool(proposed) and proposed[0].score > _HOPEFUL_SCORE
                yield from self.win(effort.win if is_hopeful else effort.win // 8)
            proposed = self._with_the_win(proposed)[:count]
            holding = yield from self._those_that_hold(proposed, effort)
            if len(holding) == len(proposed) or proposed[0].score < -WON:
                break
        if not holding:
            holding = yield from self._first_that_holds(effort)
        losing = [
            Variation(1 + len(line) - WIN, (point, *line), is_proved=True)
            for point, line in sorted(self._refuted.items(), key=lambda each: -len(each[1]))
        ]
        is_lost = not holding and bool(losing or self._ignoring)
        return Assessment(depth, (holding + losing)[:count], is_lost)

    def deepen(self, count: int) -> Iterator[Assessment | None]:
        """Yield ever deeper assessments until the search ends, and None between slices of work."""
        nodes = 200
        while True:
            share = min(1, nodes / (count * THOROUGH.search))
            effort = Effort(nodes, int(share * THOROUGH.win), int(share * THOROUGH.check))
            yield (yield from silently(self.assess(effort, count)))
            if share == 1 and self._search and self._search.is_over:
                return
            nodes += min(nodes // 2, 20 * THOROUGH.search)

    def _search_for(self, count: int) -> _Search:
        left_out = self._without | self._refuted.keys()
        if not self._search or self._search.options != (count, left_out):
            self._search = _Search(self._engine, self._board, count, left_out)
        return self._search

    def _with_the_win(self, proposed: list[Variation]) -> list[Variation]:
        """The proposals, led by the shortest proved win."""
        line = self._winning_line
        if line and line[0] not in self._without:
            others = [each for each in proposed if each.line[0] != line[0]]
            proposed = [Variation(WIN - len(line), line, is_proved=True), *others]

        def length_if_won(variation: Variation) -> int:
            return len(variation.line) if variation.is_proved and variation.score > 0 else WIN

        return sorted(proposed, key=length_if_won)

    def _those_that_hold(self, proposed: list[Variation], effort: Effort) -> Steps[list[Variation]]:
        holding = []
        for variation in proposed:
            score, (point, *rest), is_proved = variation
            nodes = self._check_nodes(effort) // (4 if score > _SAFE_SCORE else 1)
            if is_proved and score > 0:
                holding.append(variation)
            elif not (yield from self.refutation(point, nodes)):
                if is_proved:
                    self._refuted[point] = tuple(rest)
                else:
                    holding.append(variation)
        return holding

    def _first_that_holds(self, effort: Effort) -> Steps[list[Variation]]:
        """The first move that is not refuted. Most fail quickly, to the threat's own proof."""
        yield from self.threat(max(effort.win, effort.check // 4))
        for point in self._engine.ranked_moves(self._board):
            if point in self._without or point in self._refuted or point in self._ignoring:
                continue
            if (yield from self.loses_to_threat(point)):
                self._ignoring.add(point)
            elif not (yield from self.refutation(point, self._check_nodes(effort))):
                search = _Search(self._engine, self._board, 1, frozenset(), among=[point])
                [variation] = (yield from search.run(GLANCE.search)).variations
                if not variation.is_proved or variation.score > 0:
                    return [variation]
                self._refuted[point] = variation.line[1:]
        return []

    def _check_nodes(self, effort: Effort) -> int:
        return effort.check // (1 if self._checked_nodes < CHECKS * effort.check else 10)


class _Search:
    """A resumable search of the engine's, over some of the legal moves."""

    def __init__(
        self,
        engine: Engine,
        board: Board,
        count: int,
        without: frozenset[Point],
        among: Collection[Point] = (),
    ) -> None:
        self.options, self.is_over = (count, without), False
        self._engine, self._nodes = engine, 0
        self._steps = engine.analyse(board, Limit(), count, among=among, without=without)
        self._latest: Analysis | None = None

    def run(self, nodes: int, enough: float = inf) -> Steps[Analysis]:
        """Search until `nodes` are spent in total, or until a depth ends after `enough` nodes."""
        while not self._latest or (self._nodes < nodes and not self.is_over):
            before = self._engine.nodes
            found = next(self._steps, self._latest or Analysis(0, []))
            self._nodes += self._engine.nodes - before
            self.is_over = found is not None and found is self._latest
            self._latest = found or self._latest
            yield None
            if found and self._nodes >= enough:
                return found
        return self._latest
