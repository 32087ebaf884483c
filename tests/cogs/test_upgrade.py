"""A server that was using a release: its data, in either store, and its old messages' buttons.

Each sample was made by that release, with a note of the controls that it had posted.
"""

import json
import re
import shutil
from datetime import datetime

import pytest

from rig.scene import Message
from services.standings import leaderboards
from services.steps import Caller
from storage.records import Champions, GameRecord, Lobby, Player, Rival, Tournament, tag
from tests.cogs import wire
from tests.cogs.deals import beat
from tests.cogs.evening import NAMES
from tests.samples import FOLDER, as_released_database


class Upgraded:
    """A sample, under the ids that its people and its server have in this simulation."""

    def __init__(self, scene, version, data_dir, database_url):
        self.scene, self._version = scene, version
        self._data_dir, self._database_url = data_dir, database_url
        sample = FOLDER / f"format-{version}-in-use"
        self._then = json.loads((sample / "messages.json").read_text("utf-8"))
        records = {path: json.loads(path.read_bytes()) for path in sample.glob("data/*/*.json")}
        old = {record["name"]: record["id"] for record in records.values() if "name" in record}
        self.people = {
            name: scene.person(name, manager=name == "Ann") for name in NAMES[: len(old)]
        }
        ids = {old[name]: person.id for name, person in self.people.items()}
        self._ids = {
            tag(record["id"], was): tag(ids.get(record["id"], record["id"]), now)
            for record in records.values()
            for was, now in ids.items()
        }
        self._ids |= ids | {self._then["server"]: str(scene.guild.id)}
        self._ids[self._then["channel"]] = str(scene.channel.id)
        self.files = {
            self._translated(f"{path.parent.name}/{path.stem}"): json.loads(
                self._translated(json.dumps(record))
            )
            for path, record in records.items()
        }

    def _translated(self, text):
        return re.sub(r"\w+", lambda found: self._ids.get(found[0], found[0]), text)

    async def start(self):
        """The bot starts on `files`, at the moment when the release stopped."""
        scene = self.scene
        await scene.bot.close()
        shutil.rmtree(self._data_dir, ignore_errors=True)
        for name, content in {**self.files, "format": {"format": self._version}}.items():
            path = self._data_dir / f"{name}.json"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(json.dumps(content))
        if self._database_url:
            as_released_database(self._database_url, self._version, self._data_dir)
        wait = datetime.fromisoformat(self._then["at"]) - scene.env.now()
        await scene.restart(down_for=max(0, wait.total_seconds()))
        return self

    async def press(self, message, label, values=None, by=None):
        old = self._then["messages"][message]
        owner = next(p for p in self.people.values() if p.id == self._ids[old["player"]])
        who, control = self.people.get(by, owner), self._translated(old["controls"][label])
        result = wire.click(who, await who.slash("crazy8 help"), control, values)
        await self.scene.env.settle()
        return result.modal or Message(result.response)

    async def player(self, name):
        return await self.scene.bot.store.get(Player, self.people[name].id)

    async def record(self, message, kind=GameRecord):
        """The one that an old message's controls are about."""
        controls = " ".join(self._then["messages"][message]["controls"].values())
        return await self.scene.bot.store.get(kind, re.search(r":(\w{16})\b", controls)[1])


@pytest.fixture
def release(either, data_dir, request):
    url = request.getfixturevalue("database_url") if either.bot.store.shared else None
    return lambda version: Upgraded(either, version, data_dir, url)


@pytest.fixture
async def first(release):
    return await release(1).start()


@pytest.fixture
async def second(release):
    return await release(2).start()


def actions(message):
    """What its controls do, going by their ids."""
    controls = *message.buttons.values(), *message.dropdowns
    return {each["custom_id"].split(":")[1] for each in controls if "custom_id" in each}


def names(record):
    return [seat.name for seat in record.seats if seat.attended]


async def test_totals_ratings_and_streaks_are_as_they_were(first):
    ann, bob, own = first.people["Ann"], first.people["Bob"], await first.player("Ann")
    old = first.files[f"players/{ann.id}"]
    for category, tally in own.totals.items():
        for figure in "wins", "losses", "hinted_wins", "streak", "best_streak":
            assert getattr(tally, figure) == old["totals"][category][figure]
    assert own.rivals == {bob.id: Rival(3, 0)}
    assert own.puzzle.total_solved == old["puzzle"]["total_solved"] > 0
    app, caller = (
        first.scene.bot.get_cog("MyDataCog").app,
        Caller("1", "", str(first.scene.guild.id)),
    )
    top = (await leaderboards.leaderboard(app, caller, leaderboards.Query("friend"))).rows[0]
    assert (top.name, top.tally.shown_rating) == ("Ann", 1538)
    await beat(ann, bob)
    assert (await first.scene.game((await ann.record()).recent[0])).ending.stakes == "daily limit"


async def test_the_old_controls_that_show_something_still_do(first):
    for message, label, values, action in [
        ("puzzle", "A♣", None, "undo"),
        ("won", "Play again", None, "card"),
        ("board", "Hint", None, "hint!"),
        ("hint", "Back", None, "card"),
        ("board", "8♥", None, "suit"),
        ("board", "Resign", None, "resign!"),
        ("help", "Play now", None, "card"),
        ("answer", "Play it out", None, "lay"),
        ("leaderboard", "This month", None, "page"),
        ("leaderboard", "dropdown", ["classic"], "page"),
        ("manage", "dropdown", [first.people["Ann"].id], "remove!"),
        ("manage", "Reset leaderboard", None, "reset!"),
        ("finished match", "Rematch", None, "accept"),
    ]:
        assert action in actions(await first.press(message, label, values)), (message, label)


async def test_the_old_controls_that_change_something_still_do(first):
    await first.press("puzzle solved", "Share")
    assert (await first.player("Ann")).puzzle.attempts[-1].shared
    await first.press("won", "Share")
    assert (await first.record("won")).shared
    for message in "won", "finished match":
        await first.press(message, "Review")
        reviewed = await first.record(message)
        assert (await first.player("Ann")).reviews[-1].game == reviewed.id
    await first.press("hint", "Show Hint")
    await first.press("suit", "dropdown", ["clubs"])
    game = await first.record("board")
    assert (game.hinted, game.moves.split()[0]) == (True, "8H>C")
    await first.press("board", "Draw")  # of the turn before
    assert await first.record("board") == game
    await first.press("other level", "Resign and start anew")
    assert (await first.scene.game((await first.player("Ann")).solo)).category == "easy"
    await first.press("challenge", "Accept")
    assert names(await first.record("challenge")) == ["Bob", "Ann"]
    assert (await first.press("mydata", "Download")).sent.attachments
    await first.press("erase", "Erase everything")
    assert await first.player("Bob") is None


async def test_a_match_of_500_moves_goes_on_by_its_old_rules_and_is_reviewed(first):
    cat, board = first.people["Cat"], await first.press("long match board", "Pass")
    game = await first.record("long match")
    assert (game.turn_number, game.ending, game.rules.blocking) == (502, None, False)
    await cat.click(board, "Resign")
    await cat.click(board, "Resign")
    await cat.click(board, "Review")
    assert [review.decisions for review in (await cat.record()).reviews] == [251]


async def test_a_result_that_a_damaged_record_missed_is_still_counted(release):
    old = release(1)
    match = old.files[f"players/{old.people['Dev'].id}"]["match"]
    old.files[f"games/{match}"]["ending"] = {"winner": 1, "how": "resigned", "stakes": "rated"}
    await old.start()
    await old.people["Dev"].slash("crazy8 challenge")
    assert (await old.player("Dev")).totals["friend"].wins == 1
    assert "friend" not in (await old.player("Cat")).totals


async def test_a_match_in_progress_keeps_its_clock(first):
    await first.scene.env.advance_time(310)
    assert (await first.record("long match")).clock == "overdue"


async def test_rated_games_of_an_earlier_day_do_not_count_against_today(release):
    old = release(1)
    ann, bob, cat = (old.people[name] for name in ("Ann", "Bob", "Cat"))
    for who, rival in (ann, bob), (bob, ann):
        rivals = old.files[f"players/{who.id}"]["rivals"]
        rivals[cat.id] = dict(rivals[rival.id])
        rivals[rival.id]["rated_on"] = "2026-01-01"
    await old.start()
    await beat(ann, bob)
    assert (await old.scene.game((await ann.record()).recent[0])).ending.stakes == "rated"


async def test_a_table_in_mid_round_is_played_on_to_its_next_round(second):
    before = await second.record("table")
    assert (before.round, names(before)) == (2, ["Cat", "Dev", "Emi"])
    assert "K♥" in (await second.press("table board", "Refresh")).playable
    await second.press("table board", "K♥")
    assert (await second.record("table")).moves.startswith(f"{before.moves} KH")
    boards = {name: await second.press("table", "My hand", by=name) for name in names(before)}
    while (game := (await second.record("table")).game).winner is None:
        name = before.seats[game.turn].name
        await second.people[name].play_turn(boards[name], before.id)
    scores = [sum(seat.score for seat in r.seats) for r in (before, await second.record("table"))]
    assert 0 < scores[0] < scores[1]
    for name, board in boards.items():
        await second.people[name].click(board, "Next round")
    assert (await second.record("table")).round == 3


async def test_the_clocks_of_a_table_a_match_and_a_lobby_run_on(second):
    before = await second.record("table")
    await second.scene.env.advance_time(310)
    assert (await second.record("table")).turn_number > before.turn_number
    assert (await second.record("match")).clock == "overdue"
    await second.scene.env.advance_time(300)
    assert await second.record("lobby", Lobby) is None


async def test_those_who_were_removed_stay_out(second):
    table = await second.record("table")
    assert table.removed == {tag(table.id, second.people["Fay"].id): table.id}
    assert (await second.press("table", "My hand", by="Fay")).cards == []
    for name in "Gus", "Hal":
        await second.press("lobby", "Join", by=name)
    await second.press("lobby", "Add computer")
    await second.press("lobby", "dropdown", ["to-100"])
    await second.press("lobby", "Start")
    game = await second.record("lobby")
    assert (names(game), len(game.seats), game.rules.target) == (["Ann", "Bob", "Hal"], 5, 100)


async def test_the_second_releases_other_controls_still_work(second):
    assert "close" in actions(await second.press("table", "Manage", by="Cat"))
    assert "close!" in actions(await second.press("table manage", "Close table"))
    assert "quit!" in actions(await second.press("table board", "Leave"))
    assert "Join" in (await second.press("finished table", "Rematch")).buttons
    assert "Accept" in (await second.press("finished match", "Rematch")).buttons
    await second.press("board", "2♣")
    await second.press("match board", "Draw")
    await second.press("challenge", "Accept")
    assert (await second.record("board")).moves == "2C draw"
    assert (await second.record("match")).moves == "2C draw"
    assert names(await second.record("challenge")) == ["Hal", "Dev"]


async def test_a_table_after_a_run_goes_on_from_its_old_buttons(release):
    third = await release(3).start()
    assert (await third.record("table")).moves == "5C stop"
    await third.press("table board", "Draw")
    assert (await third.record("table")).moves == "5C stop draw"


async def test_a_tournament_under_way_is_finished_from_its_old_buttons_and_gives_its_title(release):
    third = await release(3).start()
    game = await third.record("Cat's tournament board")
    boards = {n: await third.press(f"{n}'s tournament board", "Refresh") for n in names(game)}
    while (game := await third.scene.game(game.id)).ending is None:
        name = game.seats[game.game.turn].name
        await third.people[name].play_turn(boards[name], game.id)
    await third.scene.env.advance_time(31 * 60)
    tournament = await third.record("tournament", Tournament)
    assert (tournament.phase, sum(each.points for each in tournament.entrants)) == ("over", 14)
    assert (await third.scene.bot.store.get(Champions, tournament.server)).titles
