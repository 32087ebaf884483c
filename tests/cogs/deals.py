"""Deals whose course is known, and short cuts through them."""

from rig.scene import stacked
from tests.cogs.reading import say

# Against Classic: the player runs clubs while the computer draws red cards that never fit.
EASY_WIN = ("2C 3C 4C 5C 6C 7C TC", "JH QH KH AH JD QD KD", "9C", "AD JS QS KS AS 9D")
EASY_WIN_MOVES = "2C draw 3C draw 4C draw 5C draw 6C draw 7C draw"


async def one_card_from_winning(person, level="classic"):
    return await person.start_from(level, cards=stacked(*EASY_WIN), moves=EASY_WIN_MOVES)


async def win(person, level="classic"):
    return await person.click(await one_card_from_winning(person, level), "10♣")


async def resign(person, board):
    await person.click(board, "Resign")
    return await person.click(board, "Resign")


async def lose(person, level="classic"):
    return await resign(person, await person.slash("crazy8 start", level=level))


async def seated(host, guest, **fields):
    """A match's table, id and two private boards. The host moves first."""
    table = await host.slash("crazy8 challenge", player=guest.actor)
    await guest.click(table, "Accept")
    game_id = (await host.record()).match
    await host.scene.rewrite(game_id, **{"first": 0, "cards": stacked(*EASY_WIN), **fields})
    return table, game_id, await host.click(table, "My hand"), await guest.click(table, "My hand")


async def beat(winner, loser):
    table, _, board, _ = await seated(winner, loser, moves=EASY_WIN_MOVES)
    await winner.click(board, "10♣")
    return table


def pings(scene, person):
    """How many of the bot's new messages have notified this person, deleted since or not."""
    bodies = [request.json or {} for request in scene.env.http_requests if request.method == "POST"]
    allowed = [body.get("data", body).get("allowed_mentions") or {} for body in bodies]
    return sum(person.actor.id in mentions.get("users", ()) for mentions in allowed)


def stored(data_dir):
    """All the text on disk, file names too."""
    files = (path for path in data_dir.rglob("*") if path.is_file())
    return "".join(f"{path} {path.read_text('utf-8', 'replace')}" for path in files)


async def erase(person):
    as_typed = f"{say('erase-word').capitalize()} "
    return await person.fill_in(await person.slash("crazy8 mydata"), "Erase", word=as_typed)
