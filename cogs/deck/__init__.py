"""Our own deck: 52 faces, a back, and each wild card naming each other suit."""

import subprocess
import sys
from collections.abc import Mapping
from functools import cache
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from typing import Final, Literal, TypeAlias
from zipfile import ZipFile

from engine.cards import DECK, SUITS, Card, Play
from engine.rule_sets import RULE_SETS

Picture: TypeAlias = Card | Play | Literal["back"]

BACK: Final = "back"

_WILD_RANKS = {rank for rule_set in RULE_SETS.values() for rank in rule_set.wild_ranks}

# What each picture is called in a file's or an emoji's name.
KEYS: Mapping[Picture, str] = {
    BACK: BACK,
    **{card: str(card) for card in DECK},
    **{
        Play(card, suit): f"{card}_{suit.word}"
        for card in DECK
        for suit in SUITS
        if card.rank in _WILD_RANKS and suit != card.suit
    },
}

_HERE = Path(__file__).resolve().parent


@cache
def edition() -> str:
    """Six hex digits that change with the art.

    They come from the code that draws, because the pixels differ between builds of Pillow, and
    because a bot that finds its deck on Discord then has no need to draw it.
    """
    code = "".join((_HERE / name).read_text("utf-8") for name in ("drawing.py", "shapes.py"))
    return sha256(code.encode()).hexdigest()[:6]


@cache
def pngs() -> Mapping[Picture, bytes]:
    """Blocks while another process draws them, so that this one never loads Pillow."""
    command = [sys.executable, "-m", __name__]
    drawn = subprocess.run(command, cwd=_HERE.parents[1], capture_output=True)
    if drawn.returncode:
        raise ChildProcessError(f"drawing the deck failed: {drawn.stderr.decode(errors='replace')}")
    with ZipFile(BytesIO(drawn.stdout)) as archive:
        return {picture: archive.read(f"{key}.png") for picture, key in KEYS.items()}
