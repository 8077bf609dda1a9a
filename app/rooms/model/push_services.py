"""The addresses to which this server may post a push message."""

from fnmatch import fnmatchcase
from re import fullmatch

from app.settings import Settings


def is_push_service(endpoint: str, settings: Settings) -> bool:
    """A listed host over HTTPS, or a listed origin such as `http://relay.lan:8080`.

    The pattern is stricter than any URL parser, so that none can read another host in it.
    """
    parts = fullmatch(r"(https?://([a-z0-9.-]+(?::[0-9]{1,5})?))/[!-\[\]-~]*", endpoint)
    if parts is None:
        return False
    origin, host = parts.groups()
    return any(
        origin == allowed or (origin.startswith("https:") and fnmatchcase(host, allowed))
        for allowed in settings.push_hosts
    )
