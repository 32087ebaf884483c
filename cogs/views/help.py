"""Help, and the welcome that the demo opens on."""

from discord import ButtonStyle

from cogs.views.look import Look
from cogs.views.parts import Item, Screen, button, control_id, row, screen, text
from cogs.views.pictures import faces
from engine.ai import ADVICE_RULES
from engine.cards import DECK
from engine.levels import DEFAULT_LEVEL, LEVELS

TOPICS = "rules", "advice", "computer", "commands"


def help_page(topic: str, look: Look) -> Screen:
    advice = (f"- {look.tell(each)}" for each in ADVICE_RULES if topic == "advice")
    others = (each for each in TOPICS if each != topic)
    words_mode = button(look.say("switch-words-mode"), control_id("words", int(not look.words)))
    return screen(
        text(f"## {look.say('title')}"),
        _levels(look),
        text(look.say("help-page", topic=topic), *advice),
        row(
            *(
                button(look.say("help-topic", topic=each), control_id("topic", each))
                for each in others
            )
        ),
        *(
            (text(f"-# {look.say('help-words-mode')}"), row(words_mode))
            if topic == TOPICS[0]
            else ()
        ),
    )


def welcome(look: Look) -> Screen:
    def ways(*actions: str) -> Item | None:
        return row(*(button(look.say(action), control_id(action)) for action in actions))

    return screen(
        text(
            f"## {look.say('title')} {faces(look, (card for card in DECK if card.is_eight))}",
            look.say("welcome", category=DEFAULT_LEVEL),
        ),
        _levels(look),
        ways("table", "challenge", "puzzle"),
        ways("solve", "leaderboard", "help"),
        text(f"-# {look.say('welcome-to-the-demo')}"),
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
