"""Hands a command to its room, whether it came by a request or by a socket."""

from time import monotonic

from app import rules
from app.rooms import Caller, Join, OpenClaim, Rematch, Request, Room
from app.web import metrics
from app.web.limits.limiter import Client
from app.web.messages import Submission


async def submit(client: Client, room: Room, caller: Caller, sent: Submission) -> int:
    client.admit_command(caller.key)
    if room.state.is_full and not isinstance(sent.command, rules.Move):
        client.admit_command_when_full(caller.key)
    if isinstance(sent.command, Rematch):
        client.admit_new_room()
    began = monotonic()
    seq = await room.submit(Request(sent.command, caller, sent.id, sent.seq, client.address))
    metrics.COMMAND_SECONDS.observe(monotonic() - began)
    return seq


async def submit_for_new_token(
    client: Client, room: Room, caller: Caller, command: Join | OpenClaim, key: str | None = None
) -> None:
    client.admit_command(None)
    if room.state.is_full:
        client.admit_command_when_full(None)
    # A stranger's token is derived from the key, but a player's is the same for every request.
    request_id = (key and f"\0{key}{command}") if caller.player else "\0first"
    if isinstance(command, OpenClaim):
        request_id = f"\0{caller.token_hash}{command.asker}"
    await room.submit(Request(command, caller, request_id))
