"""Who is at a game, and how each of them stands."""

from cogs.views.parts import Look, countdown
from cogs.views.pictures import backs
from cogs.views.words import category_name, counted, short_name
from engine.rules import Game
from storage.records import GameRecord, HouseRules, Seated, TurnSeconds

CLOCK_NAMES: dict[TurnSeconds, str] = {60: "1 minute", 300: "5 minutes", 86400: "a day"}

_MOST_BACKS, _MOST_BACKS_AT_A_TABLE = 10, 4  # on a line of their own, and beside a name


def names(record: Seated, viewer: int | None = None) -> list[str]:
    """What to call each seat, for the player in seat `viewer` or for onlookers."""
    computers = [number for number, seat in enumerate(record.seats) if seat.level]

    def name(number: int) -> str:
        if number in computers:
            return "Computer" + f" {computers.index(number) + 1}" * (len(computers) > 1)
        seat = record.seats[number]
        return short_name(seat.name) if seat.player else "A former player"

    return ["You" if number == viewer else name(number) for number in range(len(record.seats))]


def title_of(record: GameRecord, seat: int) -> str:
    """A person's name, or a computer's level."""
    level = record.seats[seat].level
    return category_name(level) if level else names(record)[seat]


def title(record: GameRecord) -> str:
    if record.mode == "table":
        rounds = f"Round {record.round} · " if record.rules.target else ""
        return rounds + rules_line(record.rules)
    versus = f"{title_of(record, 0)} vs {title_of(record, 1)}"
    return f"{versus} · practice, not ranked" if record.mode == "practice" else versus


def rules_line(rules: HouseRules) -> str:
    length = f"First to {rules.target}" if rules.target else "One round"
    return f"{length} · action cards {'on' if rules.action_cards else 'off'}"


def seat_lines(record: GameRecord, game: Game, viewer: int | None, look: Look) -> list[str]:
    """In the order of play. It takes counts from the hands, and never a card."""
    at_table, who = record.mode == "table", names(record, viewer)
    lines = []
    for number, (seat, hand) in enumerate(zip(record.seats, game.hands, strict=True)):
        if number == viewer and not at_table:
            continue
        facts = [
            f"**{who[number] if at_table else title_of(record, number)}**",
            "⚠️ **last card!**" if len(hand) == 1 else counted(len(hand), "card"),
            seat.presence if seat.absent else None,
            "to play" if look.words and number == game.turn else None,
        ]
        marker = "▶️ " if number == game.turn and (at_table or viewer is None) else ""
        cap, gap = (_MOST_BACKS_AT_A_TABLE, " ") if at_table else (_MOST_BACKS, "\n")
        shown = "" if number == viewer else backs(look, len(hand), cap)
        lines.append(marker + " · ".join(filter(None, facts)) + (shown and gap + shown))
    if record.rules.action_cards and len(record.seats) > 2:
        lines.append(f"-# Play goes {'down' if game.direction == 1 else 'up'} the list.")
    if record.rules.target:
        scores = (f"{name}: **{seat.score}**" for name, seat in zip(who, record.seats, strict=True))
        lines.append(f"-# Points · {' · '.join(scores)}")
    return lines


def clock_line(record: GameRecord, game: Game, viewer: int | None) -> str | None:
    if record.deadline is None:
        return None
    if record.clock == "overdue":
        claimant = "you" if viewer == 1 - game.turn else names(record)[1 - game.turn]
        return f"Time is up: {claimant} may claim the win."
    return f"Time runs out {countdown(record.deadline)}."
