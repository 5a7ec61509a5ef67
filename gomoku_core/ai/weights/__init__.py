"""The network's weights and their file format: a line of JSON, then the window tables."""

import json
from functools import cache
from itertools import product
from typing import Final, NamedTuple

from gomoku_core.deferred import data_path
from gomoku_core.errors import FormatError
from gomoku_core.rules import Rule

CHANNELS: Final = 8
"""The number of channels that each colour has at each point."""

NEUTRAL_CHANNEL: Final = 80
"""A channel's value far from all stones."""

WINDOW_BYTES: Final = 1 + CHANNELS

STONE_HALO: Final = 0
"""The kind of a stone's halo. Kinds 1 to 5 are a point's, from a two to an open four."""

NEAR: Final = 7
"""Greater distances count as this one."""

DISTANCES: Final = (NEAR + 1) * (NEAR + 2) // 2

# A window is the four points on each side of an empty point, along one line.
HALF_WINDOWS: Final = {
    text: number
    for number, text in enumerate(
        "".join(points).ljust(4, "|") for n in range(5) for points in product(".XO", repeat=n)
    )
}
WINDOW_COUNT: Final = len(HALF_WINDOWS) * (len(HALF_WINDOWS) + 1) // 2


def window_number(one_way: str, other_way: str) -> int:
    """Number a window by its two halves, each read outward. Mirror images share a number."""
    low, high = sorted((HALF_WINDOWS[one_way], HALF_WINDOWS[other_way]))
    return high * (high + 1) // 2 + low


def distance_number(dx: int, dy: int) -> int:
    """Number an offset, ignoring rotation and reflection. Nearer offsets get lower numbers."""
    shorter, longer = sorted((min(abs(dx), NEAR), min(abs(dy), NEAR)))
    return longer * (longer + 1) // 2 + shorter


class HeadWeights(NamedTuple):
    """The weights of one `network.Head`. Tables are in hex."""

    value_tables: list[str]
    hidden: list[list[float]]
    """For each hidden unit, a weight for each value table's sum, and then its bias."""

    error_units: int
    """The number of leading hidden units that add up to the value's likely error."""

    raising_units: int
    """The number of hidden units after those that add to the value. The others subtract."""

    bias: float
    least_error: float

    move_tables: list[str]
    """The mover's and the opponent's tables are summed apart, and the two sums are averaged."""

    near_tables: list[list[int]]
    """The move scores for being near the last move and the one before, by `distance_number`."""

    move_scale: float
    """A move that scores this much more than another is e times as likely to be the best."""


class Weights(NamedTuple):
    """All the weights. Each field has an entry for Black and one for White, or one for both."""

    windows: list[bytes]
    """For each window, in which `X` stands for that side: its kind of halo or 0, and its channels.
    """

    halos: list[list[list[list[list[int]]]]]
    """Each channel's gain, indexed by owner (own first), kind and distance."""

    heads: list[list[HeadWeights]]
    """The heads, indexed by `network.danger`."""

    def to_bytes(self) -> bytes:
        heads = [[head._asdict() for head in heads] for heads in self.heads]
        text = json.dumps({"halos": self.halos, "heads": heads}, separators=(",", ":"))
        return b"".join([text.encode(), b"\n", *self.windows])

    @classmethod
    def from_bytes(cls, data: bytes) -> "Weights":
        text, _, tables = data.partition(b"\n")
        length = WINDOW_COUNT * WINDOW_BYTES
        if len(tables) not in (length, 2 * length):
            raise FormatError("read.weights")
        windows = [tables[start : start + length] for start in range(0, len(tables), length)]
        try:
            parts = json.loads(text)
            heads = [[HeadWeights(**head) for head in heads] for heads in parts["heads"]]
            return cls(windows, parts["halos"], heads)
        except (ValueError, LookupError, TypeError) as error:
            raise FormatError("read.weights") from error


@cache
def shipped(rule: Rule) -> Weights:
    """Load a rule's weights. A rule for which none were trained borrows the nearest rule's."""
    nearest = {Rule.CARO: Rule.STANDARD, Rule.CARO6: Rule.FREESTYLE, Rule.OMOK: Rule.STANDARD}
    name = nearest.get(rule, rule)
    return Weights.from_bytes(data_path(__file__, f"{name}.bin").read_bytes())
