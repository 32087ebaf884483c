"""Whole games between computer players, and what a run of them says about their strength."""

from collections.abc import Iterable, Iterator, Sequence
from math import ceil, sqrt
from random import Random
from typing import NamedTuple

from engine.ai import Opponent
from engine.rules import STANDARD, Deal, Game, Rules, apply, begin, observe, shuffle_deal

_Z_95 = 1.959964


class Score(NamedTuple):
    """From seat 0's side."""

    games: int
    wins: int
    moves: int

    @property
    def win_rate(self) -> float:
        return self.wins / self.games

    @property
    def mean_moves(self) -> float:
        return self.moves / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval, which stays sensible for a few games or a clean sweep."""
        rate, pull = self.win_rate, _Z_95**2 / self.games
        centre = (rate + pull / 2) / (1 + pull)
        reach = sqrt(pull * rate * (1 - rate) + pull**2 / 4) / (1 + pull)
        return max(0.0, min(centre - reach, rate)), min(1.0, max(centre + reach, rate))


def play_out(game: Game, players: Sequence[Opponent], rng: Random) -> Game:
    while game.winner is None:
        game = apply(game, players[game.turn](observe(game, game.turn), rng))
    return game


def deals(games: int, seed: int, rules: Rules = STANDARD) -> Iterator[tuple[Deal, Random]]:
    """The first move goes round, and a seed gives the same deals whoever is playing."""
    for number in range(games):
        rng = Random(f"{seed}:{number}")
        yield shuffle_deal(rng, number % rules.seats, rules), rng


def play_games(
    players: Sequence[Opponent], games: int, seed: int, rules: Rules = STANDARD
) -> Iterator[tuple[Deal, Game]]:
    for deal, rng in deals(games, seed, rules):
        yield deal, play_out(begin(deal, rules), players, rng)


def score(games: Iterable[Game]) -> Score:
    played = wins = moves = 0
    for game in games:
        played += 1
        wins += game.winner == 0
        moves += game.moves_made
    return Score(played, wins, moves)


def percentile(lengths: Sequence[int], percent: int) -> int:
    """The least length that `percent` of the games do not exceed."""
    return sorted(lengths)[ceil(len(lengths) * percent / 100) - 1]
