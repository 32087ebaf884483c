"""What people send to the bot: their next click, and all that it takes to fill a table."""

import asyncio
from collections.abc import Callable, Sequence
from random import Random

from rig.people import Control, Person, Seen, answer


class RefusalError(Exception):
    """The answer was words, and no message to go on with."""


def next_click(board: Seen, rng: Random) -> tuple[Control, str | None]:
    """Go on with the game: answer a question, lay any card that fits, or else draw."""
    for actions in ("suit", "resign!", "hint!", "again", "ready"), ("card",), ("move",), ("board",):
        if controls := board.enabled(*actions):
            # Play again comes after the offer of the next level, which would change the workload.
            control = controls[-1] if controls[0].action == "again" else rng.choice(controls)
            return control, rng.choice(control.choices) if control.choices else None
    raise RefusalError(board.text)


async def gather_table(
    people: Sequence[Person],
    computers: int,
    length: str,
    on_join: Callable[[str, str], None] = lambda player, lobby_id: None,
) -> tuple[str, list[Seen]]:
    """The game's id and everybody's board, from however far the table had got."""

    async def press(person: Person, action: str, *arguments: object) -> None:
        control = Control.of(action, table_id, *arguments)
        with_controls(await answer(await person.click(shown, control)))
        on_join(person.id, table_id)

    async def ask(person: Person) -> Seen:
        exchange = await person.slash("crazy8 table", rules="action", length=length)
        return with_controls(await answer(exchange))

    host, *guests = people
    shown = await ask(host)
    table_id = shown.controls[0].arguments[0]
    if shown.all("join"):
        await asyncio.gather(*(press(guest, "join") for guest in guests))
        await press(host, "computers", computers)
        await press(host, "deal")
    return table_id, [await ask(person) for person in people]


def with_controls(message: Seen) -> Seen:
    if not message.controls:
        raise RefusalError(message.text)
    return message
