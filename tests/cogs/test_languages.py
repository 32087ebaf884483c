"""Who sees which language."""

import re
from random import Random

import pytest
from discord import Locale

from catalogue import LANGUAGES, language_for, translate
from cli.demo.locales import locale_of
from engine.cards import DECK, format_cards
from engine.notation import parse_position
from rig.scene import answer, plain, stacked
from rig.walk import NINE_EACH

FOUR = "pt-BR", "de", "ru", "fr"
UNTRANSLATED = next(each.value for each in Locale if each.value[:2] not in " ".join(LANGUAGES))


def reads(message, name, language, /, **details):
    return plain(translate(language, name, mode="symbols", **details)) in message.text


def language_of(message):
    """The one that has the most of its buttons' labels."""

    def known(language):
        names = "my-hand", "resign", "leave", "join", "decline", "hint", "manage", "refresh"
        return sum(translate(language, name) in message.buttons for name in names)

    *_, second, best = sorted(LANGUAGES, key=known)
    assert known(best) > known(second)
    return best


async def choose_language(person, language, *, for_the_server=False):
    if for_the_server:
        return await person.choose(await person.slash("crazy8 server"), language)
    return await person.choose(
        await person.click(await person.slash("crazy8 help"), "Language"), language
    )


@pytest.fixture
def four(scene):
    return [scene.person(f"P{n}", locale=each, manager=not n) for n, each in enumerate(FOUR)]


async def seated(people):
    post = await people[0].slash("crazy8 table", clock=60)
    for person in people[1:]:
        await person.click(post, "Join")
    await people[0].click(post, "Start")
    return post, [await person.click(post, "My hand") for person in people]


@pytest.mark.parametrize(
    ("locale", "language"),
    [("es-ES", "es"), ("es-419", "es"), ("en-GB", "en"), (UNTRANSLATED, "en"), ("xx-YY", "en")],
)
async def test_a_board_follows_discord(scene, locale, language):
    assert language_of(await scene.person("Ann", locale=locale).slash("crazy8 start")) == language


async def test_four_at_a_table_read_their_own_whoever_redraws_it(scene, four):
    post, boards = await seated(four)
    game_id = (await four[0].record()).table

    async def move():
        turn = (await scene.game(game_id)).game.turn
        await four[turn].play_turn(boards[turn], game_id)

    async def restart():
        await scene.restart()
        for person, board in zip(four, boards, strict=True):
            await person.click(board, "Refresh")
        await move()

    for redraw in move, move, lambda: scene.env.advance_time(65), restart:
        before = [each.text for each in (post, *boards)]
        await redraw()
        await scene.env.advance_time(2)
        assert all(each.text != was for each, was in zip((post, *boards), before, strict=True))
        assert [*map(language_of, (post, *boards))] == [FOUR[0], *FOUR]


async def test_a_timer_keeps_a_posts_language_after_a_restart(scene, four):
    post = await four[2].slash("crazy8 challenge")
    await scene.restart()
    await scene.env.advance_time(3600)
    assert reads(post, "challenge-closed", "ru", reason="lapsed", name="P2")


async def test_a_server_can_choose_for_public_messages_and_go_back(four):
    manager, german, russian, french = four
    earlier = await french.slash("crazy8 challenge")
    await choose_language(manager, "es", for_the_server=True)
    post, boards = await seated([german, russian])
    assert [*map(language_of, (post, *boards))] == ["es", "de", "ru"]
    await manager.click(earlier, "Accept")
    assert language_of(earlier) == "fr"
    await choose_language(manager, "auto", for_the_server=True)
    assert language_of(await french.slash("crazy8 table")) == "fr"


async def test_only_a_manager_may_choose_for_the_server(scene, four):
    assert len((await choose_language(four[1], "de")).dropdowns) == 1
    page = await choose_language(four[0], "auto", for_the_server=True)
    scene.env.backend.get_guild(scene.guild.id).members[four[0].actor.id].role_ids.clear()
    refused = await four[0].actor.select(page.sent, ["es"], custom_id="c8:server-language")
    assert reads(answer(refused), "refusal-not-manager", "pt-BR")


async def test_a_player_can_override_their_own_and_go_back(scene, four):
    german = four[1]
    assert reads(await choose_language(german, "fr"), "your-language", "fr")
    await scene.restart()
    assert language_of(await german.slash("crazy8 start")) == "fr"
    assert language_of(await german.slash("crazy8 table")) == "fr"
    assert reads(await choose_language(german, "auto"), "your-language", "de")
    scene.locales[german.actor.id] = "ru"
    assert language_of(await german.slash("crazy8 start")) == "ru"


async def test_a_ping_is_in_the_posts_language_and_an_error_in_the_players(scene, four):
    _, german, russian, french = four
    post = await german.slash("crazy8 challenge", player=russian.actor)
    assert reads(await french.click(post, "Accept"), "refusal-not-invited", "fr")
    await russian.click(post, "Accept")
    (ping,) = (each for each in scene.messages() if each.says("ping"))
    assert language_of(ping) == language_of(post) == "de"


async def test_a_public_board_and_a_shared_win_follow_the_server(four):
    manager, german, *_ = four
    board = await german.slash("crazy8 start", public=True)
    assert language_of(board) == "de"
    await choose_language(manager, "es", for_the_server=True)
    assert language_of(await german.click(board, "Draw")) == "es"
    cards = stacked("2C 3C 4C 5C 6C 7C TC", "JH QH KH AH JD QD KD", "9C", "AD JS QS KS AS 9D")
    moves = "2C draw 3C draw 4C draw 5C draw 6C draw 7C draw"
    won = await german.click(await german.start_from(cards=cards, moves=moves), "10♣")
    assert reads(won, "winner", "de", you="yes", name="")
    assert translate("es", "play-now") in (await german.click(won, "Share")).buttons


@pytest.mark.parametrize("language", LANGUAGES)
async def test_erasing_takes_the_word_that_the_form_asks_for(scene, language):
    ann, word = scene.person("Ann", locale=locale_of(language)), translate(language, "erase-word")
    for typed in word, f" « {word.upper()} » ", f"„{word.capitalize()}“", "erase":
        await ann.slash("crazy8 start")
        page = await ann.slash("crazy8 mydata")
        form = await ann.actor.click(page.sent, custom_id=page.id_of("Erase"))
        (field,) = form.modal["components"]
        assert word in field["label"]
        box = field["component"]["custom_id"]
        refused = answer(await ann.actor.submit_modal(form, {box: "no"}))
        assert refused.says("refusal-not-confirmed")
        assert word in refused.text
        assert reads(await ann.fill_in(page, "Erase", **{box: typed}), "erased", language, left=0)


def test_every_description_and_choice_is_in_every_language(scene):
    commands = scene.env.backend.commands[None].values()
    nodes = [each for each in commands if each["description"]]
    fields = [(each, "name") for each in commands if not each["description"]]
    for node in nodes:
        assert not node.get("name_localizations")
        nodes += node.get("options", [])
        fields += [(node, "description"), *((each, "name") for each in node.get("choices", []))]
    assert len(fields) > 50
    for node, field in fields:
        assert {*map(language_for, node[f"{field}_localizations"]), "en"} == {*LANGUAGES}


def cards_in(text):
    position = parse_position(text)
    return position.top, position.suit, [*map(set, position.hands)]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("words", [False, True])
async def test_an_answer_reads_back(scene, language, words):
    top, *cards = Random(language).sample(DECK, 11)
    dealt = f"{top} / {format_cards(cards[:5])} / {format_cards(cards[5:])}"
    ann = scene.person("Ann", locale=locale_of(language))
    if words:
        await ann.click(await ann.slash("crazy8 help"), "Turn words mode on")
    for typed in "8S>H / 8D 2H AS / 3S 8C AH", "AS / 2C / AD", "8C / 8H / 2D", dealt, NINE_EACH:
        first = await ann.slash("solve", position=typed, public=True)
        again = answer(await ann.actor.context_menu(scene.channel, "Solve position", first.sent))
        for shown in first, again:
            copied = re.sub(r"[*#]|-#", "", "\n".join([shown.text, *shown.buttons]))
            for pasted in shown.text, copied, " ".join(copied.split()):
                assert cards_in(pasted) == cards_in(typed), pasted
