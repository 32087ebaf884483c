"""`/solve`, in all the ways that it can be asked."""

import asyncio
from random import Random
from unittest.mock import AsyncMock

import pytest

from engine.cards import DECK, format_cards
from engine.notation import parse_position
from services import analyst
from services.refusals import RefusedError
from services.workers import WorkerDiedError
from tools.scene import answer, plain

CLASSIC = "5C / 2S 5S TS / 3C JD"


def whole_deck(seed):
    cards = Random(seed).sample(DECK, 52)
    return f"{cards[0]} / {format_cards(cards[1:27])} / {format_cards(cards[27:])}"


@pytest.mark.parametrize(
    ("position", "expected"),
    [
        (CLASSIC, ["## true · win", "Best first move: 5♠", "Player 2 passes.", "no cards left"]),
        ("5c\n2♠️, 5♠️, 10♠️\n3:clubs: jd", ["## true · win"]),
        ("2C / 3C 4C / 3S KS", ["Win: 4♣", "Loss: 3♣"]),
        ("2C / 8H 2S / 2D", ["Best first move: 8♥ naming spades"]),
        ("2C / 3D / 4H", ["## false · draw", "player 1 passes"]),
        ("8S / 3H / 4S", ["## false · loss"]),
        ("8S>H / 3H / 4S", ["## true · win", "8♠, naming hearts"]),
    ],
)
async def test_it_answers_with_the_outcome_each_move_and_a_line(ann, position, expected):
    text = (await ann.slash("solve", position=position)).text
    assert [words for words in expected if words not in text] == []


async def test_the_answer_can_be_public_but_a_mistake_never_is(ann):
    assert not (await ann.slash("solve", position=CLASSIC, public=True)).private
    assert (await ann.slash("solve", position="5C / 5C / 2D", public=True)).private
    question = await ann.slash("solve", position=CLASSIC.replace("/", ""), public=True)
    assert not (await ann.choose(question, question.dropdowns[0]["options"][0]["value"])).private


async def test_alone_it_opens_a_form(scene, ann):
    form = await ann.actor.slash(scene.channel, "solve")
    fields = {"current": "5c", "first": "2s 5s 10s", "second": "3c jd"}
    assert "true · win" in answer(await ann.actor.submit_modal(form, fields)).text


async def test_the_message_menu_reads_through_chat(scene, ann, bob):
    post = await bob.actor.send(scene.channel, "who wins this?\n```\n5C\n2S 5S TS\n3C JD\n```\nthx")
    reply = answer(await ann.actor.context_menu(scene.channel, "Solve position", post))
    assert "true · win" in reply.text


async def test_a_flattened_position_asks_where_the_hand_ends(ann):
    outcomes = []
    for choice in 0, -1:
        question = await ann.slash("solve", position="5C 2S 5S TS 3C JD")
        options = question.dropdowns[0]["options"]
        assert plain(options[0]["label"]) == "After 10♠: 3 against 2"
        assert len(options) == 4
        outcomes.append((await ann.choose(question, options[choice]["value"])).text.split("\n")[0])
    assert outcomes[0] == "## true · win"
    assert outcomes[1] != outcomes[0]


async def test_every_split_of_a_whole_deck_is_offered(ann):
    question = await ann.slash("solve", position=whole_deck(0).replace("/", ""))
    assert [len(dropdown["options"]) for dropdown in question.dropdowns] == [25, 25]


@pytest.mark.parametrize(
    ("position", "named"), [("5C / 2S 5X / 3C", "5X"), ("5C / 2S 5C / 3C", "5C"), ("2" * 6000, "2")]
)
async def test_a_bad_position_names_its_fault(ann, position, named):
    refusal = await ann.slash("solve", position=position)
    assert named in refusal.text.split("\n")[0].replace("♣", "C")
    assert not refusal.buttons


@pytest.mark.parametrize("text", ["@everyone", "<@1234567>", "[x](https://a.example)", "**5**"])
async def test_echoed_text_stays_text(ann, text):
    assert text not in (await ann.slash("solve", position=f"5C / 2S {text} / 3C")).text


async def test_out_of_time_it_says_undecided(ann, monkeypatch):
    monkeypatch.setattr(analyst, "TIME_LIMIT", 0.0)
    result = await ann.actor.slash(ann.scene.channel, "solve", position=whole_deck(1))
    assert answer(result).text.startswith("## undecided")


async def test_one_player_cannot_solve_without_end(scene, ann, bob):
    for _ in range(31):
        reply = await ann.slash("solve", position=CLASSIC)
    assert "Try again <t:" in reply.text
    assert "true" in (await bob.slash("solve", position=CLASSIC)).text
    await scene.env.advance_time(60)
    assert "true" in (await ann.slash("solve", position=CLASSIC)).text


async def test_a_full_queue_says_busy_and_small_positions_still_get_through(scene):
    async def nothing():
        pass

    solver = analyst.Analyst(scene.env.now)
    hard = parse_position(whole_deck(1))
    calls = [asyncio.create_task(solver.analyse(str(n), hard, nothing)) for n in range(20)]
    await asyncio.sleep(0)
    with pytest.raises(RefusedError, match="ONE_AT_A_TIME"):
        await solver.analyse("0", hard, nothing)
    assert (await solver.analyse("small", parse_position(CLASSIC), nothing)).verdict.wins
    await solver.close()
    results = await asyncio.gather(*calls, return_exceptions=True)
    assert "BUSY" in str(results[-1])


async def test_a_typo_in_the_form_keeps_the_fields_for_edit(scene, ann):
    form = await ann.actor.slash(scene.channel, "solve")
    fields = {"current": "8S (hearts)", "first": "2H 1OH *9h*", "second": "3s 4s"}
    refusal = answer(await ann.actor.submit_modal(form, fields))
    assert "1OH" in refusal.text.split("\n")[0]
    await scene.restart()
    form = await ann.actor.click(refusal.sent, label="Edit")
    boxes = [label["component"] for label in form.modal["components"]]
    assert {box["custom_id"]: box["value"] for box in boxes} == fields
    fields["first"] = "2H 9H"
    assert "true · win" in answer(await ann.actor.submit_modal(form, fields)).text


@pytest.mark.parametrize("position", ["hello", "5C / 2S", "5C 6C / 2S / 3S"])
async def test_the_example_is_printed_once_and_shows_a_named_suit(ann, position):
    text = (await ann.slash("solve", position=position)).text
    assert (text.count("3C JD"), text.count("8S>H")) == (1, 1)


async def test_the_bots_own_answer_reads_back_as_the_same_position(scene, ann):
    first = await ann.slash("solve", position="8S>H / 2H 9H / 3S 4S", public=True)
    again = answer(await ann.actor.context_menu(scene.channel, "Solve position", first.sent))
    assert again.text == first.text


async def test_a_search_whose_worker_dies_is_charged(ann, monkeypatch):
    monkeypatch.setattr("services.workers.WorkerPool.run", AsyncMock(side_effect=WorkerDiedError))
    monkeypatch.setattr(analyst, "_PRICE", 120)
    for message in "refusal-worker-died", "refusal-resting":
        assert (await ann.slash("solve", position=CLASSIC)).says(message)
