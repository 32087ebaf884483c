"""Reading a position, step two: telling its runs of cards from the prose around them."""

import math
from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from engine.cards import Card
from engine.notation.tokens import Kind, Token

CARD_KINDS = (Kind.CARD, Kind.MISTAKE)
ALSO_WORDS = ("as", "ah", "ad", "8s")


class Run(NamedTuple):
    """Cards that stand together on one line, and what stands around them."""

    cards: list[Token]
    before: list[Token]  # back to the previous run, over line breaks
    after: list[Token]  # on to the next run, over line breaks

    @property
    def line(self) -> int:
        return self.cards[0].line

    @property
    def in_prose(self) -> bool:
        """Whether a sentence runs into it, with no divider or label to mark it as a part."""
        beside = [*self.before[-1:], *self.after[:1]]
        kinds = {token.kind for token in beside if token.line == self.line}
        return kinds == {Kind.WORD}


def find_runs(lines: list[list[Token]]) -> list[Run]:
    """Every run but the remarks: "is 5S best?" speaks of a card that the position already has."""
    capitals = any(
        token.kind is Kind.CARD and token.text == token.text.upper()
        for line in lines
        for token in line
    )
    tokens = [token for line in lines for token in _mistakes_as_words(_as_words(line, capitals))]
    runs = _runs(tokens)
    remarks = _remarks(runs)
    # Two runs would be left if a repeated card had passed for a remark.
    if len(runs) - len(remarks) == 2:
        return runs
    quoted = {id(token) for run in remarks for token in run.cards}
    return _runs([_as_word(token) if id(token) in quoted else token for token in tokens])


def labels(runs: list[Run]) -> list[int | None]:
    """The part that each run is labelled as, if any."""
    previous_lines = [0, *(run.line for run in runs)]
    leading = [_leading_label(run, line) for run, line in zip(runs, previous_lines, strict=False)]
    trailing = [_trailing_label(run) for run in runs]
    # A label at either end, with no other, is only talk: "for player 1: ... player 1 to move".
    if leading.count(None) > trailing.count(None) and set(trailing[:-1]) != {None}:
        return trailing
    return leading if set(leading[1:]) != {None} else [None] * len(runs)


def _leading_label(run: Run, previous_line: int) -> int | None:
    for token in reversed(run.before):
        if token.line != run.line or token.kind is Kind.DIVIDER:
            break
        if token.kind is Kind.LABEL and (previous_line or token is run.before[-1]):
            return token.part
    # Further off, as in a table or on the line above, a label counts only if it stands alone.
    before = [token for token in run.before if token.kind is not Kind.DIVIDER]
    if not before or before[-1].line == previous_line:
        return None
    alone = sum(token.line == before[-1].line for token in before) == 1
    return before[-1].part if alone else None


def _trailing_label(run: Run) -> int | None:
    return run.after[0].part if run.after and run.after[0].line == run.line else None


def _runs(tokens: list[Token]) -> list[Run]:
    runs: list[Run] = []
    gap: list[Token] = []
    for line, group in groupby(tokens, lambda token: token.kind in CARD_KINDS and token.line):
        if line:
            runs.append(Run(list(group), gap, []))
            gap = runs[-1].after
        else:
            gap.extend(group)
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


def _as_words(line: list[Token], capitals: bool) -> list[Token]:
    """Among cards "as" is the ace of spades. In a sentence it is a word."""
    shouted = all(token.text == token.text.upper() for token in line)
    read = list(line)
    for place, token in enumerate(line):
        if token.text.lower() in ALSO_WORDS:
            beside = {other.kind for other in line[max(place - 1, 0) : place + 2] if other != token}
            if beside == {Kind.WORD}:
                is_word = shouted or not token.text.isupper()
            else:  # "3C JD as fast as you can"
                is_word = Kind.WORD in beside and capitals and token.text == "as"
            if is_word:
                read[place] = _as_word(token)
    return read


def _mistakes_as_words(line: list[Token]) -> Iterator[Token]:
    """Among cards "2b" is a mistyped one. In a sentence it is a word."""
    groups = [list(group) for _, group in groupby(line, lambda token: token.kind in CARD_KINDS)]
    for place, group in enumerate(groups):
        before = groups[place - 1][-1:] if place else []
        after = groups[place + 1][:1] if place + 1 < len(groups) else []
        in_sentence = any(token.kind is Kind.WORD for token in before + after)
        if in_sentence and all(token.kind is Kind.MISTAKE for token in group):
            yield from map(_as_word, group)
        else:
            yield from group


def _as_word(token: Token) -> Token:
    return Token(Kind.WORD, token.text, token.line)
