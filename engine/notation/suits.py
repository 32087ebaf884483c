"""The suit to follow, wherever in the text it is said."""

from itertools import groupby

from engine.cards import Suit
from engine.notation.errors import Fault
from engine.notation.near_cards import MISSPELT_SUIT
from engine.notation.tokens import Kind, Token, word_set

_NAMED = word_set("suit named called chose chosen picked declared changed switched")
_CUES = _NAMED | word_set("follow asked said wants")
_NAMING = {"to play"} | _CUES.union(
    word_set("is was to it now the as for be been has play and with or any current active new"),
    word_set("name names naming call calls calling declaring wild"),
)
_SUPPOSING = word_set("if not never should would could had will maybe unless best longest")


def read_suit(top: Token, tokens: list[Token]) -> Suit:
    """The suit to follow on the current card. Marks the tokens that went to say so as used."""
    assert top.play
    card = top.play.card
    supposed = {t.clause for t in tokens if t.word in _SUPPOSING or t.word.endswith("n't")}
    said = [(t, t.play.named) for t in tokens if t.play and t.play.card == card]
    doubts = [t for t in tokens if t.kind is Kind.WORD and MISSPELT_SUIT.fullmatch(t.word)]
    words = (token for token in tokens if token.kind is not Kind.DIVIDER)
    phrases = [list(group) for _, group in groupby(words, _phrase)]
    for (*_, before), phrase in zip(phrases[:1] + phrases, phrases, strict=False):
        played = before.play.card if before.play and before.kind is Kind.REMARK else card
        if played != card and played.is_eight and before.sentence == phrase[0].sentence:
            continue  # "play 8C and call hearts"
        suits = [token for token in phrase if token.suit is not None]
        is_sure = suits and suits[0].clause not in supposed and "?" not in suits[0].gap
        is_cued = is_sure and any(t.word in _CUES or "an 8" in t.word for t in [before, *phrase])
        if is_cued or (suits and before is top):
            said += [(token, token.suit) for token in suits]
            for token in phrase:
                token.used = True
        else:
            doubts += suits or [token for token in phrase if token.word in _NAMED]
    named = [suit for _, suit in said if suit is not None]
    suit = named[0] if named and card.is_eight else card.suit
    unclear = [token for token, other in said if other not in (None, suit)]
    if card.is_eight:
        unclear += [t for t in doubts if t.suit != suit and not (named and t.word in _NAMED)]
    if unclear:
        fault = Fault.UNCLEAR_SUIT if card.is_eight else Fault.ONLY_AN_EIGHT
        raise unclear[0].error(fault, eight=str(card))
    return suit


def _phrase(token: Token) -> int | None:
    """Groups the suits in a sentence with the words beside them that go with naming one."""
    return token.sentence if token.suit is not None or token.word in _NAMING else None
