"""A table of people, and short cuts through their evening."""

from typing import NamedTuple

from engine.cards import format_cards, parse_cards
from rig.scene import Message, Person

NAMES = ["Ann", "Bob", "Cat", "Dev", "Emi", "Fay", "Gus", "Hal", "Ida", "Jo"]


class Table(NamedTuple):
    id: str
    post: Message
    people: list[Person]
    boards: list[Message]

    async def record(self):
        return await self.people[0].scene.game(self.id)

    async def play(self, seat, label):
        return await self.people[seat].click(self.boards[seat], label)

    async def play_turn(self):
        seat = (await self.record()).game.turn
        await self.people[seat].play_turn(self.boards[seat], self.id)

    async def play_round(self):
        while (await self.record()).game.winner is None:
            await self.play_turn()

    async def leave(self, seat):
        await self.play(seat, "Leave")
        return await self.play(seat, "Leave")


async def lobby(people, computers=0, **options):
    post = await people[0].slash("crazy8 table", **options)
    for person in people[1:]:
        await person.click(post, "Join")
    for _ in range(computers):
        await people[0].click(post, "Add computer")
    return post


async def table(scene, people, computers=0, deal=None, **options):
    """`people` is a number or a list. With a `deal`, the first cards of it, the host begins."""
    if isinstance(people, int):
        people = [scene.person(name) for name in NAMES[:people]]
    post = await people[0].click(await lobby(people, computers, **options), "Start")
    game_id = (await people[0].record()).table
    if deal:
        chosen = parse_cards(deal)
        deck = sorted(parse_cards((await scene.game(game_id)).cards))
        cards = format_cards([*chosen, *(card for card in deck if card not in chosen)])
        await scene.rewrite(game_id, cards=cards, first=0, moves="")
    return Table(game_id, post, people, [await who.click(post, "My hand") for who in people])


async def remove(manager, post, person):
    question = await manager.choose(await manager.click(post, "Manage"), person.id)
    return await manager.click(question, "Remove")
