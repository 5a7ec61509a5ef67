"""What sets the levels apart: how far they look, and how they err."""

from collections.abc import Collection
from math import inf, log
from random import Random
from typing import Final, NamedTuple

from gomoku_core.ai.appraisal import Appraiser
from gomoku_core.ai.deliberation import Option
from gomoku_core.ai.position import Position
from gomoku_core.ai.threats import blocks, cells_in, is_legal, legal_cells, open_fours, threats

TIME_CAP: Final = 3.0
"""Seconds. Levels are limited by nodes, so that a slow device meets the same opponent."""

OPENING_WHIM: Final = 80
"""More whim for the first moves, fading by 10 a stone, so that no game can be won by rote."""


class Skill(NamedTuple):
    depth: int = 60
    """At 0 there is no search: a move is drawn by how natural it looks."""

    nodes: float = inf

    choices: int | None = None
    """How many of the most natural moves are considered."""

    whim: int = 0
    """Each move's score is lowered by a random amount up to this, so a good second may win."""

    daring: float = 1
    """Without a search: the higher, the more often a less natural move is drawn."""

    lapse: float = 0
    """The chance of overlooking the opponent's threes and forks for a move. Never a four."""

    proves: bool = False
    """Whether the threat solver helps."""


SKILLS: Final = {
    1: Skill(depth=0, choices=8, daring=2.5, lapse=0.65),
    2: Skill(depth=0, choices=6, daring=1.5, lapse=0.2),
    3: Skill(depth=0, choices=4, daring=1, lapse=0.05),
    4: Skill(depth=1, nodes=60, choices=3, whim=500, lapse=0.02),
    5: Skill(depth=2, nodes=200, choices=4, whim=200),
    6: Skill(nodes=330, choices=6, whim=110),
    7: Skill(nodes=1100, whim=50),
    8: Skill(nodes=3800, whim=35, proves=True),
    9: Skill(nodes=24_000, whim=15, proves=True),
    10: Skill(whim=10, proves=True),
}


def options(
    appraiser: Appraiser, root: Position, skill: Skill, rng: Random, among: Collection[int] = ()
) -> list[Option]:
    """The legal moves that a player of this skill would weigh, the most natural first.

    If any cells are given in `among`, the move must be one of them.
    """
    if not among and (obvious := _obvious_moves(root, rng)):
        return [Option(cell, 0) for cell in obvious]
    surprises = appraiser.surprises(root, overlook=rng.random() < skill.lapse)
    allowed = (cell for cell in surprises if not among or cell in among)
    if not (cells := [cell for cell in allowed if is_legal(root, cell)][: skill.choices]):
        return [Option(cell, 0) for cell in [*(among or legal_cells(root))][:1]]
    if not skill.depth:
        # Adding Gumbel noise and taking the best is a draw in proportion to the chances.
        cells = [min(cells, key=lambda cell: surprises[cell] - skill.daring * _gumbel(rng))]
    whim = skill.whim + max(0, OPENING_WHIM - 10 * root.stone_count())
    return [Option(cell, surprises[cell], rng.randint(0, whim)) for cell in cells]


def _obvious_moves(root: Position, rng: Random) -> list[int]:
    """What every level sees: the centre, a five, the block of a five, an open four."""
    size, side = root.grid.size, root.side
    if not root.stone_count():
        return [size // 2 * (size + 1)]
    if own_fives := root.five_points(side):
        return [next(cells_in(own_fives))]
    if their_fives := root.five_points(1 - side):
        # With no way to stop them all, stopping one is still better than stopping none.
        stops = [cell for cell in cells_in(their_fives) if is_legal(root, cell)]
        return blocks(root, their_fives) or stops[:1]
    wins = open_fours(root, side, threats(root, side))
    return [rng.choice(wins)] if wins else []


def _gumbel(rng: Random) -> float:
    return -log(rng.expovariate(1) + 1e-12)
