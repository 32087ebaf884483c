"""A server that was using the first release: its data, and the buttons in its old messages.

The sample was made by that release, with a note of every control that it had posted.
"""

import json
import re
import shutil
from datetime import datetime

import pytest

from tests.cogs import wire
from tests.cogs.deals import beat
from tests.samples import FOLDER
from tools.scene import Message, open_scene

SAMPLE = FOLDER / "format-1-in-use"
THEN = json.loads((SAMPLE / "messages.json").read_text("utf-8"))


@pytest.fixture
async def scene(data_dir):
    async with open_scene(data_dir) as opened:
        opened.people = {
            name: opened.person(name, manager=name == "Ann")
            for name in ("Ann", "Bob", "Cat", "Dev")
        }
        await opened.env.advance_time(
            (datetime.fromisoformat(THEN["at"]) - opened.env.now()).total_seconds()
        )
        await opened.bot.close()
        shutil.rmtree(data_dir)
        shutil.copytree(SAMPLE / "data", data_dir)
        as_now(data_dir, opened)
        await opened.restart()
        yield opened


def as_now(data_dir, scene):
    """Gives the sample the ids that its people and its server have in this simulation."""
    old = {json.loads(p.read_bytes())["name"]: p.stem for p in (data_dir / "players").iterdir()}
    scene.ids = {old[name]: person.id for name, person in scene.people.items()}
    scene.ids |= {THEN["server"]: str(scene.guild.id), THEN["channel"]: str(scene.channel.id)}
    for path, text in [(path, path.read_text("utf-8")) for path in data_dir.glob("*/*.json")]:
        path.unlink()
        path.with_name("new-" + translated(scene, path.name)).write_text(
            translated(scene, text), "utf-8"
        )
    for path in data_dir.glob("*/new-*"):
        path.rename(path.with_name(path.name.removeprefix("new-")))


def translated(scene, text):
    return re.sub(r"\d{19}", lambda found: scene.ids.get(found[0], found[0]), text)


async def press(scene, message, label, values=None):
    old = THEN["messages"][message]
    (who,) = (p for p in scene.people.values() if p.id == scene.ids[old["player"]])
    control = translated(scene, old["controls"][label])
    result = wire.click(who, await who.slash("crazy8 help"), control, values)
    await scene.env.settle()
    return result.modal or Message(result.response)


async def test_totals_ratings_and_streaks_are_as_they_were(scene):
    ann, bob = scene.people["Ann"], scene.people["Bob"]
    now = (await ann.slash("crazy8 stats")).text
    # The release listed the same results twice.
    twice = r"(?s)### Everywhere(\n.*\n)### In this server\1"
    then = re.sub(twice, r"### Results\1", THEN["messages"]["stats"]["text"])
    assert re.sub(r"\?|\n-# \? marks.*", "", now) == then
    assert (
        "**Ann** (you) · rating 1538"
        in (await ann.slash("crazy8 leaderboard", level="friend")).text
    )
    assert "Not rated" in (await beat(ann, bob)).text  # they have had their three today


async def test_every_old_control_still_does_what_it_did(scene):
    ann = scene.people["Ann"]
    for message, label, values, words in [
        ("puzzle solved", "Share", None, "first try. Streak: 2"),
        ("puzzle", "A♣", None, "You played A♣"),
        ("won", "Review", None, "You won against Classic"),
        ("won", "Share", None, "beat Classic"),
        ("won", "Play again", None, "game in progress"),
        ("board", "Hint", None, "Take a hint?"),
        ("hint", "Show Hint", None, "Hint:"),
        ("hint", "Back", None, "Your hand (7)"),
        ("board", "8♥", None, "Playing 8♥"),
        ("suit", "dropdown", ["clubs"], "You played 8♥ and named clubs."),
        ("board", "Draw", None, "Your hand (6)"),
        ("board", "Resign", None, "Resign?"),
        ("other level", "Resign and start anew", None, "vs Easy"),
        ("help", "Play now", None, "vs Classic"),
        ("answer", "Play it out", None, "force a win"),
        ("leaderboard", "This month", None, "rating 1538"),
        ("leaderboard", "dropdown", ["classic"], "1 win"),
        ("manage", "dropdown", [ann.id], "Remove Ann?"),
        ("manage", "Reset leaderboard", None, "Empty every"),
        ("finished match", "Review", None, "You won against Bob"),
        ("finished match", "Rematch", None, "a rematch"),
        ("challenge", "Accept", None, "Bob vs Ann"),
        ("mydata", "Download", None, "Everything stored"),
        ("erase", "Erase everything", None, "Nothing is stored"),
    ]:
        assert words in (await press(scene, message, label, values)).text, (message, label)


async def test_a_match_of_500_moves_goes_on_by_its_old_rules_and_is_reviewed(scene):
    cat = scene.people["Cat"]
    board = await press(scene, "long match board", "Pass")
    assert "Dev's turn" in board.text
    assert "blocked" not in board.text
    await cat.click(board, "Resign")
    await cat.click(board, "Resign")
    assert "in 50" in (await cat.click(board, "Review")).text


async def test_a_result_that_a_damaged_record_missed_is_still_counted(scene, data_dir):
    cat, dev = scene.people["Cat"], scene.people["Dev"]
    path = data_dir / f"games/{(await dev.record()).match}.json"
    await scene.bot.close()
    old = json.loads((SAMPLE / "data/games" / path.name).read_bytes())
    ending = {"winner": 1, "how": "resigned", "stakes": "rated"}
    path.write_text(translated(scene, json.dumps({**old, "ending": ending})))
    await scene.restart()
    await dev.slash("crazy8 challenge")
    assert (await dev.record()).totals["friend"].wins == 1
    assert "friend" not in (await cat.record()).totals


async def test_a_match_in_progress_keeps_its_clock(scene):
    await scene.env.advance_time(310)
    assert (await scene.game((await scene.people["Dev"].record()).match)).clock == "overdue"


async def test_rated_games_of_an_earlier_day_do_not_count_against_today(scene, data_dir):
    ann, bob, cat = (scene.people[name] for name in ("Ann", "Bob", "Cat"))
    await scene.bot.close()
    for who, rival in (ann, bob), (bob, ann):
        path = data_dir / f"players/{who.id}.json"
        old = json.loads(path.read_bytes())
        old["rivals"][cat.id] = dict(old["rivals"][rival.id])
        old["rivals"][rival.id]["rated_on"] = "2026-01-01"
        path.write_text(json.dumps(old))
    await scene.restart()
    assert "Rated, for" in (await beat(ann, bob)).text
