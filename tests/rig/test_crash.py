"""A short crash run, and proof that the check behind it can fail."""

import json
import shutil
from datetime import UTC, datetime

import pytest
from msgspec.structs import replace

from engine import rules
from engine.cards import DECK, format_cards
from storage.errors import UnreadableError
from storage.records import Ending, GameRecord, Player, Seat, Standing, Tally
from tools import crash
from tools.rig.ledger import Ledger
from tools.rig.people import Control, Seen


def test_a_short_run_loses_and_doubles_nothing(capsys):
    status = crash.main(["--kills", "4", "--seed", "8", "--json"])
    report = json.loads(capsys.readouterr().out)

    assert report["faults"] == []
    assert (status, report["kills"], report["lost"], report["doubled"]) == (0, 4, 0, 0)
    assert report["moves_checked"] > 100


def test_a_disk_that_forgets_fails_the_run(monkeypatch, capsys):
    real = crash.crash_test

    def forgetful(home, kills, seed, _):
        return real(home, kills, seed, shutil.rmtree)

    monkeypatch.setattr(crash, "crash_test", forgetful)
    status = crash.main(["--kills", "1", "--json"])

    assert status == 1
    assert json.loads(capsys.readouterr().out)["lost"] > 0


# Ann draws a card, and later resigns.
GAME = GameRecord(
    "g",
    level="friend",
    seats=(Seat("1", "Ann"), Seat("2", "Bob")),
    server="9",
    cards=format_cards(DECK),
    salt="",
    first=0,
    moves="draw",
    moved_at=datetime(2026, 1, 1, tzinfo=UTC),
    ending=Ending(1, "resigned"),
)


def player(player_id, total, here=None):
    standing = Standing("", 0, "", {"friend": here or total})
    return Player(player_id, name="", totals={"friend": total}, servers={"9": standing})


ANN, BOB = player("1", Tally(losses=1)), player("2", Tally(wins=1))
BUSY_SINCE = {"recent": tuple("0123456789")}


def board(*ids, text=""):
    return Seen({}, text, [Control(f"c8:{each}", True, ()) for each in ids], len(ids))


def faults(*stored):
    ledger = Ledger()
    ledger.clicked("1", Control("c8:move:g:0:draw", True, ()), None)
    hand = rules.apply(rules.begin(GAME.deal), rules.DRAW).hands[0]
    ledger.saw("1", board("move:g:1:draw", *(f"card:g:1:{card}" for card in hand)))
    ledger.saw("2", board("review:g", text="You win!"))
    ledger.audit(stored)
    return {fault.kind for fault in ledger.faults}


def test_the_ledger_accepts_what_the_players_saw():
    assert faults(GAME, ANN, BOB) == set()


def test_a_game_may_go_once_both_players_have_finished_ten_more():
    assert faults(replace(ANN, **BUSY_SINCE), replace(BOB, **BUSY_SINCE)) == set()
    assert faults(replace(ANN, **BUSY_SINCE), BOB) == {"lost"}


@pytest.mark.parametrize(
    ("stored", "found"),
    [
        ([replace(GAME, moves=""), ANN, BOB], "lost"),
        ([replace(GAME, cards=format_cards(DECK[::-1])), ANN, BOB], "lost"),
        ([replace(GAME, ending=None), ANN, BOB], "lost"),
        ([GAME, ANN], "lost"),
        ([GAME, ANN, player("2", Tally())], "lost"),
        ([GAME, ANN, player("2", Tally(wins=1), here=Tally())], "lost"),
        ([replace(GAME, moves="draw draw"), ANN, BOB], "doubled"),
        ([replace(GAME, ending=Ending(0, "resigned")), ANN, BOB], "doubled"),
        ([GAME, ANN, player("2", Tally(wins=2))], "doubled"),
        ([GAME, player("1", Tally(losses=1), here=Tally(losses=2)), BOB], "doubled"),
        ([GAME, ANN, BOB, UnreadableError("cut short")], "unreadable"),
        ([replace(GAME, moves="draw AS"), ANN, BOB], "unreadable"),
    ],
)
def test_the_ledger_finds_each_kind_of_damage(stored, found):
    assert faults(*stored) == {found}
