"""Every computer player by name. To add one, write an `Opponent` and list it here."""

from random import Random

from engine import ai
from engine.rule_sets import ACTION, PLAIN
from engine.rules import Move, Observation, Rules


def expert(seen: Observation, rng: Random) -> Move:
    """Imported at its first move, since it brings NumPy with it."""
    from engine.expert import expert

    return expert(seen, rng)


OPPONENTS: dict[str, ai.Opponent] = {
    "easy": ai.easy,
    "classic": ai.classic,
    "tips": ai.tips,
    "advice": ai.advice,
    "expert": expert,
}

# Those that Discord offers, the weakest first. Each has a leaderboard of its own.
LEVELS = ("easy", "classic", "expert")
DEFAULT_LEVEL = "classic"

SLOW = {"expert"}  # a move takes milliseconds, so the bot asks for it in a thread


def can_play(name: str, rules: Rules) -> bool:
    """Only what a player is known to handle: Expert has learnt just the plain game for two."""
    if name == "expert":
        return rules.seats == 2 and rules.rule_set == PLAIN
    return name in ("easy", "classic") or rules.rule_set in (PLAIN, ACTION)
