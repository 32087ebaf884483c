"""Who is at a game, and how each of them stands."""

from functools import cache

from cogs.views.look import Look
from cogs.views.pictures import backs
from cogs.views.user_text import distinct, escaped
from engine.levels import LEVELS
from engine.rules import SEATS, Game
from engine.wording import Wording
from services.games import claimant
from storage.modes import Feature
from storage.records import GameRecord, HouseRules, Seat, Seated

_MOST_BACKS, _MOST_BACKS_AT_A_TABLE = 10, 4  # on a line of their own, and beside a name


def names(record: Seated, look: Look, viewer: int | None = None) -> list[str]:
    """What to call each seat, for the player in seat `viewer` or for onlookers."""
    labels = enumerate(plain_names(record, look))
    return [look.say("you") if seat == viewer else escaped(name) for seat, name in labels]


def plain_names(record: Seated, look: Look) -> list[str]:
    """Not yet escaped. No two read alike, and no person's reads like a computer's or "You"."""
    shown = distinct(tuple(seat.name for seat in record.seats), _reserved(look.language))
    computers = [number for number, seat in enumerate(record.seats) if seat.level]

    def name(number: int) -> str:
        if number in computers:
            return look.say(
                "computer", computers=len(computers), number=computers.index(number) + 1
            )
        return shown[number] if record.seats[number].player else look.say("former-player")

    return list(map(name, range(len(record.seats))))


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
    if record.has(Feature.LOBBY):
        rounds = look.say("round", round=record.round) if record.rules.target else None
        host = record.seat_of(record.people[0]) if record.people else None
        hosted = None if host is None else look.say("hosted-by", name=names(record, look)[host])
        return look.dotted(rounds, rules_line(record.rules, look), hosted)
    versus = look.say("versus", one=title_of(record, 0, look), other=title_of(record, 1, look))
    return versus if record.has(Feature.COUNTED) else look.dotted(versus, look.say("practice"))


def rules_line(rules: HouseRules, look: Look) -> str:
    return look.say("rules-line", target=rules.target, actions=rules.action_cards)


def seat_lines(record: GameRecord, game: Game, viewer: int | None, look: Look) -> list[str]:
    """In the order of play. It takes counts from the hands, and never a card."""
    at_table, who = record.has(Feature.LOBBY), names(record, look, viewer)
    lines = []
    for number, (seat, hand) in enumerate(zip(record.seats, game.hands, strict=True)):
        if number == viewer and not at_table:
            continue
        held = look.say("cards-held", count=len(hand))
        line = look.dotted(
            f"**{who[number] if at_table else title_of(record, number, look)}**",
            look.marked("⚠️", held) if len(hand) == 1 else held,
            presence(seat, look),
            look.say("to-play") if look.words and number == game.turn else None,
        )
        if number == game.turn and (at_table or viewer is None):
            line = look.marked("▶️", line)
        cap, gap = (_MOST_BACKS_AT_A_TABLE, " ") if at_table else (_MOST_BACKS, "\n")
        shown = "" if number == viewer else backs(look, len(hand), cap)
        lines.append(line + (shown and gap + shown))
    if record.rules.action_cards and len(record.seats) > 2:
        lines.append(f"-# {look.say('direction', down=game.direction == 1)}")
    if record.rules.target:
        scores = (f"{name}: **{seat.score}**" for name, seat in zip(who, record.seats, strict=True))
        lines.append(f"-# {look.dotted(look.say('points-heading'), *scores)}")
    return lines


def presence(seat: Seat, look: Look) -> str | None:
    if seat.presence == "here":
        return None
    name = escaped(distinct((seat.name or look.say("former-player"),), ())[0])
    return look.say("presence", presence=seat.presence, name=name)


def clock_line(record: GameRecord, viewer: int | None, look: Look) -> str | None:
    if (seat := claimant(record)) is not None:
        message = "time-is-up" if record.deadline else "last-one-left"
        return f"-# {look.say(message, name=names(record, look)[seat], you=seat == viewer)}"
    return f"-# {look.say('time-runs-out', when=record.deadline)}" if record.deadline else None
