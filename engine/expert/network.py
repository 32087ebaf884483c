"""The two small networks, and the file that holds them."""

from functools import cache
from importlib import resources
from pathlib import Path
from typing import BinaryIO, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float32]
Network: TypeAlias = tuple[tuple[Floats, Floats], ...]  # each layer's weights and biases

# The outputs of the player network.
WIN, LENGTH = 0, 1
# The outputs of the judge network: a win's log-odds against each of these.
JUDGED_LEVELS = ("easy", "classic", "expert")


class Weights(NamedTuple):
    player: Network  # picks moves
    price: float  # the win chance that the player gives up to save one unit of `LENGTH`
    judge: Network  # tells win chances, for hints and reviews


def forward(network: Network, rows: Floats) -> Floats:
    for weights, biases in network[:-1]:
        rows = rows @ weights
        rows += biases
        np.maximum(rows, 0, out=rows)
    weights, biases = network[-1]
    return rows @ weights + biases


def sigmoid(log_odds: Floats) -> Floats:
    chances: Floats = 0.5 + 0.5 * np.tanh(0.5 * log_odds)  # unlike exp, tanh cannot overflow
    return chances


def merit(outputs: Floats, price: float) -> Floats:
    """What the player network maximises: a win, but not at any length."""
    return sigmoid(outputs[:, WIN]) - np.float32(price) * outputs[:, LENGTH]


@cache
def shipped() -> Weights:
    with resources.files("engine.expert").joinpath("weights.npz").open("rb") as file:
        return load(file)  # type: ignore[arg-type]


def load(file: Path | BinaryIO) -> Weights:
    with np.load(file, allow_pickle=False) as arrays:

        def network(name: str) -> Network:
            depth = sum(key.startswith(f"{name}_weights") for key in arrays)
            return tuple(
                (arrays[f"{name}_weights{layer}"], arrays[f"{name}_biases{layer}"])
                for layer in range(depth)
            )

        return Weights(network("player"), float(arrays["price"]), network("judge"))


def save(weights: Weights, path: Path) -> None:
    arrays = {"price": np.array(weights.price, np.float32)}
    for name, network in ("player", weights.player), ("judge", weights.judge):
        for layer, (matrix, biases) in enumerate(network):
            arrays[f"{name}_weights{layer}"] = matrix
            arrays[f"{name}_biases{layer}"] = biases
    with path.open("wb") as file:
        np.savez_compressed(file, allow_pickle=False, **arrays)
