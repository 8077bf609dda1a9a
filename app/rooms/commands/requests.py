"""A command on its way to a room, with who sent it."""

from msgspec import Struct

from app.rooms.commands import types
from app.rooms.model.caller import SPECTATOR, Caller
from app.rooms.model.history import Receipt, digest_of, receipt_for


class Join(Struct, frozen=True, tag="join"):
    """Takes a seat in the lobby, for the sender's new token."""

    name: str


class OpenClaim(Struct, frozen=True, tag="open_claim"):
    """Asks for a seat, for the sender's new token."""

    seat: int
    asker: Caller = SPECTATOR
    """Whoever asked for that token. An earlier holder of the seat gets it back at once."""


class Adopt(Struct, frozen=True, tag="adopt"):
    """Ties the seat of the sender's token to a player."""

    player: str


class ResignSeat(Struct, frozen=True, tag="resign_seat"):
    """Resigns for a seat's holder. No client can send it: its sender checks who may."""

    seat: int
    is_forced: bool = False
    """The holder did not ask for it, so the game no longer counts for ratings."""


class CallOff(Struct, frozen=True, tag="call_off"):
    """A league's organiser ends the game. No client can send this."""


class ComeBack(Struct, frozen=True, tag="come_back"):
    """The sender has opened a socket, or touched its page."""


AnyCommand = types.Command | CallOff | Join | OpenClaim | Adopt | ResignSeat | ComeBack
"""All but the first come from a route of their own, or from a socket's hello."""


class Request(Struct, frozen=True, gc=False):
    command: AnyCommand
    caller: Caller
    id: str | None = None
    """The same id from the same sender has one effect. None, if repeating it does no harm."""
    seen_seq: int = 0
    client_address: str | None = None

    def receipt(self) -> Receipt | None:
        if self.id is None:
            return None
        name = self.command.name if isinstance(self.command, types.Chat) else ""
        sender = self.caller.key or f"spectator {name}"
        return Receipt(receipt_for(sender, self.id), digest_of(self.command))
