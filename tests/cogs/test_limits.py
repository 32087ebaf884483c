"""Every screen, in states reached at random, fits what Discord allows."""

from datetime import UTC, date, datetime
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace
from simcord.components import walk_components

from club.games import Sitting, new_id
from club.playout import Playout, Standpoint
from club.standings import Page, Query, Row, Stats
from cogs.views import analysis, board, help, mydata, playout, review, standings, table
from cogs.views.words import LEVEL_NAMES
from engine import endgame, rules
from engine.cards import DECK
from engine.coach import hint
from engine.review import Mistake, Review
from engine.solver import Analysis, Verdict
from storage import records
from storage.records import Ending, GameRecord, Seat, Tally

NOW = datetime(2026, 9, 30, tzinfo=UTC)
NAME = "*" * 32  # the longest, and doubled by escaping
USER = "9" * 20
HUGE = Tally(*[999_999] * 5, rating=records.Rating(12345.6, 1))
seeds = st.integers(0, 2**32)


def units(text):
    return len(text.encode("utf-16-le")) // 2


def check(screen):
    parts = list(walk_components(screen.view.to_components()))
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    texts = [part["content"] for part in parts if "content" in part]
    assert len(parts) <= 40
    assert len(ids) == len(set(ids))
    assert all(len(custom_id) <= 100 for custom_id in ids)
    assert all(texts)
    assert units("".join(texts)) <= 4000
    for part in parts:
        assert units(part.get("label", "")) <= 80
        if part["type"] == 1:
            assert 1 <= len(part["components"]) <= 5
        if part["type"] == 3:
            values = [option["value"] for option in part["options"]]
            assert 1 <= len(values) == len(set(values)) <= 25
            fields = [
                o.get(k) or "" for o in part["options"] for k in ("label", "value", "description")
            ]
            assert max(map(units, fields)) <= 100
        for item in part.get("items", []):
            assert units(item["description"]) <= 1024


@settings(max_examples=25)
@given(seeds, st.sampled_from(list(LEVEL_NAMES)), st.sampled_from([0.1, 0.7, 1]))
def test_game_screens(seed, level, greed):
    rng = Random(seed)
    game = rules.begin(rules.shuffle_deal(rng))
    seats = (Seat(USER, NAME),) * (2 if level == "friend" else 1)
    record = GameRecord(
        new_id(), level=level, seats=seats, server=None, cards="", salt="", first=0, moved_at=NOW
    )
    while game.winner is None and len(game.history) < 120:
        if game.turn == 0 or level == "friend":
            deadline = NOW if level == "friend" else None
            shown = board.Board(Sitting(record, game, 0), 999_999, deadline, rng.random() < 0.5)
            check(board.board(shown))
            if rng.random() < 0.1:
                check_occasional_screens(shown)
        moves = rules.legal_moves(rules.observe(game, game.turn))
        hoards = game.turn == 0 or len(game.hands[1]) == 1
        game = rules.apply(game, moves[-1] if hoards and rng.random() < greed else moves[0])
    ending = Ending(rng.randrange(2), "played" if game.winner is not None else "timeout", "rated")
    over = board.Board(Sitting(replace(record, ending=ending, hinted=True), game, 0), 1)
    worst = Mistake(999, DECK[:50], DECK[51], DECK[51].suit, rules.DRAW, rules.PASS, 0.5)
    check(board.board(over))
    check(board.shared_win(over.sitting))
    check(table.table(over))
    check(review.review_page(over.sitting, Review((0.5, 1), (worst,) * 3, 9, 0.9, -0.9), b""))


def check_occasional_screens(shown):
    sitting = shown.sitting
    check(board.naming_suit(shown, DECK[6]))
    check(board.confirming_resignation(shown))
    if shown.deadline:
        check(table.table(shown))
    else:
        check(board.confirming_hint(shown))
        check(board.changing_level(shown, "expert"))
        check(board.board(shown, board.hint_note(hint(sitting.seen, sitting.record.level))))


@settings(max_examples=30)
@given(seeds, st.sampled_from([3, 10, 25, 40, 52]), st.sampled_from(list(endgame.Outcome)))
def test_endgame_screens(seed, size, outcome):
    rng = Random(seed)
    top, *cards = rng.sample(DECK, size)
    splits = [
        endgame.Position(top, top.suit, (tuple(cards[:cut]), tuple(cards[cut:])))
        for cut in range(1, len(cards))
    ]
    check(analysis.asking_for_split(splits, True))
    verdicts = [Verdict(outcome, outcome), Verdict(endgame.Outcome.LOSS, endgame.Outcome.DRAW)]
    start = rng.choice(splits)
    played, day = Playout(start), date(2026, 9, 30)
    while True:
        position = played.position
        over = endgame.result(position)
        if over or position.turn == 0:
            puzzle = rng.choice(
                [None, playout.Puzzle(day, records.PuzzleProgress(day, solved=True))]
            )
            check(playout.playout_board(Standpoint(played, *rng.sample(verdicts, 2)), puzzle))
            check(playout.naming_suit(played, day, DECK[6]))
        if over:
            break
        played = played.then(rng.choice(endgame.plays(position)))
    moves = tuple((play, rng.choice(verdicts)) for play in endgame.plays(start))
    line = tuple(step.play for step in played.walk()[0])
    check(analysis.answer(start, Analysis(verdicts[0], moves, line[0] if line else None, line)))


def test_the_other_screens_at_their_fullest():
    rows = [Row(99_990 + n, str(n) * 20, NAME, HUGE) for n in range(10)]
    book = dict.fromkeys(LEVEL_NAMES, HUGE)
    player = records.Player(
        USER, name=NAME, totals=book, puzzle=records.PuzzleProgress(total_solved=9)
    )
    stats = Stats(player, records.Standing(NAME, 0, "", book), [(NAME, records.Rival(99, 99))] * 5)
    place = records.Place(USER)
    challenge = records.Challenge(
        new_id(), challenger=Seat(USER, NAME), invited=USER, server=None, table=place, expires=NOW
    )
    for level in LEVEL_NAMES:
        for number, shown in (0, []), (0, rows), (9_999, rows):
            page = Page(Query(level, True, number), 10_001, shown, Row(100_009, USER, NAME, HUGE))
            check(standings.leaderboard(page, True, "A note"))
            check(standings.managing(page))
    for screen in [
        standings.confirming_removal(page.query, USER),
        standings.confirming_reset(page.query, 999),
        standings.statistics(NAME, stats, NOW.date(), "A note"),
        table.challenge_post(challenge),
        table.challenge_closed(challenge, "has lapsed"),
        playout.shared_puzzle(NAME, NOW.date(), player.puzzle),
        help.help_page(),
        mydata.my_data(),
        mydata.download(b"{}"),
        mydata.confirming_erasure(),
        mydata.erased(),
    ]:
        check(screen)


def test_the_form_and_the_commands(scene):
    form = analysis.position_form(True).to_dict()
    assert max(len(form["title"]), *(len(field["label"]) for field in form["components"])) <= 45
    pending = [command.to_dict(scene.bot.tree) for command in scene.bot.tree.get_commands()]
    for node in pending:
        assert len(node["name"]) <= 32
        assert len(node.get("description", "")) <= 100
        assert len(node.get("options", [])) <= 25
        pending += node.get("options", [])
