"""Every sentence that a player reads comes from the catalogue, and the catalogue has no others."""

import logging
import re
import string
import subprocess
import sys
from datetime import date

import pytest
from fluent.syntax import FluentSerializer
from fluent.syntax import ast as ftl

import catalogue
from catalogue import DEFAULT_LANGUAGE, LANGUAGES, translate
from cli.demo.locales import locale_of
from cogs.games import seats
from engine.notation import vocabulary
from rig import scene as scenes
from rig.walk import Walk
from tests.catalogue_faults import Catalogue, faults, nodes

ENGLISH = catalogue.source(DEFAULT_LANGUAGE)
WIDE = {ord(letter): ord(letter) + 0xFEE0 for letter in string.ascii_letters}
# What is rightly the same in every language, or is the calendar's or the player's own.
NOT_WORDING = re.compile(
    r"""
      <[^<>\s]+> | \b[JQKA](?=[♣♦♥♠]) | \b(10|[2-9TJQKA])[CDHSX]\b | January | America | Chicago
    | [♣♦♥♠]\ufe0e?(\ (10|[2-9JQKA])\b)+
    | \b(Ann|Bob|Carla|Dev|Emi|Fatima|Gus|Hal)\b
    """,
    re.VERBOSE,
)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_catalogue_is_whole(language):
    assert faults(catalogue.source(language)) == []
    assert catalogue.language_for(locale_of(language)) == language, "not a code of Discord's"


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_message_can_be_said_without_the_rest_of_its_file(language):
    whole = Catalogue(catalogue.source(language))
    for name, entry in whole.entries.items():
        alone = Catalogue(catalogue.entries(language)[name]).entries[name]
        assert alone.equals(entry, ignored_fields=["comment"])
        arguments = {each: date.min if each == "day" else 1 for each in whole.arguments(name)}
        assert name.startswith("-") or translate(language, name, mode="words", **arguments)


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("undo = Undo\n", "", ["missing: undo"]),
        ("undo = Undo", "undo = { -verb }", ["missing: -verb"]),
        ("undo = Undo", "undo = Undo\nundone = Undone", ["unused: undone"]),
        ("undo = Undo", "undo = Undo\nundo = Redo", ["repeated: undo"]),
        ("undo = Undo", "undo = { Undo", ["malformed: undo", "missing: undo"]),
        ("undo = Undo", "undo = { undo }", ["malformed: undo"]),
        ("pile: { $count }", "pile: { NUMERO($count) }", ["malformed: draw-pile"]),
        ("pile: { $count }", "pile", ["arguments differ: draw-pile $count"]),
        ("undo = Undo", "undo = Undo { moves }", ["arguments differ: undo $moves"]),
        ("        [stop] Done\n", "", ["no variant: draw-or-pass $move [stop]"]),
        ("[stop] Done", "[stop] Done\n [alto] Ya", ["never chosen: draw-or-pass $move [alto]"]),
        ("undo = Undo", "undo = { own }\nown = { $mode ->\n *[words] Undo\n }", []),
    ],
)
def test_the_check_names_what_is_broken(old, new, expected):
    assert old in ENGLISH
    assert faults(ENGLISH.replace(old, new)) == expected


@pytest.fixture
def rewrite(monkeypatch):
    """Gives languages another text, for one test."""

    def with_sources(**sources):
        original = catalogue.source
        monkeypatch.setattr(catalogue, "source", lambda each: sources.get(each) or original(each))
        forget_the_catalogue()

    yield with_sources
    forget_the_catalogue()


@pytest.mark.parametrize(("language", "instead"), [("de", "Draw pile: "), ("en", "draw-pile")])
@pytest.mark.parametrize("broken", ["{ $cards }", "{ $count", "{ DATETIME($count) }"])
async def test_a_broken_message_does_not_cost_the_screen(
    scene, rewrite, monkeypatch, caplog, language, instead, broken
):
    monkeypatch.setattr(logging.getLogger("catalogue"), "filters", [])
    monkeypatch.setattr(catalogue, "LANGUAGES", ["de", "en"])
    rewrite(**{language: ENGLISH.replace("Draw pile: { $count }", broken)})
    ann = scene.person("Ann", locale=locale_of(language))
    board = await ann.click(await ann.slash("crazy8 start"), "Draw")
    assert board.cards
    assert instead in board.text
    assert f"draw-pile is broken in {language}" in caplog.text


async def test_commands_are_sent_again_only_when_a_translation_changes(scene, rewrite, monkeypatch):
    async def sent_by_a_restart(spanish):
        rewrite(es=ENGLISH.replace("= Play Crazy Eights", f"= {spanish}"))
        start = len(scene.env.http_requests)
        await scene.restart()
        asked, *sent = (r for r in scene.env.http_requests[start:] if r.path.endswith("/commands"))
        assert asked.params == {"with_localizations": "true"}
        return [each for request in sent for each in request.json if each["name"] == "crazy8"]

    monkeypatch.setattr(catalogue, "LANGUAGES", ["en", "es"])
    for spanish in "Juega", "Juega ya":
        (command,) = await sent_by_a_restart(spanish)
        assert command["description_localizations"] == {"es-ES": spanish, "es-419": spanish}
        assert not command["name_localizations"]
        assert await sent_by_a_restart(spanish) == []


@pytest.fixture
def pseudo_language(monkeypatch, rewrite):
    """English in wide letters, so that any narrow one has bypassed the catalogue."""
    tree = Catalogue(ENGLISH).tree
    for text in nodes(tree, ftl.TextElement):
        text.value = text.value.translate(WIDE)
    narrow, plain = {wide: letter for letter, wide in WIDE.items()}, scenes.plain
    monkeypatch.setattr(scenes, "plain", lambda words: plain(words).translate(narrow))
    rewrite(**dict.fromkeys(LANGUAGES, FluentSerializer().serialize(tree)))


def forget_the_catalogue():
    """And whatever has kept words from it."""
    for cached in (
        catalogue.translate,
        catalogue.entries,
        catalogue._bundle,
        catalogue._parse,
        seats.plain_names,
        seats._reserved,
        vocabulary.notation,
        vocabulary.notation_and_answers,
        vocabulary.signatures,
    ):
        cached.cache_clear()


def wording(value):
    if isinstance(value, list):
        return [text for item in value for text in wording(item)]
    if not isinstance(value, dict):
        return []
    keys = "content", "label", "placeholder", "description", "title"
    return [value[key] for key in keys if value.get(key)] + wording(list(value.values()))


@pytest.mark.usefixtures("pseudo_language")
async def test_no_screen_bypasses_the_catalogue(data_dir):
    async with scenes.open_scene(data_dir) as scene:
        start = len(scene.env.http_requests)
        walk = Walk(scene)
        await walk.everywhere()
        await walk.ann.actor.slash(scene.channel, "solve")
        await walk.ann.slash("crazy8 challenge", player=walk.ann.actor)
        texts = wording([request.json for request in scene.env.http_requests[start:]])
    assert len(set(texts)) > 500
    assert {text for text in texts if re.search("[a-zA-Z]", NOT_WORDING.sub("", text))} == set()


def test_french_writes_the_first_of_a_month_as_an_ordinal():
    titles = [translate("fr", "tournament-of", day=date(2026, 5, day)) for day in (1, 21)]
    assert titles == ["Tournoi du 1er mai 2026", "Tournoi du 21 mai 2026"]


def test_a_sentence_that_names_the_refresh_button_uses_its_label():
    for language in LANGUAGES:
        assert translate(language, "refresh") in translate(language, "you-are-away")


def test_numbers_and_dates_follow_the_language_with_little_of_babels_data():
    code = """if True:
        import datetime, catalogue, catalogue.locale_data
        catalogue.locale_data.load_lightly()
        day = datetime.date(2026, 3, 1)
        assert "1 de março de 2026" in catalogue.translate("pt-BR", "puzzle-title", day=day)
        assert catalogue.translate("de", "cards", count=12345).startswith("12.345 ")
        assert catalogue.translate("ru", "cards", count=22) == "22 карты"
    """
    subprocess.run([sys.executable, "-c", code], check=True)
