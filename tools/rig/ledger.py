"""What the players clicked and saw, and whether the stored records bear it out.

It learns only from messages and stored records, never from the bot's memory or its log.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Literal, NamedTuple

from services.results import RECENT_GAMES
from cogs.views.hand import chosen_suit
from engine import rules
from engine.cards import Card, Play, parse_card
from storage.errors import UnreadableError
from storage.records import GameRecord, Player, Record
from tools.rig.people import Control, Seen


class Fault(NamedTuple):
    kind: Literal["lost", "doubled", "unreadable"]
    what: str


class _Sighting(NamedTuple):
    player: str
    turn: int
    cards: frozenset[Card]


@dataclass
class _Game:
    players: set[str] = field(default_factory=set)
    clicked: set[tuple[str, int, rules.Move]] = field(default_factory=set)  # who, at which turn
    sightings: set[_Sighting] = field(default_factory=set)
    won: dict[str, bool] = field(default_factory=dict)  # by player, once it is known to be over
    checked: tuple[GameRecord, int] | None = None  # the record, and how many sightings there were
    confirmed: int = 0  # how many moves somebody saw made


class Ledger:
    def __init__(self) -> None:
        self.faults: set[Fault] = set()
        self._games: defaultdict[str, _Game] = defaultdict(_Game)

    @property
    def moves(self) -> int:
        """Of both sides, that a player saw confirmed."""
        return sum(game.confirmed for game in self._games.values())

    @property
    def games(self) -> int:
        """Finished."""
        return sum(bool(game.won) for game in self._games.values())

    @property
    def matches(self) -> int:
        return sum(bool(game.won) and len(game.players) == 2 for game in self._games.values())

    def count(self, kind: str) -> int:
        return sum(fault.kind == kind for fault in self.faults)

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
            game.sightings.add(_Sighting(player, turn, cards))
            game.confirmed = max(game.confirmed, turn)
        for control in board.all("review"):
            self._note_result(control.arguments[0], player, "You win" in board.text)

    def audit(self, stored: Iterable[Record | UnreadableError]) -> None:
        """Compare with everything in the store. Nobody may be playing meanwhile."""
        players: dict[str, Player] = {}
        games: dict[str, GameRecord] = {}
        for record in stored:
            if isinstance(record, UnreadableError):
                self.faults.add(Fault("unreadable", str(record)))
            elif isinstance(record, Player):
                players[record.id] = record
            elif isinstance(record, GameRecord):
                games[record.id] = record
        for record in games.values():
            self._check_game(record)
        for game_id in self._games.keys() - games.keys():
            self._check_gone(game_id, players)
        self._check_totals(players)

    def _note_result(self, game_id: str, player: str, won: bool) -> None:
        game = self._games[game_id]
        game.players.add(player)
        if game.won.setdefault(player, won) != won:
            self.faults.add(Fault("doubled", f"game {game_id} ended both ways"))

    def _check_game(self, record: GameRecord) -> None:
        game, seats = self._games[record.id], [seat.player for seat in record.seats]
        game.players.update(seats)
        if record.ending:
            # This also covers a game whose last reply never left the bot.
            for number, player in enumerate(seats):
                self._note_result(record.id, player, number == record.ending.winner)
        elif game.won:
            self.faults.add(Fault("lost", f"game {record.id} was over, and is open again"))
        if game.checked != (record, len(game.sightings)):
            game.checked = record, len(game.sightings)
            self._check_moves(record, game, seats)

    def _check_moves(self, record: GameRecord, game: _Game, seats: list[str]) -> None:
        try:
            history = record.replay().history
        except UnreadableError as error:
            self.faults.add(Fault("unreadable", str(error)))
            return
        moves = [event.move for event in history]
        states = list(accumulate(moves, rules.apply, initial=rules.begin(record.deal)))
        for player, turn, cards in game.sightings:
            if turn > len(moves) or not cards <= set(states[turn].hands[seats.index(player)]):
                self.faults.add(Fault("lost", f"game {record.id} lacks move {turn} as it was seen"))
        for turn, (seat, move, *_) in enumerate(history):
            if seat < len(seats) and (seats[seat], turn, move) not in game.clicked:
                what = f"game {record.id} has a move {turn + 1} that nobody clicked for"
                self.faults.add(Fault("doubled", what))

    def _check_gone(self, game_id: str, players: dict[str, Player]) -> None:
        """A finished game goes once each of its players has finished ten more."""
        game = self._games[game_id]
        lists = [players[player].recent if player in players else () for player in game.players]
        if not game.won or any(len(ids) < RECENT_GAMES or game_id in ids for ids in lists):
            self.faults.add(Fault("lost", f"game {game_id} is not stored"))

    def _check_totals(self, players: dict[str, Player]) -> None:
        expected: Counter[tuple[str, bool]] = Counter()
        for game in self._games.values():
            for known, won in list(game.won.items())[:1]:
                expected.update((player, won == (player == known)) for player in game.players)
        for player_id in players.keys() | {player for player, _ in expected}:
            player = players.get(player_id, Player(player_id, name=""))
            books = {
                "totals": list(player.totals.values()),
                "leaderboards": [t for s in player.servers.values() for t in s.all_time.values()],
            }
            for book, tallies in books.items():
                wins, losses = sum(t.all_wins for t in tallies), sum(t.losses for t in tallies)
                for won, counted in (True, wins), (False, losses):
                    if surplus := counted - expected[player_id, won]:
                        results = "wins" if won else "losses"
                        what = f"the {results} in the {book} of {player_id} are off by {surplus:+}"
                        self.faults.add(Fault("doubled" if surplus > 0 else "lost", what))
