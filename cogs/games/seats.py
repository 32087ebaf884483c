"""Who is at a game, and how each of them stands."""

from functools import cache, lru_cache

from cogs.ui.look import Look
from cogs.ui.pictures import backs
from cogs.ui.story import move_details
from cogs.ui.user_text import distinct, escaped
from engine.levels import LEVELS
from engine.rules import SEATS, Game, parse_move
from engine.wording import Wording
from services.games.playing import claimant
from storage.modes import Feature
from storage.records import NO_CLOCK, GameRecord, Seat, Seated

_MOST_BACKS = 10


def names(record: Seated, look: Look, viewer: int | None = None) -> list[str]:
    """What to call each seat, for the player in seat `viewer` or for onlookers."""
    labels = enumerate(plain_names(record.seats, look.language))
    return [look.say("you") if seat == viewer else escaped(name) for seat, name in labels]


@lru_cache(maxsize=4096)  # a move at a full table asks for them some twenty times
def plain_names(seats: tuple[Seat, ...], language: str) -> list[str]:
    """Not yet escaped. No two read alike, and no person's reads like a computer's or "You"."""
    say = Wording(language).say
    shown = distinct([seat.name for seat in seats], _reserved(language))
    computers = [number for number, seat in enumerate(seats) if seat.level]

    def name(number: int) -> str:
        if number in computers:
            return say("computer", computers=len(computers), number=computers.index(number) + 1)
        return shown[number] if seats[number].player else say("former-player")

    return list(map(name, range(len(seats))))


@cache
def _reserved(language: str) -> tuple[str, ...]:
    say = Wording(language).say
    computers = (say("computer", computers=n + 1, number=n) for n in range(max(SEATS) + 1))
    levels = (say("category", category=level) for level in LEVELS)
    return say("you"), say("former-player"), *computers, *levels


def title_of(record: GameRecord, seat: int, look: Look) -> str:
    """A person's name, or a computer's level."""
    level = record.seats[seat].level
    return look.say("category", category=level) if level else names(record, look)[seat]


def title(record: GameRecord, look: Look) -> str:
    if record.has(Feature.TABLE):
        rounds = (
            look.say("round", round=record.round, target=record.target) if record.target else None
        )
        casual = None if record.post else look.say("not-ranked-against", category=record.category)
        return look.dotted(look.say("rule-set", rules=record.rules.rule_set.name), rounds, casual)
    if record.lead_up:
        mistake = (
            move_details(parse_move(record.lead_up.mistake))
            if record.lead_up.mistake
            else {"move": "unknown"}
        )
        return look.say("practice", number=len(record.lead_up.moves.split()) + 1, **mistake)
    return look.say("versus", one=title_of(record, 0, look), other=title_of(record, 1, look))


def host_line(record: GameRecord, look: Look) -> str | None:
    host = record.seat_of(record.people[0]) if record.has(Feature.LOBBY) else None
    return None if host is None else f"-# {look.say('hosted-by', name=names(record, look)[host])}"


def seat_lines(record: GameRecord, game: Game, viewer: int | None, look: Look) -> list[str]:
    """In the order of play. It takes counts from the hands, and never a card."""
    at_table, who = record.has(Feature.TABLE), names(record, look, viewer)
    reverses = game.rules.rule_set.reverse and len(record.seats) > 2
    lines = []
    for number, (seat, hand) in enumerate(zip(record.seats, game.hands, strict=True)):
        if number == viewer and not at_table:
            continue
        held = look.say("cards-held", count=len(hand))
        line = look.dotted(
            f"**{who[number]}**",
            look.marked("⚠️", held) if len(hand) == 1 else held,
            standing(record, game, number, look),
            presence(seat, look),
        )
        if number == game.turn and (at_table or viewer is None):
            line = look.marked({1: "🔽", -1: "🔼"}[game.direction] if reverses else "▶️", line)
        lines += [line, "" if at_table else backs(look, len(hand), _MOST_BACKS)]
    if reverses:
        lines.append(f"-# {look.say('direction', down=game.direction == 1)}")
    return lines


def standing(record: GameRecord, game: Game, seat: int, look: Look) -> str | None:
    """Its number in a countdown, or its points in a game of several rounds."""
    if game.numbers:
        return look.say("countdown-number", number=game.numbers[seat])
    return look.say("points", points=record.seats[seat].score) if record.target else None


def presence(seat: Seat, look: Look) -> str | None:
    if seat.presence == "here":
        return None
    name = escaped(distinct([seat.name or look.say("former-player")])[0])
    return look.say("presence", presence=seat.presence, name=name)


def clock_line(record: GameRecord, viewer: int | None, look: Look) -> str | None:
    if (seat := claimant(record)) is not None:
        message = "time-is-up" if record.clock == "overdue" else "last-one-left"
        return f"-# {look.say(message, name=names(record, look)[seat], you=seat == viewer)}"
    message = "no-clock-lapses" if record.rules.clock == NO_CLOCK else "time-runs-out"
    return f"-# {look.say(message, when=record.deadline)}" if record.deadline else None
