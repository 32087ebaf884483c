"""A server's own record, and who may change it."""

from services.refusals import Refusal, RefusedError
from services.steps import Caller, Step, atomic
from storage.records import Server


async def server_of(step: Step, caller: Caller) -> Server:
    if caller.server is None:
        raise RefusedError(Refusal.NO_SERVER)
    return await step.get(Server, caller.server) or Server(caller.server)


def require_manager(caller: Caller) -> None:
    if not caller.manages_server:
        raise RefusedError(Refusal.NOT_MANAGER)


load = atomic(server_of)
