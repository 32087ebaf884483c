"""Back-propagation and Adam for the networks in `engine.expert.network`.

A layer's inputs are strongly correlated, which makes plain Adam slow. So it runs along the
principal axes of each layer's gradients, as the SOAP optimiser does, but on the inputs' side only.
"""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from engine.expert.network import Floats, Network

MOMENTUM, SMOOTHING = 0.9, 0.99
SAMPLE_EVERY, TURN_EVERY = 4, 200  # steps between looks at the gradients' spread, and new axes
TINY = 1e-20  # keeps a dead unit's averages from decaying into slow subnormal floats


def random_network(sizes: Sequence[int], rng: np.random.Generator) -> Network:
    layers = [
        (
            rng.normal(0, inputs**-0.5, (inputs, outputs)).astype(np.float32),
            np.zeros(outputs, np.float32),
        )
        for inputs, outputs in pairwise(sizes)
    ]
    layers[-1][0][:] *= 0.1
    return tuple(layers)


def sigmoid(log_odds: Floats) -> Floats:
    chances: Floats = 0.5 + 0.5 * np.tanh(0.5 * log_odds)  # unlike exp, tanh cannot overflow
    return chances


class Adam:
    """Trains a copy of a network. Its first `chances` outputs are log-odds, the rest plain."""

    def __init__(self, start: Network, chances: int) -> None:
        self._chances = chances
        self._layers = [_Layer(np.vstack(layer)) for layer in start]
        self.network: Network = tuple((each.values[:-1], each.values[-1]) for each in self._layers)

    def step(self, rows: Floats, targets: Floats, known: NDArray[np.bool_], rate: float) -> None:
        """One step on cross-entropy and squared error, over the targets marked as `known`."""
        inputs = [rows]
        for weights, biases in self.network[:-1]:
            hidden = inputs[-1] @ weights
            hidden += biases
            inputs.append(np.maximum(hidden, 0, out=hidden))
        weights, biases = self.network[-1]
        error = inputs[-1] @ weights + biases
        error[:, : self._chances] = sigmoid(error[:, : self._chances])
        error -= targets
        error *= known
        for place in reversed(range(len(self.network))):
            gradient = np.vstack([inputs[place].T @ error, error.sum(axis=0)])
            if place:
                error = error @ self.network[place][0].T
                error *= inputs[place] > 0
            self._layers[place].descend(gradient, rate)


class _Layer:
    def __init__(self, values: Floats) -> None:
        self.values = values  # the weights, with the biases as one more row
        self._mean, self._square = np.zeros((2, *values.shape), np.float32)  # along the axes
        self._spread = np.zeros((len(values), len(values)))
        self._axes = np.eye(len(values), dtype=np.float32)
        self._steps = 0

    def descend(self, gradient: Floats, rate: float) -> None:
        if self._steps % SAMPLE_EVERY == 0:
            self._spread += 0.02 * (gradient @ gradient.T - self._spread)
        self._steps += 1
        if self._steps % TURN_EVERY == 20:
            self._turn()
        gradient = self._axes.T @ gradient
        self._mean += (1 - MOMENTUM) * (gradient - self._mean) + TINY
        self._square += (1 - SMOOTHING) * (gradient * gradient - self._square) + TINY
        rate *= (1 - SMOOTHING**self._steps) ** 0.5 / (1 - MOMENTUM**self._steps)
        self.values -= self._axes @ (rate * self._mean / (np.sqrt(self._square) + 1e-3))

    def _turn(self) -> None:
        axes = np.linalg.eigh(self._spread)[1].astype(np.float32)
        axes[abs(axes) < 1e-6] = 0
        change = axes.T @ self._axes
        self._mean, self._square = change @ self._mean, (change * change) @ self._square
        self._axes = axes
