"""Turns every failure into `{"error": {"code", "message"}}`, with the status that fits."""

from time import monotonic

import structlog
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from app.refusals import Code, Refusal
from app.store import Unavailable
from app.web import metrics
from app.web.bodies import answer
from app.web.messages import Problem, Refused
from app.web.routes.pages import error_page

_CODES_BY_STATUS = {
    400: (Code.MALFORMED,),
    401: (Code.UNAUTHORIZED,),
    403: (
        Code.NOT_HOST,
        Code.NOT_ORGANISER,
        Code.NO_SPECTATORS,
        Code.CHAT_MUTED,
        Code.NO_HINTS,
        Code.BANNED,
    ),
    404: (Code.NOT_FOUND,),
    405: (Code.METHOD_NOT_ALLOWED,),
    413: (Code.TOO_LARGE,),
    422: (
        Code.ILLEGAL,
        Code.BAD_NAME,
        Code.BAD_TEXT,
        Code.BAD_CARD_SET,
        Code.BAD_RECORD,
        Code.BAD_OPTION,
        Code.BAD_SUBSCRIPTION,
        Code.NO_SUCH_SEAT,
    ),
    429: (Code.RATE_LIMITED,),
    500: (Code.INTERNAL,),
    503: (Code.UNAVAILABLE,),
}
# Every other refusal is a conflict with the room's state.
STATUS = dict.fromkeys(Code, 409) | {
    code: status for status, codes in _CODES_BY_STATUS.items() for code in codes
}
_SAME_CAUSE_EVERY = 10  # seconds, so that an outage does not fill the log
_logged_at: dict[str, float] = {}

log = structlog.get_logger()


def problem_of(error: Exception) -> Problem:
    problem = _worded(error)
    metrics.REFUSALS.labels(problem.code).inc()
    if problem.code == Code.UNAVAILABLE:
        _log_cause(
            str(error) if isinstance(error, Unavailable) else problem.reason or problem.message
        )
    return problem


def _log_cause(cause: str) -> None:
    now = monotonic()
    for old in [known for known, at in _logged_at.items() if now - at >= _SAME_CAUSE_EVERY]:
        del _logged_at[old]
    if cause not in _logged_at:
        _logged_at[cause] = now
        log.warning("request_unavailable", cause=cause)


def _worded(error: Exception) -> Problem:
    if isinstance(error, Refusal):
        return Problem(error.code, error.message, error.reason, error.details or None)
    if isinstance(error, Unavailable) and error.is_disk_full:
        message = "The server's disk is full. Send the same request again later."
        return Problem(Code.UNAVAILABLE, message, "disk_full")
    if isinstance(error, Unavailable):
        return Problem(
            Code.UNAVAILABLE, "The database did not answer. Send the same request again."
        )
    if isinstance(error, HTTPException):
        return Problem(_CODES_BY_STATUS.get(error.status_code, (Code.MALFORMED,))[0], error.detail)
    return Problem(Code.INTERNAL, "The server failed. Its log has the cause.")


async def refuse(request: Request, error: Exception) -> Response:
    problem = problem_of(error)
    if problem.code == Code.NOT_FOUND and not request.scope["path"].startswith("/api/"):
        return error_page(request)
    response = answer(Refused(problem), STATUS[problem.code])
    if isinstance(error, HTTPException):
        response.headers.update(error.headers or {})
    if problem.code == Code.UNAUTHORIZED:
        response.headers["www-authenticate"] = "Bearer"
    if problem.code in (Code.RATE_LIMITED, Code.UNAVAILABLE):
        response.headers["retry-after"] = str((problem.details or {}).get("retry_after", 1))
    return response
