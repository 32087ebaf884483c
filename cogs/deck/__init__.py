"""Our own deck: 52 faces, a back, and an eight that calls for each suit."""

import subprocess
import sys
from collections.abc import Mapping
from functools import cache
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from typing import Final, Literal, TypeAlias
from zipfile import ZipFile

from engine.cards import DECK, SUITS, Card, Suit

Picture: TypeAlias = Card | Suit | Literal["back"]

BACK: Final = "back"

# What each picture is called in a file's or an emoji's name.
KEYS: Mapping[Picture, str] = {
    BACK: BACK,
    **{suit: suit.word for suit in SUITS},
    **{card: str(card) for card in DECK},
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
    drawn = subprocess.run(command, cwd=_HERE.parents[1], capture_output=True, timeout=60)
    if drawn.returncode:
        raise ChildProcessError(f"drawing the deck failed: {drawn.stderr.decode(errors='replace')}")
    with ZipFile(BytesIO(drawn.stdout)) as archive:
        return {picture: archive.read(f"{key}.png") for picture, key in KEYS.items()}
