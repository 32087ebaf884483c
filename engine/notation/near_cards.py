"""Words that may be cards gone wrong. To set one aside would shorten a hand, so it is refused."""

import re
from itertools import groupby, takewhile

from engine.notation.errors import Fault
from engine.notation.runs import ANDS, ARTICLES, HOLDING, Run
from engine.notation.tokens import RANK_WORDS, SUIT_WORD, Kind, Token, word_set

_RANK = "(?:10|[2-9tjqka])"
MISSPELT_SUIT = re.compile("c[lub]{2,4}s|d[iamond]{5,7}s|h[eart]{3,5}s|s[pade]{3,5}s")
_CARD_LIKE = re.compile(
    rf"""{_RANK}.? | [^:;]?[cdhs] | .{_RANK}[cdhs] | {_RANK}.[cdhs] | {_RANK}[cdhs].  # one slip
    | \d\d?\w? | \d+[cdhs] | [cdhs]{_RANK} | [1li]o[cdhs]? | (?:{_RANK}[cdhs])+\w? | \d[cdhs]\w+
    | \w.*>.* | \w*[♣♦♥♠] | [?_.x~]+ | [\ufffd🂠-🃿]  # half a card, or a blank for one
    | (?:{"|".join(RANK_WORDS)}|joker|knight|deuce)s? | {SUIT_WORD}.? | {MISSPELT_SUIT.pattern}
    | j[ack]{{2,4}} | q[uen]{{3,5}} | k[ing]{{2,4}}
    | <?a?:\w*?(?:c8_|jack|queen|king|joker|{SUIT_WORD}|(?<![^:_]){_RANK}[cdhs][:_]).*  # an emoji
    """,
    re.VERBOSE,
)
# These can hardly be anything but cards, wherever they stand: 1OS, 11H, X♥, 8S>X. Not "los".
_MISTYPED = re.compile(
    r"(?![lL]os)(?i:[1li]o[cdhs♣♦♥♠]) | \w.*>.* | \d++[CDHS♣♦♥♠] | \w[♣♦♥♠]", re.X
)
# English that is one slip from a card.
_JOINING = word_set("a an and as the is was has had his vs")
_SHORT = _JOINING | word_set("ah ad at to us its ask bad add oh ty thx tho xd")
# Other languages have their own, and a vowel tells them from "Jx": das, es, je, mas, os, tu.
_SYLLABLE = re.compile("(?!(?:two|six|ten|ace)$)(?=.*[aeiouà-ü])[a-zà-ü]{2,3}")
_LISTING = ANDS | ARTICLES | word_set("or of with but then all")


def is_card_like(token: Token) -> bool:
    return token.kind in (Kind.WORD, Kind.SUIT) and bool(_CARD_LIKE.fullmatch(token.word))


def check_near_cards(tokens: list[Token], runs: list[Run], top: Run) -> None:
    for run in runs:
        if run is not top or run.cards[1:]:  # no list can go on from the one current card
            _check_beside(run.cards[0], run.before[::-1], inside=run is not runs[0])
            _check_beside(run.cards[-1], run.after, inside=run is not runs[-1])
        _check_within(run)
    by_top = [t for t in top.before[-1:] + top.after[:1] if t.clause == top.cards[0].clause]
    start = runs[0].cards[0].clause if len(runs) == 3 else 0
    for number, group in groupby(tokens, lambda token: token.clause):
        clause = [token for token in group if token.word not in ARTICLES]
        alone = number >= start and all(map(_is_stray, clause))
        for previous, token in zip(clause[:1] + clause, clause, strict=False):
            near = (previous.word in HOLDING or token in by_top) and _is_stray(token)
            mistyped = token.kind is Kind.WORD and _MISTYPED.fullmatch(token.text)
            if alone or mistyped or (near and not token.text.isdigit()):  # not "has 3 cards"
                raise token.error(Fault.NOT_A_CARD)


def _check_within(run: Run) -> None:
    """Initials, a count or the start of a sentence can join a hand by looking like cards."""
    first, last = run.cards[0], run.cards[-1]
    is_count = first.gap == " (" and first.word[0].isdigit() and first.word[2:].isalpha()
    if run.cards[1:] and (first.gap == ": " or is_count):  # JD: 2S 5S, or 2 hearts (4H 9H)
        raise first.error(Fault.MAY_BE_NO_CARD)
    starts_a_sentence = run.cards[1:] and run.cards[-2].sentence == first.sentence != last.sentence
    if starts_a_sentence and run.after and run.after[0].clause == last.clause:  # JD. 4H went
        raise last.error(Fault.MAY_BE_NO_CARD)


def _check_beside(card: Token, outward: list[Token], inside: bool) -> None:
    """Looks outward from a hand's end, and on through "and the", after which a list may go on."""
    words = list(takewhile(lambda token: token.sentence == card.sentence, outward[:12]))
    for index, token in enumerate(words):
        beyond = words[index + 1 :]
        # In "8♠ ♥ 2♥ 3♠" the ♥ may have lost its rank. In "8S hearts 2H 3S" it never had one.
        is_bare = len(token.text) == 1 or (not beyond and len(outward) > 1)
        half = token.kind is Kind.SUIT and is_bare and ")" not in token.gap
        if (token.used and not half) or (token.is_heading and token.text[1:].isalpha()):  # "Jo:"
            return
        if is_card_like(token) and not _is_prose(token, beyond, card, inside):
            raise token.error(Fault.NOT_A_CARD)
        in_a_list = token.word in _LISTING or (beyond and beyond[0].word == "of")
        if token.text[-1].isalnum() and not in_a_list:
            return


def _is_prose(token: Token, beyond: list[Token], card: Token, inside: bool) -> bool:
    """Whether a word that looks like a card, such as "at", has a sentence to belong to."""
    if token.word in _JOINING and token.text != "A":
        words = (not is_card_like(word) or _SYLLABLE.fullmatch(word.word) for word in beyond)
        goes_on = any(token.word in ARTICLES or is_word for is_word in words)
        return "," not in token.gap and (goes_on or token.word in ("and", "vs", "has", "the"))
    looks_different = token.text[1:].islower() and not (card.text.islower() and len(card.text) < 4)
    signs_off = token.text in ("?", "thx") or (token.text == "♥" and card.text[-1].isalpha())
    if token.word not in _SHORT and _is_short_word(token):
        goes_on = any(word.text.isalpha() and not is_card_like(word) for word in beyond)
        return goes_on or (looks_different and not inside)
    return not inside and (signs_off or (token.word in _SHORT and looks_different))


def _is_short_word(token: Token) -> bool:
    is_known = token.word in _SHORT or _SYLLABLE.fullmatch(token.word)
    return bool(is_known) and not any(map(str.isupper, token.text[1:] or token.text))


def _is_stray(token: Token) -> bool:
    is_word = token.kind is Kind.WORD and token.text[0].isalnum() and not token.is_heading
    return is_word and not _is_short_word(token) and is_card_like(token)
