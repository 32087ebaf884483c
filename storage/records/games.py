"""A game, the invitation that comes before it, and the result that comes after."""

from datetime import UTC, date, datetime, time
from functools import cached_property
from itertools import takewhile
from typing import Final, Literal, Self, TypeAlias

from msgspec.structs import asdict, replace

from catalogue import DEFAULT_LANGUAGE
from engine.cards import Play, format_cards, parse_cards
from engine.levels import OPPONENTS
from engine.rule_sets import PLAIN, RuleSet
from engine.rules import CALL, DRAW, KEEP, SEATS, STOP, Deal, Game, Rules
from storage.errors import UnreadableError
from storage.modes import MODES, Feature, Mode
from storage.records.base import Count, Id, Moment, Record, Snowflake, Value, tag
from storage.replays import Opening, remember, replayed

PER_SEAT = 50  # as a target, it means that many points for each seat
EARLY_MOVES_A_SEAT = 4  # whoever quits sooner has hardly played
NO_CLOCK: Final = 0
DAY: Final = 86400
_UNCOUNTED = str(KEEP), str(STOP), str(CALL)

TurnSeconds: TypeAlias = Literal[0, 30, 60, 300, 86400]
Finish: TypeAlias = Literal["played", "resigned", "timeout", "abandoned", "closed", "walkover"]
Stakes: TypeAlias = Literal["rated", "too short", "partly rated", "daily limit", "no clock"]


class Terms(Value, frozen=True):
    """What a host chooses."""

    rule_set: RuleSet = PLAIN  # whole, so that a game outlives any change to the registry
    target: Literal[0, 50, 100, 250] = 0  # points that win; 0 for a single round
    clock: TurnSeconds = 300  # only where the game is posted: the computer waits for ever
    blocking: bool = True  # false for games dealt under format 1
    switched: tuple[str, ...] = ()  # the fields of `rule_set` that stay when another is chosen

    @property
    def is_slow(self) -> bool:
        return self.clock in (DAY, NO_CLOCK)


class Seat(Value, frozen=True):
    """A person, a computer of some level, or neither once its person has erased their data."""

    player: Snowflake | None = None
    name: str = ""
    level: Id | None = None
    score: Count = 0
    presence: Literal["here", "away", "left", "removed"] = "here"
    unasked: bool = False  # seated or dealt in by somebody else, and has pressed nothing since
    latecomer: bool = False  # took a computer's seat between rounds
    has_removed: bool = False  # another player, and so may not walk away from the game for free
    gone_at: Count = 0  # the turn number at which they went away or left
    missed: Count = 0  # turns in a row
    drawn_for: Count = 0  # cards that a slow game has drawn for them since their last move
    ready: bool = False  # for the next round

    @property
    def attended(self) -> bool:
        """Whether the game waits for this seat."""
        return self.player is not None and self.presence == "here"

    @property
    def absent(self) -> bool:
        """Whether it cannot win. A removed player's seat can, being a computer's now."""
        return self.presence in ("away", "left")

    def without(self, player: str) -> Self:
        return replace(self, player=None, name="") if self.player == player else self


class Post(Value, frozen=True):
    """Where a public message is."""

    channel: Snowflake
    message: Snowflake | None = None
    bot_present: bool = False  # if not, only interaction tokens reach it
    shard: Count = 0  # modulo the shard count, the one that received it and runs its clock
    ping: Snowflake | None = None  # the latest reminder, so that it can be deleted after a restart
    language: str = DEFAULT_LANGUAGE  # the server's choice when it was opened, or else its opener's


class Placing(Value, frozen=True):
    place: Count | None  # from 1; None if the game does not count for this seat
    rated_against: tuple[Count, ...] = ()  # seats
    rating: tuple[int, int] | None = None  # before and after


class Ending(Value, frozen=True):
    how: Finish
    placings: tuple[Placing, ...]  # by seat
    stakes: Stakes | None = None  # between people only

    @property
    def winner(self) -> int | None:
        return next((seat for seat, each in enumerate(self.placings) if each.place == 1), None)


class LeadUp(Value, frozen=True):
    """A practice game begins after these moves, with the unseen cards dealt afresh by `salt`."""

    moves: str
    salt: str
    mistake: str | None = None  # the move that came next


class Seated(Record, frozen=True, kw_only=True):
    rules: Terms = Terms()
    seats: tuple[Seat, ...]
    server: Snowflake | None
    # Who may not sit at this table or its rematches: by tag, the table that the tag was made for.
    removed: dict[str, Id] = {}

    @property
    def people(self) -> list[str]:
        """Those who still have their seats. At a table, the first is the host."""
        seats = sorted(self.seats, key=lambda seat: seat.latecomer)
        return [s.player for s in seats if s.player and s.presence in ("here", "away")]

    @property
    def target(self) -> int:
        """The points that win, or 0 for a single round, which a countdown always is."""
        target = 0 if self.rules.rule_set.countdown else self.rules.target
        return target * max(len(self.seats), min(SEATS)) if target == PER_SEAT else target

    @property
    def makes_way(self) -> bool:
        """Whether it may take a day or more, so that its people can sit down elsewhere too."""
        return self.rules.is_slow

    def bars(self, player: str) -> bool:
        return any(tag(table, player) == barred for barred, table in self.removed.items())

    def seat_of(self, player: str | None) -> int | None:
        """None for anybody without a seat, including somebody who has left."""
        if player not in self.people:
            return None
        return [seat.player for seat in self.seats].index(player)

    @property
    def named(self) -> set[str]:
        """A seat still holds its person's id after they leave a game."""
        return {seat.player for seat in self.seats if seat.player}

    def anonymised(self, player: str) -> Self:
        return replace(self, seats=tuple(seat.without(player) for seat in self.seats))


class GameRecord(Seated, frozen=True, kw_only=True, dict=True):
    """Rules, seats, and the deal and moves of the present round."""

    kind = "games"

    mode: Mode
    cards: str  # each seat's hand, the face-up card, then the deck
    salt: str
    first: Count  # the seat that began the round
    moves: str = ""
    lead_up: LeadUp | None = None
    round: Count = 1
    earlier_moves: Count = 0  # in the rounds before this one
    post: Post | None = None
    tournament: Id | None = None  # whose post that is, since such a game has none of its own
    deadline: Moment | None = None  # of the turn, or of the pause between rounds
    clock: Literal["running", "reminded", "overdue"] = "running"
    hinted: bool = False
    shared: bool = False
    ending: Ending | None = None
    rematch: Id | None = None
    kept_by: tuple[Snowflake, ...] = ()  # whose recent games list it

    def __post_init__(self) -> None:
        if len(self.seats) not in (SEATS if self.has(Feature.TABLE) else [2]):
            raise ValueError("a table has two to eight seats, and any other game has two")
        if self.ending and len(self.ending.placings) != len(self.seats):
            raise ValueError("an ending places every seat")
        if {seat.level for seat in self.seats} - {None, *OPPONENTS}:
            raise ValueError("a seat holds a computer that this release does not have")

    @property
    def category(self) -> str:
        """Which tallies and leaderboard it belongs to."""
        return MODES[self.mode].category or next(s.level for s in self.seats if s.level)

    def has(self, feature: Feature) -> bool:
        return feature in MODES[self.mode].features

    @property
    def due(self) -> datetime | None:
        return None if self.ending else self.deadline

    @cached_property
    def turn_number(self) -> int:
        """What a control carries, so that a stale click is known. No two rounds share one."""
        return self.earlier_moves + self.round - 1 + self.moves_made

    @property
    def moves_made(self) -> int:
        """In this round. To count a stop or a keep would tell the others what was held back."""
        return len(self.moves.split()) - sum(map(self.moves.count, _UNCOUNTED))

    def is_early(self, turn_number: int) -> bool:
        return turn_number < EARLY_MOVES_A_SEAT * len(self.seats)

    def left_early(self, seat: int) -> bool:
        """Nobody gains rating or points from such a seat, or a second account could feed them."""
        return self.seats[seat].absent and self.is_early(self.seats[seat].gone_at)

    @property
    def deal(self) -> Deal:
        return Deal(parse_cards(self.cards), self.salt, self.first)

    @property
    def round_rules(self) -> Rules:
        return Rules(len(self.seats), self.rules.rule_set, self.rules.blocking)

    @property
    def _opening(self) -> Opening:
        lead_up = (self.lead_up.moves, self.lead_up.salt) if self.lead_up else None
        return Opening(self.cards, self.salt, self.first, self.round_rules, lead_up)

    def reaching(self, game: Game) -> Self:
        """With the moves by which `game` is ahead of it, which then need no replaying."""
        made = (str(event.move) for event in game.history[len(self.moves.split()) :])
        moves = " ".join([self.moves, *made]).lstrip()
        remember(self._opening, moves, game)
        return replace(self, moves=moves)

    @cached_property
    def game(self) -> Game:
        """The position. Raises `UnreadableError` if the moves do not lead to a possible one."""
        try:
            game = replayed(self._opening, self.moves)
            if self.ending is None and game.winner is not None and not self.target:
                raise ValueError("the game is over but there is no ending")
            if self.ending is None and game.winner is None and not self.seats[game.turn].attended:
                raise ValueError("the computer's reply is missing")
        except ValueError as error:
            raise UnreadableError(f"games/{self.id} does not replay: {error}") from error
        return game

    def shown_to(self, player: str | None) -> Self:
        """Only its own player sees a pause in a run or after a draw, which tells what they hold."""
        if self.ending or not (self.game.in_run or self.game.has_drawn):
            return self
        if self.seat_of(player) == self.game.turn or self.game.winner is not None:
            return self
        this_turn = takewhile(lambda event: event.kept_turn, reversed(self.game.history))
        one_draw = self.rules.rule_set.drawing == "one_a_turn"
        hidden = max(
            age
            for age, event in enumerate(this_turn, 1)
            if isinstance(event.move, Play) or (one_draw and event.move is DRAW)
        )
        return replace(self, moves=" ".join(self.moves.split()[:-hidden]))

    def without_keeper(self, player: str) -> Self | None:
        """A finished game is stored only while it is among somebody's recent ones."""
        kept_by = tuple(keeper for keeper in self.kept_by if keeper != player)
        return replace(self, kept_by=kept_by) if kept_by else None

    @property
    def named(self) -> set[str]:
        return {*super().named, *self.kept_by}

    def without(self, player: str) -> Self | None:
        rest = self.anonymised(player)
        if not any(seat.player for seat in rest.seats):
            return None
        return rest.without_keeper(player) if self.ending else rest

    def exported_to(self, player: str) -> object:
        if self.ending:
            return self
        # The deal of a game in progress would tell the other hands and every card to come.
        fields, seat = asdict(self), self.seat_of(player)
        del fields["cards"], fields["salt"], fields["lead_up"]
        hand = () if seat is None else self.game.hands[seat]
        fields["seats"] = [replace(each, drawn_for=0) for each in self.seats]
        moves = self.shown_to(player).moves.split()
        fields["moves"] = " ".join(move for move in moves if move not in _UNCOUNTED)
        return {**fields, "your_hand": format_cards(hand)}


class Invitation(Seated, frozen=True, kw_only=True):
    """A posted offer of a game. If it comes to one, the game takes over its id."""

    post: Post
    expires: Moment

    @property
    def due(self) -> datetime:
        return self.expires

    def exported_to(self, player: str) -> object:
        return self


class Challenge(Invitation, frozen=True, kw_only=True):
    """The challenger has the one seat that is taken."""

    kind = "challenges"

    invited: Snowflake | None  # None: anybody
    first: Literal[0, 1] | None = None  # in a rematch; otherwise by lot

    @property
    def named(self) -> set[str]:
        return super().named | ({self.invited} if self.invited else set())

    def without(self, player: str) -> None:
        return None


class Lobby(Invitation, frozen=True, kw_only=True):
    kind = "lobbies"

    open_at: Moment | None = None  # when anybody in it may start, since the host was called

    @property
    def makes_way(self) -> bool:
        """In a chat between people, even a quick table gathers over a day."""
        return self.rules.is_slow or not self.post.bot_present

    def without(self, player: str) -> Self | None:
        seats = tuple(seat for seat in self.seats if seat.player != player)
        open_at = None if player == self.people[0] else self.open_at  # a new host was not called
        rest = replace(self, seats=seats, open_at=open_at)
        return rest if rest.people else None


class Result(Seated, frozen=True, kw_only=True):
    """A finished game, to be counted. It is stored only while a damaged record holds that up."""

    kind = "results"

    category: Id
    day: date
    month: str | None = None  # by its server's clock, unless that record could not be read
    hinted: bool
    placings: tuple[Placing, ...]
    totals_due: tuple[Count, ...]  # seats
    standings_due: tuple[Count, ...]

    @property
    def due(self) -> datetime:
        """Already past, since it should have been counted when its game ended."""
        return datetime.combine(self.day, time(), UTC)

    def without(self, player: str) -> Self | None:
        rest = self.anonymised(player)
        return rest if any(seat.player for seat in rest.seats) else None

    def exported_to(self, player: str) -> object:
        return self
