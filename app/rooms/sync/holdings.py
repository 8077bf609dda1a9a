"""What each of a socket's tokens holds in a room."""

from contextlib import suppress

from app.refusals import Refusal
from app.rooms.model.caller import Caller
from app.rooms.model.holders import seat_lost_by
from app.rooms.model.table import Table
from app.rooms.sync.messages import Holding

_NOTHING = Holding()


def holding_of(table: Table, caller: Caller) -> Holding:
    if caller.key is None:
        return _NOTHING
    with suppress(Refusal):
        if (seat := table.seat_held_by(caller)) is not None:
            return Holding(seat=seat, has_player=table.members[seat].player is not None)
    claim = table.claim_of(caller)
    return Holding(
        claim=claim.id if claim else None,
        ended=None if claim else table.why_ended(caller),
        lost=seat_lost_by(table, caller),
    )
