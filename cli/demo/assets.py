"""The deck's pictures for simcord's preview, since simcord keeps none of what is uploaded."""

from discord import Asset
from simcord.backend.cdn import CDN_BASE

from cogs import deck
from cogs.client import Crazy8Bot


def deck_assets(bot: Crazy8Bot) -> dict[str, tuple[str, bytes]]:
    """For `assets=`. A thumbnail is looked up at Discord's address, and an emoji at simcord's."""
    art = bot.deck.art
    if art is None:
        return {}
    return {
        art.urls[picture].replace(Asset.BASE, base): (f"{deck.KEYS[picture]}.png", png)
        for picture, png in deck.pngs().items()
        for base in (Asset.BASE, CDN_BASE)
    }
