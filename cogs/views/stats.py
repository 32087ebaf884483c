"""A player's statistics."""

from collections.abc import Sequence
from datetime import date

from cogs.views.parts import Screen, ruled, screen, text
from cogs.views.standings import rating_words, record_words
from cogs.views.words import category_name, counted, escaped, percent
from services.puzzles import live_streak
from services.standings import CATEGORIES
from services.stats import Stats
from storage.records import Accuracy, Tally

NO_SERVER = "Leaderboards belong to servers, so here is your own record."

_FEWEST_FOR_A_TREND = 4  # reviewed games


def statistics(name: str, stats: Stats | None, today: date, note: str | None = None) -> Screen:
    title = text(f"## {escaped(name)}", note and f"-# {note}")
    if stats is None or not (stats.player.totals or stats.player.puzzle.total_solved):
        return screen(title, text("No finished games yet. `/crazy8 start` deals one."))
    player, puzzle = stats.player, stats.player.puzzle
    here = stats.here.all_time if stats.here else {}
    books = {"### Everywhere": player.totals, "### In this server": here}
    if here == player.totals:
        books = {"### Results": here}
    blocks = [
        text(heading, *(_category_line(each, book[each]) for each in CATEGORIES if each in book))
        for heading, book in books.items()
        if book
    ]
    if any(tally.rating and tally.provisional for tally in player.totals.values()):
        blocks.append(text("-# ? marks a provisional rating."))
    if stats.rivals:
        records = (f"vs {escaped(who)}: won {r.wins}, lost {r.losses}" for who, r in stats.rivals)
        blocks.append(text("### Head to head", *records))
    if player.reviews:
        blocks.append(text("### Mistakes", _trend(player.reviews)))
    if puzzle.total_solved:
        streak = f"Streak {live_streak(puzzle, today)} (best {puzzle.best_streak})"
        blocks.append(text("### Daily puzzle", f"{streak} · {puzzle.total_solved:,} solved"))
    return screen(*ruled(title, *blocks))


def _category_line(category: str, tally: Tally) -> str:
    hinted = f" ({tally.hinted_wins:,} with hints)" if tally.hinted_wins else ""
    rating = f" · {rating_words(tally)}" if tally.rating else ""
    record = record_words(tally.all_wins, tally.all_wins + tally.losses, tally.streak)
    return (
        f"**{category_name(category)}** · {counted(tally.all_wins, 'win')}{hinted}{rating}\n"
        f"-# {record} (best {tally.best_streak})"
    )


def _trend(reviews: Sequence[Accuracy]) -> str:
    def share(games: Sequence[Accuracy]) -> float:
        return round(
            sum(each.mistakes for each in games) / sum(each.decisions for each in games), 2
        )

    if len(reviews) < _FEWEST_FOR_A_TREND:
        return (
            f"{percent(share(reviews))} of decisions, in {counted(len(reviews), 'reviewed game')}."
            f"\n-# A trend shows after {_FEWEST_FOR_A_TREND}."
        )
    half = len(reviews) // 2
    before, lately = share(reviews[:-half]), share(reviews[-half:])
    verdict = "Getting fewer" if lately < before else "Not getting fewer"
    return (
        f"**{verdict}:** {percent(lately)} of decisions in the last {half} reviewed games, "
        f"against {percent(before)} before."
    )
