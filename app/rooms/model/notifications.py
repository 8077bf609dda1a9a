"""What a player can be told with no page open."""

from typing import Literal

from msgspec import Struct

NotificationKind = Literal[
    "your_turn", "nudge", "stand_in", "claim", "invitation", "rematch", "league_round"
]
"""Each has its words under `push.KIND` in every language's `server.json`."""


class Notification(Struct, frozen=True, omit_defaults=True):
    """A tap on it opens the room. It passes through a push service, so it holds no secret."""

    type: NotificationKind
    room: str
    name: str | None = None
    """What fills `{name}` in its words."""
