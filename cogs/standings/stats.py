"""A player's statistics."""

from collections.abc import Sequence
from datetime import date

from cogs.standings.champions import title_lines
from cogs.standings.leaderboard import rating_words
from cogs.ui.look import Look
from cogs.ui.parts import Item, Screen, screen, text
from cogs.ui.user_text import escaped
from services.analysis.puzzles import live_streak
from services.standings.stats import Stats
from storage.modes import CATEGORIES, RATED
from storage.records import Accuracy, Tally

_FEWEST_FOR_A_TREND = 4  # reviewed games


def statistics(name: str, stats: Stats | None, today: date, note: str | None, look: Look) -> Screen:
    title = text(f"## {escaped(name)}", note and f"-# {look.say(note)}")
    if stats is None or not (stats.player.totals or stats.player.puzzle.total_solved):
        return screen(title, text(look.say("stats-none")))

    def block(heading: str, *lines: str) -> Item | None:
        return text(f"### {look.say(heading)}", *lines)

    player, puzzle = stats.player, stats.player.puzzle
    here = stats.here.all_time if stats.here else {}
    scopes = {"stats-everywhere": player.totals, "stats-here": here}
    blocks = [
        block(
            heading, *(_line(each, tallies[each], look) for each in CATEGORIES if each in tallies)
        )
        for heading, tallies in (
            {"stats-results": here} if here == player.totals else scopes
        ).items()
        if tallies
    ]
    if stats.titles:
        blocks.insert(0, block("stats-titles", *title_lines(stats.titles, look)))
    if any(tally.rating and tally.provisional for tally in player.totals.values()):
        blocks.append(text(f"-# {look.say('provisional-mark')}"))
    if rivals := [
        look.say("head-to-head", name=escaped(who), wins=rival.wins, losses=rival.losses)
        for who, rival in stats.rivals
    ]:
        blocks.append(block("stats-rivals", *rivals))
    if player.reviews:
        blocks.append(block("stats-mistakes", _trend(player.reviews, look)))
    if puzzle.total_solved:
        streak, best = live_streak(puzzle, today), puzzle.best_streak
        record = look.say("puzzle-record", streak=streak, best=best, solved=puzzle.total_solved)
        blocks.append(block("stats-puzzle", record))
    return screen(title, *blocks)


def _line(category: str, tally: Tally, look: Look) -> str:
    headline = look.dotted(
        f"**{look.say('category', category=category)}**",
        look.say("wins", wins=tally.all_wins, hinted=tally.hinted_wins),
        rating_words(tally, look) if category in RATED else None,
    )
    games = tally.all_wins + tally.losses
    share, streak, best = tally.all_wins / max(games, 1), tally.streak, tally.best_streak
    record = look.say("record-with-best", games=games, share=share, streak=streak, best=best)
    return f"{headline}\n-# {record}"


def _trend(reviews: Sequence[Accuracy], look: Look) -> str:
    def share(games: Sequence[Accuracy]) -> float:
        return round(
            sum(each.mistakes for each in games) / sum(each.decisions for each in games), 2
        )

    if len(reviews) < _FEWEST_FOR_A_TREND:
        needed = _FEWEST_FOR_A_TREND
        return look.say("no-trend-yet", share=share(reviews), games=len(reviews), needed=needed)
    half = len(reviews) // 2
    before, lately = share(reviews[:-half]), share(reviews[-half:])
    return look.say("trend", fewer=lately < before, share=lately, before=before, games=half)
