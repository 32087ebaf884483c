"""The review of a finished game."""

from typing import NamedTuple

from discord import ButtonStyle

from cogs.analysis.chart import LEVELS, Labels
from cogs.games import results, seats
from cogs.ui.look import Look
from cogs.ui.parts import Item, Screen, attached_picture, button, control_id, row, screen, text
from cogs.ui.story import move_details
from engine.cards import fits
from engine.review import MISTAKES_SHOWN, Review
from services.analysis.lessons import Explained
from storage.records import GameRecord

_FILE = "win-chance.png"
_MOST_CARDS = 16  # of a larger hand, only those that fit are listed
_NOTABLE_LUCK = 0.25


class Reviewed(NamedTuple):
    record: GameRecord
    seat: int
    review: Review
    mistakes: list[Explained]
    chart: bytes | None
    earlier: str | None  # the id of the game before it


def review_page(reviewed: Reviewed, shown: int, look: Look) -> Screen:
    """With one mistake, the `shown`th from 0."""
    record, seat, review, mistakes, chart, earlier = reviewed
    assert record.ending
    winner = record.ending.winner
    name = seats.title_of(record, 1 - seat, look)
    result = "none" if winner is None else "won" if winner == seat else "lost"
    intro = look.say("review-intro", result=result, name=name, moves=record.turn_number)
    if record.ending.how in ("resigned", "timeout"):
        intro = look.say("review-gave-up", you=winner != seat, name=name, how=record.ending.how)
    picture = text(_alt(review, look)) if record.moves else None
    if chart:
        picture = attached_picture(_FILE, _alt(review, look))
    page = screen(
        text(f"### {intro}", *_summary(record, seat, review, look)),
        picture,
        *(_mistake(record, mistakes, shown % len(mistakes), look) if mistakes else ()),
        row(
            results.share_button(record, look),
            button(look.say("earlier-game"), control_id("review", earlier)) if earlier else None,
        ),
    )
    return page._replace(files=((_FILE, chart),) if chart else ())


def chart_labels(review: Review, look: Look, *, won: bool) -> Labels:
    return Labels(
        look.say("chart-title"),
        look.say("chart-start"),
        look.say("chart-end", won=won, moves=len(review.chances) - 1),
        tuple(look.say("chance", chance=level) for level in LEVELS),
    )


def _summary(record: GameRecord, seat: int, review: Review, look: Look) -> list[str]:
    assert record.ending
    lines = []
    gave_up = record.ending.how in ("resigned", "timeout") and record.ending.winner != seat
    if gave_up and record.moves:
        lines.append(look.say("chance-at-the-end", chance=review.chances[-1]))
    if review.mistakes:
        count = len(review.mistakes)
        shown = MISTAKES_SHOWN if count > MISTAKES_SHOWN else 0
        return [*lines, look.say("mistakes", count=count, decisions=review.decisions, shown=shown)]
    if not review.decisions:
        lines.append(look.say("no-decisions"))
    elif record.ending.how == "played":
        lines.append(look.marked("✅", look.say("clean-game", decisions=review.decisions)))
    else:
        lines.append(look.say("clean-until-then", decisions=review.decisions))
    if abs(review.luck) >= _NOTABLE_LUCK:
        lines.append(look.say("luck", good=review.luck > 0))
    return lines


def _mistake(
    record: GameRecord, mistakes: list[Explained], number: int, look: Look
) -> list[Item | None]:
    mistake, opponent_cards, lesson, before = mistakes[number]
    whole = len(mistake.hand) <= _MOST_CARDS
    shown = sorted(card for card in mistake.hand if whole or fits(card, mistake.top, mistake.suit))
    after = max(before - mistake.cost, 0)
    heading = look.say(
        "mistake",
        number=number + 1,
        count=len(mistakes),
        move=mistake.index + 1,
        before=before,
        after=after,
    )
    position = look.say(
        "mistake-position",
        card=mistake.top,
        named=mistake.suit != mistake.top.suit,
        suit=mistake.suit,
        theirs=opponent_cards,
        whole=whole,
        count=len(mistake.hand),
        cards=shown,
    )
    following = button(look.say("next-mistake"), control_id("mistake", record.id, number + 1))
    return [
        text(
            f"### {heading}",
            f"-# {position}",
            look.say("you-chose", **move_details(mistake.played)),
            look.say("better", **move_details(mistake.better)),
            look.tell(lesson.why),
            f"-# {look.tell(lesson.when)}",
        ),
        row(
            button(
                look.say("try-again"),
                control_id("retry", record.id, mistake.index),
                ButtonStyle.primary,
            ),
            following if len(mistakes) > 1 else None,
        ),
    ]


def _alt(review: Review, look: Look) -> str:
    chances = review.chances
    return look.say(
        "chart-alt",
        moves=len(chances) - 1,
        first=chances[0],
        least=min(chances),
        most=max(chances),
        last=chances[-1],
    )
