"""Hands a command to its room, whether it came by a request or by a socket."""

from time import monotonic

from app import rules
from app.rooms import Join, OpenClaim, Rematch, Request, Room
from app.web import metrics
from app.web.limits.limiter import Client
from app.web.messages import Submission


async def submit(client: Client, room: Room, token_hash: str | None, sent: Submission) -> int:
    client.admit_command(token_hash)
    if room.state.is_full and not isinstance(sent.command, rules.Move):
        client.admit_command_when_full(token_hash)
    if isinstance(sent.command, Rematch):
        client.admit_new_room()
    began = monotonic()
    seq = await room.submit(Request(sent.command, token_hash, sent.id, sent.seq, client.address))
    metrics.COMMAND_SECONDS.observe(monotonic() - began)
    return seq


async def submit_for_new_token(
    client: Client, room: Room, token_hash: str, command: Join | OpenClaim
) -> None:
    """The token is derived from the request's key, so a retry comes with the same one."""
    client.admit_command(None)
    if room.state.is_full:
        client.admit_command_when_full(None)
    await room.submit(Request(command, token_hash, id="\0first"))
