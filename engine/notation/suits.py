"""The suit to follow, wherever in the text it is said."""

from collections.abc import Iterator
from itertools import pairwise, takewhile

from engine.cards import Play, Suit
from engine.notation.errors import TokenError
from engine.notation.tokens import Kind, Token
from engine.notation.words import is_suit_like, word_set

_NAMED = word_set("suit named called chose chosen picked declared changed switched")
_CUES = _NAMED | word_set("follow asked said wants")
_LINKS = word_set("is was to it now the as for be been has play")
_NAMING = _CUES | _LINKS | word_set("and with name names naming call calls calling declaring wild")
_WHICH_SUIT = _NAMING | word_set("current active new but so")  # and not "my best suit is hearts"
_SUPPOSING = word_set("if not never should would could had will maybe unless")
_REACH = 12  # tokens on either side of a suit that can bear on it
ONLY_AN_EIGHT = "names a suit, which only an eight as the current card can."


def read_suit(top: Token, tokens: list[Token]) -> tuple[Suit, set[Token]]:
    """The suit to follow on the current card, and the tokens that went to say so."""
    assert top.play
    card, named = top.play
    of_other_eights = {
        word
        for place, token in enumerate(tokens)
        if token.kind is Kind.REMARK and token.play and token.play.card.is_eight
        if token.play.card != card
        for word in _naming_after(place, tokens)
    }
    tokens = [token for token in tokens if token not in of_other_eights]
    used: set[Token] = set()
    for token, suit, words in _statements(top, tokens):
        if not card.is_eight and suit != card.suit:
            raise TokenError(token, ONLY_AN_EIGHT)
        if named not in (None, suit):
            raise TokenError(token, "is a second suit to follow. An eight names one.")
        named = suit
        used.update([token, *words])
    if card.is_eight:
        _check_nothing_else_names(Play(card, named), [t for t in tokens if t not in used])
    return Play(card, named).suit, used


def _statements(top: Token, tokens: list[Token]) -> Iterator[tuple[Token, Suit, list[Token]]]:
    """Each token that says which suit is to follow, its suit, and the words that go with it."""
    start = tokens.index(top)
    beside = _naming_after(start, tokens)
    if not beside:  # the suit may have the next line or part to itself
        following = [t for t in tokens[start + 1 : start + 3] if t.kind is not Kind.DIVIDER]
        beside = following[:1]
    first_suit = next((token for token in beside if token.suit is not None), None)
    for place, token in enumerate(tokens):
        if token.play and top.play and token.play.card == top.play.card:
            if token.play.named is not None and token != top:
                yield token, token.play.named, []
        elif token.suit is not None:
            before = tokens[max(place - _REACH, 0) : place][::-1]
            after = tokens[place + 1 : place + _REACH]
            if words := _cue(token, before, after):
                yield token, token.suit, words
            elif token == first_suit:
                words = beside[: beside.index(token)]
                if words or not _is_half_a_card(token, top, after):
                    yield token, token.suit, words


def _naming_after(place: int, tokens: list[Token]) -> list[Token]:
    """The words that carry on from an eight: "and names hearts", "naming clubs or spades"."""
    eight, words = tokens[place], []
    for previous, token in pairwise(tokens[place : place + _REACH]):
        goes_on = token.suit is not None or token.word in _NAMING | {"or", "any"}
        new_heading = token.is_heading and eight.kind is Kind.REMARK
        if not goes_on or new_heading or token.cell != eight.cell or previous.ends_sentence:
            break
        words.append(token)
    return words


def _cue(suit: Token, before: list[Token], after: list[Token]) -> list[Token]:
    """The words that make a statement of a suit: "he called hearts", "hearts to follow"."""
    leading = list(
        takewhile(
            lambda t: not t.play and not t.ends_clause and (t.cell == suit.cell or t.is_heading),
            before,
        )
    )
    trailing = [] if suit.ends_clause else list(takewhile(lambda t: t.cell == suit.cell, after))
    if "?" in suit.gap or any(t.word in _SUPPOSING or t.word.endswith("n't") for t in leading):
        return []
    for words in (leading, trailing):
        place = next((n for n, token in enumerate(words) if token.word not in _LINKS), None)
        if place is None or (cue := words[place]).word not in _CUES:
            continue
        which = words[place + 1 : place + 2] if words is leading else []
        strange = any(t.kind is Kind.WORD and t.word not in _WHICH_SUIT for t in which)
        if cue.word != "suit" or cue.is_heading or not strange:
            return words[: place + 1]
    return []


def _is_half_a_card(suit: Token, top: Token, after: list[Token]) -> bool:
    """The ♥ in "8♠ ♥ 2♥ 3♠" may have lost its rank. In "8S hearts 2H 3S" it never had one."""
    if not after or after[0].kind is not Kind.CARD or after[0].cell != suit.cell:
        return False
    if suit.cell != top.cell or not (top.play and top.play.card.is_eight):
        return True
    return ")" not in suit.gap and suit.suit_spelling == after[0].suit_spelling


def _check_nothing_else_names(top: Play, tokens: list[Token]) -> None:
    advice = f"If the eight names a suit, write it like {top.card}>H."
    for token in tokens:
        if token.suit not in (None, top.suit) or (not token.play and is_suit_like(token.word)):
            raise TokenError(token, f"may or may not be the suit to follow. {advice}")
    for token in tokens:
        if top.named is None and token.word in _NAMED | {"naming"}:
            raise TokenError(token, f"has no suit with it. {advice}")
