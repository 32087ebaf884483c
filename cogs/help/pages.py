"""Help, and the welcome that the demo opens on."""

from discord import ButtonStyle

from cogs.ui.languages import language_dropdown
from cogs.ui.look import Look
from cogs.ui.parts import Item, Screen, button, control_id, row, screen, text
from cogs.ui.pictures import faces
from engine.ai import ADVICE_RULES
from engine.cards import DECK
from engine.levels import DEFAULT_LEVEL, LEVELS

TOPICS = "rules", "advice", "computer", "commands"


def help_page(topic: str, last_level: str, look: Look) -> Screen:
    advice = (f"- {look.tell(each)}" for each in ADVICE_RULES if topic == "advice")
    others = (each for each in TOPICS if each != topic)
    words_mode = button(look.say("switch-words-mode"), control_id("words", int(not look.words)))
    # The globe is for somebody who cannot read the label.
    language = button(look.marked("🌐", look.say("language")), control_id("languages"))
    return screen(
        text(f"## {look.say('title')}"),
        _levels(last_level, look),
        text(look.say("help-page", topic=topic), *advice),
        row(
            *(
                button(look.say("help-topic", topic=each), control_id("topic", each))
                for each in others
            )
        ),
        *(
            (text(f"-# {look.say('help-words-mode')}"), row(words_mode), row(language))
            if topic == TOPICS[0]
            else ()
        ),
    )


def language_page(own: str | None, look: Look) -> Screen:
    return screen(
        text(look.say("your-language")),
        language_dropdown("language", own, look.say("same-as-discord")),
        row(button(look.say("back"), control_id("topic", TOPICS[0]))),
    )


def welcome(look: Look) -> Screen:
    def ways(*actions: str) -> Item | None:
        return row(*(button(look.say(action), control_id(action)) for action in actions))

    return screen(
        text(
            f"## {look.say('title')} {faces(look, (card for card in DECK if card.is_eight))}",
            look.say("welcome"),
        ),
        _levels(DEFAULT_LEVEL, look),
        ways("table", "challenge", "puzzle"),
        ways("tournament", "leaderboard"),
        ways("solve", "server", "help"),
        text(f"-# {look.say('welcome-to-the-demo')}"),
    )


def _levels(last_level: str, look: Look) -> Item | None:
    """Play now deals against the last level, so the others have buttons of their own."""
    others = (level for level in LEVELS if level != last_level)
    return row(
        button(look.say("play-now"), control_id("play"), ButtonStyle.primary),
        *(
            button(look.say("category", category=each), control_id("start", each))
            for each in others
        ),
    )
