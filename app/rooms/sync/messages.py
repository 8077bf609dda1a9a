"""What a room tells its viewers."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from app import rules
from app.rooms.model.entries import ChatLine
from app.rooms.model.history import LogLine
from app.rooms.model.table import TokenEnd
from app.rooms.sync.diff import Operation


class Snapshot(Struct, tag="snapshot", gc=False):
    """The viewer's whole view, log and chat. It replaces whatever the client had."""

    seq: int
    view: dict[str, Any]
    log: list[LogLine]
    log_from: int | None
    """The hello's `log_from`, if the lines before that one are left out."""
    chat: list[ChatLine]
    release: str
    now: float


class Patch(Struct, tag="patch", omit_defaults=True, gc=False):
    """RFC 6902 operations from the viewer's last view to the next, and any new lines."""

    seq: int
    patch: list[Operation]
    log: tuple[LogLine, ...] = ()
    chat: tuple[ChatLine, ...] = ()
    advice: rules.Advice | None = None
    """On the first draft, if this gives a decision to a viewer whose hello asked for it."""


class Attention(Struct, frozen=True, tag="attention", gc=False):
    """Whether anyone is looking at the page. A client that never says so is taken to be."""

    visible: bool
    idle: Annotated[float, Meta(ge=0, le=10**9)]
    """The seconds since it was last touched."""


class Presence(Struct, tag="presence", omit_defaults=True, gc=False):
    """The seats that are connected, those that may be voted on, and how many others watch."""

    online: list[int]
    absent: list[int]
    spectators: int
    idle: tuple[int, ...] = ()
    """The seats that are connected, but whose page nobody is looking at."""
    away_at: float | None = None
    """When the awaited seat counts as absent, unless its holder does something."""
    may_nudge: bool = False
    """The others can nudge the awaited seat now."""
    missing_voters: tuple[int, ...] = ()
    """The seats for which the open vote for a bot waits."""


class Unseated(Struct, tag="unseated", gc=False):
    """The viewer's token has ended. The socket goes on as a spectator's."""

    reason: TokenEnd


class Holding(Struct, frozen=True, omit_defaults=True, gc=False):
    """What one token holds here. A field with nothing to say is left out."""

    seat: int | None = None
    """Its seat."""
    has_player: bool = False
    """That seat is tied to a player."""
    claim: int | None = None
    """The `id` of its open claim."""
    ended: TokenEnd | None = None
    """Why it holds nothing any more."""
    lost: int | None = None
    """The seat that a claim took from it, and that it can take back."""

    @property
    def holds_or_claims(self) -> bool:
        return self.seat is not None or self.claim is not None


class Held(Struct, tag="held", gc=False):
    """For a hello with `others`: what its own token holds, then what each of those does."""

    holdings: list[Holding]
