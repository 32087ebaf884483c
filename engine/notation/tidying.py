"""One spelling for the many characters that mean the same, and none for what means nothing."""

import re
from itertools import chain
from unicodedata import normalize

from engine.notation.languages import in_english

# Circled, wide and mathematical letters. Normalising a whole text can take quadratic time.
_STYLED = chain(range(0x2460, 0x2474), range(0xFF01, 0xFF5F), range(0x1D400, 0x1D800))
_PLAIN = {code: normalize("NFKC", chr(code)) for code in _STYLED}
_PLAIN |= str.maketrans(dict(zip("♧♢♡♤❤’。、…🔟", [*"♣♦♥♠♥'.,.", "10"], strict=True)))
for ace, symbol in zip("🂡🂱🃁🃑", "♠♥♦♣", strict=True):  # N is the knight, which is no card here
    _PLAIN |= {ord(ace) + n: f"{rank}{symbol} " for n, rank in enumerate("A23456789TJNQK")}
_INVISIBLE = re.compile("[\xad\u200b-\u200f\u202a-\u202e\u2060-\u206f\u20e3\ufe00-\ufe0f\ufeff]+")
# The bot's own emojis, which only repeat its text.
PICTURE = re.compile(r"(?:<a?)?:c8_([2-9TJQKA][CDHS]|clubs|diamonds|hearts|spades)_\w++:(?:\d++>)?")
# The command, a list's numbers, a code fence's language and a terminal's colours.
_WRAPPING = re.compile(r"^(?:/solve(?: position:)?|[1-3][.):]) |```[a-z]{3,}$|\x1b\[[\d;]*m", re.M)
_OWN_NOTICE = re.compile(r"Words not used:.*?(?=Current card:|$)", re.M)
_SYMBOLS = dict(zip("cdhs", "♣♦♥♠", strict=True))
_SUIT_EMOJI = re.compile(r"(?:<a?)?:(club|diamond|heart|spade)s?(?:_suit)?:(?:\d{5,}>)?", re.I)
_CARD = re.compile("(?:10|[2-9tjqka])[cdhs]", re.I)
_GLUED_CARDS = re.compile(rf"\b(?=[a-z]*+\d)(?:{_CARD.pattern}){{2,52}}+\b", re.I)
# Cyrillic letters that look like a card's. Not Т, which a Russian writes for an ace, and not a ten.
_LOOK_ALIKE = re.compile(r"\b(?:10|[2-9TJQKAКА])(?:[CDHSСН]\b|[♣♦♥♠])")
_AS_LATIN = str.maketrans("КАСН", "KACH")


def tidy(text: str) -> str:
    lines = _INVISIBLE.sub("", PICTURE.sub(" ", text)).translate(_PLAIN).splitlines()
    text = _WRAPPING.sub("", "\n".join(map(" ".join, map(str.split, lines))))
    text = _SUIT_EMOJI.sub(lambda m: _SYMBOLS[m[1][0].casefold()], text)
    text = _LOOK_ALIKE.sub(lambda match: match[0].translate(_AS_LATIN), text)
    text = _OWN_NOTICE.sub("", in_english(text))
    return _GLUED_CARDS.sub(lambda match: " ".join(_CARD.findall(match[0])), text)
