"""Telling a position's runs of cards from the prose around them."""

import math
from collections import defaultdict
from collections.abc import Iterable
from itertools import groupby, takewhile
from typing import NamedTuple

from engine.cards import Card
from engine.notation.errors import TokenError
from engine.notation.tokens import Kind, Token
from engine.notation.words import AGAINST, ANDS, ARTICLES, HOLDING, word_set

_ALSO_WORDS = word_set("as ah ad 8s")
_BEFORE_A_CARD = HOLDING | AGAINST | word_set("is was")
_BEFORE_EIGHTS = word_set("no any the of all both my his her their")
_AFTER_AS = word_set("a an always far fast in of quick quickly shown soon usual well")


class Run(NamedTuple):
    """Cards that stand together on one line, and what stands around them."""

    cards: list[Token]
    before: list[Token]  # back to the previous run, over line breaks
    after: list[Token]  # on to the next run, over line breaks

    @property
    def line(self) -> int:
        return self.cards[0].line

    @property
    def leading(self) -> list[Token]:
        """What comes before it in its own sentence, the nearest first."""
        beside = self._in_cell(reversed(self.before))
        return list(takewhile(lambda token: not self._stops(token), beside))

    @property
    def trailing(self) -> list[Token]:
        """What comes after it in its own sentence, the nearest first."""
        beside = self._in_cell(self.after)
        stops = (n for n, token in enumerate([self.cards[-1], *beside]) if self._stops(token))
        return beside[: next(stops, None)]

    @property
    def in_prose(self) -> bool:
        """Whether a sentence runs into it, with no divider or label to mark it as a part."""
        before, after = (
            [token.kind for token in beside if token.line == self.line]
            for beside in (self.before[-1:], self.after[:1])
        )
        return (before or after) in ([Kind.WORD], [Kind.SUIT]) and after != [Kind.DIVIDER]

    def _in_cell(self, tokens: Iterable[Token]) -> list[Token]:
        return list(takewhile(lambda token: token.cell == self.cards[0].cell, tokens))

    def _stops(self, token: Token) -> bool:
        """In "2S. 5S. TS" a full stop is only what comes between cards."""
        return token.ends_sentence and all(card.gap != token.gap for card in self.cards[:-1])


def find_runs(tokens: list[Token]) -> list[Run]:
    """Every run but the remarks: "is 5S best?" speaks of a card that the position already has."""
    tokens = words_among_cards(without_ands(tokens))
    runs = _runs(tokens)
    remarks = _remarks(runs)
    # Two runs would be left if a repeated card had passed for a remark.
    if len(runs) - len(remarks) == 2:
        return runs
    quoted = {token for run in remarks for token in run.cards}
    return _runs(
        [token._replace(kind=Kind.REMARK) if token in quoted else token for token in tokens]
    )


def without_ands(tokens: list[Token]) -> list[Token]:
    """Makes one list of "a 2S, a 5S and the TS"."""
    kept: list[Token] = []
    for token in tokens:
        if token.kind is Kind.CARD:
            start = len(kept)
            while start and kept[start - 1].text in ANDS | ARTICLES:
                start -= 1
            if 0 < start < len(kept):
                card, joint = kept[start - 1 : start + 1]
                listed = (joint.text in ANDS or "," in card.gap) and not kept[-1].ends_clause
                if card.kind is Kind.CARD and card.cell == token.cell and listed:
                    del kept[start:]
        kept.append(token)
    return kept


def _runs(tokens: list[Token]) -> list[Run]:
    runs: list[Run] = []
    between: list[Token] = []
    for line, group in groupby(tokens, lambda token: token.kind is Kind.CARD and token.line):
        if line:
            runs.append(Run(list(group), between, []))
            between = runs[-1].after
        else:
            between.extend(group)
    return runs


def _remarks(runs: list[Run]) -> list[Run]:
    """Runs in prose whose cards are all found outside prose, or in a longer run."""
    weights = [len(run.cards) if run.in_prose else math.inf for run in runs]
    heaviest: defaultdict[Card, float] = defaultdict(float)
    for run, weight in zip(runs, weights, strict=True):
        for token in run.cards:
            if token.play:
                heaviest[token.play.card] = max(heaviest[token.play.card], weight)
    return [
        run
        for run, weight in zip(runs, weights, strict=True)
        if all(token.play and heaviest[token.play.card] > weight for token in run.cards)
    ]


def words_among_cards(tokens: list[Token]) -> list[Token]:
    """Among cards "as" is the ace of spades. In a sentence it is a word."""
    cards = [token for token in tokens if token.kind is Kind.CARD]
    capitals = any(card.text[-1] in "CDHS♣♦♥♠" for card in cards)
    read = []
    for _, group in groupby(tokens, lambda token: token.line):
        line = list(group)
        shouted = all(token.text == token.text.upper() for token in line)
        for place, token in enumerate(line):
            before, after = line[:place][-1:], line[place + 1 : place + 2]
            if token.word in _ALSO_WORDS and _is_word(token, before, after, shouted, capitals):
                token = token._replace(kind=Kind.WORD, play=None)
            read.append(token)
    return read


def _is_word(
    token: Token, before: list[Token], after: list[Token], shouted: bool, capitals: bool
) -> bool:
    if token.text == "as" and after and (after[0].word in _AFTER_AS or after[0].suit is not None):
        return True
    if token.word == "8s":
        counted = any(word.word in _BEFORE_EIGHTS for word in before)
        return counted or any(word.word in ("are", "were") for word in after)
    if before and before[0].word in _BEFORE_A_CARD:
        return False
    words = [other for other in before + after if other.kind is Kind.WORD]
    if words and words == before + after:
        under_heading = bool(before) and all(word.is_heading for word in words)
        return not under_heading and (shouted or not token.text.isupper())
    if capitals and token.text.islower() and any(not word.is_heading for word in words):
        raise TokenError(token, "could be a card or a word. If it is a card, use capitals.")
    return False
