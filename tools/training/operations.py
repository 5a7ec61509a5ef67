"""Steps of the network that autograd lacks, or does slowly, each with its own slope."""

from typing import Any, TypeAlias

import numpy as np
from autograd.extend import defvjp, primitive

Array: TypeAlias = Any

MOST_TALLY = 160  # Times 400 cells, this stays below Adler-32's modulus.
_SAFE_CHANNELS = 16, 239


@primitive
def times(matrix: Any, dense: Array) -> Array:
    return matrix @ dense


@primitive
def weighed(boards: Array, weights: Array) -> Array:
    """By cell and sample: the sum over the boards, with each sample's own weights."""
    return (boards.transpose(1, 0, 2) @ weights[:, :, None])[:, :, 0].T


@primitive
def rounded(values: Array) -> Array:
    """Its slope passes straight through."""
    return np.rint(values)


@primitive
def relu(values: Array) -> Array:
    return np.maximum(values, 0)


@primitive
def tally(excess: Array) -> Array:
    """A channel's activation. Being a square, it rewards lines that meet."""
    return np.minimum(np.rint(np.square(np.maximum(excess, 0)) / 64), MOST_TALLY)


@primitive
def strain(channels: Array) -> Array:
    """How far they stray towards the ends of a byte, where they would spill into the next."""
    return np.abs(_straying(channels)).sum()


def _straying(channels: Array) -> Array:
    return channels - np.clip(channels, *_SAFE_CHANNELS)


defvjp(times, None, lambda _, matrix, dense: lambda slope: matrix.T @ slope.astype(np.float32))
defvjp(
    weighed,
    lambda _, boards, weights: lambda slope: slope.astype(np.float32)[:, :, None] * weights,
    lambda _, boards, weights: lambda slope: np.einsum("cs,csb->sb", slope, boards, optimize=True),
)
defvjp(rounded, lambda _, values: lambda slope: slope)
defvjp(relu, lambda result, values: lambda slope: slope * (result > 0))
defvjp(tally, lambda out, x: lambda slope: slope * np.maximum(x, 0) * (out < MOST_TALLY) / 32)
defvjp(strain, lambda _, channels: lambda slope: np.sign(_straying(channels)) * np.float32(slope))
