"""Proving wins: by continuous fours (VCF) or by continuous threats (VCT), under every rule."""

from collections.abc import Generator
from time import monotonic
from typing import Literal, NamedTuple, TypeAlias

from gomoku_core.ai.fours import FourHunter, ShortHunter, ThoroughHunter
from gomoku_core.ai.lines import Grid
from gomoku_core.ai.network import Network
from gomoku_core.ai.position import Position
from gomoku_core.ai.proof_search import ProofSearch
from gomoku_core.ai.proofs import line_of_fours
from gomoku_core.ai.threats import BUILD, QUIET, cells_in, threats
from gomoku_core.ai.weights import shipped
from gomoku_core.rules import Board, Point

FOURS_A_STEP = 500
_STEPS_OF_FOURS_FIRST = 6
_MOST_POSITIONS = 250_000  # Past this it is `unknown`, rather than out of memory.

_Proving: TypeAlias = Generator[None, None, list[int] | None]
"""Returns the winning line, an empty one if there is none, or None if it cannot tell."""


class Solution(NamedTuple):
    status: Literal["win", "none", "unknown"]
    """`none` says that there is no win of the kind asked for. Out of time is `unknown`."""

    line: tuple[Point, ...] = ()
    """Both sides' moves, up to the five or to the defender's forbidden block."""


def solve(board: Board, kind: Literal["vcf", "vct"] = "vct", seconds: float = 5) -> Solution:
    """Look for a forced win for the side to move. A win that it claims is proved."""
    deadline = monotonic() + seconds
    if kind not in ("vcf", "vct"):
        raise ValueError(f"kind must be 'vcf' or 'vct', not {kind!r}")
    if board.outcome():
        return Solution("none")
    grid = Grid(board.rule, board.size)
    root = Position.of(grid, board)
    proving = by_fours(root, most_steps=None) if kind == "vcf" else _by_threats(root)
    try:
        next(proving)  # One step, however short the time.
        while monotonic() < deadline:
            next(proving)
    except StopIteration as done:
        if done.value is not None:
            return Solution("win" if done.value else "none", tuple(map(grid.point, done.value)))
    return Solution("unknown")


def by_fours(root: Position, most_steps: int | None) -> _Proving:
    if own_fives := root.five_points(root.side):
        return [next(cells_in(own_fives))]
    hunter, steps = ThoroughHunter(root.grid, FOURS_A_STEP), 0
    while steps != most_steps and len(hunter.dead_ends) < 4 * _MOST_POSITIONS:
        if line := _hunt(hunter, root):
            return (yield from _shortened(root, line))
        if not hunter.gave_up:
            return []
        steps += 1
        yield
    return None


def _hunt(hunter: FourHunter, root: Position) -> list[int]:
    if their_fives := root.five_points(1 - root.side):
        plies = hunter.plies_to_win_by_blocking(root, their_fives)
    else:
        plies = hunter.plies_to_win(root, threats(root, root.side))
    return line_of_fours(root, hunter.winning_moves) if plies else []


def _shortened(root: Position, line: list[int]) -> Generator[None, None, list[int]]:
    """The first win found often plays fours that it does not need."""
    for longest_run in range(1, len(line) // 2):
        hunter = ShortHunter(root.grid, FOURS_A_STEP, longest_run)
        if 0 < len(shorter := _hunt(hunter, root)) < len(line):
            return shorter
        if hunter.gave_up:
            break
        yield
    return line


def _by_threats(root: Position) -> _Proving:
    """The likely threats first. Only a failure with every threat shows that there is no win."""
    if line := (yield from by_fours(root, _STEPS_OF_FOURS_FIRST)):
        return line
    grid = root.grid
    network = Network(grid, shipped(grid.rule))
    for hunter, weakest in (
        (FourHunter(grid), BUILD),
        (ThoroughHunter(grid, FOURS_A_STEP), QUIET),
    ):
        search = ProofSearch(network, hunter, root.side, weakest)
        for _ in search.run(root):
            if len(search.nodes) > _MOST_POSITIONS:
                return None
            yield
        if line := search.winning_line(root):
            return line
    return None if search.hunter_gave_up else []
