"""Remembering a shared game's public messages, for when no token reaches them."""

from msgspec.structs import replace

from services.steps import Step, atomic
from storage.records import Challenge, GameRecord, Lobby


@atomic
async def note_message(step: Step, record_id: str, channel: str, message: str) -> None:
    record = (
        await step.get(GameRecord, record_id)
        or await step.get(Lobby, record_id)
        or await step.get(Challenge, record_id)
    )
    if record and record.post and record.post.channel == channel and record.post.message != message:
        step.save(replace(record, post=replace(record.post, message=message)))


@atomic
async def note_ping(step: Step, game_id: str, message: str) -> None:
    record = await step.get(GameRecord, game_id)
    if record and record.post:
        step.save(replace(record, post=replace(record.post, ping=message)))
