"""Which run is which part of the position."""

from itertools import groupby

from engine.notation.errors import PARTS, TokenError
from engine.notation.runs import Run
from engine.notation.tokens import Kind, Token
from engine.notation.words import AGAINST, ARTICLES, HOLDING, MYSELF, PEOPLE, word_set

_BEFORE_CARDS = HOLDING | ARTICLES | word_set("is are was with left still only just now hand cards")
_AFTER_CARDS = word_set("is are for on")
_OF_A_HAND = HOLDING | AGAINST | word_set("hand hands cards with mine his hers theirs yours")
_UNCLEAR = "leaves it unclear whose hand is whose. Put P1: before the hand that moves first."


def find_labels(runs: list[Run]) -> list[int | None]:
    """The part that each run is labelled as, if any."""
    if len(runs) > len(PARTS):
        return [None] * len(runs)
    if heads := _column_heads(runs):
        return [head.part for head in heads]
    leading = [_leading(run, previous) for run, previous in zip(runs, [None, *runs], strict=False)]
    trailing = [_trailing(run, last=run is runs[-1]) for run in runs]
    # In "5C top 2S p1 3C p2" a label touches two runs, and goes the way that labels more of them.
    if trailing.count(None) < leading.count(None):
        leading = [None if label in trailing else label for label in leading]
    else:
        trailing = [None if label in leading else label for label in trailing]
    labels = []
    for before, after in zip(leading, trailing, strict=True):
        if before and after and before.part != after.part:
            raise TokenError(after, _UNCLEAR)
        labels.append(before or after)
    lone = trailing[-1]
    if lone and lone.part == 1 and ")" not in lone.gap and not any(labels[:-1]):
        raise TokenError(lone, _UNCLEAR)  # it may label the last hand, or say who wins
    if labels[0] and not any(labels[1:]) and _introduces_the_whole(labels[0], runs):
        labels[0] = None
    return [label.part if label else None for label in labels]


def arrange(runs: list[Run], labels: list[int | None]) -> list[Run | None]:
    """The three parts in order. Labels decide first; a part that is not there is `None`."""
    parts: dict[int, Run | None] = {}
    for run, part in zip(runs, labels, strict=True):
        if part in parts:
            raise TokenError(run.cards[0], f"starts {PARTS[part]} for a second time.")
        if part is not None:
            parts[part] = run
    if len(runs) == 2:
        parts.setdefault(_missing_part(runs, labels), None)
    unlabelled = (run for run, part in zip(runs, labels, strict=True) if part is None)
    return [parts[part] if part in parts else next(unlabelled, None) for part in range(len(PARTS))]


def check_order(runs: list[Run], labels: list[int | None], parts: list[Run]) -> None:
    """Parts that are told apart by their order alone must have no words that say otherwise."""
    top, first, second = parts
    for run, label in zip(runs, labels, strict=True):
        if label is None and run is not top and not _is_a_hand(run):
            raise TokenError(run.cards[0], "looks like a card, but is in nobody's hand.")
    owners = [token for token in _clause(top)[:1] if token.word in PEOPLE | HOLDING]
    if owners and 0 not in labels and len(second.cards) == 1 and _clause(second):
        raise TokenError(top.cards[0], "may be a hand. Put Top: before the current card.")
    if {1, 2} & set(labels):
        return
    doubts = [token for run in runs[:-1] for token in run.after if token.part]
    if not any(token.word in MYSELF for token in _clause(first)):
        doubts += [token for token in _clause(second) if token.word in MYSELF]
    if doubts:
        raise TokenError(doubts[0], _UNCLEAR)


def dividers(tokens: list[Token]) -> int:
    return sum(token.kind is Kind.DIVIDER for token in tokens)


def _column_heads(runs: list[Run]) -> list[Token]:
    for _, line in groupby(runs[0].before, lambda token: token.line):
        heads = [token for token in line if token.kind is not Kind.DIVIDER]
        if len(heads) == len(runs) and {head.part for head in heads} == {0, 1, 2}:
            return heads
    return []


def _leading(run: Run, previous: Run | None) -> Token | None:
    taken = _trailing(previous, last=False) if previous else None
    clause = _clause(run)
    for token in clause:
        if token.kind is Kind.LABEL:
            # "5C is on top" has said all that it has to say.
            return None if token == taken and token != run.before[0] else token
        if token.word not in _BEFORE_CARDS and not clause[0].is_heading:
            return None
    # Further off, as in a table or on the line above, a label counts only if it starts its line.
    before = [token for token in run.before if token.kind is not Kind.DIVIDER]
    if clause or not before or (previous and before[-1].line == previous.line):
        return before[-1] if not clause and before and _is_open_label(before[-1]) else None
    label, *rest = (token for token in before if token.line == before[-1].line)
    linked = all(token.word in _BEFORE_CARDS for token in rest) or before[-1].is_heading
    return label if label.kind is Kind.LABEL and linked and not any(t.part for t in rest) else None


def _is_open_label(token: Token) -> bool:
    return token.kind is Kind.LABEL and token.is_heading


def _trailing(run: Run, last: bool) -> Token | None:
    if run.cards[-1].ends_clause:
        return None
    beside = run.trailing
    place = next((n for n, token in enumerate(beside) if token.word not in _AFTER_CARDS), None)
    if place is None or (label := beside[place]).kind is not Kind.LABEL or label.is_heading:
        return None
    if not last:
        return label
    # After the position comes talk: "player 1 to move", "for player 1", "player 2?".
    closes = (label is beside[-1] or label.ends_clause or ")" in label.gap) and "?" not in label.gap
    owns = label.word.endswith(("'s", "hand", "cards"))
    return label if closes and (owns or not (place and label.part)) else None


def _introduces_the_whole(label: Token, runs: list[Run]) -> bool:
    """As in "For player 1: 5C / 2S 5S / 3C"."""
    first = runs[0]
    if not label.part or label not in first.before or len(first.cards) > 1:
        return False
    if len(runs) == len(PARTS) and len(runs[1].cards) == 1 and first.leading == [label]:
        raise TokenError(label, "could be a hand or a title. Label all three parts, or none.")
    return len(runs) != 2


def _clause(run: Run) -> list[Token]:
    """The words that lead up to a run since the last comma, the nearest first."""
    words = run.leading or [
        token for token in run.before[-1:] if token.part and token.line == run.line
    ]
    commas = (n for n, token in enumerate(words) if n and token.ends_clause)
    return words[: next(commas, None)]


def _is_a_hand(run: Run) -> bool:
    """As in "he has 4H", and not in "is 4H any good?"."""
    clause = [token for token in _clause(run) if token.kind is Kind.WORD]
    if not clause or clause[0].is_heading or clause[0].ends_clause or clause[0].word in PEOPLE:
        return True
    return run.leading[0].kind is Kind.SUIT or any(
        token.word in _OF_A_HAND or token.word.endswith(("'s", "'ve")) for token in clause
    )


def _missing_part(runs: list[Run], labels: list[int | None]) -> int:
    first, second = runs
    if 0 not in labels and (len(first.cards) > 1 or dividers(first.before) or labels[0]):
        return 0
    skipped = dividers(first.after) > 1 or second.line > first.line + 1
    return 1 if 2 in labels or (skipped and 1 not in labels) else 2
