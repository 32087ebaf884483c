"""Every opponent by name. It is apart from `engine.ai` because Expert brings NumPy with it."""

from engine.ai import Opponent, classic, easy, tips
from engine.expert import expert

OPPONENTS: dict[str, Opponent] = {"easy": easy, "classic": classic, "tips": tips, "expert": expert}
