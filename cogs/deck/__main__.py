"""`python -m cogs.deck > deck.zip` writes every picture."""

import sys
from zipfile import ZipFile

from cogs.deck import KEYS
from cogs.deck.drawing import draw

if __name__ == "__main__":
    with ZipFile(sys.stdout.buffer, "w") as archive:
        for picture, key in KEYS.items():
            with archive.open(f"{key}.png", "w") as file:
                draw(picture).save(file, "PNG")
