"""A player's private message in a tournament, between games and under a result."""

from typing import NamedTuple

from discord import ButtonStyle

from cogs.tournaments import post as shared
from cogs.ui.look import Look
from cogs.ui.parts import (
    BLUE,
    GREY,
    Button,
    Item,
    Screen,
    button,
    control_id,
    row,
    rule,
    screen,
    text,
)
from services.tournaments.scores import ranked
from services.tournaments.seating import PATIENCE
from storage.records import Entrant, GameRecord, Tournament, tournament_points


class Entry(NamedTuple):
    """Where a player stands in a tournament."""

    tournament: Tournament
    entrant: Entrant
    place: int

    def standing(self, look: Look) -> str:
        place = look.say("your-place", place=self.place, count=len(self.tournament.entrants))
        return look.dotted(place, look.say("points", points=self.entrant.points))

    def after(self, game: GameRecord, look: Look) -> list[Item | None]:
        void = game.ending and game.ending.winner is not None and not tournament_points(game)
        news = text(
            look.say("scores-nothing") if void else None,
            f"**{self.standing(look)}**",
            shared.timing(self.tournament, look),
        )
        return [rule(), news, row(_next_game_button(self.tournament, look))]


def entries(tournament: Tournament) -> dict[str | None, Entry]:
    """By player. Those who have yet to finish a game come last."""
    order = ranked(tournament)
    places = {each.player: place for place, each in order}
    return {
        each.player: Entry(tournament, each, places.get(each.player, len(order) + 1))
        for each in tournament.entrants
        if each.player
    }


def between_games(entry: Entry, note: str | None, look: Look) -> Screen:
    tournament, entrant, _ = entry
    pause_id, organises = control_id("pause", tournament.id), entrant.player == tournament.organiser
    news, buttons = None, [_next_game_button(tournament, look)]
    if tournament.phase == "open":
        news = look.say("you-have-joined")
        buttons = [button(look.say("leave"), pause_id)]
    elif entrant.queued:
        news = look.say("finding-a-table", seconds=PATIENCE.seconds)
        news += f"\n-# {look.say('a-ping-will-call-you')}"
        refresh = button(look.say("refresh"), shared.entry_id(tournament.id))
        buttons = [refresh, button(look.say("pause"), pause_id)]
    elif tournament.phase == "running":
        news = look.say("you-are-paused")
    organisers = shared.start_button(tournament, look), shared.manage_button(tournament.id, look)
    return screen(
        text(f"## {look.marked('🏆', look.say('tournament'))}", news),
        rule(),
        text(entry.standing(look) if entrant.games else None, shared.timing(tournament, look)),
        row(*buttons, None if tournament.ended else shared.rules_button(tournament.id, look)),
        row(*organisers) if organises and not tournament.ended else None,
        text(note and look.say(note)),
        colour=BLUE if entrant.queued else GREY,
    )


def _next_game_button(tournament: Tournament, look: Look) -> Button | None:
    again = button(look.say("next-game"), shared.entry_id(tournament.id), ButtonStyle.primary)
    return again if tournament.phase == "running" else None
