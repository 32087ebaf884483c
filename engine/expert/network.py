"""The small networks, and the file that holds them."""

from functools import cache
from importlib import resources
from pathlib import Path
from typing import BinaryIO, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float32]
Network: TypeAlias = tuple[tuple[Floats, Floats], ...]  # each layer's weights and biases
Networks: TypeAlias = tuple[Network, ...]  # one for each stage of a game

STAGES = 2
# The outputs of the policy's networks.
WIN, LENGTH = 0, 1
# The outputs of the coach's networks: a win's log-odds against each of these.
COACH_LEVELS = ("easy", "classic", "expert")


class Policy(NamedTuple):
    networks: Networks
    price: float  # the win chance that it gives up to save one unit of `LENGTH`


class Weights(NamedTuple):
    policy: Policy  # picks Expert's moves
    coach: Networks  # gives the win chances of a player who follows the hints


def forward(network: Network, rows: Floats) -> Floats:
    for weights, biases in network[:-1]:
        rows = rows @ weights
        rows += biases
        np.maximum(rows, 0, out=rows)
    weights, biases = network[-1]
    return rows @ weights + biases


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

        policy, coach = (
            tuple(network(f"{role}{stage}") for stage in range(STAGES))
            for role in ("policy", "coach")
        )
        return Weights(Policy(policy, float(arrays["price"])), coach)


def save(weights: Weights, path: Path) -> None:
    arrays = {"price": np.array(weights.policy.price)}
    for role, networks in ("policy", weights.policy.networks), ("coach", weights.coach):
        for stage, network in enumerate(networks):
            for layer, (matrix, biases) in enumerate(network):
                arrays[f"{role}{stage}_weights{layer}"] = matrix
                arrays[f"{role}{stage}_biases{layer}"] = biases
    with path.open("wb") as file:
        np.savez_compressed(file, allow_pickle=False, **arrays)
