"""The cookie in which a browser keeps its device's secret, out of any script's reach.

A browser attaches it to requests that other sites make too. So it is set for our own pages alone,
and counts on a write or a socket only if one of them sent that.
"""

from starlette.requests import HTTPConnection
from starlette.responses import Response

from app.settings import Settings

NAME = "troyes_device"
_LIFETIME = 400 * 24 * 3600  # the most that Chrome allows


def secret_in_cookie(connection: HTTPConnection, settings: Settings) -> str | None:
    is_read = connection.scope.get("method") in ("GET", "HEAD")
    if (is_read and "origin" not in connection.headers) or _is_own_page(connection, settings):
        return connection.cookies.get(NAME)
    return None


def give_cookie(
    request: HTTPConnection, settings: Settings, response: Response, secret: str
) -> None:
    """A script gets none, so that its cookie jar never acts for it."""
    if _is_own_page(request, settings) and "authorization" not in request.headers:
        _set(request, settings, response, secret, _LIFETIME)


def renew_cookie(request: HTTPConnection, settings: Settings, response: Response) -> None:
    if "authorization" not in request.headers and (secret := secret_in_cookie(request, settings)):
        _set(request, settings, response, secret, _LIFETIME)


def clear_cookie(request: HTTPConnection, settings: Settings, response: Response) -> None:
    _set(request, settings, response, "", 0)


def _set(
    request: HTTPConnection, settings: Settings, response: Response, secret: str, lifetime: int
) -> None:
    # A proxy that is not trusted hides the scheme, which the other two may still show.
    secure = f"https://{request.headers.get('host')}"
    is_secure = request.url.scheme == "https" or secure in (
        request.headers.get("origin"),
        settings.public_url,
    )
    response.set_cookie(NAME, secret, lifetime, secure=is_secure, httponly=True, samesite="lax")


def _is_own_page(connection: HTTPConnection, settings: Settings) -> bool:
    headers = connection.headers
    if headers.get("sec-fetch-site") == "same-origin":
        return True
    origin, host = headers.get("origin", "").lower(), headers.get("host", "").lower()
    own = [f"https://{host}", (settings.public_url or "").lower()]
    if connection.scope["scheme"] in ("http", "ws"):
        own.append(f"http://{host}")
    return bool(origin) and origin in own
