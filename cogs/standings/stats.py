"""A player's statistics."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from functools import partial

from cogs.standings.champions import title_lines
from cogs.standings.leaderboard import puzzles_solved, rating_words
from cogs.ui.look import Look
from cogs.ui.parts import Screen, control_id, paging, row, screen, text
from cogs.ui.user_text import escaped
from services.analysis.puzzles import live_streak
from services.standings.stats import Stats
from storage.modes import CATEGORIES, PUZZLES, RATED
from storage.records import Accuracy, Tally

_FEWEST_FOR_A_TREND = 4  # reviewed games
_PAGE_LINES, _LINE_LETTERS = 24, 38  # what a phone shows of the blocks


def statistics(
    name: str, stats: Stats | None, today: date, note: str | None, look: Look, page: int = 0
) -> Screen:
    title = text(f"## {escaped(name)}", note and f"-# {look.say(note)}")
    if stats is None or not (stats.player.totals or stats.player.puzzle.total_solved):
        return screen(title, text(look.say("stats-none")))
    pages: list[list[str]] = [[]]
    for block in _blocks(stats, today, look):
        if pages[-1] and sum(map(_height, [*pages[-1], block])) > _PAGE_LINES:
            pages.append([])
        pages[-1].append(block)
    page = min(page, len(pages) - 1)
    turning = paging(page, len(pages), partial(control_id, "stats", stats.player.id), look)
    return screen(title, *map(text, pages[page]), row(*turning))


def _blocks(stats: Stats, today: date, look: Look) -> list[str]:
    def results(tallies: Mapping[str, Tally]) -> list[str]:
        played = [each for each in CATEGORIES if each in tallies and each != PUZZLES]
        return [_line(each, tallies[each], look) for each in played] + provisional(
            tallies[each] for each in played
        )

    def provisional(tallies: Iterable[Tally]) -> list[str]:
        marked = any(tally.rating and tally.provisional for tally in tallies)
        return [f"-# {look.say('provisional-mark')}"] * marked

    player, daily, puzzles = stats.player, stats.player.puzzle, []
    if rated := player.totals.get(PUZZLES):
        puzzles += [look.dotted(puzzles_solved(rated, look), rating_words(rated, look))]
        puzzles += provisional([rated])
    streak = live_streak(daily, today)
    record = look.say(
        "puzzle-record", streak=streak, best=daily.best_streak, solved=daily.total_solved
    )
    everywhere, here = results(player.totals), results(stats.here.all_time if stats.here else {})
    scopes = {"stats-everywhere": everywhere, "stats-here": here}
    blocks = {
        "stats-titles": title_lines(stats.titles, look),
        **({"stats-results": here} if here == everywhere else scopes),
        "stats-puzzles": puzzles,
        "stats-puzzle": [record] if daily.total_solved else [],
        "stats-rivals": [
            look.say("head-to-head", name=escaped(who), wins=rival.wins, losses=rival.losses)
            for who, rival in stats.rivals
        ],
        "stats-mistakes": [_trend(player.reviews, look)] if player.reviews else [],
    }
    return ["\n".join([f"### {look.say(key)}", *lines]) for key, lines in blocks.items() if lines]


def _height(block: str) -> int:
    """In a phone's lines, with one more for the room around the heading."""
    return 1 + sum(1 + len(line) // _LINE_LETTERS for line in block.splitlines())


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
