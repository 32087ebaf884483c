"""A tournament as the channel sees it: its one message, and the podium."""

from collections.abc import Sequence
from functools import partial

from discord import ButtonStyle
from msgspec.structs import replace

from cogs.games.rule_sets import explained, paged
from cogs.ui.look import Look
from cogs.ui.parts import (
    AMBER,
    GREEN,
    GREY,
    Button,
    Screen,
    button,
    classic,
    control_id,
    place_mark,
    row,
    rule,
    screen,
    text,
)
from cogs.ui.pictures import faces
from cogs.ui.user_text import distinct, escaped
from engine.cards import DECK
from engine.rules import SEATS
from services.standings.champions import FEWEST_PEOPLE
from services.tournaments.scores import Placed, gives_a_title, ranked, winners
from services.tournaments.seating import TABLE_SIZE
from storage.records import Entrant, Summons, Tournament

_TOP = 10
_MOST_NAMES = 20
_MOST_WINNERS = 3  # in a heading


def tournament_post(tournament: Tournament, note: str | None, look: Look) -> Screen:
    if tournament.phase == "cancelled":
        return screen(text(timing(tournament, look)), colour=GREY)
    if tournament.phase == "over":
        return _podium(tournament, look)
    is_open = tournament.phase == "open"
    leaders = [_line(placed, look) for placed in _leaders(tournament, look)]
    join = button(look.say("join-tournament"), entry_id(tournament.id), ButtonStyle.primary)
    hand = button(look.say("my-hand"), entry_id(tournament.id), ButtonStyle.primary)
    return screen(
        text(f"## {look.marked('🏆', look.say('tournament'))}", terms(tournament, look)),
        text(timing(tournament, look), f"-# {look.say('tournament-pitch')}" if is_open else None),
        rule(),
        text(
            *leaders,
            _entrants(tournament, look, by_name=not leaders),
            _interventions(tournament, look),
        ),
        row(
            hand if tournament.phase == "finishing" else join,
            rules_button(tournament.id, look),
            manage_button(tournament.id, look),
        ),
        row(start_button(tournament, look)),
        text(note and look.say(note)),
        colour=AMBER if is_open else GREEN,
    )


def terms(tournament: Tournament, look: Look) -> str:
    rules = look.say("rule-set", rules=tournament.rules.rule_set.name)
    return f"-# {look.dotted(rules, look.say('minutes', minutes=tournament.minutes))}"


def timing(tournament: Tournament, look: Look) -> str:
    if tournament.phase == "open" and tournament.starts:
        moment = f"<t:{int(tournament.starts.timestamp())}:F>"  # in each reader's time zone
        return look.say("tournament-starts", when=tournament.starts, moment=moment)
    if tournament.phase == "open":
        return look.say("tournament-awaits-start")
    if tournament.phase == "running":
        return look.say("tournament-ends", when=tournament.until)
    if tournament.phase == "finishing":
        return look.say("tournament-finishing", cut_short=tournament.cut_short)
    if tournament.called_off:
        return look.say(
            "tournament-missed" if tournament.called_off == "missed" else "tournament-too-few"
        )
    return look.say("tournament-over" if tournament.phase == "over" else "tournament-cancelled")


def summons_screen(tournament: Tournament, players: list[str], why: Summons, look: Look) -> Screen:
    mentions = " ".join(f"<@{each}>" for each in players)
    words = look.say("tournament-call", why=why, when=tournament.until, mentions=mentions)
    label = look.say({"soon": "tournament", "start": "play-now"}.get(why, "my-hand"))
    return classic(words, button(label, entry_id(tournament.id), ButtonStyle.primary))


def tournament_rules(tournament: Tournament, page: int, look: Look) -> Screen:
    terms = tournament.rules
    game = explained(terms.rule_set, min(SEATS), TABLE_SIZE, 0, terms.clock, look)
    id_of = partial(control_id, "tournament-page", tournament.id)
    return paged([*game, look.say("tournament-scoring")], page, id_of, look)


def entry_id(tournament_id: str) -> str:
    return control_id("enter", tournament_id)


def rules_button(tournament_id: str, look: Look) -> Button:
    return button(look.say("rules"), control_id("tournament-rules", tournament_id))


def manage_button(tournament_id: str, look: Look) -> Button:
    return button(look.say("manage"), control_id("organise", tournament_id))


def start_button(tournament: Tournament, look: Look) -> Button | None:
    # Never disabled for want of players, since the post may be some seconds behind.
    start = button(look.say("start"), control_id("begin", tournament.id), ButtonStyle.success)
    return start if tournament.phase == "open" else None


def _podium(tournament: Tournament, look: Look) -> Screen:
    assert tournament.starts
    leaders = _leaders(tournament, look)
    names = [escaped(each.name) for _, each in leaders[: len(winners(tournament))]]
    heading = look.say("tournament-over")
    if len(names) in range(1, _MOST_WINNERS + 1):
        heading = look.say("tournament-champions", count=len(names), names=look.joined(*names))
    lines: list[str] = []
    for placed in leaders:
        entrant, on_podium = placed.entrant, placed.place <= 3 and len(lines) < 2 * _MOST_WINNERS
        wins = look.say("wins", wins=entrant.wins, hinted=0)
        record = look.dotted(wins, look.say("games", games=entrant.games))
        lines += [
            _line(placed, look, medal=not tournament.has_intervened(entrant.player)),
            *[f"-# {record}"] * on_podium,
        ]
    players = look.say("players", count=sum(each.games > 0 for each in tournament.entrants))
    again = button(look.say("make-it-weekly"), control_id("weekly", tournament.id))
    return screen(
        text(
            f"## {look.marked('🏆', heading)}",
            faces(look, (card for card in DECK if card.is_eight)),
            look.say("tournament-of", day=tournament.day or tournament.starts.date()),
        ),
        rule(),
        text(*lines or [look.say("nobody-played")]),
        text(
            look.dotted(
                terms(tournament, look), players, look.say("games", games=tournament.games)
            ),
            _interventions(tournament, look),
            f"-# {look.say('no-title', people=FEWEST_PEOPLE)}"
            if names and not gives_a_title(tournament)
            else None,
        ),
        row(again if tournament.post.bot_present and not tournament.weekly else None),
        colour=AMBER,
    )


def _interventions(tournament: Tournament, look: Look) -> str | None:
    """All that was done by hand, so that nobody need wonder whether the result is fair."""
    removed, over = len(tournament.removed), tournament.phase == "over"
    last = [each for each in tournament.entrants if tournament.has_intervened(each.player)]
    facts = [
        look.say("tournament-cut-short") if tournament.cut_short and over else None,
        look.say("tournament-removals", count=removed) if removed else None,
        *(look.say("placed-last", name=escaped(name)) for name in _names(last[:3], look)),
    ]
    return f"-# {' '.join(filter(None, facts))}" if any(facts) else None


def _leaders(tournament: Tournament, look: Look) -> list[Placed]:
    """The top of those who have played, under names that can be told apart."""
    top = ranked(tournament)[:_TOP]
    names = _names([each for _, each in top], look)
    return [
        Placed(place, replace(each, name=name))
        for (place, each), name in zip(top, names, strict=True)
    ]


def _line(placed: Placed, look: Look, *, medal: bool = False) -> str:
    place, entrant = placed
    mark = place_mark(place, look, medal=medal and entrant.points > 0)
    points = look.say("points", points=entrant.points)
    return f"{mark} {look.dotted(f'**{escaped(entrant.name)}**', points)}"


def _entrants(tournament: Tournament, look: Look, *, by_name: bool) -> str:
    entrants = tournament.entrants
    if not entrants:
        return look.say("nobody-has-joined")
    players = look.say("players", count=len(entrants))
    if not by_name:
        return (
            f"-# {look.dotted(players, look.say('games-under-way', count=len(tournament.tables)))}"
        )
    # The latest, so that each newcomer sees their own name appear.
    names = map(escaped, _names(entrants[-_MOST_NAMES:], look))
    more = len(entrants) - _MOST_NAMES
    listed = look.listed(*names, *[look.say("and-more", count=more)] * (more > 0))
    return f"**{players}**\n{listed}"


def _names(entrants: Sequence[Entrant], look: Look) -> list[str]:
    return distinct(each.name or look.say("former-player") for each in entrants)
