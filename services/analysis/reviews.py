"""Looking back at a finished game, and trying one of its positions again."""

from itertools import pairwise

from msgspec.structs import replace

from engine.review import Review
from engine.rules import new_salt
from services.games import playing
from services.players import load_player
from services.refusals import Refusal, RefusedError
from services.steps import Caller, Step, atomic, new_id
from storage.modes import Feature
from storage.records import Accuracy, GameRecord, LeadUp, Player, Seat

REVIEWS_KEPT = 20

_FRIENDS_STAND_IN = "expert"


@atomic
async def find(
    step: Step, caller: Caller, game_id: str | None
) -> tuple[GameRecord, int, str | None]:
    """A game to review (by default the latest), the caller's seat, and the id of the one before."""
    recent = [await step.readable(GameRecord, i) for i in (await load_player(step, caller)).recent]
    ids = [record.id for record in recent if record and record.has(Feature.REVIEW)]
    if not game_id and not ids:
        raise RefusedError(Refusal.NOTHING_TO_REVIEW)
    record, seat = await playing.seated(step, caller, game_id or ids[0], Feature.REVIEW)
    if record.ending is None:
        raise RefusedError(Refusal.NOT_OVER)
    return record, seat, dict(pairwise(ids)).get(record.id)


@atomic
async def note_accuracy(step: Step, caller: Caller, record: GameRecord, review: Review) -> None:
    """For the trend in a player's statistics. Hinted games would flatter it."""
    player = await step.get(Player, caller.id)
    if player is None or record.id not in player.recent or record.hinted or not review.decisions:
        return
    if record.id in (each.game for each in player.reviews):
        return
    found = [*player.reviews, Accuracy(record.id, review.decisions, len(review.mistakes))]
    # In the order played, however they were reviewed. Those no longer recent are the oldest.
    age = {game_id: number for number, game_id in enumerate(player.recent)}
    found.sort(key=lambda each: -age.get(each.game, len(age)))
    step.save(replace(player, reviews=tuple(found[-REVIEWS_KEPT:])))


@atomic
async def try_again(step: Step, caller: Caller, game_id: str, moves_made: int) -> GameRecord:
    """A practice game from a finished game's position. It replaces the caller's last one."""
    source, seat = await playing.seated(step, caller, game_id, Feature.RESIGN)
    if source.has(Feature.TABLE):  # a practice game has the plain rules
        raise RefusedError(Refusal.UNKNOWN_CONTROL)
    if source.ending is None:
        raise RefusedError(Refusal.NOT_OVER)
    history = source.game.history
    if source.lead_up:
        lead_up, mistake = source.lead_up.moves, source.lead_up.mistake
    elif moves_made < len(history) and history[moves_made].seat == seat:
        lead_up, mistake = (
            " ".join(source.moves.split()[:moves_made]),
            str(history[moves_made].move),
        )
    else:
        raise RefusedError(Refusal.UNKNOWN_CONTROL)
    seats = [Seat(level=source.seats[1 - seat].level or _FRIENDS_STAND_IN)]
    seats.insert(seat, Seat(caller.id, caller.name))
    record = GameRecord(
        new_id(),
        mode="practice",
        seats=tuple(seats),
        server=None,
        cards=source.cards,
        salt=source.salt,
        first=source.first,
        lead_up=LeadUp(lead_up, new_salt(step.app.rng), mistake),
    )
    player = await load_player(step, caller)
    if last := await step.readable(GameRecord, player.practice):
        step.delete(last)
    step.save(replace(player, practice=record.id))
    return step.save(record)
