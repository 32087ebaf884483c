"""Remembering a shared game's public messages, for when no token reaches them."""

from msgspec.structs import replace

from services.games import turns
from services.games.terms import PACES
from services.steps import Step, atomic
from storage.records import Challenge, GameRecord, Lobby, Post, Tournament


@atomic
async def note_post(step: Step, record_id: str, post: Post, *, channel_lost: bool = False) -> None:
    await step.lock((Tournament, record_id))
    record = (
        await step.get(GameRecord, record_id)
        or await step.get(Lobby, record_id)
        or await step.get(Challenge, record_id)
        or await step.get(Tournament, record_id)
    )
    if record is None or record.post is None or record.post.message == post.message:
        return
    if post.channel == record.post.channel:
        post = replace(record.post, message=post.message)
    if channel_lost and isinstance(record, GameRecord) and record.watched:
        record = _with_missed_turns_cleared(step, record)
    if isinstance(record, Tournament):
        record = replace(record, repost=False)
    step.save(replace(record, post=post))


def _with_missed_turns_cleared(step: Step, record: GameRecord) -> GameRecord:
    """Nobody could be reached, so nobody has missed a turn, and the clock starts afresh."""
    seats = tuple(
        replace(seat, presence="here", missed=0) if seat.player in record.people else seat
        for seat in record.seats
    )
    return turns.timed(step, replace(record, seats=seats), PACES[record.rules.clock].turn)


@atomic
async def note_ping(step: Step, game_id: str, message: str) -> None:
    record = await step.get(GameRecord, game_id)
    if record and record.post:
        step.save(replace(record, post=replace(record.post, ping=message)))
