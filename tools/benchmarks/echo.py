"""The floor: an ordinary discord.py bot that answers everything with a board, and keeps nothing."""

import os
from collections.abc import Sequence
from typing import Any

import discord
import msgspec
from discord import ui

_FRAME = 10  # the components of a board other than its hand
_PER_ROW = 4
_ID_BYTES = 8  # Discord numbers each component


def board(size: int, padding: int = 0) -> ui.LayoutView:
    """Shaped like the real one, in `size` components, with ids that the rig's players press.

    `padding` is how many characters to add to its text.
    """

    def button(label: str, action: str) -> ui.Button[Any]:
        return ui.Button(label=label, custom_id=f"c8:{action}:0123456789abcdef:12:{label}")

    rows: list[ui.ActionRow[Any]] = []
    left = size - _FRAME
    while left > 1:
        cards = min(_PER_ROW, left - 1)
        rows.append(ui.ActionRow(*(button(f"{left - i}♥", "card") for i in range(cards))))
        left -= cards + 1
    view = ui.LayoutView(timeout=None)
    view.add_item(
        ui.Container(
            ui.Section("**You vs Classic**\n-# Wins: 12", accessory=button("Resign", "resign")),
            ui.TextDisplay(
                "You drew 4♣. Computer played 8♦ and named spades.\n## Top card: 8♦\n"
                "**Suit to play: ♠ Spades**\nComputer: 5 cards · Draw pile: 31"
            ),
            ui.Separator(),
            ui.TextDisplay("**Your hand (7)** · tap a blue card" + "." * padding),
            *rows,
            *(ui.Separator() for _ in range(left)),
            ui.ActionRow(button("Draw", "move"), button("Hint", "hint")),
        )
    )
    view.stop()
    return view


def main(argv: Sequence[str]) -> int:
    size, weight = int(argv[0]), int(argv[1]) if argv[1:] else 0  # in components, and in bytes
    bare = msgspec.json.encode(board(size).to_components())  # type: ignore[no-untyped-call]
    padding = max(0, weight - len(bare) - _ID_BYTES * size)
    client = discord.Client(
        intents=discord.Intents(guilds=True),
        max_messages=None,
        shard_id=int(os.environ["CRAZY8_SHARD_IDS"].strip() or 0),
        shard_count=int(os.environ["CRAZY8_SHARD_COUNT"].strip() or 1),
    )

    @client.event
    async def on_interaction(interaction: discord.Interaction) -> None:
        if interaction.message:
            await interaction.response.edit_message(view=board(size, padding))
        else:
            await interaction.response.send_message(view=board(size, padding), ephemeral=True)

    client.run(os.environ["DISCORD_TOKEN"])
    return 0
