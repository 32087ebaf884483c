"""From words to a position.

    position = [title] part part part
    part     = [label] [name ":"] card {card}

The current card comes first and player 1's hand second, unless labels say otherwise. An eight on
top may be followed by its suit. Every word that has no place in this is left over.
The patterns here match the letters of `Kind`, one for each word.
"""

import re
from collections.abc import Iterable, Sequence
from enum import StrEnum
from itertools import islice
from typing import NamedTuple

from engine.cards import Card, Suit
from engine.endgame import Position
from engine.notation.vocabulary import Kind, Role
from engine.notation.words import Word, shape, split, understand
from engine.wording import ENGLISH, Fact, FactError, Wording

MAX_LENGTH = 6000
MAX_WORDS = 600  # room for the bot's own answer about a whole deck
_MOST_PARTS = 12  # among which the position is looked for
_MOST_SHOWN, _LONGEST_SHOWN = 12, 20  # words in a message, and the characters of each

_NAME = "(?<![^/nL])[WP]{1,3}:|[WP]:"  # of several words only if nothing else could claim them
_PART = """
    (?: (?P<label>L) [:/n]* )?
    (?: (?P<name>%s) n* )?
    (?P<cards> C (?: [NS]* [WPTR&]{0,%d} C )* )
    (?: [NS]* (?P<label_after>L) (?![^/n]) )?
"""
# A word between two cards may end a part, or be a slip within one, so each way is tried.
_PARTS = [re.compile(_PART % (_NAME, slips), re.VERBOSE) for slips in (0, 1, MAX_WORDS)]
_COLUMN_HEADS = re.compile("[^C]*?(L)/(L)/(L)/?n[/n]*C")
_NAMED_SUIT = re.compile("N:?S")
_SUIT_AFTER_TOP = re.compile("S|[/n]S(?![^/n])")
_TITLE = re.compile("(?:[WP&V:/n]|L(?=W))*")
_LAYOUT = Kind.COLON, Kind.DIVIDER, Kind.NEWLINE


class Fault(StrEnum):
    TOO_LONG = "position-too-long"
    NO_CARDS = "position-no-cards"
    NO_TOP = "position-no-top"
    NO_HAND = "position-no-hand"
    STRAY_CARD = "position-stray-card"
    REPEATED_CARD = "position-repeated-card"
    # These come with guesses.
    HANDS_RUN_TOGETHER = "position-hands-run-together"
    TOP_NOT_FIRST = "position-top-not-first"
    UNUSED_WORDS = "position-unused"


class PositionError(FactError):
    """Why there is no verdict, and what may have been meant, the likeliest guess first."""

    def __init__(
        self, fact: Fact, unused: Iterable[str] = (), guesses: Iterable[Position] = ()
    ) -> None:
        super().__init__(fact)
        self.unused, self.guesses = tuple(unused), tuple(guesses)

    def reasons(self, wording: Wording = ENGLISH) -> list[str]:
        """As plain text, which quotes the writer."""
        facts = [self.fact]
        if self.unused and self.fact.kind is not Fault.UNUSED_WORDS:
            facts.append(_unused_words(self.unused))
        return [wording.tell(fact) for fact in facts]


class Reading(NamedTuple):
    """With any unused word, the position is only a guess."""

    position: Position
    unused: tuple[str, ...] = ()


class _Part(NamedTuple):
    cards: Sequence[Word] = ()
    label: Word | None = None
    name: Sequence[Word] = ()
    lead: Sequence[Word] = ()  # all the words since the previous part

    @property
    def role(self) -> Role:
        """By its name. Without one, any words before it help with a guess."""
        words = self.name or self.lead
        roles = [word.value for word in words if isinstance(word.value, Role)]
        roles += [Role.OPPONENT for word in words if word.is_label(2)]
        return max(roles, default=Role.NAME)  # "my opponent" is the opponent


def parse_position(text: str) -> Position:
    """Raises `PositionError` unless every word is understood."""
    return _understood(read_position(text))


def parse_parts(current: str, first: str, second: str) -> Position:
    """Raises `PositionError` unless every word is understood."""
    return _understood(read_parts(current, first, second))


def read_position(text: str) -> Reading:
    """The best reading and the words that it leaves over. Raises `PositionError` if none."""
    words = _words(text)
    written = _best_parts(words)
    top, *hands = _arrange(written)
    _check(words, top, *hands)
    reading = _reading(words, top, hands, _doubted(written, top), _title(words, written[0], top))
    is_placed = top == written[0] or top.label or all(hand.label for hand in hands)
    if not (is_placed or reading.unused):
        fact = Fact(Fault.TOP_NOT_FIRST, {"card": top.cards[0].text})
        raise PositionError(fact, guesses=[reading.position])
    return reading


def read_parts(current: str, first: str, second: str) -> Reading:
    """As `read_position`, from a form's three fields."""
    fields = [_words(field) for field in (current, first, second)]
    parts = []
    for place, words in enumerate(fields):
        heading = re.match(f"(L:?)?({_NAME})?", shape(words))
        assert heading
        label = words[0] if words and words[0].is_label(place) else None
        parts.append(_Part(_cards(words), label, words[slice(*heading.span(2))]))
    words = [word for field in fields for word in (*field, Word("\n", Kind.NEWLINE))]
    _check(words, *parts)
    return _reading(words, parts[0], parts[1:])


def _unused_words(words: Sequence[str]) -> Fact:
    """Few and short enough for a message, and safe for a terminal."""
    different = list(dict.fromkeys(word[:_LONGEST_SHOWN] for word in words))
    text = ", ".join(different[:_MOST_SHOWN] + ["..."] * (len(different) > _MOST_SHOWN))
    printable = "".join(letter if letter.isprintable() else "?" for letter in text)
    return Fact(Fault.UNUSED_WORDS, {"words": printable})


def _understood(reading: Reading) -> Position:
    position, unused = reading
    if unused:
        raise PositionError(_unused_words(unused), unused, [position])
    return position


def _words(text: str) -> list[Word]:
    if len(text) > MAX_LENGTH or len(words := split(text, MAX_WORDS + 1)) > MAX_WORDS:
        raise PositionError(Fact(Fault.TOO_LONG, {"characters": MAX_LENGTH, "words": MAX_WORDS}))
    return understand(words)


def _cards(words: list[Word]) -> list[Word]:
    return [word for word in words if word.kind is Kind.CARD]


def _best_parts(words: list[Word]) -> list[_Part]:
    """The three parts in a row that make a position of the most words, closest together."""
    if shape(words) == "CCC":
        return [_Part([word]) for word in words]
    places = {word: place for place, word in enumerate(words)}

    def merit(three: list[_Part]) -> tuple[int, int]:
        size = sum(len(part.cards) + bool(part.label) for part in three)
        return size, places[three[0].cards[0]] - places[three[2].cards[-1]]

    ways = [_find_parts(words, pattern) for pattern in _PARTS]
    threes = [parts[start : start + 3] for parts in ways for start in range(len(parts) - 2)]
    # A label may belong to the talk around the position, as in "for player 1: 5C / 2S 5S / 3C".
    threes += [[p._replace(label=None) for p in each] for each in threes if not each[0].cards[1:]]
    for three in sorted(threes, key=merit, reverse=True):
        if not _fault(*_arrange(three)):
            return three
    _ask_for_split(words, ways[-1])
    return ways[-1][:3]  # to be blamed


def _find_parts(words: list[Word], pattern: re.Pattern[str]) -> list[_Part]:
    kinds, parts, end = shape(words), [], 0
    for found in islice(pattern.finditer(kinds), _MOST_PARTS):
        cards, name, before, after = (
            words[slice(*found.span(group))] for group in ("cards", "name", "label", "label_after")
        )
        label = next(iter(before + after), None)
        parts.append(_Part(_cards(cards), label, name, words[end : found.start("cards")]))
        end = found.end()
    if (heads := _COLUMN_HEADS.match(kinds)) and len(parts) == 3 == kinds.count(Kind.LABEL):
        return [part._replace(label=words[heads.start(n)]) for n, part in enumerate(parts, 1)]
    return parts


def _arrange(parts: list[_Part]) -> list[_Part]:
    """The current card and the two hands, any of which may be empty."""
    placed = {part.label.value: part for part in reversed(parts) if part.label}
    free = [part._replace(label=None) for part in parts if part not in placed.values()]
    if 0 not in placed and free:
        if len(parts) == 3:
            is_a_hand = len(free[0].cards) > 1 or Kind.VERSUS in shape(parts[1].lead)
            placed[0] = free.pop(-1 if is_a_hand and len(free[-1].cards) == 1 else 0)
        elif len(free[0].cards) == 1 and Kind.DIVIDER not in shape(free[0].lead):
            placed[0] = free.pop(0)
    hands = iter(sorted(free, key=lambda part: part.role))
    return [placed.get(0, _Part()), *(placed.get(n) or next(hands, _Part()) for n in (1, 2))]


def _fault(top: _Part, *hands: _Part) -> Fact | None:
    cards = [word for part in (top, *hands) for word in part.cards]
    if not top.cards:
        return Fact(Fault.NO_TOP if cards else Fault.NO_CARDS)
    if len(top.cards) > 1:
        return Fact(Fault.STRAY_CARD, {"card": top.cards[1].text})
    if not all(hand.cards for hand in hands):
        return Fact(Fault.NO_HAND)
    first_seen = {word.value: word for word in reversed(cards)}
    repeats = [word for word in cards if first_seen[word.value] is not word]
    return Fact(Fault.REPEATED_CARD, {"card": repeats[0].text}) if repeats else None


def _check(words: list[Word], *parts: _Part) -> None:
    """A part that seems to be missing may be mistyped, so unknown words are named too."""
    if fault := _fault(*parts):
        unknown = (word.text for word in words if word.kind in (Kind.OTHER, Kind.RANK))
        raise PositionError(fault, unknown if fault.kind in (Fault.NO_TOP, Fault.NO_HAND) else ())


def _ask_for_split(words: list[Word], parts: list[_Part]) -> None:
    """Raises with every way to cut the hands apart, if pasting has flattened them into one run."""
    is_flat = len(parts) == 1 or re.fullmatch("[^C/]*C[^C/nL:]*/C[^/nL:]*", shape(words))
    if is_flat and len(_cards(words)) > 2:
        top, *cards = _cards(words)
        cuts = sorted(range(1, len(cards)), key=lambda cut: (abs(2 * cut - len(cards)), -cut))
        current = parts[0]._replace(cards=[top])
        hands = [_Part(cards[:1]), _Part(cards[1:])]
        _check(words, current, *hands)
        position, unused = _reading(words, current, hands, (), _title(words, current, current))
        both = position.hands[0] + position.hands[1]
        splits = (position._replace(hands=(both[:cut], both[cut:])) for cut in cuts)
        raise PositionError(Fact(Fault.HANDS_RUN_TOGETHER), unused, splits)


def _title(words: list[Word], first: _Part, top: _Part) -> list[Word]:
    """The words before the position, if they cannot be about it."""
    if not (first == top or first.label or first.name):
        return []  # they may say whose hand it is
    lead = [word for word in words[: words.index(first.cards[0])] if word is not first.label]
    names_player_2 = any(word.is_label(2) for word in lead)
    return lead if _TITLE.fullmatch(shape(lead)) and not names_player_2 else []


def _doubted(written: list[_Part], top: _Part) -> list[Word]:
    """Words that leave it open which part is the current card, or who moves first."""
    first, second = (part for part in written if part.cards != top.cards)
    if not top.label and len(second.cards) == 1:  # the current card could be the last one
        if top.name and (first.name or top.name[0].kind is Kind.PERSON):  # Ann: 2S / Bob: 3C / 5C
            return [*top.name]
        if labels := [word for word in top.lead if word.kind is Kind.LABEL]:  # P1 has 2S / 3C / 5C
            return labels
    following = [part.label for part in written if part.label and part.label not in part.lead]
    if following and not all(part.label for part in written):  # 5C / 2S / 3C, player 1?
        return following
    in_order = first.role < second.role or first.role == second.role == Role.NAME
    return [] if first.label or second.label or in_order else [*first.name, *second.name]


def _reading(
    words: list[Word],
    top: _Part,
    hands: list[_Part],
    doubted: Sequence[Word] = (),
    title: Sequence[Word] = (),
) -> Reading:
    (card,), first, second = (
        tuple(word.value for word in part.cards if isinstance(word.value, Card))
        for part in (top, *hands)
    )
    suit, naming = _named_suit(words, top.cards[0], card)
    used = {*title, *naming, *hands[0].name, *hands[1].name}
    used |= {word for part in (top, *hands) for word in (*part.cards, part.label) if word}
    ends = sorted(words.index(hand.cards[end]) for hand in hands for end in (0, -1))
    between_hands = words[ends[1] : ends[2]]
    if top.cards[0] not in between_hands:
        used |= {word for word in between_hands if word.kind is Kind.VERSUS}
    used -= {*doubted}
    unused = (word.text for word in words if word not in used and word.kind not in _LAYOUT)
    return Reading(Position(card, suit, (first, second)), tuple(unused))


def _named_suit(words: list[Word], top: Word, card: Card) -> tuple[Suit, list[Word]]:
    """The suit to follow, and the words that say so. Only an eight can change it."""
    kinds = shape(words)
    found = [_SUIT_AFTER_TOP.match(kinds, words.index(top) + 1), *_NAMED_SUIT.finditer(kinds)]
    phrases = [words[each.start() : each.end()] for each in found if each]
    named = phrases[0][-1].value if phrases and card.is_eight else None
    suit = named if isinstance(named, Suit) else card.suit
    return suit, [word for phrase in phrases if phrase[-1].value == suit for word in phrase]
