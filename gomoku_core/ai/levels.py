"""What sets the levels apart."""

from typing import Final, NamedTuple

TIME_CAP: Final = 3.0
"""Seconds. Levels are limited by nodes, so that a slow device meets the same opponent."""


class Level(NamedTuple):
    nodes: int | None
    depth: int

    whim: int
    """Each move's score is lowered by a random amount up to this, so a good second may win."""

    lapse: float = 0
    """The chance of overlooking the opponent's threes for a move. A four is always seen."""

    choices: int | None = None
    """How many of the likeliest moves are looked at."""


DEEPEST: Final = 60

SETTINGS: Final = {
    1: Level(nodes=100, depth=0, whim=0, lapse=0.5, choices=5),
    2: Level(nodes=100, depth=0, whim=0, lapse=0.2, choices=4),
    3: Level(nodes=100, depth=0, whim=0, lapse=0.05, choices=3),
    4: Level(nodes=100, depth=1, whim=300, choices=4),
    5: Level(nodes=200, depth=2, whim=150, choices=8),
    6: Level(nodes=400, depth=DEEPEST, whim=80),
    7: Level(nodes=1200, depth=DEEPEST, whim=40),
    8: Level(nodes=4000, depth=DEEPEST, whim=25),
    9: Level(nodes=15_000, depth=DEEPEST, whim=15),
    10: Level(nodes=None, depth=DEEPEST, whim=8),
}
