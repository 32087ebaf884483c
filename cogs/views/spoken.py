"""Words mode: any screen, with every symbol turned into what a screen reader should say."""

import re

from discord import ui

from cogs.views.hand import NEW
from cogs.views.parts import Screen
from cogs.views.words import card_name
from engine.cards import DECK

_NAMES = {card.label: card_name(card) for card in DECK}
_CARD = "(?:10|[2-9JQKA])[♣♦♥♠]"
_REPLACEMENTS = [
    (re.compile("[\ufe0e\ufe0f]"), ""),
    (re.compile(f"({_CARD}{NEW}?) (?={_CARD})"), r"\1, "),
    (re.compile(_CARD), lambda label: _NAMES[label[0]]),
    (re.compile(NEW), " (new)"),
    (re.compile(" · "), ", "),
    (re.compile("→"), "to"),
    (re.compile("[♣♦♥♠🏆⚠💡↩🧩✅▶👑] ?"), ""),
    (re.compile("[🥇🥈🥉]"), lambda medal: f"Place {'🥇🥈🥉'.index(medal[0]) + 1}:"),
    (re.compile(r"`#(\d+)`"), r"Place \1:"),
]


def spoken(words: str) -> str:
    for pattern, replacement in _REPLACEMENTS:
        words = pattern.sub(replacement, words)  # type: ignore[call-overload]
    return words


def read_aloud(screen: Screen) -> Screen:
    for item in screen.view.walk_children():
        if isinstance(item, ui.TextDisplay):
            item.content = spoken(item.content)
        elif isinstance(item, ui.Button):
            item.label, item.emoji = spoken(f"{item.label}{item.emoji or ''}"), None
        elif isinstance(item, ui.Select):
            for option in item.options:
                option.label = spoken(option.label)[:100]
                option.description = option.description and spoken(option.description)[:100]
    return screen
