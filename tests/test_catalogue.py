"""Every sentence that a player reads comes from the catalogue, and the catalogue has no others."""

import ast
import re
import string
from pathlib import Path

import pytest
from fluent.syntax import FluentParser, FluentSerializer
from fluent.syntax import ast as ftl
from fluent.syntax.visitor import Visitor

import catalogue
from services.refusals import Refusal
from tools import scene as scenes
from tools.screens.walk import Walk

ROOT = Path(__file__).parent.parent
SOURCE = [
    ast.parse(path.read_text("utf-8"))
    for package in ("cli", "cogs", "engine", "services")
    for path in (ROOT / package).rglob("*.py")
]
WIDE = {ord(letter): ord(letter) + 0xFEE0 for letter in string.ascii_letters}
# What is rightly the same in every language, or is the calendar's or the player's own.
NOT_WORDING = re.compile(
    r"""
      <[^<>\s]+> | \b[JQKA](?=[♣♦♥♠]) | \b(10|[2-9TJQKA])[CDHSX]\b | January
    | \b(Ann|Bob|Carla|Dev|Emi|Fatima|Gus|Hal)\b
    """,
    re.VERBOSE,
)


def parsed(language=catalogue.DEFAULT_LANGUAGE):
    return FluentParser(with_spans=False).parse(catalogue.source(language))


def nodes(tree, kind):
    found = []

    class Finder(Visitor):
        def generic_visit(self, node):
            found.extend([node] * isinstance(node, kind))
            super().generic_visit(node)

    Finder().visit(tree)
    return found


def test_it_is_well_formed_and_names_no_message_twice():
    assert [junk.content for junk in nodes(parsed(), ftl.Junk)] == []
    ids = [message.id.name for message in nodes(parsed(), ftl.Message)]
    assert sorted(ids) == sorted(set(ids))


def test_no_message_is_missing_or_unused():
    everything = [node for tree in SOURCE for node in ast.walk(tree)]
    asked_for = {
        node.args[0].value
        for node in everything
        if isinstance(node, ast.Call) and node.args and isinstance(node.args[0], ast.Constant)
        if ast.unparse(node.func).rpartition(".")[2] in ("say", "notice", "described")
    }
    asked_for |= {*Refusal, *(each.id.name for each in nodes(parsed(), ftl.MessageReference))}
    literals = {node.value for node in everything if isinstance(node, ast.Constant)}
    ids = {message.id.name for message in nodes(parsed(), ftl.Message)}
    assert (asked_for - ids, ids - asked_for - literals) == (set(), set())


@pytest.fixture
def pseudo_language(monkeypatch):
    """English in wide letters, so that any narrow one has bypassed the catalogue."""
    tree = parsed()
    for text in nodes(tree, ftl.TextElement):
        text.value = text.value.translate(WIDE)
    narrow, plain = {wide: letter for letter, wide in WIDE.items()}, scenes.plain
    monkeypatch.setattr(catalogue, "source", lambda _: FluentSerializer().serialize(tree))
    monkeypatch.setattr(scenes, "plain", lambda words: plain(words).translate(narrow))
    forget_the_catalogue()
    yield
    forget_the_catalogue()


def forget_the_catalogue():
    catalogue.load.cache_clear()
    catalogue.translate.cache_clear()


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
