"""What is known of a shared game's messages: what each shows, and what it should."""

from collections import defaultdict
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from typing import NamedTuple, TypeVar

import discord

from cogs.transport.rendering import Content
from cogs.transport.stages import appearance, outlook, record_of
from cogs.transport.tokens import Token
from cogs.views.board import Extras
from cogs.views.games import Stage, game_screen
from cogs.views.parts import Screen
from storage.records import Post

PUBLIC = None  # in place of a player's id

T = TypeVar("T")


class Question(NamedTuple):
    """It stays on a board through other people's moves, for as long as it makes sense."""

    screen: Screen
    outlook: object


@dataclass(eq=False)
class LiveMessage:
    token: Token | None = None
    shows: object = None  # or will, once the edit under way is done
    question: Question | None = None
    busy: bool = False
    failures: int = 0


@dataclass
class LiveGame:
    newest: Stage
    touched: datetime
    messages: dict[str | None, LiveMessage] = field(
        default_factory=lambda: defaultdict(LiveMessage)
    )
    hidden: bool = False  # Discord kept its latest post private, so reposting waits to be asked

    @property
    def id(self) -> str:
        return record_of(self.newest).id

    @property
    def post(self) -> Post:
        post = record_of(self.newest).post
        assert post
        return post

    def wanted(self, viewer: str | None, note: str | None = None) -> tuple[Content, object]:
        """What a message should show, and a value by which to tell that it does."""
        question = self.messages[viewer].question
        if question and question.outlook == outlook(self.newest, viewer):
            return question.screen, question
        render = partial(game_screen, self.newest, viewer, extras=Extras(note=note))
        return render, appearance(self.newest)

    def needs_edit(self, viewer: str | None) -> bool:
        message = self.messages[viewer]
        reachable = viewer is PUBLIC or bool(message.token and message.token.left)
        return reachable and not message.busy and message.shows != self.wanted(viewer)[1]

    def has_replaced(self, message: discord.Message | None) -> bool:
        """Whether this is an earlier post, which was out of reach when the present one was made."""
        return message is not None and message.id < int(self.post.message or 0)

    def tokens_nearby(self) -> list[Token]:
        """Those that can post in its channel, the freshest first."""
        held = (message.token for message in self.messages.values())
        nearby = [t for t in held if t and t.left and t.channel == self.post.channel]
        return sorted(nearby, key=lambda token: token.expires, reverse=True)

    async def draw(
        self, viewer: str | None, send: Callable[[Content], Awaitable[T]], note: str | None = None
    ) -> T:
        message = self.messages[viewer]
        content, message.shows = self.wanted(viewer, note)
        message.busy = True
        try:
            return await send(content)
        except BaseException:
            message.shows = None
            raise
        finally:
            message.busy = False
