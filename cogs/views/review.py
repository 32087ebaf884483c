"""The review of a finished game."""

from discord import MediaGalleryItem, ui

from club.games import Sitting
from cogs.views import story
from cogs.views.board import move_words
from cogs.views.parts import Screen, ruled, screen, text
from cogs.views.words import card_list, counted, percent
from engine.review import Mistake, Review

_FILE = "win-chance.png"


def review_page(sitting: Sitting, review: Review, chart: bytes) -> Screen:
    record, game, seat = sitting
    opponent = story.names(record, seat)[1 - seat]
    theirs = game.hands[1 - seat]
    against = story.opponent_title(record, seat)
    mistakes = [_mistake(number, found) for number, found in enumerate(review.mistakes, 1)]
    final_hand = f"{opponent}'s final hand: {card_list(theirs) or 'empty'}"
    page = screen(
        text(
            "## Review",
            f"You {'won' if sitting.won else 'lost'} against {against} after "
            f"{counted(sitting.turn_number, 'move')}.",
        ),
        ui.MediaGallery(MediaGalleryItem(f"attachment://{_FILE}", description=_alt_text(review))),
        *ruled(text(final_hand, _summary(review)), *mistakes),
        text("-# Each move is judged only by what you could know at the time."),
    )
    return page._replace(files=((_FILE, chart),))


def _summary(review: Review) -> str:
    if not review.decisions:
        play = "You had no real decision to make."
    elif not review.mistakes:
        play = f"✅ **A clean game:** no mistake in {counted(review.decisions, 'decision')}."
    else:
        play = f"**Your play:** gave up {_points(review.given_up)} of win chance."
    if round(review.luck * 100) == 0:
        return play
    swing = f"{'gained' if review.luck > 0 else 'cost'} you {_points(abs(review.luck))}"
    return f"{play}\n**Luck:** the cards and the other side's moves {swing}."


def _mistake(number: int, mistake: Mistake) -> ui.TextDisplay[ui.LayoutView]:
    return text(
        f"### {number} · Move {mistake.index + 1} cost {_points(mistake.cost)}",
        f"-# On {mistake.top.label}, with {mistake.suit.word} to play",
        f"You held {card_list(mistake.hand)}",
        f"You chose: {move_words(mistake.played)}",
        f"**Better: {move_words(mistake.better)}**",
    )


def _points(share: float) -> str:
    return counted(round(share * 100), "point")


def _alt_text(review: Review) -> str:
    chances = review.chances
    return (
        f"Line chart of your chance of winning over {counted(len(chances) - 1, 'move')}. "
        f"It starts at {percent(chances[0])}, ranges from {percent(min(chances))} to "
        f"{percent(max(chances))} and ends at {percent(chances[-1])}."
    )
