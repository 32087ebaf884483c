"""Help, and the welcome that the demo opens on."""

from discord import ButtonStyle, SelectOption

from catalogue import LANGUAGES, translate
from cogs.ui.look import Look
from cogs.ui.parts import Item, Screen, button, control_id, dropdown, row, screen, text
from cogs.ui.pictures import faces
from engine.ai import ADVICE_RULES
from engine.cards import DECK
from engine.levels import DEFAULT_LEVEL, LEVELS
from storage.records import Server

TOPICS = "rules", "advice", "computer", "commands"
AUTOMATIC = "auto"  # in place of a language


def help_page(topic: str, look: Look) -> Screen:
    advice = (f"- {look.tell(each)}" for each in ADVICE_RULES if topic == "advice")
    others = (each for each in TOPICS if each != topic)
    words_mode = button(look.say("switch-words-mode"), control_id("words", int(not look.words)))
    # The globe is for somebody who cannot read the label.
    language = button(look.marked("🌐", look.say("language")), control_id("languages"))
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
            (text(f"-# {look.say('help-words-mode')}"), row(words_mode), row(language))
            if topic == TOPICS[0]
            else ()
        ),
    )


def language_page(own: str | None, server: Server | None, look: Look) -> Screen:
    """`server` is given only to somebody who may change its language."""

    def choice(action: str, chosen: str | None, automatic: str) -> Item | None:
        names = {AUTOMATIC: automatic} | {
            each: translate(each, "language-name") for each in LANGUAGES
        }
        options = [
            SelectOption(label=name, value=value, default=value == (chosen or AUTOMATIC))
            for value, name in names.items()
        ]
        return dropdown(control_id(action), look.say("language"), options)

    return screen(
        text(look.say("your-language")),
        choice("language", own, look.say("same-as-discord")),
        text(look.say("servers-language")) if server else None,
        choice("server-language", server.language, look.say("same-as-opener")) if server else None,
        row(button(look.say("back"), control_id("topic", TOPICS[0]))),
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
        ways("tournament", "leaderboard"),
        ways("solve", "help"),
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
