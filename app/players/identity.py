"""Making a player, and recognising one by a device's secret."""

from contextlib import suppress

from app.refusals import Code, Refusal
from app.rooms import Services, clean_name, hash_token, new_secret
from app.store import SignedIn, Unavailable

DEVICE_PREFIX = "d."
"""No seat's token has a dot, so a move made with one costs no look-up."""
_SEEN_PRECISION = 3600


async def create_player(
    services: Services, name: str, language: str, key: str | None, label: str | None = None
) -> tuple[str, str]:
    """The player's id and their device's secret. With the same key and name, the same ones."""
    request, tokens = (key or new_secret(), name), services.tokens
    player, device = tokens.room_id("player", *request), tokens.room_id("device", *request)
    secret = DEVICE_PREFIX + tokens.token("device", *request)
    new = SignedIn(player, clean_name(name), language, device, services.clock.now())
    await services.store.players.add(new, hash_token(secret), label)
    return player, secret


async def recognise(services: Services, secret: str) -> SignedIn | None:
    players, now = services.store.players, services.clock.now()
    found = await players.by_secret(hash_token(secret))
    if found and now - found.seen_at > _SEEN_PRECISION:
        with suppress(Unavailable):  # a full disk must not keep anyone from looking
            await players.note_seen(found.device, now)
    return found


def signed_out() -> Refusal:
    return Refusal(Code.UNAUTHORIZED, "This device was signed out.", "signed_out")
