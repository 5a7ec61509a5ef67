"""The engine as an adviser: its best few lines, and proofs within a budget of nodes."""

from collections.abc import Collection, Generator, Iterator
from math import inf
from random import Random
from typing import NamedTuple

from gomoku_core.ai.appraisal import WIN, WON, Appraiser, counted_from
from gomoku_core.ai.deliberation import DEPTHS_TO_CONFIRM, Choice, Deliberation, Option
from gomoku_core.ai.engine import Engine
from gomoku_core.ai.fours import FourHunter
from gomoku_core.ai.levels import Skill, options
from gomoku_core.ai.position import NO_CELL, Position
from gomoku_core.ai.proof_search import ProofSearch
from gomoku_core.ai.proofs import last_moves, line_of_fours
from gomoku_core.ai.solver import Kind, Proof
from gomoku_core.ai.threats import blocks, by_urgency, cells_in, threats
from gomoku_core.rules import Board, Color, Point
from gomoku_core.steps import Steps

_LONGEST_OPINION = 12
_NODES_TO_CONFIRM = 200


class Variation(NamedTuple):
    score: int
    """For the side to move, as in `Progress`."""

    line: tuple[Point, ...]

    is_proved: bool = False
    """Whether `line` is the proof of a win, for the side that `score` favours."""


class Analysis(NamedTuple):
    depth: int

    variations: list[Variation]
    """The best first. There is none if there is no move to weigh."""


class Analyst(Engine):
    @property
    def nodes(self) -> int:
        """A count that grows with each node searched."""
        return self._appraiser.nodes if self._appraiser else 0

    def deepen(
        self,
        board: Board,
        count: int = 1,
        nodes: float = inf,
        *,
        among: Collection[Point] = (),
        without: Collection[Point] = (),
    ) -> Iterator[Analysis | None]:
        """Yields the best `count` moves after each depth, and None at the pauses between."""
        appraiser = self._appraiser_for(board)
        root, last_node = Position.of(appraiser.grid, board), appraiser.nodes + nodes
        cells = {root.grid.cell(point) for point in among}
        moves = [
            Option(cell, surprise)
            for cell, surprise, _ in options(appraiser, root, Skill(), Random(0), cells)
            if root.grid.point(cell) not in without
        ]
        if not moves or root.five_points(root.side):
            fives = [Variation(WIN - 1, (root.grid.point(move.cell),), True) for move in moves]
            yield Analysis(0, fives)
            return
        ranked, decided = list[Choice](), 0
        for depth in range(1, Skill().depth):
            ranking = _rank(appraiser, root, moves, count, ranked, depth)
            for _ in ranking:
                if appraiser.nodes >= last_node and depth > 1:
                    return
                self._keep_within_memory(appraiser)
                yield None
            variations = []
            for choice in ranked:
                variations.append((yield from _variation(appraiser, root, choice)))
            yield Analysis(depth, variations)
            decided = decided + 1 if all(abs(choice.score) > WON for choice in ranked) else 0
            if decided > DEPTHS_TO_CONFIRM:
                return

    def analyse(
        self, board: Board, nodes: int, count: int = 1, without: Collection[Point] = ()
    ) -> Steps[list[Variation]]:
        """Where `deepen` has come after so many nodes."""
        variations: list[Variation] = []
        for analysis in self.deepen(board, count, nodes, without=without):
            variations = analysis.variations if analysis else variations
            yield None
        return variations

    def proof(
        self, board: Board, attacker: Color, kind: Kind = "vct", plies: int | None = None
    ) -> Proof:
        """The search for a win of `attacker`'s, whoever is to move. The game must not be over."""
        appraiser = self._appraiser_for(board)
        root = Position.of(appraiser.grid, board)
        return Proof(appraiser.network, root, root.side ^ (attacker is not board.turn), kind, plies)

    def threat(self, board: Board, kind: Kind = "vct", plies: int | None = None) -> Proof:
        """The search for how the opponent would win, if the side to move did nothing."""
        appraiser = self._appraiser_for(board)
        passed = Position.of(appraiser.grid, board).after_pass()
        return Proof(appraiser.network, passed, passed.side, kind, plies)

    def ranked_moves(self, board: Board) -> list[Point]:
        """Every legal point, the most natural first. Fours come last: they only delay a loss."""
        appraiser = self._appraiser_for(board)
        root = Position.of(appraiser.grid, board)
        natural = {} if root.five_points(1 - root.side) else appraiser.surprises(root)
        cells = by_urgency(root)
        cells.sort(key=lambda cell: (root.makes_four(cell), natural.get(cell, inf)))
        return list(map(root.grid.point, cells))

    def forget(self, board: Board) -> None:
        """Start afresh, so that what follows does not depend on what came before."""
        self._appraiser_for(board).forget()


def _run(search: ProofSearch, root: Position, nodes: int) -> Generator[None, None, list[int]]:
    for spent in search.run(root):
        nodes -= spent
        if nodes <= 0:
            break
        yield
    return search.winning_line(root)


def _rank(
    appraiser: Appraiser,
    root: Position,
    moves: list[Option],
    count: int,
    ranked: list[Choice],
    depth: int,
) -> Iterator[None]:
    """Bring `ranked` to `depth`: the best move, then the best of the others, and so on."""
    found: dict[int, Choice] = {}
    while len(found) < min(count, len(moves)):
        search = Deliberation(appraiser, root, [move for move in moves if move.cell not in found])
        if earlier := next((choice for choice in ranked if choice.cell not in found), None):
            search.resume(earlier._replace(depth=depth - 1))
        yield from search.run(depth)
        found[search.best.cell] = search.best
    ranked[:] = sorted(found.values(), key=lambda choice: -choice.score)


def _variation(
    appraiser: Appraiser, root: Position, choice: Choice
) -> Generator[None, None, Variation]:
    child, proof = root.after(choice.cell), []
    if abs(choice.score) > WON:
        prover = appraiser.provers[root.side if choice.score > 0 else child.side]
        proof = yield from _run(prover, child, _NODES_TO_CONFIRM)
    line = [choice.cell, *(proof or _expected_play(appraiser, child))]
    points = tuple(map(root.grid.point, line))
    return Variation(counted_from(root, choice.score), points, bool(proof))


def _expected_play(appraiser: Appraiser, position: Position) -> list[int]:
    line: list[int] = []
    while len(line) < _LONGEST_OPINION:
        side, entry = position.side, appraiser.table.get(position.key)
        if own_fives := position.five_points(side):
            return [*line, next(cells_in(own_fives))]
        if their_fives := position.five_points(1 - side):
            if not (cells := blocks(position, their_fives)):
                return line + last_moves(position)
            line.append(cells[0])
        elif (hunter := FourHunter(position.grid)).plies_to_win(position, threats(position, side)):
            return line + line_of_fours(position, hunter.winning_moves)
        elif entry and entry.best != NO_CELL:
            line.append(entry.best)
        else:
            break
        position = position.after(line[-1])
    return line
