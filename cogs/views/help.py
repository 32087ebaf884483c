"""Help, and the welcome that the demo opens on."""

from discord import ButtonStyle

from cogs.views.invitations import ACTION_CARDS
from cogs.views.parts import Item, Look, Screen, button, control_id, row, ruled, screen, text
from cogs.views.pictures import faces
from cogs.views.words import category_name
from engine.ai import ADVICE
from engine.cards import DECK
from engine.levels import DEFAULT_LEVEL, LEVELS

_RULES = """\
## Crazy Eights
Be the first to empty your hand.
### Rules
- **Play** a blue card, or **draw** one even if you could play. If it fits, go again.
- A card fits by **suit** or **rank**. An **eight** always fits, and names the next suit.
- With nothing left to draw, you pass.
- If a position comes up three times, or after 200 moves each, the game is **blocked**: \
the fewest cards win."""

_COMMANDS = f"""\
### More
`/crazy8 start` brings back your game
`/crazy8 challenge` a friend
`/crazy8 table` for two to eight
`/crazy8 puzzle` · `review` · `leaderboard` · `stats` · `mydata`
`/solve` an endgame
-# A table may have action cards. {ACTION_CARDS}"""

_COMPUTER = """\
### The computer
**Classic** plays the first card it received that fits, eights last, names its longest suit, and \
draws only when stuck. **Easy** plays any card that fits. **Expert** plays to win, and may \
dodge a suit that it holds. None sees your cards."""


def help_page(look: Look) -> Screen:
    advice = text("### Advice", *(f"- {line}" for line in ADVICE))
    switch = f"Turn words mode {'off' if look.words else 'on'}"
    return screen(
        *ruled(text(_RULES), advice, text(_COMPUTER), text(_COMMANDS)),
        text("-# Words mode is for screen readers: cards as words, and no pictures."),
        row(button(switch, control_id("words", int(not look.words)))),
        _levels(),
    )


def welcome(note: str, look: Look) -> Screen:
    def ways(*labels: tuple[str, str]) -> Item:
        return row(*(button(label, control_id(action)) for label, action in labels))

    return screen(
        text(
            f"## Crazy Eights {faces(look, (card for card in DECK if card.is_eight))}",
            "Match the suit or the rank, and be the first to empty your hand. "
            f"Play now deals a game against {category_name(DEFAULT_LEVEL)}.",
            f"-# {note}",
        ),
        ways(("Solve", "solve"), ("Leaderboard", "leaderboard"), ("Help", "help")),
        ways(("Table", "table"), ("Challenge", "challenge"), ("Puzzle", "puzzle")),
        _levels(),
    )


def _levels() -> Item:
    """Always the bottom row, so that a second tap lands on the new board's, which only asks."""
    others = (level for level in LEVELS if level != DEFAULT_LEVEL)
    return row(
        button("Play now", control_id("play"), ButtonStyle.primary),
        *(button(category_name(level), control_id("start", level)) for level in others),
    )
