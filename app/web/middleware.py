"""Counts and rate-limits every HTTP request, and adds the security headers to its answer."""

from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.refusals import Refusal
from app.web import metrics
from app.web.context import client_of
from app.web.errors import refuse

_POLICY = (
    # Not 'none': Firefox has judged the SVG files that a <use> names by this rule alone.
    "default-src 'self'",
    "object-src 'none'",
    "frame-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
)
_FILE_HEADERS = ((b"x-content-type-options", b"nosniff"),)
_DOCUMENT_HEADERS = (
    *_FILE_HEADERS,
    (b"content-security-policy", "; ".join(_POLICY).encode()),
    (b"x-frame-options", b"DENY"),
    (b"referrer-policy", b"no-referrer"),
)
# A table loads dozens of these. They are never documents, so the other headers would be wasted.
_PLAIN_FILES = (".js", ".json", ".css", ".woff2", ".png", ".webp")
_NEVER_LIMITED = ("/static/", "/healthz")
# By a path's last part: about how many plain requests it costs the server.
_HEAVY = {"qr": 10, "qr.svg": 10, "check": 10, "overview": 5, "luck": 10, "standings": 3}


class RequestMiddleware:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)

        respond, path = self._app, scope["path"]
        is_plain_file = path.startswith("/static/") and path.endswith(_PLAIN_FILES)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                # The answer for a missing file is a page.
                is_document = not is_plain_file or message["status"] >= 400
                added = _DOCUMENT_HEADERS if is_document else _FILE_HEADERS
                # A browser keeps the headers of a file that it has.
                if is_document or message["status"] != 304:
                    message["headers"] = [*message.get("headers", ()), *added]
                metrics.RESPONSES.labels(message["status"]).inc()
            await send(message)

        if not path.startswith(_NEVER_LIMITED):
            request = Request(scope)
            try:
                client = client_of(request)
                client.admit_request()
                client.charge(_HEAVY.get(path.rpartition("/")[2], 0))
            except Refusal as refusal:
                respond = await refuse(request, refusal)
        return await respond(scope, receive, send_with_headers)
