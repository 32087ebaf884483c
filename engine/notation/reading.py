"""From text to a position."""

from itertools import groupby, zip_longest
from typing import NamedTuple

from engine.cards import Card, Suit
from engine.endgame import Position
from engine.notation.errors import AmbiguousHandsError, Fault
from engine.notation.labels import LINKS, arrange, dividers, find_labels
from engine.notation.mover import PEOPLE, is_reversed, owner
from engine.notation.near_cards import check_near_cards, is_card_like
from engine.notation.runs import ANDS, SEPARATORS, Run, find_runs, mark_remarks, mark_words
from engine.notation.suits import read_suit
from engine.notation.tidying import PICTURE
from engine.notation.tokens import Kind, Token, tokenise

_TIES = (LINKS | SEPARATORS).union(PEOPLE) | {"then"}


class Reading(NamedTuple):
    position: Position
    unused: tuple[str, ...] = ()  # the words that were set aside, in order


def parse_position(text: str, *, chat: bool = False, first_line: int = 1) -> Position:
    """This cannot report unused words, so it also refuses strange ones between the parts."""
    return read_position(text, chat=chat, first_line=first_line, strict=True).position


def parse_parts(current: str, first: str, second: str) -> Position:
    """This cannot report unused words, so it refuses them."""
    return read_parts(current, first, second, strict=True).position


def read_parts(current: str, first: str, second: str, *, strict: bool = False) -> Reading:
    """A position from a form's three fields. Raises `PositionError`."""
    text = "\n".join(" ".join(field.splitlines()) for field in (current, first, second))
    tokens = mark_words(tokenise(text, "field", line=0))
    parts = [[t for t in tokens if t.play and t.line == part] for part in range(3)]
    suit = read_suit(parts[0][0], [t for t in tokens if t.line == 0]) if parts[0] else None
    unused = [token for token in _unused(tokens) if token.part != token.line]
    for token in unused:
        if strict or token.kind is Kind.LABEL or is_card_like(token):
            raise token.error(Fault.NOT_A_CARD)
    return Reading(_build(parts, suit, text), tuple(token.text for token in unused))


def read_position(
    text: str, *, chat: bool = False, first_line: int = 1, strict: bool = False
) -> Reading:
    """Raises `PositionError`. `chat` is for a post, which need not be about cards at all."""
    numbered = first_line > 1 or len(text.strip().splitlines()) > 1
    tokens = mark_remarks(mark_words(tokenise(text, "line" if numbered else "nowhere", first_line)))
    if not (runs := find_runs(tokens)):
        words = [] if chat else _unused(tokens)
        raise words[0].error(Fault.NOT_A_CARD) if words else Fault.NO_CARDS.error()
    if len(runs) > 3:
        runs = _join(tokens, runs, strict)
    labels = find_labels(runs)
    parts = arrange(runs, labels)
    top = parts[0] or runs[0]
    suit = read_suit(top.cards[0], tokens)
    check_near_cards(tokens, runs, top)
    unused = tuple(token.text for token in _unused(tokens))
    if _hands_run_together(runs, labels):
        position = _split(runs, suit, text, unused)
    else:
        position = _build([run.cards if run else [] for run in parts], suit, text)
        if is_reversed(tokens, [run for run in parts if run], labels):
            position = position._replace(hands=(position.hands[1], position.hands[0]))
    if strict:
        _check_between_parts(runs)
    return Reading(position, unused)


def _join(tokens: list[Token], runs: list[Run], strict: bool) -> list[Run]:
    """One word between two cards may be another language's "and". Else a run is one too many."""
    joints = [run.after[0] for run in runs[:-1] if len(run.after) == 1]
    for joint in joints:
        if (strict and _is_strange(joint)) or (is_card_like(joint) and joint.word != "vs"):
            raise joint.error(Fault.NOT_A_CARD)
    if len(joined := find_runs(tokens, ANDS | {t.text for t in joints if _is_strange(t)})) == 3:
        return joined
    extra = runs[0] if runs[0].in_prose and not runs[-1].in_prose else runs[3]
    raise extra.cards[0].error(Fault.STRAY_CARD)


def _hands_run_together(runs: list[Run], labels: list[Token | None]) -> bool:
    """Whether the runs are the current card and both hands, with no sign of a part left out."""
    top, rest = runs[0], runs[-1]
    is_one_hand = labels[-1] or owner(rest) or top.cards[0].line != rest.cards[0].line
    is_divided = dividers(top.before + top.after + rest.after) > 1
    follows_top = len(runs) == 2 and len(top.cards) == 1 < len(rest.cards)
    return len(runs) == 1 or (follows_top and not (is_one_hand or is_divided))


def _split(runs: list[Run], suit: Suit, text: str, unused: tuple[str, ...]) -> Position:
    """Cuts what pasting has flattened into one line. Raises if there is more than one way."""
    tokens = [card for run in runs for card in run.cards]
    position = _build([tokens[:1], tokens[1:2], tokens[2:]], suit, text)
    cards = position.hands[0] + position.hands[1]
    if len(runs[0].cards) == 3 and all(t.kind is Kind.WORD for t in runs[0].before + runs[0].after):
        return position
    cuts = sorted(range(1, len(cards)), key=lambda cut: (abs(2 * cut - len(cards)), -cut))
    splits = tuple(position._replace(hands=(cards[:n], cards[n:])) for n in cuts)
    raise AmbiguousHandsError(splits, unused)


def _check_between_parts(runs: list[Run]) -> None:
    """Words beside a part that tie it to nobody may be cards in a spelling that is not known."""
    sentences = {card.sentence for run in runs for card in run.cards}
    between = [token for run in runs[:-1] for token in run.after if token.sentence in sentences]
    for (used, _), group in groupby(between, lambda token: (token.used, token.clause)):
        words = [token for token in group if token.word not in ("is", "a", "the", "on")]
        if words and not used and all(_is_strange(word) for word in words):
            raise words[0].error(Fault.NOT_A_CARD)


def _is_strange(token: Token) -> bool:
    is_plain_word = token.kind is Kind.WORD and token.text.isalnum()
    return is_plain_word and not token.is_heading and token.word not in _TIES


def _build(parts: list[list[Token]], suit: Suit | None, text: str) -> Position:
    if suit is None or not all(parts):
        raise Fault.MISSING_PART.error(part=parts.index([]))
    if len(parts[0]) > 1:
        raise parts[0][1].error(Fault.STRAY_CARD)
    seen: set[Card] = set()
    for token, (card, named) in ((t, t.play) for part in parts for t in part if t.play):
        if card in seen:
            raise token.error(Fault.REPEATED_CARD, str(card))
        if named is not None and (seen or not card.is_eight):
            raise token.error(Fault.ONLY_AN_EIGHT)
        seen.add(card)
    if lost := set(PICTURE.findall(text)) - {suit.word, *map(str, seen)}:
        raise Fault.ONLY_A_PICTURE.error(shown=min(lost))
    (top,), first, second = (tuple(t.play.card for t in part if t.play) for part in parts)
    return Position(top, suit, (first, second))


def _unused(tokens: list[Token]) -> list[Token]:
    return [
        token
        for token, following in zip_longest(tokens, tokens[1:])
        if not token.used and token.kind not in (Kind.CARD, Kind.DIVIDER)
        if not (token.word in SEPARATORS and following and following.kind is Kind.CARD)
    ]
