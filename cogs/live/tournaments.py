"""A tournament's messages. A player's private one stays with them from game to game."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import partial
from typing import Self

from cogs.games.board import Extras
from cogs.games.screens import game_screen
from cogs.games.table import replaced_board
from cogs.live.tracking import PUBLIC, GameState, TrackedGame, version, visible_part
from cogs.tournaments.entrant import Entry, between_games, entries
from cogs.ui.parts import Render, control_id, notice
from services.games.playing import waiting_for
from services.refusals import Refusal
from storage.records import Entrant, GameRecord, Tournament

# Standings change with every game, and Discord allows five edits of a message in five seconds.
_REPUBLISH_AFTER = timedelta(seconds=4)


@dataclass(kw_only=True)
class TrackedTournament(TrackedGame):
    latest: Tournament
    published: Tournament  # what the channel is shown, which may be a few seconds behind
    published_at: datetime
    entries: dict[str | None, Entry]
    games: dict[str | None, GameRecord] = field(default_factory=dict)
    stale: list[str | None] = field(default_factory=list)

    @classmethod
    def of(cls, tournament: Tournament, now: datetime) -> Self:
        return cls(
            latest=tournament,
            touched=now,
            published=tournament,
            published_at=now,
            entries=entries(tournament),
        )

    @property
    def needs_new_post(self) -> bool:
        return self.latest.repost

    @property
    def is_history(self) -> bool:
        return self.latest.ended and not self.needs_new_post

    @property
    def post_moved(self) -> Render:
        return partial(notice, "tournament-moved", over=self.latest.ended)

    @property
    def board_moved(self) -> Render:
        return partial(replaced_board, control_id("entry", self.id))

    def take(self, state: GameState) -> None:
        """It is the tournament's state, or that of one of its games."""
        if isinstance(state, GameRecord):
            self.games[state.id] = max(self.games.get(state.id, state), state, key=version)
            self.stale += filter(None, [waiting_for(state), *(each.player for each in state.seats)])
        elif isinstance(state, Tournament) and version(state) > version(self.latest):
            self.latest, before, self.entries = state, self.entries, entries(state)
            self.stale += (
                player
                for player in self.messages
                if _entrant(before, player) != _entrant(self.entries, player)
            )

    def to_redraw(self) -> list[str | None]:
        """Only those whom a change concerned: a move must not cost a look at 200 messages."""
        stale, self.stale = self.stale, []
        return stale if self.messages[PUBLIC].shows else [PUBLIC, *stale]

    def publish(self, now: datetime) -> timedelta | None:
        """Let every message catch up with the standings, or say how long that must wait."""
        if self.published is self.latest:
            return None
        wait = self.published_at + _REPUBLISH_AFTER - now
        if wait > timedelta() and self.published.phase == self.latest.phase:
            return wait
        self.published, self.published_at = self.latest, now
        self.stale += [PUBLIC, *self.messages]
        shown = {entrant.game for entrant in self.latest.entrants}
        self.games = {key: g for key, g in self.games.items() if key in shown or not g.ending}
        return None

    def seen_by(self, viewer: str | None) -> GameState:
        """Their latest game, from its deal until they ask for another or leave it."""
        if entrant := _entrant(self.entries, viewer):
            game = self.games.get(entrant.game)
            if game and viewer in game.people and not (entrant.queued or entrant.paused):
                return game
        return self.published

    def screen(self, viewer: str | None, note: str | None) -> tuple[Render, object]:
        state, entry = self.seen_by(viewer), self.entries.get(viewer)
        if entry is None:
            if viewer and self.latest.bars(viewer):
                return partial(notice, Refusal.REMOVED_FROM_TOURNAMENT), "removed"
            return super().screen(viewer, note)
        tournament, entrant, place = entry
        standing = tournament.phase, tournament.until, place, entrant.points
        if not isinstance(state, GameRecord):
            return partial(between_games, entry, note), (standing, entrant, note)
        # A board is not redrawn for its place alone: a tap just then would be ignored.
        render = partial(game_screen, state, viewer, Extras(occasion=entry))
        return render, (visible_part(state, viewer), state.ending and standing)


def _entrant(entries: dict[str | None, Entry], player: str | None) -> Entrant | None:
    return entries[player].entrant if player in entries else None
