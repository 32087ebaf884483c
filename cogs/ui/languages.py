"""The dropdown of languages, for a player and for a server."""

from discord import SelectOption

from catalogue import LANGUAGES, translate
from cogs.ui.parts import Item, control_id, dropdown

_AUTOMATIC = "auto"


def language_dropdown(action: str, chosen: str | None, automatic: str) -> Item | None:
    """`automatic` is the label for no choice."""
    names = {_AUTOMATIC: automatic} | {each: translate(each, "language-name") for each in LANGUAGES}
    options = [
        SelectOption(label=name, value=value, default=value == (chosen or _AUTOMATIC))
        for value, name in names.items()
    ]
    return dropdown(control_id(action), automatic, options)


def chosen_language(value: str) -> str | None:
    return None if value == _AUTOMATIC else LANGUAGES[LANGUAGES.index(value)]
