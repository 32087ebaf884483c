"""What the players clicked and saw, and whether the stored records bear it out.

It learns only from messages and stored games, never from the bot's memory or its log.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from itertools import accumulate
from math import isclose
from typing import Literal, NamedTuple

from cogs.ui.hand import chosen_suit
from engine import rules
from engine.cards import Card, Play, parse_card
from rig.people import Control, Seen
from services.games.results import RECENT_GAMES
from storage.errors import UnreadableError
from storage.records import GameRecord, Lobby, Player, Record
from storage.store import Source
from tools.faults import figures


class Fault(NamedTuple):
    kind: Literal["lost", "doubled", "unreadable"]
    what: str


class _SeenHand(NamedTuple):
    player: str
    turn: int
    cards: frozenset[Card]


@dataclass
class _Game:
    players: set[str] = field(default_factory=set)
    clicked: set[tuple[str, int, rules.Move]] = field(default_factory=set)  # who, at which turn
    hands_seen: set[_SeenHand] = field(default_factory=set)
    won: dict[str, bool] = field(default_factory=dict)  # by player, once it is known to be over
    rounds: dict[int, tuple[int, int]] = field(default_factory=dict)  # the winner, and the points
    record: GameRecord | None = None  # as last checked
    hands_checked: int = 0
    confirmed: int = 0  # how many moves somebody saw made


class Ledger:
    def __init__(self, store: Source) -> None:
        self.faults: set[Fault] = set()
        self._store = store
        self._games: defaultdict[str, _Game] = defaultdict(_Game)  # in the order that they began
        self._day = datetime.now(UTC).date()
        self._figures = 0

    def summary(self) -> dict[str, int]:
        games = self._games.values()
        modes = [game.record.mode for game in games if game.record and game.record.ending]
        kinds = [fault.kind for fault in self.faults]
        return {
            **{kind: kinds.count(kind) for kind in ("lost", "doubled", "unreadable")},
            "moves_checked": sum(game.confirmed for game in games),
            "games_checked": len(modes),
            "matches_checked": modes.count("match"),
            "tables_checked": modes.count("table"),
            "rounds_checked": sum(len(game.rounds) for game in games),
            "figures_checked": self._figures,  # at each audit
        }

    def joined(self, player: str, lobby_id: str) -> None:
        self._games[lobby_id].players.add(player)

    def clicked(self, player: str, control: Control, choice: str | None) -> None:
        if control.action not in ("card", "suit", "move"):
            return
        game_id, turn, what = control.arguments
        move: rules.Move = (
            rules.Action(what)
            if control.action == "move"
            else Play(parse_card(what), chosen_suit(choice) if choice else None)
        )
        self._games[game_id].clicked.add((player, int(turn), move))

    def saw(self, player: str, board: Seen) -> None:
        """Note a player's own board. Any other private message tells nothing."""
        for control in board.all("move"):
            game, turn = self._games[control.arguments[0]], int(control.arguments[1])
            cards = frozenset(parse_card(card.arguments[2]) for card in board.all("card"))
            game.players.add(player)
            game.hands_seen.add(_SeenHand(player, turn, cards))
        for control in board.all("review", "reseat"):
            self._note_result(control.arguments[0], player, "You win!" in board.text)

    async def look_up(self, game_id: str) -> None:
        """For the end of a game or a round, before the store can delete it."""
        async for record in self._store.records():
            if isinstance(record, GameRecord) and record.id == game_id:
                self._check_game(record)

    async def audit(self) -> None:
        """Compare with everything in the store. Nobody may be playing meanwhile."""
        stored: list[Record] = []
        async for record in self._store.records():
            if isinstance(record, UnreadableError):
                self.faults.add(Fault("unreadable", str(record)))
            else:
                stored.append(record)
        self._check_all(stored)

    def _check_all(self, stored: list[Record]) -> None:
        players = {record.id: record for record in stored if isinstance(record, Player)}
        gone = set(self._games)
        for record in stored:
            if isinstance(record, GameRecord):
                self._check_game(record)
            if isinstance(record, GameRecord | Lobby) and record.id in gone:
                gone.remove(record.id)
                if not self._games[record.id].players <= set(record.people):
                    self._lost(f"somebody has lost their seat in {record.id}")
        for game_id in gone:
            self._check_gone(game_id, players)
        self._check_figures(players.values())

    def _note_result(self, game_id: str, player: str, won: bool) -> None:
        game = self._games[game_id]
        game.players.add(player)
        if game.won.setdefault(player, won) != won:
            self._doubled(f"game {game_id} ended both ways")

    def _check_game(self, record: GameRecord) -> None:
        game = self._games[record.id]
        if record.ending:
            # This also covers a game whose last reply never left the bot.
            for player in record.people:
                self._note_result(record.id, player, record.seat_of(player) == record.ending.winner)
        elif game.won:
            self._lost(f"game {record.id} was over, and is open again")
            return
        if (game.record, game.hands_checked) == (record, len(game.hands_seen)):
            return
        game.record, game.hands_checked = record, len(game.hands_seen)
        try:
            played = record.game
        except UnreadableError as error:
            self.faults.add(Fault("unreadable", str(error)))
            return
        self._check_moves(record, game, played)
        if record.target:
            self._check_scores(record, game, played)

    def _check_moves(self, record: GameRecord, game: _Game, played: rules.Game) -> None:
        """Of the present round. The earlier ones were checked as they ended."""
        moves, seats = [event.move for event in played.history], [s.player for s in record.seats]
        dealt, first = rules.begin(record.deal, record.round_rules), record.turn_number - len(moves)
        states = dict(enumerate(accumulate(moves, rules.apply, initial=dealt), first))
        for player, turn, cards in game.hands_seen:
            if turn < first:
                continue
            if turn in states and cards <= set(states[turn].hands[seats.index(player)]):
                game.confirmed = max(game.confirmed, record.earlier_moves + turn - first)
            else:
                self._lost(f"game {record.id} lacks move {turn} as it was seen")
        for turn, event in enumerate(played.history, first):
            if (mover := seats[event.seat]) and (mover, turn, event.move) not in game.clicked:
                self._doubled(f"game {record.id} has a move {turn + 1} that nobody clicked for")

    def _check_scores(self, record: GameRecord, game: _Game, played: rules.Game) -> None:
        if played.winner is not None:
            others = (hand for seat, hand in enumerate(played.hands) if seat != played.winner)
            game.rounds[record.round] = played.winner, sum(map(rules.points, others))
        for number, seat in enumerate(record.seats):
            won = sum(points for winner, points in game.rounds.values() if winner == number)
            self._compare(f"{record.id}.seats.{number}.score", seat.score, won)

    def _check_gone(self, game_id: str, players: dict[str, Player]) -> None:
        """A finished game goes once each of its players has finished ten more."""
        game = self._games[game_id]
        lists = [players[player].recent if player in players else () for player in game.players]
        if not game.won or any(len(ids) < RECENT_GAMES or game_id in ids for ids in lists):
            self._lost(f"game {game_id} is not stored")

    def _check_figures(self, players: Iterable[Player]) -> None:
        stored = figures.stored(players)
        expected = figures.expected(game.record for game in self._games.values() if game.record)
        paths = stored.keys() | expected.keys()
        if datetime.now(UTC).date() != self._day:  # these have started afresh
            paths = {path for path in paths if not figures.is_periodic(path)}
        self._figures = sum(bool(expected.get(path)) for path in paths)
        for path in paths:
            self._compare(path, stored.get(path, 0), expected.get(path, 0))

    def _compare(self, path: str, stored: float, expected: float) -> None:
        if not isclose(stored, expected):
            what = f"{path} is {stored:g}, and should be {expected:g}"
            self.faults.add(Fault("doubled" if stored > expected else "lost", what))

    def _lost(self, what: str) -> None:
        self.faults.add(Fault("lost", what))

    def _doubled(self, what: str) -> None:
        self.faults.add(Fault("doubled", what))
