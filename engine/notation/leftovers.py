"""Accounts for whatever in the text was not read as part of the position.

Where a card could stand, only a word that is known to be no card may. So a card can go wrong in
any way at all and still be noticed. Further off, only what looks like a card is asked about.
"""

import re
from itertools import groupby

from engine.endgame import Position
from engine.notation.errors import TokenError
from engine.notation.runs import Run
from engine.notation.tokens import Kind, Token
from engine.notation.words import (
    AGAINST,
    ANDS,
    ARTICLES,
    HOLDING,
    PEOPLE,
    is_card_like,
    is_mistyped,
    is_one_slip_from_a_card,
    is_talk,
    word_set,
)

_LISTING = ANDS | ARTICLES | {"or", "of"}
_AFTER_A_NAME = HOLDING | word_set("says said thinks thought reckons claims called named chose")
_JOINING = ARTICLES | HOLDING | AGAINST | word_set("and is was")
_BEFORE_A_CARD = HOLDING | ANDS | {"forgot"}
_SIGN_OFFS = word_set("ty tho xd oh")
_CLOSING_QUOTE = re.compile(r"[.,!?]?[`*\"”)\]].*\s$")


def check_words(
    tokens: list[Token], runs: list[Run], top: Run, understood: set[Token], chat: bool
) -> None:
    """`top` is the run taken for the current card; `understood`, what says the suit to follow."""
    # The current card is one card, so no other can be lost beside it. An eight's suit can.
    top_leads = top is runs[0] and len(top.cards) == 1
    is_eight = any(token.play and token.play.card.is_eight for token in top.cards)
    if top_leads and len(runs) > 2:  # "12.", "Q:"
        understood = understood | {t for t in top.before[-1:] if set(t.gap) & set(":.)")}
    for run in runs:
        leading, trailing = run.leading, run.trailing
        if run is runs[-1] and _CLOSING_QUOTE.match(run.cards[-1].gap):
            trailing = []
        if chat and top_leads and run is top:
            leading = _if_card_like(leading)
            trailing = trailing if is_eight else _if_card_like(trailing)
        _check_outward(leading, run, understood, inside=run is not runs[0])
        _check_outward(trailing, run, understood, inside=run is not runs[-1])
        if run is not top:
            _check_rest_of_list(trailing, understood)
    check_further_off([token for token in tokens if token not in understood])
    _check_for_lost_parts(tokens, runs, chat)


def check_further_off(tokens: list[Token]) -> None:
    """Checks for a card gone wrong in the rest of the text."""
    for _, group in groupby(tokens, lambda token: token.cell):
        cell = [token for token in group if token.word not in ARTICLES]
        for place, token in enumerate(cell):
            if token.kind is not Kind.WORD or _is_name(token):
                continue
            before = [t for t in cell[:place][-1:] if not (t.is_heading or t.ends_sentence)]
            after = [] if token.ends_sentence else cell[place + 1 : place + 3]
            if is_mistyped(token.text) or (
                _stands_like_a_card(token, before, after) and is_card_like(token.word)
            ):
                raise TokenError(token)


def _stands_like_a_card(token: Token, before: list[Token], after: list[Token]) -> bool:
    """Alone, or as in "he has a king" and "10 of harts", but not "he has 3 cards"."""
    if len(after) == 2 and after[0].word == "of":
        return not is_talk(after[1].word)
    if before and before[0].word in _BEFORE_A_CARD:
        return not (token.text.isdigit() and after)
    return not any(is_talk(other.word) or len(other.word) > 3 for other in before + after[:1])


def check_for_false_cards(hand: Run) -> None:
    """Initials, a count or the start of the next sentence can join a hand by looking like cards."""
    first, *rest = cards = hand.cards
    if rest and first.gap.endswith(": ") and not rest[0].is_heading:  # JD: 2S 5S
        raise TokenError(first, "could be a card or a name. Leave out the name, or the colon.")
    suits = [token.play.suit for token in cards if token.play and " " not in token.text]
    for token in cards:  # 2 hearts (4H 9H)
        counts = token.play and suits.count(token.play.suit) == token.play.card.rank
        if counts and re.fullmatch(r"\d [a-z]+s", token.word):
            raise TokenError(token, f"could be a card or a count. The card is {token.play}.")
    if rest and hand.trailing and hand.trailing[0].kind is Kind.WORD:  # 3C JD. 4H went earlier
        *earlier, pause, last = cards
        odd_pause = not any(token.ends_clause for token in earlier)
        if odd_pause and (pause.ends_sentence or (pause.ends_clause and earlier)):
            raise TokenError(
                last, "could be in the hand or start a sentence. Put a / after the hand."
            )


def check_pictures(pictures: list[Token], position: Position) -> None:
    """The bot's emojis only repeat its text, so one that says more has lost its text."""
    cards = {position.top, *position.hands[0], *position.hands[1]}
    for picture in pictures:
        if picture.play.card not in cards if picture.play else picture.suit != position.suit:
            raise only_a_picture(picture)


def only_a_picture(picture: Token) -> TokenError:
    shown = picture.play or (picture.suit.word if picture.suit is not None else "")
    return TokenError(picture, f"is only a picture. If {shown} is in the position, type it.")


def _check_outward(words: list[Token], run: Run, understood: set[Token], inside: bool) -> None:
    """Looks on through "and the", after which a list of cards could still go on."""
    for place, token in enumerate(words):
        beyond = words[place + 1] if place + 1 < len(words) else None
        if token in understood:
            continue
        if token.kind in (Kind.LABEL, Kind.REMARK) or _is_name(token):
            return
        is_emoji = token.kind is Kind.SIGN and not is_card_like(token.word)
        is_love = token.text == "♥" and run.cards[-1].suit_spelling != "symbol"
        if (is_emoji or is_love) and not inside:
            continue
        if token.kind is not Kind.WORD or is_card_like(token.word):
            raise TokenError(token)
        if is_one_slip_from_a_card(token.word):
            harmless = _reads_as_a_word(token, beyond, run, inside)
        else:
            harmless = is_talk(token.word) or _is_subject(token, beyond)
        if not harmless:
            raise TokenError(token, "is not a card. If it is only talk, give it a line of its own.")
        if token.word not in _LISTING and not (beyond and beyond.word == "of"):
            return


def _if_card_like(words: list[Token]) -> list[Token]:
    return [word for word in words[:1] if is_card_like(word.word)]


def _check_rest_of_list(words: list[Token], understood: set[Token]) -> None:
    """As in "2S 5S and then a queen" and "2S with all the hearts"."""
    if not words or words[0].word not in ANDS | {"with", "but"}:
        return
    for token in words:
        if token.kind in (Kind.LABEL, Kind.REMARK) or token.is_heading or token.word in PEOPLE:
            return
        looks_like_one = token.kind is Kind.SUIT or is_card_like(token.word)
        if looks_like_one and not (token in understood or token.text.isdigit()):
            raise TokenError(token)
        if token.ends_clause:
            return


def _check_for_lost_parts(tokens: list[Token], runs: list[Run], chat: bool) -> None:
    """Strange words with a line or a part to themselves, where a part could be."""
    margin = 1 if len(runs) == 2 and not chat else 0
    for place, group in groupby(tokens, lambda token: token.cell):
        cell = [token for token in group if token.kind is not Kind.LABEL]
        if not cell or any(t.kind is not Kind.WORD or t.is_heading for t in cell):
            continue
        inside = runs[0].cards[0].cell < place < runs[-1].cards[0].cell
        beside = runs[0].line - margin <= cell[0].line <= runs[-1].line + margin
        if inside or (beside and (len(runs) == 2 or not chat)):
            slip = inside and len(cell) == 1 and cell[0].word not in AGAINST
            strange = not any(is_talk(token.word) for token in cell)
            if strange or (slip and is_one_slip_from_a_card(cell[0].word)):
                raise TokenError(cell[0])


def _is_name(token: Token) -> bool:
    """As in "Ann:" and "Jo:", but not "5:"."""
    named = (token.text.isalpha() and len(token.text) > 1) or not is_card_like(token.word)
    return token.kind is Kind.WORD and token.is_heading and named and not is_mistyped(token.text)


def _is_subject(token: Token, beyond: Token | None) -> bool:
    """As in "and Bob has" and "Bob's hand"."""
    if beyond is None or beyond.column < token.column or token.ends_clause:
        return False
    return beyond.word in _AFTER_A_NAME or token.word.endswith("'s")


def _reads_as_a_word(token: Token, beyond: Token | None, run: Run, inside: bool) -> bool:
    """Whether a word one slip from a card, such as "at", has a sentence to belong to."""
    in_capitals = not token.text[1:].islower() and token.text != "a"
    small_cards = any(card.text.islower() and len(card.text) <= 3 for card in run.cards)
    unlike_cards = not (small_cards or in_capitals)
    if not inside and (token.text in ("thx", "Thx") or (token.text in _SIGN_OFFS and unlike_cards)):
        return True
    if token.word in AGAINST and inside and [token] in (run.before, run.after):
        return "," not in token.gap
    if beyond is None or beyond.kind is Kind.SIGN or token.ends_clause or "(" in token.gap:
        return False
    if in_capitals and not (token.text.isupper() and beyond.text.isupper()):
        return False
    goes_on = beyond.kind is Kind.WORD and not beyond.is_heading
    if token.column < run.cards[0].column:
        if token.word in ("a", "an") or token.word not in _JOINING:
            return goes_on and (token.word in _JOINING or (unlike_cards and not inside))
        return not beyond.is_heading
    if token.word in AGAINST | ANDS or token.text == "as":  # `runs` has told this from the ace
        return True
    if token.word in ("is", "was", "the"):
        return not (inside and beyond.is_heading)
    return goes_on and unlike_cards and not inside
