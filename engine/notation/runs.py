"""Telling a position's runs of cards from the prose around them."""

from collections.abc import Container
from math import inf
from typing import NamedTuple

from engine.notation.errors import Fault
from engine.notation.tokens import Kind, Token, word_set

ARTICLES = word_set("a an the")
ANDS = word_set("and & plus also")
HOLDING = word_set("has have had hold holds holding held got")
SEPARATORS = ANDS | ARTICLES | word_set("vs versus against")

_BEFORE_A_CARD = HOLDING | word_set("is are was vs versus against")
_AFTER_AS = word_set("a an always far fast in of quick quickly shown soon usual well")


class Run(NamedTuple):
    """Cards that stand together on one line, and what stands around them."""

    cards: list[Token]
    before: list[Token]  # back to the previous run, over line breaks
    after: list[Token]  # on to the next run, over line breaks
    previous: Token | None  # the previous run's last card

    @property
    def in_prose(self) -> bool:
        """Whether a sentence runs into it, with no divider or label to mark it as a part."""
        line = self.cards[0].line
        beside = [token.kind for token in self.before[-1:] + self.after[:1] if token.line == line]
        return bool(beside) and beside[0] is not Kind.LABEL and Kind.DIVIDER not in beside


def find_runs(tokens: list[Token], ands: Container[str] = ANDS) -> list[Run]:
    """Makes one run of "a 2S, a 5S and the TS"."""
    runs: list[Run] = []
    between: list[Token] = []
    for token in tokens:
        last = runs[-1].cards[-1] if runs else None
        if token.kind is not Kind.CARD:
            between.append(token)
        elif last and last.cell == token.cell and (not between or _joins(last, between, ands)):
            runs[-1].cards.append(token)
            between.clear()
        else:
            runs.append(Run([token], between, [], last))
            between = runs[-1].after
    return runs


def _joins(last: Token, words: list[Token], ands: Container[str]) -> bool:
    listed = words[0].text in ands or "," in last.gap
    return listed and all((t.text in ands or t.text in ARTICLES) and t.gap == " " for t in words)


def mark_remarks(tokens: list[Token]) -> list[Token]:
    """A run in prose is a remark if its cards are all found outside prose, or in a longer run."""
    runs = [(len(run.cards) if run.in_prose else inf, run.cards) for run in find_runs(tokens)]
    runs.sort(key=lambda weighed: weighed[0])
    heaviest = {token.play.card: weight for weight, run in runs for token in run if token.play}
    for weight, run in runs:
        if all(token.play and heaviest[token.play.card] > weight for token in run):
            for token in run:
                token.kind = Kind.REMARK
    return tokens


def mark_words(tokens: list[Token]) -> list[Token]:
    """Among cards "as" is the ace of spades. In a sentence it is a word."""
    in_capitals = all(t.text[-1] not in "cdhs" for t in tokens if t.play and t.word != "as")
    for index, token in enumerate(tokens):
        if token.word in ("as", "ah", "ad"):
            before = [other for other in tokens[index - 1 : index] if other.line == token.line]
            after = [other for other in tokens[index + 1 : index + 2] if other.line == token.line]
            is_foreign = in_capitals and _is_foreign_as(token, before, after)
            if is_foreign or _is_word(token, before, after):
                token.kind, token.play = Kind.WORD, None
    return tokens


def _is_foreign_as(token: Token, before: list[Token], after: list[Token]) -> bool:
    """A word of French and Portuguese, even beside a card: "tu as 2S", "3C as cartas"."""
    words = [t for t in before + after if t.kind is Kind.WORD and t.text.isalpha()]
    opens_a_heading = words and not before  # "as cartas:"
    in_a_sentence = any(not t.is_heading and t.word not in _BEFORE_A_CARD | ANDS for t in words)
    return token.text == "as" and bool(opens_a_heading or in_a_sentence)


def _is_word(token: Token, before: list[Token], after: list[Token]) -> bool:
    previous = before[0].word if before else ""
    unlike_cards = token.text.islower() and any(t.play and t.text.isupper() for t in before + after)
    if token.text == "as" and after:
        names_a_suit = after[0].suit is not None and previous.startswith(("8", "eight"))
        if names_a_suit or after[0].word in _AFTER_AS or (unlike_cards and after[0].part == 1):
            return True
    words = [t for t in before + after if t.kind in (Kind.WORD, Kind.TURN) and t.text[0].isalnum()]
    if previous in _BEFORE_A_CARD or all(word.is_heading for word in words):
        return False
    if unlike_cards:
        raise token.error(Fault.MAY_BE_NO_CARD)
    shouted = all(word.text.isupper() for word in words)
    return words == before + after and (shouted or not token.text.isupper())
