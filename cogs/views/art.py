"""The deck's pictures, as a screen refers to them."""

from collections.abc import Mapping
from dataclasses import dataclass

from discord import Emoji

from cogs.deck import BACK, Picture

__all__ = ["BACK", "Art", "Picture"]


@dataclass(frozen=True, slots=True)
class Art:
    """A whole deck that Discord has. A `Suit` is the picture of an eight that calls for it."""

    _markup: Mapping[Picture, str]
    _urls: Mapping[Picture, str]

    @classmethod
    def of(cls, emojis: Mapping[Picture, Emoji]) -> "Art":
        return cls(
            {picture: str(emoji) for picture, emoji in emojis.items()},
            {picture: emoji.url for picture, emoji in emojis.items()},
        )

    def emoji(self, picture: Picture) -> str:
        """For text: `<:name:id>`."""
        return self._markup[picture]

    def url(self, picture: Picture) -> str:
        """For a thumbnail."""
        return self._urls[picture]
