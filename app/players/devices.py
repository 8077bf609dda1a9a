"""Codes that sign another device in: a short one for now, and a long one to keep."""

import re
import secrets

from app.players.identity import DEVICE_PREFIX
from app.refusals import Code, Refusal
from app.rooms import Services, hash_token, new_secret
from app.store import StoredDevice

SHORT_CODE_LIFETIME = 600
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's: five bits each, and none look alike
_MISREAD = str.maketrans("OIL", "011")
_GROUP = 5
_SHORT_GROUPS, _RECOVERY_GROUPS = 2, 5

# In order: most browsers also name those that come after them.
_BROWSERS = {
    "Edge": "Edg",
    "Opera": "OPR/",
    "Samsung Internet": "SamsungBrowser",
    "Firefox": "Firefox|FxiOS",
    "Chrome": "Chrome|CriOS",
    "Safari": "Safari",
}
_SYSTEMS = {
    "iPhone": "iPhone",
    "iPad": "iPad",
    "Android": "Android",
    "ChromeOS": "CrOS",
    "Windows": "Windows",
    "Mac": "Macintosh",
    "Linux": "Linux",
}


async def new_short_code(services: Services, player: str) -> str:
    """It works once, and for `SHORT_CODE_LIFETIME`."""
    code, now = _new_code(_SHORT_GROUPS), services.clock.now()
    await services.store.devices.put_code(player, _hash(code), now, now + SHORT_CODE_LIFETIME)
    return code


async def new_recovery_code(services: Services, player: str) -> str:
    """It works until the player makes another."""
    code = _new_code(_RECOVERY_GROUPS)
    await services.store.devices.put_code(player, _hash(code), services.clock.now(), None)
    return code


async def sign_in(
    services: Services, code: str, key: str | None, label: str | None
) -> tuple[str, str]:
    """The code's player, and the new device's secret. With the same key, the same ones."""
    request, now = ("device by code", key or new_secret(), _hash(code)), services.clock.now()
    device = StoredDevice(services.tokens.room_id(*request), label, now, now)
    secret = DEVICE_PREFIX + services.tokens.token(*request)
    player = await services.store.devices.add_by_code(_hash(code), device, hash_token(secret))
    if player is None:
        raise Refusal(Code.UNAUTHORIZED, "This code is wrong, used or expired.", "bad_code")
    return player, secret


def label_of(user_agent: str) -> str | None:
    """Enough for a player to tell their devices apart, as in "Firefox, Android"."""
    found = (
        next((name for name, sign in signs.items() if re.search(sign, user_agent[:500])), None)
        for signs in (_BROWSERS, _SYSTEMS)
    )
    return ", ".join(filter(None, found)) or None


def _new_code(groups: int) -> str:
    return "-".join(
        "".join(secrets.choice(_ALPHABET) for _ in range(_GROUP)) for _ in range(groups)
    )


def _hash(code: str) -> str:
    return hash_token(re.sub(r"[\W_]", "", code).upper().translate(_MISREAD))
