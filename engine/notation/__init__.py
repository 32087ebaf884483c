"""Reads a position as people type, paste or post it.

Any spelling with one meaning is forgiven. Nothing is guessed and nothing card-like is dropped,
because either would give a confident answer about some other position.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby

from engine.cards import Card, Play
from engine.endgame import Position
from engine.notation.runs import Run, find_runs, labels
from engine.notation.tokens import Kind, Token, tokenise

MAX_LENGTH = 6000
MAX_ECHO = 24

PARTS = ("the current card", "player 1's hand", "player 2's hand")
FORM = "A position is the current card and two hands, like this: 5C / 2S 5S TS / 3C JD"
CARD_FORM = "A card is a rank (2-10, T, J, Q, K, A) and then a suit (C, D, H, S), like 5S."


class PositionError(ValueError):
    """Text that is not a position. The message is plain text, for the person who wrote it."""


class AmbiguousHandsError(PositionError):
    """One run of cards, with nothing to show where player 1's hand ends."""

    def __init__(self, splits: tuple[Position, ...]) -> None:
        super().__init__(splits)
        self.splits = splits  # the even one first, with an odd card to player 1, then outward

    def __str__(self) -> str:
        return f"The hands need a / between them. The likely form is: {self.splits[0]}"


class _FaultError(Exception):
    """What is wrong with one token. The caller knows how to say where it is."""

    def __init__(self, token: Token, problem: str) -> None:
        self.line = token.line
        super().__init__(f"{_echo(token.text)} {problem}")


def parse_position(text: str, *, chat: bool = False, first_line: int = 1) -> Position:
    """Raises `PositionError`. With `chat`, sentences may share a line with the cards."""
    _check_length(text)
    lines = tokenise(text, first_line)
    try:
        return _read(lines, chat)
    except _FaultError as fault:
        numbered = first_line > 1 or sum(map(bool, lines)) > 1
        raise PositionError(f"Line {fault.line}: {fault}" if numbered else str(fault)) from None


def parse_parts(current: str, first: str, second: str) -> Position:
    """A position from a form's three fields. Raises `PositionError`."""
    _check_length(current + first + second)
    try:
        return _build(*(_field(text, part) for part, text in enumerate((current, first, second))))
    except _FaultError as fault:
        raise PositionError(f"In {PARTS[fault.line]}: {fault}") from None


def _check_length(text: str) -> None:
    if len(text) > MAX_LENGTH:
        raise PositionError(f"That is too long: a position has at most {MAX_LENGTH:,} characters.")


def _field(text: str, part: int) -> list[Token]:
    tokens = [token._replace(line=part) for line in tokenise(text) for token in line]
    cards = [token for token in tokens if token.kind not in (Kind.LABEL, Kind.DIVIDER)]
    _check_cards(cards)
    for token in tokens:
        if token.part not in (None, part):
            raise _FaultError(token, "belongs in another field.")
    return cards


def _read(lines: list[list[Token]], chat: bool) -> Position:
    runs = find_runs(lines)
    if not runs:
        words = [token for line in lines for token in line if token.kind is Kind.WORD]
        if words and not chat:
            raise _FaultError(words[0], f"is not a card. {FORM}")
        raise PositionError(f"There are no cards to read. {FORM}")
    for run in runs:
        _check_cards(run.cards)
    if len(runs) > len(PARTS):
        _check_for_mentioned_cards(runs)
    _check_cards(list(_stray_words(runs, chat)))
    if len(runs) > len(PARTS):
        extra = runs[len(PARTS)].cards
        token = extra[0]._replace(text=" ".join(token.text for token in extra))
        raise _FaultError(token, f"is a fourth part, one hand too many. {FORM}")
    if len(runs) == 1:
        return _split(runs[0].cards)
    return _build(*_arrange(runs))


def _check_cards(tokens: list[Token]) -> None:
    for token in tokens:
        if token.kind is not Kind.CARD:
            raise _FaultError(token, f"is not a card. {CARD_FORM}")


def _check_for_mentioned_cards(runs: list[Run]) -> None:
    """A card in the sentence before or after a position may have been meant for a hand."""
    for run, rest in ((runs[0], runs[1:]), (runs[-1], runs[:-1])):
        if run.in_prose and not any(other.in_prose for other in rest):
            raise _FaultError(run.cards[0], "looks like a card, but is outside the position.")


def _stray_words(runs: list[Run], chat: bool) -> Iterator[Token]:
    """Words that stand where a card could. Titles, footers and labels ("Ann:") do not."""
    first, last = runs[0], runs[-1]
    between = [run.after for run in runs[:-1]]
    if chat:
        # Sentences can join the parts, but have no place between dividers.
        gaps = [gap for gap in between if len(runs) > len(PARTS) or _dividers(gap)]
    else:
        lead = [token for token in first.before if token.line == first.line]
        footer_allowed = len(runs) != 2  # or it may be the missing hand
        tail = [token for token in last.after if token.line == last.line or not footer_allowed]
        annotated = bool(tail) and tail[0].kind is Kind.LABEL  # "3C JD  player 2, who loses"
        gaps = [lead, *between, [] if annotated else tail]
    for gap in gaps:
        for _, phrase in groupby(gap, lambda token: (token.line, token.kind is Kind.DIVIDER)):
            words: list[Token] = []
            for token in phrase:
                is_heading = token.text.endswith((":", "?")) and not token.text.startswith("?")
                if token.kind is Kind.WORD and not is_heading:
                    words.append(token)
                else:
                    words.clear()  # they were part of a label
            yield from words


def _arrange(runs: list[Run]) -> list[list[Token]]:
    """The three parts in order. Labels decide first; a part that is not there is left empty."""
    named = labels(runs)
    parts: dict[int, list[Token]] = {}
    for run, part in zip(runs, named, strict=True):
        if part in parts:
            raise _FaultError(run.cards[0], f"starts {PARTS[part]} for a second time.")
        if part is not None:
            parts[part] = run.cards
    if len(runs) == 2:
        parts.setdefault(_missing_part(runs, named), [])
    unnamed = (run.cards for run, part in zip(runs, named, strict=True) if part is None)
    return [parts[part] if part in parts else next(unnamed, []) for part in range(len(PARTS))]


def _missing_part(runs: list[Run], named: list[int | None]) -> int:
    first, second = runs
    if 0 not in named and (len(first.cards) > 1 or _dividers(first.before)):
        return 0
    skipped = _dividers(first.after) > 1 or second.line > first.line + 1
    return 1 if 2 in named or (skipped and 1 not in named) else 2


def _split(cards: list[Token]) -> Position:
    """Three lines that pasting has flattened into one."""
    current, rest = cards[:1], cards[1:]
    if len(rest) <= 2:
        return _build(current, rest[:1], rest[1:])
    cuts = sorted(range(1, len(rest)), key=lambda cut: (abs(2 * cut - len(rest)), -cut))
    raise AmbiguousHandsError(tuple(_build(current, rest[:cut], rest[cut:]) for cut in cuts))


def _build(current: list[Token], first: list[Token], second: list[Token]) -> Position:
    if not current:
        raise PositionError(f"The current card is missing, or has no / after it. {FORM}")
    for player, hand in enumerate((first, second), 1):
        if not hand:
            raise PositionError(f"Player {player}'s hand is empty or missing. {FORM}")
    if len(current) > 1:
        raise _FaultError(current[1], f"is one too many: there is one current card. {FORM}")
    seen: set[Card] = set()
    for token, play in _plays([*current, *first, *second]):
        if play.card in seen:
            raise _FaultError(token._replace(text=str(play.card)), "appears twice.")
        if play.named is not None and (seen or not play.card.is_eight):
            raise _FaultError(token, "names a suit, which only an eight as the current card can.")
        seen.add(play.card)
    [(_, top)] = _plays(current)
    return Position(top.card, top.suit, (_hand(first), _hand(second)))


def _plays(tokens: Sequence[Token]) -> list[tuple[Token, Play]]:
    return [(token, token.play) for token in tokens if token.play]


def _hand(tokens: list[Token]) -> tuple[Card, ...]:
    return tuple(play.card for _, play in _plays(tokens))


def _dividers(tokens: list[Token]) -> int:
    return sum(token.kind is Kind.DIVIDER for token in tokens)


def _echo(text: str) -> str:
    text = "".join(character if character.isprintable() else "?" for character in text)
    return f'"{text[:MAX_ECHO]}..."' if len(text) > MAX_ECHO else f'"{text}"'
