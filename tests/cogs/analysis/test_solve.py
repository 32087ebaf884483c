"""`/solve`, in all the ways that it can be asked."""

import asyncio
import re
from random import Random
from unittest.mock import AsyncMock

import pytest

from engine.cards import DECK, format_cards
from engine.notation import parse_position, read_position
from rig.scene import answer, plain
from rig.walk import NINE_EACH
from services.analysis import analyst
from services.analysis.workers import PoolBusyError, WorkerDiedError
from services.refusals import RefusedError
from tests.cogs import wire

CLASSIC = "5C / 2S 5S TS / 3C JD"


def whole_deck(seed):
    cards = Random(seed).sample(DECK, 52)
    return f"{cards[0]} / {format_cards(cards[1:27])} / {format_cards(cards[27:])}"


def verdict(message):
    (found,) = (
        each
        for each in ("win", "draw", "loss", "undecided")
        if message.says("solve-meaning", verdict=each)
    )
    return found


def hands(message):
    """As the message shows them, which is also how they are read back."""
    return str(read_position(message.text.partition("```")[0]).position)


@pytest.mark.parametrize(
    ("position", "outcome", "message", "details"),
    [
        (CLASSIC, "win", "solve-best-move", {"move": "5♠\ufe0e"}),
        ("5c\n2♠️, 5♠️, 10♠️\n3:clubs: jd", "win", "solver-passes", {"player": 2}),
        ("2C / 3C 4C / 3S KS", "win", "solve-moves", {"verdict": "loss", "moves": "3♣\ufe0e"}),
        ("2C / 8H 2S / 2D", "win", "solve-play", {"card": "8H", "a": "spades"}),
        ("2C / 3D / 4H", "draw", "solve-must-pass", {}),
        ("8S / 3H / 4S", "loss", "solver-ending", {"outcome": "loss"}),
        ("8S>H / 3H / 4S", "win", "position-eight", {"card": "8S", "named": "hearts"}),
    ],
)
async def test_it_answers_with_the_outcome_each_move_and_a_line(
    ann, position, outcome, message, details
):
    reply = await ann.slash("solve", position=position)
    assert (verdict(reply), list(reply.buttons)) == (outcome, ["Play it out", "Analyse"])
    assert reply.says("solve-first")
    assert reply.says("solve-truth", wins=outcome == "win")
    assert reply.says(message, **details)


async def test_a_long_answer_gives_its_line_as_cards_alone(ann):
    reply = await ann.slash("solve", position=NINE_EACH)
    assert reply.text.splitlines()[-1].startswith("-# 2♥, ")
    assert not reply.says("solver-plays")
    assert hands(reply) == str(read_position(NINE_EACH).position)


async def test_the_answer_can_be_public_but_a_mistake_never_is(ann):
    assert not (await ann.slash("solve", position=CLASSIC, public=True)).private
    assert (await ann.slash("solve", position="5C / 5C / 2D", public=True)).private
    question = await ann.slash("solve", position=CLASSIC.replace("/", ""), public=True)
    assert not (await ann.choose(question, question.dropdowns[0]["options"][0]["value"])).private


async def test_alone_it_opens_a_form(scene, ann):
    form = await ann.actor.slash(scene.channel, "solve")
    fields = {"current": "5c", "first": "2s 5s 10s", "second": "3c jd"}
    assert verdict(answer(await ann.actor.submit_modal(form, fields))) == "win"


async def test_the_message_menu_reads_past_a_title(scene, ann, bob):
    post = await bob.actor.send(scene.channel, "who wins this?\n```\n5C\n2S 5S TS\n3C JD\n```")
    reply = answer(await ann.actor.context_menu(scene.channel, "Solve position", post))
    assert verdict(reply) == "win"


async def test_a_flattened_position_asks_where_the_hand_ends(ann):
    outcomes = []
    for choice in 0, -1:
        question = await ann.slash("solve", position="5C 2S 5S TS 3C JD")
        options = question.dropdowns[0]["options"]
        assert "10♠" in plain(options[0]["label"])
        assert len(options) == 4
        outcomes.append(hands(await ann.choose(question, options[choice]["value"])))
    assert outcomes == [CLASSIC, "5C / 2S / 3C JD 5S TS"]


async def test_a_whole_deck_is_offered_its_most_even_splits(ann):
    question = await ann.slash("solve", position=whole_deck(0).replace("/", ""))
    assert [len(dropdown["options"]) for dropdown in question.dropdowns] == [25]
    assert "26 against 25" in question.dropdowns[0]["options"][0]["label"]


@pytest.mark.parametrize(
    ("position", "fault"),
    [
        ("5C / 2S 5C / 3C", "position-repeated-card"),
        ("5C / 5X / 3C", "position-no-hand"),
        ("5C / 2S 5X / 3C", "position-unused"),
        ("2S 5S / 3C JD / 5C", "position-top-not-first"),
        ("5C 2S 5S TS 3C JD", "split-question"),
        ("hello\n*there*", "position-no-cards"),
    ],
)
async def test_every_refusal_gives_the_text_back_to_edit(scene, ann, position, fault):
    refusal = await ann.slash("solve", position=position, public=True)
    assert refusal.says(fault)
    assert not refusal.says("solve-meaning")
    await scene.restart()
    form = await ann.actor.click(refusal.sent, label="Edit")
    assert [box["component"]["value"] for box in form.modal["components"]] == [position]
    mended = answer(await ann.actor.submit_modal(form, {"position": CLASSIC}))
    assert (verdict(mended), mended.private) == ("win", False)


async def test_a_text_that_was_cut_for_the_form_gets_no_verdict(ann):
    refusal = await ann.slash("solve", position=f"5C / 2S / 3C{',' * 2000} 4C 4C")
    form = await ann.actor.click(refusal.sent, label="Edit")
    cut = form.modal["components"][0]["component"]["value"]
    assert answer(await ann.actor.submit_modal(form, {"position": cut})).says("solve-check")


@pytest.mark.parametrize("text", ["<:x:1234567>", "~~x~~", "<@1234567>:x:", "```\n# ~~x~~"])
@pytest.mark.parametrize("form", ["5C / 2S / 3C {}", "5C / {}", "5C 2S 3C 4C {}"])
async def test_echoed_text_stays_text(ann, form, text):
    before, _, after = (await ann.slash("solve", position=form.format(text))).text.split("```")
    assert "x" in before.partition("not used:")[2]
    assert not re.search(r"(?<!\\)(<(?!:c8_)|~)", before + after)


async def test_out_of_time_it_says_undecided(ann, monkeypatch):
    monkeypatch.setattr(analyst, "TIME_LIMIT", 0.0)
    result = await ann.actor.slash(ann.scene.channel, "solve", position=whole_deck(1))
    assert verdict(answer(result)) == "undecided"


async def test_one_player_cannot_solve_without_end(scene, ann, bob):
    for _ in range(31):
        reply = await ann.slash("solve", position=CLASSIC)
    assert reply.says("refusal-resting")
    assert verdict(await bob.slash("solve", position=CLASSIC)) == "win"
    await scene.env.advance_time(60)
    assert verdict(await ann.slash("solve", position=CLASSIC)) == "win"


async def test_a_full_queue_says_busy_and_small_positions_still_get_through(scene, monkeypatch):
    async def nothing():
        pass

    solver = analyst.Analyst(scene.env.now)
    hard = parse_position(whole_deck(1))
    calls = [asyncio.create_task(solver.analyse(str(n), hard, nothing)) for n in range(20)]
    await asyncio.sleep(0)
    with pytest.raises(RefusedError, match="ONE_AT_A_TIME"):
        await solver.analyse("0", hard, nothing)
    assert (await solver.analyse("small", parse_position(CLASSIC), nothing))[0].verdict.wins
    await solver.close()
    results = await asyncio.gather(*calls, return_exceptions=True)
    assert isinstance(results[-1], PoolBusyError)
    monkeypatch.setattr("services.analysis.workers.WorkerPool.full", True)
    assert (await scene.person("Ann").slash("solve", position=CLASSIC)).says("refusal-busy")


async def test_a_typo_in_the_form_keeps_the_fields_for_edit(scene, ann):
    form = await ann.actor.slash(scene.channel, "solve")
    fields = {"current": "8S (hearts)", "first": "2H 1OH *9h*", "second": "3s 4s"}
    refusal = answer(await ann.actor.submit_modal(form, fields))
    assert refusal.says("position-unused", words="1OH")
    await scene.restart()
    form = await ann.actor.click(refusal.sent, label="Edit")
    boxes = [label["component"] for label in form.modal["components"]]
    assert {box["custom_id"]: box["value"] for box in boxes} == fields
    fields["first"] = "2H 9H"
    assert verdict(answer(await ann.actor.submit_modal(form, fields))) == "win"


@pytest.mark.parametrize("position", ["hello", "5C / 2S", "5C 6C / 2S / 3S 4S"])
async def test_the_example_is_printed_once_and_shows_a_named_suit(ann, position):
    text = (await ann.slash("solve", position=position)).text
    assert (text.count("3C JD"), text.count("8S>H")) == (1, 1)


async def test_the_bots_own_answer_reads_back_as_the_same_position(scene, ann):
    first = await ann.slash("solve", position="8S>H / 2H 9H / 3S 4S", public=True)
    again = answer(await ann.actor.context_menu(scene.channel, "Solve position", first.sent))
    assert (hands(again), verdict(again)) == ("8S>H / 2H 9H / 3S 4S", verdict(first))


async def test_a_search_whose_worker_dies_is_charged(ann, monkeypatch):
    monkeypatch.setattr(
        "services.analysis.workers.WorkerPool.run", AsyncMock(side_effect=WorkerDiedError)
    )
    monkeypatch.setattr(analyst, "_PRICE", 120)
    for message in "refusal-worker-died", "refusal-resting":
        assert (await ann.slash("solve", position=CLASSIC)).says(message)


async def test_left_over_words_get_a_reading_that_one_tap_confirms(scene, ann):
    reading = await ann.slash("solve", position="2C / 3C / 4C, Gegner am Zug")
    assert list(reading.buttons) == ["Solve", "Swap hands", "Edit"]
    assert not reading.says("solve-meaning")
    await scene.restart()
    for expected in "2C / 4C / 3C", "2C / 3C / 4C", "2C / 4C / 3C":
        await ann.click(reading, "Swap hands")
        assert hands(reading) == expected
        assert reading.says("position-unused", words="Gegner, am, Zug")
    await ann.click(reading, "Solve")
    assert (hands(reading), verdict(reading)) == ("2C / 4C / 3C", "win")


async def test_a_reading_is_private_until_it_is_confirmed(ann):
    reading = await ann.slash("solve", position="2C / 3C / 4C gracias", public=True)
    await ann.click(reading, "Swap hands")
    post = await ann.click(reading, "Solve")
    assert (reading.private, post.private, hands(post)) == (True, False, "2C / 4C / 3C")


@pytest.mark.parametrize("public", [False, True])
async def test_a_double_tap_swaps_once_and_solves_once(scene, ann, public):
    reading = await ann.slash("solve", position="2C / 3C / 4C gracias", public=public)
    swap = reading.id_of("Swap hands")
    await wire.answers(scene, wire.click(ann, reading, swap), wire.click(ann, reading, swap))
    assert hands(reading) == "2C / 4C / 3C"
    solve = reading.id_of("Solve")
    await ann.click(reading, "Solve")
    await scene.env.advance_time(0.2)
    again = wire.click(ann, reading, solve)
    await scene.env.settle()
    assert (again.acknowledged, again.followups) == (True, [])
    assert list(reading.buttons) == ["Play it out", "Analyse"]


async def test_a_question_about_the_split_names_unused_words_too(ann):
    question = await ann.slash("solve", position="5C 2S 5S TS 3C JD, Gegner am Zug")
    assert question.says("position-unused", words="Gegner, am, Zug")


async def test_a_flood_of_symbols_is_refused_with_the_limit(ann):
    reply = await ann.slash("solve", position="5C / 2S 5S / 3C JD" + "♠" * 5981)
    assert reply.says("position-too-long")
