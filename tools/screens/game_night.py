"""A tournament in the demo, for its four people, one of whom comes late."""

import re

from tools.screens.tourist import MOST_CLICKS, Tourist


async def game_night(me: Tourist) -> None:
    """Play a tournament, with a latecomer, to its podium."""
    await me.press("Tournament")
    await me.see("tournament", "Nobody has joined")
    for player in 2, 1, 0:
        await me.become(player)
        await me.press("Join")
    await me.see("joined", "You are in")
    await me.press("Start")
    await me.see("waiting", "Finding you a table")
    await me.see("seated", "Draw pile")
    await me.become(3)
    await me.press("Join")
    await me.see("latecomer", "Finding you a table")
    await _play_out(me)
    await me.see("result", r"Place \d of 4")
    await me.become(3)
    # They may have waited for so long that they are asked whether they are still there.
    await me.press(me.last.get_by_role("button", name=re.compile("Refresh|Next game")))
    for player in 2, 1, 0:
        await me.become(player)
        await me.press("Next game")
    await me.see("second-game", r"Place \d of 4.*Player 4")
    await _play_out(me)
    await me.become(0)
    await me.press("Manage")
    await me.see("organising", "Manage the tournament")
    await me.press("End the tournament")
    await me.press("End it")
    await me.see("podium", "(wins|the win)!.*4 players")
    await me.press("Again next week")
    await me.see("next-week", "Starts")
    await me.command("crazy8 leaderboard")
    await me.choose(5)
    await me.see("champions", "Champions.*Tournament of")


async def _play_out(me: Tourist) -> None:
    player = 0
    for _ in range(MOST_CLICKS):
        await me.become(player)
        await me.play_on()
        if not (waited_for := re.search(r"Player (\d)'s turn", await me.last.inner_text())):
            return
        player = int(waited_for[1]) - 1
