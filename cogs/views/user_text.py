"""The one way that users' text gets into a message."""

import re
import unicodedata
from functools import lru_cache

_LONGEST_NAME = 20  # so that eight fit a phone's lines, and a message

_BREAK = "\N{ZERO WIDTH SPACE}"
_MARKUP = re.compile(r"[\\*_~`|<>\[\]#]|^[-+]|(?<=^\d)\.|(?<=^\d\d)\.")
# The start of a mention, an emoji's name or a link.
_TRIGGERS = re.compile(r"@|:(?=\S)|\.(?=[^\W\d])")


def printable(users_text: str) -> str:
    """One line, with nothing invisible that could reorder or hide what follows it."""
    kept = (
        letter
        for letter in " ".join(users_text.split())
        if unicodedata.category(letter) not in ("Cc", "Cf", "Cs") or letter == "\u200d"
    )
    return "".join(kept).strip() or "?"


def escaped(users_text: str) -> str:
    """Shown as typed: no markup, mention or link. discord.py's own escaper leaves some."""
    line = _TRIGGERS.sub(rf"\g<0>{_BREAK}", _MARKUP.sub(r"\\\g<0>", printable(users_text)))
    right_to_left = any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in line)
    return f"\u200e{line}\u200e" if right_to_left else line


@lru_cache(maxsize=1024)  # a move at a full table asks for each name some thirty times
def short_name(name: str) -> str:
    name = printable(name)
    return escaped(name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…")
