"""What is known of a shared game's messages: what each shows, and what it should."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from typing import NamedTuple, TypeAlias, TypeVar

import discord
from msgspec.structs import replace

from cogs.games.board import Extras
from cogs.games.screens import game_screen
from cogs.games.table import replaced_board
from cogs.live.tokens import Token
from cogs.tournaments.post import tournament_post
from cogs.ui.look import Reader
from cogs.ui.parts import Render, control_id, notice
from services.games.playing import waiting_for
from services.steps import Closed
from storage.records import Challenge, GameRecord, Invitation, Lobby, Post, Tournament

GameState: TypeAlias = Challenge | Lobby | Closed | GameRecord | Tournament

PUBLIC = None  # in place of a player's id

T = TypeVar("T")


class Question(NamedTuple):
    """It stays on a board through other people's moves, for as long as it makes sense."""

    render: Render
    context: object


@dataclass(eq=False)
class TrackedMessage:
    token: Token | None = None
    shows: object = None  # what it shows, or will once the edit under way is done
    question: Question | None = None
    note: str | None = None  # it stays until its reader's next click
    editing: asyncio.Lock = field(default_factory=asyncio.Lock)
    failures: int = 0


@dataclass
class TrackedGame:
    latest: GameState
    touched: datetime
    messages: dict[str | None, TrackedMessage] = field(
        default_factory=lambda: defaultdict(TrackedMessage)
    )
    hidden: bool = False  # Discord kept its latest post private, so reposting waits to be asked
    spare: Token | None = None  # of a press that made no board, and so good only for posting

    @property
    def id(self) -> str:
        return record_of(self.latest).id

    @property
    def post(self) -> Post:
        post = record_of(self.latest).post
        assert post
        return post

    @property
    def channel_reader(self) -> Reader:
        return Reader(self.post.language)

    @property
    def needs_new_post(self) -> bool:
        return False

    @property
    def is_history(self) -> bool:
        """Whether its post, if that is gone or out of reach, is better left so."""
        return isinstance(self.latest, Closed)

    @property
    def post_moved(self) -> Render:
        """For a post that a newer one has replaced."""
        return partial(notice, "post-moved", channel=self.post.channel)

    @property
    def board_moved(self) -> Render:
        return partial(replaced_board, control_id("show", self.id))

    def take(self, state: GameState) -> None:
        """Note a state, unless a later one is known."""
        self.latest = max(self.latest, state, key=version)

    def to_redraw(self) -> list[str | None]:
        """The viewers whose messages may be out of date, the most urgent first."""
        waited_for = waiting_for(self.latest) if isinstance(self.latest, GameRecord) else None
        return [waited_for, PUBLIC, *self.messages]

    def seen_by(self, viewer: str | None) -> GameState:
        return self.latest

    def screen(self, viewer: str | None, note: str | None) -> tuple[Render, object]:
        state = self.seen_by(viewer)
        if isinstance(state, Tournament):
            return partial(tournament_post, state, note), visible_part(state)
        return partial(game_screen, state, viewer, Extras(note=note)), visible_part(state, viewer)

    def ask(self, player: str, question: Render | None, state: GameState) -> None:
        context = _question_context(state, player)
        self.messages[player].question = question and Question(question, context)

    def wanted(self, viewer: str | None) -> tuple[Render, object]:
        """What a message should show, and a value by which to tell that it does."""
        question, note = self.messages[viewer].question, self.messages[viewer].note
        if question and question.context == _question_context(self.seen_by(viewer), viewer):
            return question.render, question
        return self.screen(viewer, note)

    def needs_edit(self, viewer: str | None) -> bool:
        message = self.messages[viewer]
        reachable = viewer is PUBLIC or self.reaches(viewer)
        return (
            reachable and not message.editing.locked() and message.shows != self.wanted(viewer)[1]
        )

    def reaches(self, player: str) -> bool:
        """Whether their board can be redrawn without a press of theirs."""
        token = self.messages[player].token
        return bool(token and token.left)

    def has_replaced(self, message: discord.Message | None) -> bool:
        """Whether this is an earlier post, which was out of reach when the present one was made."""
        return message is not None and message.id < int(self.post.message or 0)

    def tokens_nearby(self) -> list[Token]:
        """Those that can post in its channel, the freshest first."""
        return [token for token in self._posting_tokens() if token.channel == self.post.channel]

    def tokens_elsewhere(self) -> list[Token]:
        """Those that can post in another channel of its server."""
        server = int(record_of(self.latest).server or 0)
        at_home = (t for t in self._posting_tokens() if t.interaction.guild_id == server)
        return [token for token in at_home if token.channel != self.post.channel]

    async def draw(self, viewer: str | None, send: Callable[[Render], Awaitable[T]]) -> T:
        message = self.messages[viewer]
        async with message.editing:
            render, message.shows = self.wanted(viewer)
            try:
                return await send(render)
            except BaseException:
                message.shows = None
                raise

    def _posting_tokens(self) -> list[Token]:
        held = self.spare, *(message.token for message in self.messages.values())
        usable = (token for token in held if token and token.can_post)
        return sorted(usable, key=lambda token: token.expires, reverse=True)


def record_of(state: GameState) -> Invitation | GameRecord | Tournament:
    return state.invitation if isinstance(state, Closed) else state


def version(state: GameState) -> tuple[bool, int]:
    """Later states sort later. A game counts its revisions afresh after its invitation."""
    return not isinstance(state, Invitation), record_of(state).revision


def visible_part(state: GameState, viewer: str | None = PUBLIC) -> object:
    """Without the bookkeeping that no screen shows."""
    if isinstance(state, GameRecord):
        state, clock = state.shown_to(viewer), state.clock == "overdue"
        return replace(state, revision=0, post=None, clock=clock, rematch=None, kept_by=())
    if isinstance(state, Tournament):
        scores = [(each.name, each.points, each.wins, each.games) for each in state.entrants]
        return (
            state.phase,
            state.until,
            scores,
            len(state.tables),
            state.repost,
            state.removed,
            state.rules,
            state.minutes,
        )
    return state if isinstance(state, Closed) else replace(state, revision=0, post=None)


def _question_context(state: GameState, player: str | None) -> object:
    """Changes only when a question that the player was asked no longer stands."""
    if not isinstance(state, GameRecord):
        return state
    own_turn = state.turn_number if waiting_for(state) == player else None
    return own_turn, state.round, state.ending, state.seat_of(player)
