"""Who is asking: the holder of a seat's token, a player, or nobody in particular."""

from msgspec import Struct


class Caller(Struct, frozen=True, gc=False):
    token_hash: str | None = None
    player: str | None = None
    device: str | None = None
    """The player's device that is asking."""

    @property
    def key(self) -> str | None:
        """Whom receipts and rate limits count this caller as."""
        return self.player or self.token_hash


SPECTATOR = Caller()
