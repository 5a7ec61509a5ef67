"""SOAP (Vyas and others, 2024): Adam in the eigenbasis of each array's recent gradients.

The network's parameters are few and strongly correlated, so this fits them faster than Adam.
"""

import numpy as np

from tools.training.boards import Array

MOMENTUM, MEMORY, DECAY = 0.9, 0.98, 0.005
STEPS_PER_BASIS = 20


class Soap:
    """Optimises one array, in place."""

    def __init__(self, values: Array) -> None:
        self._values, self._steps = values, 0
        self._mean, self._square = np.zeros_like(values), np.zeros_like(values)
        self._covariances = [np.zeros((length, length)) for length in values.shape]
        self._bases: list[Array] = []

    def step(self, gradient: Array, rate: float) -> None:
        for axis, covariance in enumerate(self._covariances):
            rows = np.moveaxis(gradient, axis, 0).reshape(len(covariance), -1)
            covariance += (1 - MEMORY) * (rows @ rows.T - covariance)
        if self._steps % STEPS_PER_BASIS == 0:
            self._bases = [np.linalg.eigh(each)[1] for each in self._covariances]
        self._steps += 1
        self._mean += (1 - MOMENTUM) * (gradient - self._mean)
        self._square += (1 - MEMORY) * (_turned(gradient, self._bases) ** 2 - self._square)
        spread = np.sqrt(self._square / (1 - MEMORY**self._steps)) + 1e-9
        change = np.clip(_turned(self._mean, self._bases) / spread, -1, 1)
        change = _turned(change, [basis.T for basis in self._bases])
        self._values -= rate * (change + DECAY * self._values)


def _turned(values: Array, bases: list[Array]) -> Array:
    """Multiply each axis by its basis."""
    for basis in bases:
        values = np.tensordot(values, basis, (0, 0))
    return values
