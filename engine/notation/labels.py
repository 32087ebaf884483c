"""Which run is which part of the position."""

from itertools import dropwhile, groupby

from engine.notation.errors import Fault
from engine.notation.runs import ARTICLES, HOLDING, Run
from engine.notation.tokens import Kind, Token, word_set

LINKS = HOLDING | ARTICLES | word_set("is are was with left still only just now hand cards")


def lead(run: Run) -> list[Token]:
    """The clause that introduces a run, the nearest word first. It may be on the line above."""
    words = [token for token in reversed(run.before) if token.kind is not Kind.DIVIDER]
    if words and (last := run.previous) and not words[0].is_heading:
        ends_its_line = last.line == words[0].line < run.cards[0].line
        if ends_its_line or last.cell == words[0].cell != run.cards[0].cell:
            return []  # they belong to the previous run
    return [token for token in words if token.clause == words[0].clause]


def tail(run: Run) -> list[Token]:
    """The rest of a run's clause, past the "is" of "2S is mine"."""
    words = (token for token in run.after if token.clause == run.cards[-1].clause)
    return list(dropwhile(lambda token: token.word in ("is", "are", "on"), words))


def find_labels(runs: list[Run]) -> list[Token | None]:
    lines = groupby(runs[0].before, lambda token: token.line)
    column_heads = [[t for t in line if t.kind is not Kind.DIVIDER][-3:] for _, line in lines]
    followers = [token for run in runs for token in tail(run)[:1] if not token.is_heading]
    for row in (*column_heads, followers):  # "Top | P1 | P2", or "5C top 2S p1 3C p2"
        if len(row) == len(runs) and {token.part for token in row} == {0, 1, 2}:
            return list(row)
    leading = [_leading(run) for run in runs]
    trailing = [_trailing(run, last=run is runs[-1]) for run in runs]
    # In "2S p1 3C p2" a label touches two runs, and goes the way that labels more of them.
    if trailing.count(None) < leading.count(None):
        leading = [None if label in trailing else label for label in leading]
    trailing = [None if label in leading else label for label in trailing]
    labels = [before or after for before, after in zip(leading, trailing, strict=True)]
    for label, after in zip(labels, trailing, strict=True):
        if label and after and label.part != after.part:
            raise after.error(Fault.UNCLEAR_PARTS)
    first, last = leading[0], trailing[-1]
    if last and last.part == 1 and ")" not in last.gap and not any(labels[:-1]):
        raise last.error(Fault.UNCLEAR_PARTS)  # it may label the last hand, or say who wins
    if first and first.part and labels[1:] == [None, None] and len(runs[0].cards) == 1:
        if len(runs[1].cards) == 1 and lead(runs[0]) == [first]:
            raise first.error(Fault.UNCLEAR_PARTS)
        labels[0] = None  # a title: "For player 1: 5C / 2S 5S / 3C"
    return labels


def _leading(run: Run) -> Token | None:
    words = lead(run)
    label = next((token for token in words if token.kind is Kind.LABEL), None)
    if label is None or label.is_heading:
        return label
    is_linked = words[0].is_heading or all(t.word in LINKS for t in words[: words.index(label)])
    is_near = label.clause == run.cards[0].clause or label is words[-1]
    is_taken = label.part == 0 and ")" in label.gap and run.previous  # "5C (top) 2S"
    return label if is_linked and is_near and not is_taken else None


def _trailing(run: Run, last: bool) -> Token | None:
    if not (words := tail(run)) or (label := words[0]).kind is not Kind.LABEL or label.is_heading:
        return None
    # After the position comes talk: "player 1 to move", "player 2?".
    closes = (len(words) == 1 or ")" in label.gap) and "?" not in label.gap
    return label if closes or not last else None


def arrange(runs: list[Run], labels: list[Token | None]) -> list[Run | None]:
    """The three parts in order, with `None` for a missing one. Marks the labels as used."""
    parts: dict[int | None, Run | None] = {}
    for run, label in zip(runs, labels, strict=True):
        if label:
            label.used = True
            if parts.setdefault(label.part, run) is not run:
                raise label.error(Fault.UNCLEAR_PARTS)
    if len(runs) == 2:
        first, second = runs
        if 0 not in parts and (len(first.cards) > 1 or dividers(first.before) or labels[0]):
            parts[0] = None
        elif dividers(first.after) > 1 or second.cards[0].line > first.cards[0].line + 1:
            parts.setdefault(1, None)
    unlabelled = (run for run, label in zip(runs, labels, strict=True) if not label)
    return [parts[part] if part in parts else next(unlabelled, None) for part in range(3)]


def dividers(tokens: list[Token]) -> int:
    return sum(token.kind is Kind.DIVIDER for token in tokens)
