"""The review of a finished game."""

from typing import NamedTuple

from discord import MediaGalleryItem, ui

from cogs.views import results, seats
from cogs.views.parts import Item, Look, Screen, button, control_id, row, rule, screen, text
from cogs.views.pictures import beside_top_card, faces
from cogs.views.words import card_list, counted, move_words, percent
from engine.cards import fits
from engine.review import Review
from engine.wording import ENGLISH
from services.lessons import Explained
from storage.records import GameRecord

_FILE = "win-chance.png"
_MOST_CARDS = 16  # shown in each of three hands, within a message's characters
_NOTABLE_LUCK = 0.25


class Reviewed(NamedTuple):
    record: GameRecord
    seat: int
    review: Review
    mistakes: list[Explained]
    chart: bytes | None
    earlier: str | None  # the id of the game before it


def review_page(reviewed: Reviewed, look: Look) -> Screen:
    record, seat, review, mistakes, chart, earlier = reviewed
    assert record.ending
    theirs, winner = record.replay().hands[1 - seat], record.ending.winner
    verb = "played" if winner is None else "won" if winner == seat else "lost"
    picture: Item | None = None
    if chart:
        picture = ui.MediaGallery(
            MediaGalleryItem(f"attachment://{_FILE}", description=_alt(review))
        )
    elif record.moves:
        picture = text(_alt(review))
    buttons = [
        results.share_button(record),
        button("Earlier game", control_id("review", earlier)) if earlier else None,
    ]
    page = screen(
        text(
            "## Review",
            f"You {verb} against {seats.title_of(record, 1 - seat)}, in "
            f"{counted(record.turn_number, 'move')}. {results.how_it_ended(record, seat)}",
        ),
        picture,
        text(
            f"{seats.names(record)[1 - seat]}'s final hand: {card_list(theirs)}"
            if theirs
            else None,
            *_summary(record, seat, review),
        ),
        *(item for n, each in enumerate(mistakes, 1) for item in _mistake(record, n, each, look)),
        row(*buttons) if any(buttons) else None,
        rule(),
        text(
            "-# Chances suppose Expert's play from then on. Each move is judged only by what you "
            "could know at the time."
        ),
    )
    return page._replace(files=((_FILE, chart),) if chart else ())


def _summary(record: GameRecord, seat: int, review: Review) -> list[str]:
    assert record.ending
    decisions, lines = counted(review.decisions, "decision"), []
    gave_up = record.ending.how in ("resigned", "timeout") and record.ending.winner != seat
    if gave_up and record.moves:
        lines.append(f"You still had a {percent(review.chances[-1])} chance when it ended.")
    if not review.decisions:
        lines.append("You had no real decision to make.")
    elif review.mistakes:
        lines.append(f"**{counted(len(review.mistakes), 'mistake')}** in {decisions}.")
    elif record.ending.how == "played":
        lines.append(f"✅ **A clean game:** no mistake in {decisions}.")
    else:
        lines.append(f"No mistake in {decisions} until then.")
    if abs(review.luck) >= _NOTABLE_LUCK:
        lines.append(
            f"The cards and their moves went {'your' if review.luck > 0 else 'their'} way."
        )
    return lines


def _mistake(record: GameRecord, number: int, explained: Explained, look: Look) -> list[Item]:
    mistake, opponent_cards, lesson, before = explained
    shown, held = mistake.hand, ""
    if len(shown) > _MOST_CARDS:
        shown = tuple(card for card in shown if fits(card, mistake.top, mistake.suit))
        held = f"{len(mistake.hand)} cards, among them "
    return [
        rule(),
        beside_top_card(
            look,
            mistake.top,
            mistake.suit,
            f"### {number} · Move {mistake.index + 1}: {percent(before)} → "
            f"{percent(max(before - mistake.cost, 0))}",
            f"-# On {mistake.top.label}, with {mistake.suit.word} to play. "
            f"They held {counted(opponent_cards, 'card')}. You held {held}{card_list(shown)}",
            None if held else faces(look, shown),
        ),
        text(
            f"You chose: {move_words(mistake.played)}",
            f"**Better: {move_words(mistake.better)}**",
            ENGLISH.tell(lesson.why),
            f"-# {ENGLISH.tell(lesson.when)}",
        ),
        row(button("Try again", control_id("retry", record.id, mistake.index))),
    ]


def _alt(review: Review) -> str:
    chances = review.chances
    return (
        f"Your chance of winning with Expert's play, over {counted(len(chances) - 1, 'move')}, "
        f"starts at {percent(chances[0])}, ranges from {percent(min(chances))} to "
        f"{percent(max(chances))} and ends at {percent(chances[-1])}."
    )
