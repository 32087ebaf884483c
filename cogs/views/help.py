"""Help, and the welcome that the demo opens on."""

from discord import ButtonStyle

from cogs.views.look import Look
from cogs.views.parts import Item, Screen, button, control_id, row, ruled, screen, text
from cogs.views.pictures import faces
from engine.ai import ADVICE_RULES
from engine.cards import DECK
from engine.levels import DEFAULT_LEVEL, LEVELS


def help_page(look: Look) -> Screen:
    advice = text(f"### {look.say('advice')}", *(f"- {look.tell(each)}" for each in ADVICE_RULES))
    rules, computer, more = (
        text(look.say(part)) for part in ("help-rules", "help-computer", "help-commands")
    )
    return screen(
        *ruled(rules, advice, computer, more),
        text(f"-# {look.say('help-words-mode')}"),
        row(button(look.say("switch-words-mode"), control_id("words", int(not look.words)))),
        _levels(look),
    )


def welcome(look: Look) -> Screen:
    def ways(*actions: str) -> Item | None:
        return row(*(button(look.say(action), control_id(action)) for action in actions))

    return screen(
        text(
            f"## {look.say('title')} {faces(look, (card for card in DECK if card.is_eight))}",
            look.say("welcome", category=DEFAULT_LEVEL),
            f"-# {look.say('welcome-to-the-demo')}",
        ),
        ways("solve", "leaderboard", "help"),
        ways("table", "challenge", "puzzle"),
        _levels(look),
    )


def _levels(look: Look) -> Item | None:
    others = (level for level in LEVELS if level != DEFAULT_LEVEL)
    return row(
        button(look.say("play-now"), control_id("play"), ButtonStyle.primary),
        *(
            button(look.say("category", category=each), control_id("start", each))
            for each in others
        ),
    )
