"""From text to a position."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.cards import Card, Play, Suit
from engine.endgame import Position
from engine.notation import leftovers
from engine.notation.errors import PARTS, AmbiguousHandsError, PositionError, TokenError
from engine.notation.labels import arrange, check_order, dividers, find_labels
from engine.notation.runs import Run, find_runs, without_ands, words_among_cards
from engine.notation.suits import ONLY_AN_EIGHT, read_suit
from engine.notation.tokens import Kind, Token, tokenise

MAX_LENGTH = 6000

_NO_CARDS = "There are no cards to read."
_NO_CURRENT_CARD = "The current card is missing, or has no / after it."


class Reading(NamedTuple):
    position: Position
    unused: tuple[str, ...] = ()  # the words that were set aside, in order


def read_position(text: str, *, chat: bool = False, first_line: int = 1) -> Reading:
    """Raises `PositionError`."""
    position = parse_position(text, chat=chat, first_line=first_line)
    words = (token.text for token in tokenise(text) if token.kind is Kind.WORD)
    return Reading(position, tuple(words))


def read_parts(current: str, first: str, second: str) -> Reading:
    """Raises `PositionError`."""
    return Reading(parse_parts(current, first, second))


def parse_position(text: str, *, chat: bool = False, first_line: int = 1) -> Position:
    """Raises `PositionError`. With `chat`, any sentence may lead up to the current card."""
    _check_length(text)
    tokens = tokenise(text, first_line)
    try:
        return _read(tokens, chat)
    except TokenError as fault:
        numbered = first_line > 1 or len({token.line for token in tokens}) > 1
        raise PositionError(f"Line {fault.line}: {fault}" if numbered else str(fault)) from None


def parse_parts(current: str, first: str, second: str) -> Position:
    """A position from a form's three fields. Raises `PositionError`."""
    _check_length(current + first + second)
    try:
        return _read_fields([current, first, second])
    except TokenError as fault:
        raise PositionError(f"In {PARTS[fault.line]}: {fault}") from None


def _check_length(text: str) -> None:
    if len(text) > MAX_LENGTH:
        raise PositionError(f"That is too long: a position has at most {MAX_LENGTH:,} characters.")


def _read_fields(texts: list[str]) -> Position:
    """A field holds nothing but its part, so no word in it is talk."""
    parts, pictures, suit = [], [], None
    for part, text in enumerate(texts):
        tokens, shown = _apart_from_pictures([t._replace(line=part) for t in tokenise(text)])
        tokens = words_among_cards(without_ands(tokens))
        cards = [token for token in tokens if token.kind is Kind.CARD]
        understood = set(cards)
        if part == 0 and cards:
            suit, words = read_suit(cards[0], tokens)
            understood |= words
        for token in tokens:
            if token.part not in (None, part):
                raise TokenError(token, "belongs in another field.")
            if token not in understood and token.kind not in (Kind.LABEL, Kind.DIVIDER):
                raise TokenError(token)
        parts.append(cards)
        pictures += shown
    position = _build(parts, suit)
    leftovers.check_pictures(pictures, position)
    return position


def _read(tokens: list[Token], chat: bool) -> Position:
    tokens, pictures = _apart_from_pictures(tokens)
    runs = find_runs(tokens)
    if not runs:
        leftovers.check_further_off(tokens)
        if pictures:
            raise leftovers.only_a_picture(pictures[0])
        words = [token for token in tokens if token.kind is Kind.WORD]
        raise TokenError(words[0]) if words and not chat else PositionError(_NO_CARDS)
    tokens = [*runs[0].before, *(token for run in runs for token in run.cards + run.after)]
    for token in tokens:
        if token.kind is Kind.TURN:
            raise TokenError(token, "cannot be: player 1 moves first. Make the mover player 1.")

    labels = find_labels(runs)
    top = runs[labels.index(0) if 0 in labels else labels.index(None) if None in labels else 0]
    suit, understood = read_suit(top.cards[0], tokens)
    leftovers.check_words(tokens, runs, top, understood, chat)
    _check_for_extra_parts(runs)

    if len(runs) == 1 and dividers([t for t in top.before if t.line == top.line]) == 1:
        raise PositionError(_NO_CURRENT_CARD)
    if len(runs) == 1 or _hands_run_together(runs, labels, understood):
        splits = _splits([card for run in runs for card in run.cards], suit)
        leftovers.check_pictures(pictures, splits[0])
        if len(splits) > 1 or len(runs) > 1:
            raise AmbiguousHandsError(splits)
        return splits[0]
    parts = arrange(runs, labels)
    position = _build([run.cards if run else [] for run in parts], suit)
    check_order(runs, labels, [run for run in parts if run])
    for run in runs:
        leftovers.check_for_false_cards(run)
    leftovers.check_pictures(pictures, position)
    return position


def _apart_from_pictures(tokens: list[Token]) -> tuple[list[Token], list[Token]]:
    pictures = [token for token in tokens if token.kind is Kind.PICTURE]
    return [token for token in tokens if token.kind is not Kind.PICTURE], pictures


def _check_for_extra_parts(runs: list[Run]) -> None:
    if len(runs) <= len(PARTS):
        return
    # A card in the sentence before or after a position may have been meant for a hand.
    for run, rest in ((runs[0], runs[1:]), (runs[-1], runs[:-1])):
        if run.in_prose and not any(other.in_prose for other in rest):
            raise TokenError(run.cards[0], "looks like a card, but is outside the position.")
    extra = runs[len(PARTS)].cards
    token = extra[0]._replace(text=" ".join(token.text for token in extra))
    raise TokenError(token, "is a fourth part, one hand too many.")


def _hands_run_together(runs: list[Run], labels: list[int | None], understood: set[Token]) -> bool:
    """Whether two runs are the current card and both hands, with no sign of a part left out."""
    if len(runs) != 2 or labels[0] or labels[1] is not None:
        return False
    current, rest = runs
    between = [token for token in current.after if token not in understood]
    words = {token.word for token in between if token.kind is not Kind.DIVIDER}
    return (
        len(current.cards) == 1 < len(rest.cards)
        and ((words <= {"then"} and current.line == rest.line) or "hands" in words)
        and dividers(between) <= 1
        and not dividers(current.before + rest.after)
    )


def _splits(cards: list[Token], suit: Suit) -> tuple[Position, ...]:
    """Every way to cut what pasting has flattened into one line."""
    current, rest = cards[:1], cards[1:]
    cuts = sorted(range(1, len(rest)), key=lambda cut: (abs(2 * cut - len(rest)), -cut))
    return tuple(_build([current, rest[:cut], rest[cut:]], suit) for cut in cuts or [1])


def _build(parts: list[list[Token]], suit: Suit | None) -> Position:
    current, first, second = parts
    if not current or suit is None:
        raise PositionError(_NO_CURRENT_CARD)
    for player, hand in enumerate((first, second), 1):
        if not hand:
            raise PositionError(f"Player {player}'s hand is empty or missing.")
    if len(current) > 1:
        raise TokenError(current[1], "is one too many: there is one current card.")
    seen: set[Card] = set()
    for token, play in _plays([*current, *first, *second]):
        if play.card in seen:
            raise TokenError(token._replace(text=str(play.card)), "appears twice.")
        if play.named is not None and (seen or not play.card.is_eight):
            raise TokenError(token, ONLY_AN_EIGHT)
        seen.add(play.card)
    return Position(_cards(current)[0], suit, (_cards(first), _cards(second)))


def _plays(tokens: Sequence[Token]) -> list[tuple[Token, Play]]:
    return [(token, token.play) for token in tokens if token.play]


def _cards(tokens: list[Token]) -> tuple[Card, ...]:
    return tuple(play.card for _, play in _plays(tokens))
