"""Rule sets and their switches, from the lobby to the last card."""

import pytest
from discord import ButtonStyle

from engine.rule_sets import RULE_SETS, SWITCHES
from tests.cogs import wire
from tests.cogs.deals import resign
from tests.cogs.evening import NAMES, lobby, table
from tests.cogs.reading import YOU, drew, marked, played, ruled, say

# Two hands, the face-up card and the top of the deck.
MAU_MAU = "JC 7C 8C 9C TC  JH 7H QD KD AD  KC  QS KS AS 9S"
PAIRS = "5C 5D 5H 9S KS QD QH  2D 3D 4D 6D 7D 9D TD  9C  2S 3H 4C"
# Five hands, and a deck from which the computers draw next to nothing that fits.
ONLY_ANN_FITS = (
    "2C 3C 4C 5C 7C  6D 7D 9D TD JD  QD KD AD 6H 7H  9H TH JH QH KH  AH 6S 7S 9S TS  6C  "
    "JS QS KS AS  2D 2H 2S 5D  3D 3H 3S 5H"
)


async def with_switches(host, *switches, **options):
    """Leaves them as the host's last choice."""
    post = await host.slash("crazy8 table", **options)
    panel = await host.click(post, "Options")
    for switch in switches:
        if switch in SWITCHES:
            await host.click(panel, say("switch-button", switch=switch, on=False))
        else:
            await host.choose(panel, switch)
    await host.click(post, "Leave")


async def play_all(game, *turns):
    for seat, label in turns:
        await game.play(seat, label)


@pytest.mark.parametrize("name", RULE_SETS)
async def test_each_set_is_chosen_explained_and_played_to_its_end(scene, ann, name):
    post = await lobby([ann], computers=2)
    assert ruled(await ann.choose(post, name), name) or RULE_SETS[name].countdown
    assert say("rule-set", rules=name) != name
    assert say("rule-set-in-a-line", rules=name) != say("rule-set-in-a-line", rules="unknown")
    page = await ann.click(post, "Rules")
    for rank, action in RULE_SETS[name].actions.items():
        assert page.says("rules-action", action=action, rank=rank)
    await ann.click(post, "Start")
    await scene.restart()
    record = await ann.play_to_the_end(await ann.click(post, "My hand"))
    assert (record.rules.rule_set, record.ending.how) == (RULE_SETS[name], "played")


async def test_switches_are_remembered_and_survive_a_change_of_set(ann):
    await with_switches(ann, "runs", rules="mau-mau")
    post = await ann.slash("crazy8 table")
    assert ruled(post, "mau-mau")
    assert [post.says("switch", switch=each) for each in SWITCHES] == [True, True]
    await ann.choose(post, "plain")
    assert [post.says("switch", switch=each) for each in SWITCHES] == [True, False]


async def test_fifty_a_seat_is_offered_first_and_counts_the_seats(scene, ann):
    post = await lobby([ann], computers=4)
    panel = await ann.click(post, "Options")
    await ann.choose(panel, panel.dropdowns[0]["options"][0]["value"])
    assert ruled(post, target=50)
    assert (await ann.click(post, "Start")).says("round", target=250)


async def test_a_set_that_cannot_seat_everybody_says_so(scene):
    people = [scene.person(name) for name in NAMES[:6]]
    post = await lobby(people)
    assert (await people[0].choose(post, "mau-mau")).says("refusal-too-many", most=5, count=6)
    await people[5].click(post, "Leave")
    await people[0].choose(post, "mau-mau")
    assert post.buttons["Join"]["disabled"]
    assert (await wire.press(people[5], post, post.id_of("Join"))).says("refusal-table-full")


async def test_a_jack_is_wild_marked_and_pictured_but_does_not_go_on_a_jack(scene):
    game = await table(scene, 2, deal=MAU_MAU, rules="mau-mau")
    ann, bob = game.boards
    assert [marked(ann, mark) for mark in "🃏➕🚫"] == [["J♣"], ["7♣"], ["8♣"]]
    assert ann.says("legend", role="take_two")
    await game.people[0].choose(await game.play(0, "J♣"), "diamonds")
    assert played(bob, "Ann", "JC", suit="diamonds")
    assert ":c8_JC_diamonds_" in bob.text
    assert bob.playable == ["Q♦", "K♦", "A♦"]
    assert bob.says("no-wild", debt=False, rank=11)


@pytest.mark.parametrize("calls", [True, False])
async def test_the_table_hears_a_last_card_or_its_penalty(scene, calls):
    game = await table(scene, 2, deal=MAU_MAU, rules="mau-mau")
    assert (await game.play(0, "Last card!")).says("illegal-no-call")
    assert "Last card!" not in game.boards[1].buttons
    await play_all(game, (0, "8♣"), (0, "9♣"), (1, "Draw"), (0, "10♣"), (1, "Draw"))
    if calls:
        await game.play(0, "Last card!")
    await game.play(0, "7♣")
    assert game.post.says("turn-called", name="Ann") == calls
    assert game.post.says("turn-penalty", name="Ann", count=2) != calls
    assert len(game.boards[0].cards) == (1 if calls else 3)


async def test_the_computers_replies_do_not_bury_a_penalty(scene, ann):
    await with_switches(ann, "last_card")
    game = await table(scene, [ann], computers=4, deal=ONLY_ANN_FITS)
    for label in "2♣", "3♣", "4♣", "5♣":
        await game.play(0, label)
    assert (await game.record()).game.history[-1].seat == 4
    assert game.boards[0].says("turn-penalty", you=True)
    assert game.post.says("turn-penalty", name="Ann")


async def test_a_run_is_tapped_on_until_done(scene, ann, bob):
    await with_switches(ann, "runs")
    game = await table(scene, [ann, bob], deal=PAIRS)
    board = await game.play(0, "5♣")
    assert (board.playable, board.says("add-to-the-run", rank=5)) == (["5♦", "5♥"], True)
    assert not game.post.says("add-to-the-run")
    await play_all(game, (0, "5♦"), (0, "Done"))
    assert game.boards[1].says("to-follow", you=True, suit="diamonds")
    assert "5♥" in board.cards


async def test_draw_takes_cards_until_one_fits(scene, ann, bob):
    await with_switches(ann, "until_fit")
    game = await table(scene, [ann, bob], deal=PAIRS)
    board = await game.play(0, "Draw")
    assert marked(board, "🆕") == ["4♣", "3♥", "2♠"]
    assert board.says("prompt-go-again")
    assert game.post.says("turn", name="Ann", count=3, seen=False)


async def test_the_clock_finishes_a_run_and_a_stand_in_calls_its_last_card(scene, ann, bob):
    await with_switches(ann, "runs", "last_card")
    game = await table(scene, [ann, bob], deal=PAIRS)
    await game.play(0, "5♣")
    await scene.env.advance_time(310)
    assert (await game.record()).moves == "5C 5D 5H"
    assert game.boards[0].says("you-missed-a-turn")
    await game.leave(0)
    await bob.play_to_the_end(game.boards[1])
    assert not any(event.penalty for event in (await game.record()).game.history)


async def test_in_countdown_each_seat_shows_its_number_and_its_own_wild_card(scene):
    game = await table(scene, 2, rules="countdown")
    assert len(game.post.find("countdown-number", number=8)) == 2
    while (now := (await game.record()).game).numbers == (8, 8):
        await game.play_turn()
    seat = now.numbers.index(7)
    assert game.post.says("turn-counted-down", name=NAMES[seat], number=7)
    assert game.post.row(f"**{NAMES[seat]}**").says("countdown-number", number=7)
    assert game.boards[seat].says("legend", role="wild", rank=7) == any(
        card.rank == 7 for card in now.hands[seat]
    )


async def test_words_mode_says_what_the_marks_would(scene, ann, bob):
    await ann.click(await ann.slash("crazy8 help"), "Turn words mode on")
    board = (await table(scene, [ann, bob], deal=MAU_MAU, rules="mau-mau")).boards[0]
    assert not any("emoji" in button for button in board.buttons.values())
    assert "a 7: next draws 2" in board.text


async def test_options_pressed_after_the_start_change_nothing(scene, ann):
    post = await lobby([ann], computers=1)
    panel = await ann.click(post, "Options")
    await ann.click(post, "Start")
    late = await wire.press(ann, panel, panel.id_of(say("switch-button", switch="runs", on=False)))
    assert late.says("rules-are-fixed")
    assert not panel.buttons
    assert not (await scene.game((await ann.record()).table)).rules.rule_set.runs


async def test_a_switch_is_not_forgotten_on_the_way_through_a_set_that_has_it_too(ann):
    await with_switches(ann, "last_card")
    post = await ann.slash("crazy8 table")
    for name in "mau-mau", "action":
        await ann.choose(post, name)
    assert post.says("switch", switch="last_card")
    assert not post.says("drawing", drawing="one_a_turn")


async def test_a_drawn_card_that_fits_is_played_or_kept_and_nobody_else_can_tell(scene):
    seen_by_bob = []
    for deck in "AC", "AH":
        game = await table(
            scene, 2, deal=f"JC 7C 8C 9C TC JH 7H QD KD AD KC {deck}", rules="mau-mau"
        )
        before = game.post.text
        board = await game.play(0, "Draw")
        if deck == "AC":
            assert (board.playable, game.post.text) == (["A♣"], before)
            assert drew(await game.play(0, "Keep"), YOU)
        bob = game.boards[1]
        seen_by_bob.append((bob.text, game.post.text, bob.id_of("Draw").split(":")[3]))
        assert "keep" not in str((await game.record()).exported_to(game.people[1].id)["moves"])
    assert seen_by_bob[0] == seen_by_bob[1]


async def test_last_card_is_always_there_but_quiet(scene):
    game = await table(scene, 2, deal=MAU_MAU, rules="mau-mau")
    assert game.boards[0].buttons["Last card!"]["style"] == ButtonStyle.secondary.value


@pytest.mark.parametrize("name", [name for name in RULE_SETS if name != "plain"])
async def test_any_set_is_dealt_at_once_against_a_level_that_knows_it_and_is_not_ranked(ann, name):
    board = await ann.slash("crazy8 start", rules=name, level="expert")
    assert board.private
    assert board.says("not-ranked-against", category="classic")
    assert not (await ann.click(board, "Rules")).says("rules-clock")
    assert (await ann.slash("crazy8 start", rules=name)).game_id == board.game_id
    assert (await ann.slash("crazy8 start")).says("wins-so-far")
    await ann.scene.restart()
    record = await ann.play_to_the_end(board)
    assert (record.rules.rule_set, (await ann.record()).totals) == (RULE_SETS[name], {})
    again = await ann.scene.game((await ann.click(board, "Play again")).game_id)
    assert (again.rules, again.ending) == (record.rules, None)


async def test_an_old_play_again_brings_back_the_game_in_progress(ann):
    old = await resign(ann, await ann.slash("crazy8 start", rules="pesten"))
    board = await ann.slash("crazy8 start", rules="countdown")
    assert (await ann.click(old, "Play again")).game_id == board.game_id
