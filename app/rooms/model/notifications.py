"""What a player can be told with no page open."""

from typing import Literal

from msgspec import Struct

from app.rooms.model.table import SeatColour, Table
from app.rooms.model.texts import as_read

NotificationKind = Literal[
    "your_turn", "nudge", "stand_in", "claim", "invitation", "rematch", "league_round", "table_full"
]
"""Each has its words under `push.KIND` in every language's `server.json`."""


class Notification(Struct, frozen=True, omit_defaults=True):
    """A tap on it opens the room. It passes through a push service, so it holds no secret."""

    type: NotificationKind
    room: str
    name: str | None = None
    """What fills `{name}` in its words."""
    colour: SeatColour | None = None
    """That person's, if someone else at the table has the same name."""


def from_seat(kind: NotificationKind, room: str, table: Table, seat: int) -> Notification:
    sender = table.members[seat]
    namesakes = sum(as_read(each.name) == as_read(sender.name) for each in table.members)
    return Notification(kind, room, sender.name, sender.colour if namesakes > 1 else None)
