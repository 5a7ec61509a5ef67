"""The learned tables, and the file that holds them: a line of JSON, then the window tables."""

import json
from functools import cache
from itertools import product
from pathlib import Path
from typing import Final, NamedTuple

from gomoku_core.rules import Rule

CHANNELS: Final = 4
"""The features that each colour has at each empty point."""

NEAR: Final = 7
"""Distances to a recent move count up to this."""

# A window is what lies four points each way from an empty point, along one line.
HALF_WINDOWS: Final = {
    text: number
    for number, text in enumerate(
        "".join(points).ljust(4, "|") for n in range(5) for points in product(".XO", repeat=n)
    )
}
WINDOW_COUNT: Final = len(HALF_WINDOWS) * (len(HALF_WINDOWS) + 1) // 2


def window_number(one_way: str, other_way: str) -> int:
    """A window and its mirror image share a number. Each half is read outward."""
    low, high = sorted((HALF_WINDOWS[one_way], HALF_WINDOWS[other_way]))
    return high * (high + 1) // 2 + low


class Head(NamedTuple):
    """How one side, when it is to move, reads the boards of bytes that `network` describes."""

    value_tables: list[list[int]]
    hidden: list[list[float]]
    """For each hidden unit, a weight for each value table's sum, and then its bias."""

    raising_units: int
    """This many hidden units, the first ones, add to the value. The others subtract."""

    bias: float
    move_tables: list[list[int]]

    near_tables: list[list[int]]
    """For the last move and the one before, by `longer * (NEAR + 1) + shorter` distance."""

    move_scale: float
    """A move that scores this much more than another is e times as likely to be the best."""


class Weights(NamedTuple):
    """Each field has an entry for Black and one for White, or one that serves both."""

    windows: list[bytes]
    """`CHANNELS` bytes for each window, written with `X` for that side. Each is 1 to 63."""

    heads: list[Head]

    def to_bytes(self) -> bytes:
        heads = json.dumps([head._asdict() for head in self.heads], separators=(",", ":"))
        return b"".join([heads.encode(), b"\n", *self.windows])

    @classmethod
    def from_bytes(cls, data: bytes) -> "Weights":
        heads, _, tables = data.partition(b"\n")
        length = WINDOW_COUNT * CHANNELS
        windows = [tables[start : start + length] for start in range(0, len(tables), length)]
        return cls(windows, [Head(**head) for head in json.loads(heads)])


@cache
def shipped(rule: Rule) -> Weights:
    """Caro borrows from the standard rule, since the teacher does not play it."""
    name = Rule.STANDARD if rule is Rule.CARO else rule
    return Weights.from_bytes(Path(__file__).with_name(f"{name}.bin").read_bytes())
