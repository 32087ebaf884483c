"""The one way that users' text gets into a message."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache

_LONGEST_NAME = 20  # so that eight fit a phone's lines, and a message

# They pass for letters.
_BLANKS = str.maketrans(dict.fromkeys("\u115f\u1160\u2800\u3164\uffa0", " "))
_BREAK = "\N{ZERO WIDTH SPACE}"
_MARKUP = re.compile(r"[\\*_~`|<>\[\]#]|^[-+]|(?<=^\d)\.|(?<=^\d\d)\.")
# The start of a mention, an emoji's name or a link.
_TRIGGERS = re.compile(r"@|:(?=\S)|\.(?=[^\W\d])")


def printable(users_text: str) -> str:
    """One line, with nothing invisible that could reorder or hide what follows it."""
    kept = (
        letter
        for letter in " ".join(users_text.translate(_BLANKS).split())
        if unicodedata.category(letter) not in ("Cc", "Cf", "Cs") or letter == "\u200d"
    )
    line = "".join(kept).strip()
    return line if _as_read(line) else "?"


@lru_cache(maxsize=4096)
def escaped(users_text: str) -> str:
    """Shown as typed: no markup, mention or link. discord.py's own escaper leaves some."""
    line = _TRIGGERS.sub(rf"\g<0>{_BREAK}", _MARKUP.sub(r"\\\g<0>", printable(users_text)))
    right_to_left = any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in line)
    return f"\u200e{line}\u200e" if right_to_left else line


def distinct(names: Iterable[str], reserved: Sequence[str] = ()) -> list[str]:
    """Short, printable names. Any that reads like another, or like a reserved one, is numbered."""
    shown = [_shortened(printable(name)) for name in names]
    while True:
        counts = Counter(map(_as_read, [*shown, *reserved]))
        if not (alike := [n for n, name in enumerate(shown) if counts[_as_read(name)] > 1]):
            return shown
        for number in alike:
            shown[number] += f" ({number + 1})"


def _shortened(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…"


def _as_read(name: str) -> str:
    """Without case, spacing, accents, joiners and fancy letters, which a glance does not see."""
    letters = unicodedata.normalize("NFKD", name).casefold()
    return "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf", "Zs"))
