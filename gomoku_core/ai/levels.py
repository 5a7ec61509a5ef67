"""The levels: how far each one searches, and what mistakes it makes."""

from collections.abc import Collection, Iterable
from functools import partial
from itertools import islice
from math import exp, inf, log
from random import Random
from typing import Final, NamedTuple

from gomoku_core.ai.evaluation import Evaluator
from gomoku_core.ai.fours import VcfSearch
from gomoku_core.ai.root_search import Option
from gomoku_core.ai.state import State
from gomoku_core.ai.thoughts import Note, ignore_thought
from gomoku_core.ai.threats import (
    DOUBLE_THREE,
    FOUR_BUILD,
    FOUR_THREE,
    blocks,
    by_urgency,
    cells_in,
    is_forbidden,
    is_legal,
    near_stones,
    open_fours,
    threats,
)

_FAR_MOVES_UP_TO_RANK = 12
"""A search also considers a point far from every stone if the network ranks it this high."""

_RESISTANCES_TO_TRY = 12


class Skill(NamedTuple):
    depth: int = 60
    """The deepest search.

    At 0 there is none, and a move is drawn by the network's probabilities.
    """

    nodes: float = inf

    choices: int | None = None
    """How many of the likeliest moves are considered. None means all."""

    noise: int = 0
    """Each move's score is lowered by a random amount up to this, so a close second may be played.
    """

    opening_noise: int = 80
    """Extra noise for the first moves, fading by 10 per stone, so that games do not repeat."""

    temperature: float = 1
    """Used when `depth` is 0. A higher value draws less likely moves more often."""

    lapse: float = 0
    """The chance, on each move, of overlooking the opponent's threes and forks. Fours are seen."""

    proves: bool = False
    """Whether the threat solver is used. Without it, pointless fours are filtered out."""

    uses_book: bool = False


SKILLS: Final = {
    1: Skill(depth=0, choices=8, temperature=2.5, lapse=0.65),
    2: Skill(depth=0, choices=6, temperature=1.6, lapse=0.28),
    3: Skill(depth=0, choices=4, temperature=1.2, lapse=0.09),
    4: Skill(depth=1, nodes=60, choices=3, noise=680, lapse=0.05),
    5: Skill(depth=2, nodes=200, choices=4, noise=420),
    6: Skill(nodes=200, choices=6, noise=160),
    7: Skill(nodes=400, noise=60),
    8: Skill(nodes=1300, noise=35, proves=True),
    9: Skill(nodes=7500, noise=15, proves=True, uses_book=True),
    10: Skill(noise=10, opening_noise=50, proves=True, uses_book=True),
}


def options(
    evaluator: Evaluator,
    root: State,
    skill: Skill,
    rng: Random,
    among: Collection[int] = (),
    note: Note = ignore_thought,
) -> list[Option]:
    """Return the legal moves that a player of this skill would consider, the likeliest first.

    If `among` is not empty, only its cells are considered.
    """
    if not among and (obvious := _obvious_moves(root, rng)):
        return [Option(cell, 0) for cell in obvious]
    surprises = evaluator.surprises(root)
    if not (cells := _candidate_moves(root, surprises, skill, among)):
        return [Option(cell, 0) for cell in _best_resistance(root, among)]
    if rng.random() < skill.lapse:
        harmless = evaluator.surprises(root, overlook=True)
        if careless := _candidate_moves(root, harmless, skill, among):
            surprises, cells = harmless, careless
    if not skill.depth:
        odds = {cell: exp(-surprises[cell] / skill.temperature) for cell in cells}
        # The Gumbel-max trick: adding this noise and taking the best samples by the probabilities.
        cells = [min(cells, key=lambda cell: surprises[cell] - skill.temperature * _gumbel(rng))]
        note("odds", odds, cells, 0)
    noise = skill.noise + max(0, skill.opening_noise - 10 * root.stone_count())
    return [Option(cell, surprises[cell], rng.randint(0, noise)) for cell in cells]


def _candidate_moves(
    root: State, ranked: Iterable[int], skill: Skill, among: Collection[int]
) -> list[int]:
    """Keep the moves of `ranked` that are allowed and would look purposeful to a person."""
    near = near_stones(root)

    def is_wanted(rank: int, cell: int) -> bool:
        if among:
            return cell in among
        is_in_reach = near >> 8 * cell & 255 or (skill.depth and rank < _FAR_MOVES_UP_TO_RANK)
        return bool(is_in_reach) and (skill.proves or not _is_pointless_four(root, cell))

    wanted = (cell for rank, cell in enumerate(ranked) if is_wanted(rank, cell))
    return list(islice(filter(partial(is_legal, root), wanted), skill.choices))


def _is_pointless_four(root: State, cell: int) -> bool:
    """Whether `cell` makes a four that starts no VCF, stops no three and builds nothing.

    While the opponent threatens an open four, a four that only builds is pointless too.
    """
    if not root.makes_four(cell):
        return False
    own, theirs = threats(root, root.side), threats(root, 1 - root.side)
    opponent = 1 - root.side
    is_closed_to_them = root.grid.has_fouls[opponent] and is_forbidden(root, cell, opponent)
    if own[cell] >= FOUR_THREE or (theirs[cell] >= DOUBLE_THREE and not is_closed_to_them):
        return False
    if own[cell] == FOUR_BUILD and not open_fours(root, 1 - root.side, theirs):
        return False
    only_this = bytes(cell) + own[cell : cell + 1]
    return not VcfSearch(root.grid).plies_to_win(root, only_this)


def _best_resistance(root: State, among: Collection[int]) -> list[int]:
    """When no move stops every threat, return the one that leaves the opponent the fewest wins."""
    cells = [cell for cell in by_urgency(root) if not among or cell in among]
    return sorted(cells[:_RESISTANCES_TO_TRY], key=lambda cell: _wins_after(root.after(cell)))[:1]


def _wins_after(position: State) -> int:
    return len(open_fours(position, position.side, threats(position, position.side)))


def _obvious_moves(root: State, rng: Random) -> list[int]:
    """Return the move that every level plays: the centre, a five, a block or an open four."""
    size, side = root.grid.size, root.side
    if not root.stone_count():
        return [size // 2 * (size + 1)]
    if own_fives := root.five_points(side):
        return [next(cells_in(own_fives))]
    if their_fives := root.five_points(1 - side):
        # If the fives cannot all be stopped, stop one.
        return blocks(root, their_fives) or by_urgency(root)[:1]
    wins = open_fours(root, side, threats(root, side))
    return [rng.choice(wins)] if wins else []


def _gumbel(rng: Random) -> float:
    return -log(rng.expovariate(1) + 1e-12)
