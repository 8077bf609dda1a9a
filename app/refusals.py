"""Every way in which the server says no. Clients translate by the code."""

from enum import StrEnum


class Code(StrEnum):
    """Why a request is refused. Later releases may add codes."""

    MALFORMED = "malformed"
    UNAUTHORIZED = "unauthorized"
    NOT_FOUND = "not_found"
    METHOD_NOT_ALLOWED = "method_not_allowed"
    TOO_LARGE = "too_large"
    RATE_LIMITED = "rate_limited"
    UNAVAILABLE = "unavailable"
    INTERNAL = "internal"

    NOT_YOUR_TURN = "not_your_turn"
    STALE = "stale"
    ID_REUSED = "id_reused"
    ILLEGAL = "illegal"

    BAD_NAME = "bad_name"
    BAD_TEXT = "bad_text"
    BAD_CARD_SET = "bad_card_set"
    BAD_RECORD = "bad_record"
    BAD_OPTION = "bad_option"
    BAD_SUBSCRIPTION = "bad_subscription"
    NO_SUCH_SEAT = "no_such_seat"

    NOT_HOST = "not_host"
    NO_SPECTATORS = "no_spectators"
    CHAT_MUTED = "chat_muted"
    NO_HINTS = "no_hints"

    ROOM_FULL = "room_full"
    ALREADY_STARTED = "already_started"
    NOT_PLAYING = "not_playing"
    NOT_FINISHED = "not_finished"
    TOO_FEW_PLAYERS = "too_few_players"
    COLOUR_TAKEN = "colour_taken"
    CANNOT_UNDO = "cannot_undo"
    NOT_ABSENT = "not_absent"
    BOT_IS_PLAYING = "bot_is_playing"
    CLAIM_PENDING = "claim_pending"
    NO_SUCH_CLAIM = "no_such_claim"
    NOBODY_TO_CONFIRM = "nobody_to_confirm"
    CHAT_FULL = "chat_full"

    NOT_ORGANISER = "not_organiser"
    LEAGUE_FULL = "league_full"
    LEAGUE_OVER = "league_over"

    BANNED = "banned"
    KEPT_APART = "kept_apart"


class Refusal(Exception):
    """The request changed nothing. `reason` tells apart the causes of one code."""

    def __init__(self, code: Code, message: str, reason: str | None = None, **details: object):
        super().__init__(message)
        self.code = code
        self.message = message
        self.reason = reason
        self.details = details


def no_such_room() -> Refusal:
    return Refusal(Code.NOT_FOUND, "There is no such room.")
