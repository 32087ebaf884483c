"""Every screen, in states reached at random, fits what Discord allows."""

from datetime import UTC, date, datetime
from functools import partial
from random import Random
from typing import get_args

import discord
import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace
from simcord.components import walk_components

from catalogue import LANGUAGES
from cogs import mydata_cog
from cogs.analysis import answers, playout, review, study
from cogs.club import panel
from cogs.club.daily import daily_post
from cogs.deck import KEYS
from cogs.games import options, questions, results, rule_sets
from cogs.games.board import Extras
from cogs.games.screens import game_screen
from cogs.help import pages
from cogs.live.pings import MOST_MENTIONS
from cogs.standings import admin as standings_admin
from cogs.standings import champions, leaderboard, stats
from cogs.tournaments import admin, entrant, post
from cogs.ui.look import Look
from engine import endgame, rules
from engine.ai import ADVICE_RULES, classic
from engine.cards import DECK, format_cards
from engine.coach import Suggestion
from engine.ideas import Why
from engine.notation import Fault, PositionError, parse_position
from engine.reasons import Explanation
from engine.review import Mistake, Review
from engine.rule_sets import RULE_SETS, SWITCHES
from engine.solver import Analysis, Verdict
from engine.wording import Fact
from rig.scene import hoard, moves_of
from services.analysis.lessons import Explained
from services.analysis.playout import Playout, Standpoint
from services.analysis.puzzles import Status
from services.analysis.trainer import Rated
from services.club.settings import Overview
from services.standings.leaderboards import Page, Period, Query, Row
from services.standings.stats import Stats
from services.steps import Closed, new_id
from services.tournaments.actions import MOST_ENTRANTS
from storage import records
from storage.modes import CATEGORIES
from storage.records import Ending, GameRecord, Placing, Post, Seat, Tally, Terms

NOW = datetime(2026, 9, 30, tzinfo=UTC)
NAME = "*" * 32  # the longest, and doubled by escaping
USER = "9" * 20
HUGE = Tally(*[999_999] * 5, rating=records.Rating(12345.6, 1))
ART = {picture: f"<:c8_{key}_123abc:{USER}>" for picture, key in KEYS.items()}
LOOKS = [Look(), *(Look(each, art=ART) for each in LANGUAGES)]
LOOKS += [Look(each, words=True) for each in LANGUAGES]
HINT = Suggestion(rules.parse_move("8D>D"), 0.5, ADVICE_RULES[1])
LESSON = Explanation(ADVICE_RULES[1], ADVICE_RULES[1])
CHATTER = tuple(f"{n}{'я' * 99}" for n in range(99))
EVERYTHING_FITS = "2C / 3C 4C 5C 6C 7C 8C 9C TC JC QC KC AC 2D 2H 2S 8D 8H 8S / 3D"
seeds = st.integers(0, 2**32)


RATED = Rated(records.RatedPuzzle("", 2250, True, True, change=-400), HUGE)


def reasons(position):
    """As long a refutation as there can be."""
    own, theirs = position.hands
    play = {"move": "name", "card": DECK[23], "suit": DECK[23].suit}
    reply = {f"reply_{name}": value for name, value in play.items()}
    return (
        Fact(Why.REPLY, play | reply),
        Fact(Why.PASSES, play | reply | {"rank": 12, "cards": theirs}),
        Fact(Why.LINE, {"cards": own, "outcome": "loss"}),
    )


def units(text):
    return len(text.encode("utf-16-le")) // 2


def check(view, *arguments):
    for look in LOOKS:
        check_screen(view(*arguments, look), look.language)


def check_screen(screen, language):
    parts = list(walk_components(screen.components))
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    texts = [part["content"] for part in parts if "content" in part]
    assert len(parts) <= 40
    assert len(msgspec.json.encode(screen.components)) < 8000, language
    assert len(ids) == len(set(ids))
    assert all(len(custom_id) <= 100 for custom_id in ids)
    assert all(texts)
    assert units("".join(texts)) <= 4000, language
    assert units(screen.content or "") <= 2000
    for part in parts:
        assert units(part.get("label", "")) <= 80
        assert units(part.get("placeholder", "")) <= 150
        if part["type"] == 1:
            assert 1 <= len(part["components"]) <= 5
        if part["type"] == 3:
            values = [option["value"] for option in part["options"]]
            assert 1 <= len(values) == len(set(values)) <= 25
            fields = [
                o.get(k) or "" for o in part["options"] for k in ("label", "value", "description")
            ]
            assert max(map(units, fields)) <= 100
        for picture in part.get("items", [part] * (part["type"] == 11)):
            assert 0 < units(picture["description"]) <= 1024


def people(count):
    return tuple(Seat(f"{USER[1:]}{n}", NAME, score=249, missed=1) for n in range(count))


def check_game(record):
    for seat in record.seats[0], Seat():
        if seat.player or record.post:
            extras = Extras(999_999, "brought-back", None if record.post else HINT)
            check(game_screen, record, seat.player, extras)


def check_endings(record):
    placings = tuple(Placing(n + 1, (0,), (1500, 1234)) for n in range(len(record.seats)))
    for how in "played", "timeout", "closed":
        check_game(replace(record, ending=Ending(how, placings, "too short")))
    return replace(record, ending=Ending("played", placings))


@pytest.mark.parametrize("name", RULE_SETS)
@settings(max_examples=4)
@given(seeds, st.sampled_from([2, 4, 8, 8]), st.sampled_from([0.1, 0.7, 1]), st.booleans())
def test_table_screens(name, seed, seats, greed, switched):
    rule_set = replace(RULE_SETS[name], **dict.fromkeys(SWITCHES, switched))
    seats = min(seats, rule_set.most_seats)
    rng, under = Random(seed), rules.Rules(seats, rule_set)
    game = rules.begin(deal := rules.shuffle_deal(rng, 0, under), under)
    record = GameRecord(
        new_id(),
        mode="table",
        rules=Terms(rule_set, target=250),
        seats=people(seats),
        server=None,
        cards=format_cards(deal.cards),
        salt=deal.salt,
        first=0,
        post=Post(USER),
        deadline=NOW,
    )
    while game.winner is None:
        if game.turn == 0 and rng.random() < 4 / (len(game.history) + 20):
            check_game(replace(record, moves=moves_of(game)))
        moves = rules.legal_moves(rules.observe(game, game.turn))
        hoards = game.turn == 0 or len(game.hands[game.turn]) == 1
        game = rules.apply(game, moves[-1] if hoards and rng.random() < greed else moves[0])
    record = replace(record, moves=moves_of(game))
    if record.target:  # between rounds
        check_game(record)
    record = check_endings(record)
    check(questions.panel, record, USER)
    check(rule_sets.rules_page, record, 0)


@pytest.mark.parametrize("size", [8, 16, 19, 20, 35, 50])
@pytest.mark.parametrize("mode", ["solo", "match"])
def test_two_seat_screens(mode, size):
    match = {"seats": people(2), "post": Post(USER), "deadline": NOW, "clock": "overdue"}
    fields = match if mode == "match" else {"seats": (*people(1), Seat(level="expert"))}
    record = GameRecord(new_id(), mode=mode, server=USER, first=0, **hoard(size), **fields)
    check_game(record)
    if mode == "match":  # waiting, with Claim win as well
        check_game(
            replace(record, moves=f"{record.moves} {classic(rules.observe(record.game, 0), None)}")
        )
    check(questions.which_suit, record, 0, DECK[6])
    check(questions.really_resign, record)
    check(questions.really_hint, record)
    check(questions.really_change_level, record, "easy")
    over = check_endings(record)
    check(lambda look: results.shared_win(over, look))
    worst = Mistake(999, DECK[:size], DECK[51], DECK[51].suit, rules.DRAW, HINT.move, 0.5)
    mistakes = [Explained(worst._replace(index=n), 50, LESSON, 0.9) for n in range(3)]
    reviewed = review.Reviewed(
        over, 1, Review((0.5, 1), (worst,) * 3, 9, 0.9, -0.9), mistakes, b"x", new_id()
    )
    check(lambda look: review.review_page(reviewed, 0, look))


@settings(max_examples=15)
@given(seeds, st.sampled_from([3, 10, 25, 40, 52]), st.sampled_from(list(endgame.Outcome)))
def test_endgame_screens(seed, size, outcome):
    rng = Random(seed)
    top, *cards = rng.sample(DECK, size)
    splits = [
        endgame.Position(top, top.suit, (tuple(cards[:cut]), tuple(cards[cut:])))
        for cut in range(1, len(cards))
    ]
    for fault in Fault.HANDS_RUN_TOGETHER, Fault.TOP_NOT_FIRST:
        error = PositionError(Fact(fault, {"card": "5C"}), CHATTER, splits)
        check(answers.no_verdict, error, True, ["я" * 6000])
    verdicts = [Verdict(outcome, outcome), Verdict(endgame.Outcome.LOSS, endgame.Outcome.DRAW)]
    start = rng.choice(splits)
    played, day = Playout(start), date(2026, 9, 30)
    while True:
        position = played.position
        over = endgame.result(position)
        if over or position.turn == 0:
            puzzle = rng.choice([None, Status(day, day, records.Attempt(day, True), 999), RATED])
            standpoint = Standpoint(played, *rng.sample(verdicts, 2), reasons(position))
            check(partial(playout.playout_board, standpoint, puzzle, cost=-400))
            check(playout.naming_suit, played, day, DECK[6])
        if len(played.played) % 4 == 0 or over:
            values = {} if over else dict.fromkeys(endgame.plays(position))
            check(study.analysis_board, played, values, None)
        if over:
            break
        played = played.then(rng.choice(endgame.plays(position)))
    moves = tuple((play, rng.choice(verdicts)) for play in endgame.plays(start))
    line = tuple(step.play for step in played.walk()[0])
    found = Analysis(verdicts[0], moves, line[0] if line else None, line)
    check(answers.answer, start, found, reasons(start))


def test_the_other_screens_at_their_fullest():
    rows = [Row(99_990 + n, str(n) * 20, NAME, HUGE) for n in range(10)]
    book = dict.fromkeys(CATEGORIES, HUGE)
    player = records.Player(
        USER,
        name=NAME,
        totals=book,
        puzzle=records.PuzzleProgress(total_solved=9),
        reviews=(records.Accuracy("g", 9, 1),) * 20,
    )
    titles = [records.Title(NOW.date(), "friend", USER, NAME)] * 99
    rivals = [(NAME, records.Rival(99, 99))] * 5
    record = Stats(player, records.Standing(NAME, 0, "", book), rivals, titles)
    posted = {"server": None, "post": Post(USER, None, True), "expires": NOW}
    challenge = records.Challenge(new_id(), seats=people(1), invited=USER, **posted)
    lobby = records.Lobby(new_id(), seats=(*people(7), Seat(level="classic")), **posted)
    server = records.Server(USER, barred={str(n): Seat(USER, NAME) for n in range(40)})
    for category in CATEGORIES:
        for number, shown in (0, []), (0, rows), (9_999, rows):
            own = Row(100_009, USER, NAME, HUGE)
            page = Page(Query(category, Period.MONTH, number), 10_001, shown, own, server)
            check(leaderboard.leaderboard, page, USER, True)
            check(standings_admin.managing, page)
    check(standings_admin.really_remove, page.query, USER, NAME)
    check(standings_admin.really_reset, page.query, 999)
    check(champions.champions_page, titles, 1)
    check(stats.statistics, NAME, record, NOW.date(), "own-record-instead")
    for number in 1, 2, 3, 99:
        check(partial(stats.statistics, page=number), NAME, record, NOW.date(), None)
    for state in challenge, lobby, Closed(challenge, "lapsed"):
        check(game_screen, state, None, Extras())
    start = Playout(parse_position("2C / 3C 4C / 3S KS"))
    check(playout.shared_puzzle, NAME, start, Status(NOW.date(), NOW.date(), None, 9))
    check(playout.shared_puzzle, NAME, start, RATED)
    check(playout.given_up, start, reasons(start.start), RATED)
    everything_fits = Playout(parse_position(EVERYTHING_FITS))
    for eight in None, DECK[6]:
        values = dict.fromkeys(endgame.plays(everything_fits.start))
        check(study.analysis_board, everything_fits, values, eight)
    with pytest.raises(PositionError) as caught:
        parse_position("5C / 1OS / 3C")
    check(answers.no_verdict, caught.value, True, ["x" * 500] * 3)
    check(options.panel, lobby)
    for draft in RULE_SETS["pesten"], replace(RULE_SETS["pesten"], wild=2):
        check(options.own_rules, draft, lobby)
    for topic in pages.TOPICS:
        check(pages.help_page, topic, "classic")
    check(pages.language_page, None)
    check(pages.welcome)
    check(mydata_cog.my_data)
    check(mydata_cog.download, b"{}")


@pytest.mark.parametrize("phase", get_args(records.Phase))
@pytest.mark.parametrize(("games", "sharing"), [(0, 1), (99, 1), (99, 3), (99, MOST_ENTRANTS)])
def test_tournament_screens(phase, games, sharing):
    entrants = tuple(
        records.Entrant(f"{USER[3:]}{n:03}", NAME, 999 - n // sharing, 99, games, queued=NOW)
        for n in range(MOST_ENTRANTS)
    )
    record_id = new_id()
    record = records.Tournament(
        record_id,
        server=USER,
        post=Post(USER, USER, True),
        organiser=entrants[0].player,
        rules=Terms(RULE_SETS["countdown"], clock=30),
        minutes=60,
        phase=phase,
        entrants=entrants,
        intervened=(records.tag(record_id, entrants[0].player),),
        removed=("abcdef",),
        cut_short=True,
        **dict.fromkeys(["starts", "until", "opened", "seen"], NOW),
    )
    note = "one-tournament-a-channel"
    check(post.tournament_post, record, note)
    check(entrant.between_games, entrant.entries(record)[record.organiser], note)
    check(post.tournament_rules, record, 0)
    check(admin.panel, record)
    check(admin.really_start, record)
    check(admin.really_end, record, record.organiser)
    check(admin.really_remove, record, record.organiser, USER)
    for why in get_args(records.Summons):
        check(post.summons_screen, record, [USER] * MOST_MENTIONS, why)


@pytest.mark.parametrize("lost", [None, "forbidden"])
def test_the_clubs_screens(lost):
    solvers = records.Solvers(999, {f"{USER[3:]}{n:03}": NAME for n in range(10)})
    titles = (records.Title(NOW.date(), "classic", USER, NAME),) * 50
    check(daily_post, records.Bulletin(NOW.date(), "en", solvers, titles, NOW))
    daily = records.Daily(Post(USER), NOW.time(), NOW, NOW, lost)
    weekly = records.Weekly(Post(USER), 2, NOW.time(), 60, Terms(), NOW)
    schedule, month = (
        records.Schedule(USER, daily=daily, weekly=weekly),
        records.Attendance(999, 99),
    )
    check(panel.panel, Overview(records.Server(USER), schedule, NOW, month, month, True, NOW), "1")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_forms(language):
    look = Look(language)
    forms = [answers.position_form(True, [""] * boxes, look) for boxes in (1, 3)]
    zone = "America/Argentina/ComodRivadavia"
    forms += [panel.zone_form(zone, look), panel.weekly_form(0, None, 15, "own", zone, look)]
    for form in *forms, mydata_cog.erasure_form(look):
        assert units(form.title) <= 45
        for field in form.to_dict()["components"]:
            assert units(field["label"]) <= 45
            assert units(field["component"].get("placeholder", "")) <= 100


@pytest.mark.usefixtures("scene")
def test_bodies_are_sent_as_they_are_measured_here():
    assert discord.utils._to_json(["я"]) == '["я"]'


def longest(node, field):
    return max([node.get(field, ""), *(node.get(f"{field}_localizations") or {}).values()], key=len)


def test_the_commands(scene):
    for command in scene.env.backend.commands[None].values():
        nodes, choices = [command], []
        for node in nodes:
            assert len(longest(node, "name")) <= 32
            assert len(node.get("options", [])) <= 25
            nodes += node.get("options", [])
            choices += node.get("choices", [])
        texts = [longest(each, key) for each in nodes + choices for key in ("name", "description")]
        assert max(map(len, texts)) <= 100
        assert len("".join(texts)) + sum(len(str(each["value"])) for each in choices) <= 8000
