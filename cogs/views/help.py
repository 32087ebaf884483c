"""The help page."""

from discord import ButtonStyle

from cogs.views.parts import Screen, button, control_id, row, ruled, screen, text

_RULES = """\
## Crazy Eights
Be the first to empty your hand.
### Rules
- Each player gets 7 cards. On your turn, **play** one card that fits or **draw** one.
- A card fits if it has the **suit to play** or the top card's **rank**.
- An **eight** always fits, and you name the next suit.
- You may draw even when you could play. If the card you draw fits, it is still your turn.
- An empty deck is refilled from the pile. With nothing to draw, you pass.
### Controls
Tap a blue card to play it; 🆕 marks the one you just drew. **Hint** suggests a move, but \
keeps a win off the leaderboard. **Resign** counts as a loss. Lost your board? \
`/crazy8 start` brings it back."""

_ADVICE = """\
### Advice
- Keep eights back: one always fits, so it is the safest last card.
- Name your longest suit.
- Matching by rank changes the suit at no cost.
- When your opponent is down to a card or two, move to a suit they seemed to lack.
- After Classic names a suit, expect it to hold more of it.
### The computer
**Classic** plays the first card it received that fits and is not an eight. Failing that it \
plays an eight and names the suit it holds most of. Only if nothing fits does it draw, and it \
plays that card if it can. **Easy** plays any card that fits. **Expert** plays to win. None \
of them sees your cards."""

_COMMANDS = """\
### More
`/crazy8 challenge` play a friend
`/crazy8 puzzle` today's endgame
`/crazy8 review` learn from your last game
`/crazy8 leaderboard` and `/crazy8 stats`
`/crazy8 mydata` download or erase your data
`/solve` analyse an endgame, like `5C / 2S 5S TS / 3C JD`"""


def help_page() -> Screen:
    play = button("Play now", control_id("play"), ButtonStyle.primary)
    return screen(*ruled(text(_RULES), text(_ADVICE), text(_COMMANDS)), row(play))
