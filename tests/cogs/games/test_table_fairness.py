"""Nobody can use a table's controls to dodge a loss, or to hand one to somebody else."""

from tests.cogs.evening import remove, table
from tests.cogs.games.test_table import ANN_WINS, run_clubs, tallies
from tests.cogs.reading import COMPUTER, won


async def test_a_rematch_costs_somebody_who_never_turns_up_nothing(scene):
    game = await table(scene, 2, clock=60)
    await game.play_round()
    (ann, _), before = game.people, (await tallies(game))[1]
    post = await ann.click(await ann.click(game.post, "Rematch"), "Start")
    game_id, board = (await ann.record()).table, await ann.click(post, "My hand")
    while (record := await scene.game(game_id)).ending is None:
        waiting = record.game.turn == 1
        await (scene.env.advance_time(61) if waiting else ann.play_turn(board, game_id))
    assert (await tallies(game))[1] == before
    assert "Bob" not in (await ann.click(game.post, "Rematch")).text


async def test_removing_the_leader_spares_the_remover_no_loss(scene):
    people = [scene.person("Ann"), scene.person("Bob", manager=True), scene.person("Cat")]
    game = await table(scene, people, deal=ANN_WINS)
    await run_clubs(game, last=None)
    await remove(people[1], game.post, people[0])
    assert won(game.post, COMPUTER)
    removed, remover, _ = await tallies(game)
    assert (removed, remover.losses, remover.rating.mu < 1500) == (None, 1, True)


async def test_nobody_gains_rating_from_a_player_whom_they_removed(scene):
    game = await table(scene, 3, deal=ANN_WINS)
    await run_clubs(game, last=None)
    ann = game.people[0]
    for other in game.people[1:]:
        await remove(ann, game.post, other)
    await game.play(0, "6♣")
    assert (await tallies(game))[0].rating is None


async def test_a_player_can_leave_between_rounds(scene):
    game = await table(scene, 3, deal=ANN_WINS, length="to-250")
    await run_clubs(game)
    assert "Manage" in game.post.buttons
    assert "Refresh" in (await game.play(0, "Next round")).buttons
    await game.play(1, "Next round")
    await game.leave(2)
    assert game.post.says("round", round=2)


async def test_the_one_who_stayed_claims_the_win_from_a_leaver_and_an_idler(scene):
    game = await table(scene, 3, length="to-250", clock=60)
    await game.leave(0)
    while (record := await game.record()).seats[1].presence != "away":
        await (game.play_turn() if record.game.turn == 2 else scene.env.advance_time(61))
    await game.play(2, "Claim win")
    assert [(tally.wins, tally.losses) for tally in await tallies(game)] == [(0, 1), (0, 1), (1, 0)]
