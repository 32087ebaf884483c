"""Back-propagation and Adam for the networks in `engine.expert.network`."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from engine.expert.network import Floats, Network, sigmoid
from tools.training.compiled import jit

MOMENTUM, SMOOTHING = 0.9, 0.999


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


class Adam:
    """Trains a copy of a network. Its first `chances` outputs are log-odds, the rest plain."""

    def __init__(self, start: Network, chances: int) -> None:
        self._chances = chances
        self._values = np.concatenate([part.ravel() for layer in start for part in layer])
        self._slopes, self._mean, self._square = np.zeros((3, len(self._values)), np.float32)
        self._steps = 0
        self.network = _shaped_like(start, self._values)
        self._gradient = _shaped_like(start, self._slopes)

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
        error /= len(rows)
        for layer in reversed(range(len(self.network))):
            np.matmul(inputs[layer].T, error, out=self._gradient[layer][0])
            np.sum(error, axis=0, out=self._gradient[layer][1])
            if layer:
                error = error @ self.network[layer][0].T
                error *= inputs[layer] > 0
        self._steps += 1
        rate *= (1 - SMOOTHING**self._steps) ** 0.5 / (1 - MOMENTUM**self._steps)
        _update(self._values, self._slopes, self._mean, self._square, rate)


def _shaped_like(network: Network, flat: Floats) -> Network:
    layers, start = [], 0
    for weights, biases in network:
        middle = start + weights.size
        layers.append((flat[start:middle].reshape(weights.shape), flat[middle:][: biases.size]))
        start = middle + biases.size
    return tuple(layers)


@jit
def _update(values: Floats, slopes: Floats, mean: Floats, square: Floats, rate: float) -> None:
    for i in range(len(values)):
        # The tiny terms keep a dead unit's averages from decaying into slow subnormal floats.
        mean[i] += np.float32(1 - MOMENTUM) * (slopes[i] - mean[i]) + np.float32(1e-20)
        square[i] += np.float32(1 - SMOOTHING) * (slopes[i] * slopes[i] - square[i])
        square[i] += np.float32(1e-20)
        values[i] -= np.float32(rate) * mean[i] / (np.sqrt(square[i]) + np.float32(1e-8))
