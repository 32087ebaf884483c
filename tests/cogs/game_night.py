"""A tournament and its people, and short cuts through their evening."""

from typing import NamedTuple

from rig.scene import Message, Person, Scene
from storage.records import Tournament
from tests.cogs.evening import NAMES


class Night(NamedTuple):
    id: str
    scene: Scene
    organiser: Person
    post: Message
    boards: dict[Person, Message]

    @property
    def people(self):
        return list(self.boards)

    async def record(self):
        return await self.scene.bot.store.get(Tournament, self.id)

    async def entrant(self, person):
        return (await self.record()).entrant(person.id)

    async def game_of(self, person):
        return await self.scene.game((await self.entrant(person)).game)

    async def join(self, person):
        self.boards[person] = await person.click(self.post, "Join")
        return self.boards[person]

    async def press(self, person, *labels):
        for label in labels:
            answer = await person.click(self.boards[person], label)
        return answer

    async def wait(self, seconds):
        await self.scene.env.advance_time(seconds)

    def mover(self, game):
        return next(p for p in self.boards if p.id == game.seats[game.game.turn].player)

    async def play_out(self, person, *, but_for_the_last_card=False):
        while (game := await self.game_of(person)).ending is None:
            mover = self.mover(game)
            board = self.boards[mover]
            if but_for_the_last_card and len(board.cards) == 1 and board.playable:
                break
            await mover.play_turn(board, game.id)
        return game

    async def end(self):
        panel = await self.organiser.click(self.post, "Manage")
        await self.organiser.click(panel, "End the tournament")
        return await self.organiser.click(panel, "End it")

    def public(self):
        return [message for message in self.scene.messages() if not message.private]


async def night(scene, people, *, start=True, **options):
    organiser = scene.person("Olga")
    post = await organiser.slash("crazy8 tournament", **options)
    made = Night(post.id_of("Join").split(":")[2], scene, organiser, post, {})
    for number in range(people):
        await made.join(scene.person(NAMES[number] if number < len(NAMES) else f"Guest {number}"))
    if start:
        await organiser.click(post, "Start")
    return made
