"""The bodies of requests and answers, and the socket's messages beyond those of a room."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from app import rules
from app.bots.master import Why
from app.refusals import Code
from app.rooms import Attention, ChatLine, Command, LogLine, OptionChanges, RoomSummary

RequestId = Annotated[str, Meta(min_length=1, max_length=200)]
RetryKey = Annotated[
    str,
    Meta(
        min_length=16,
        max_length=200,
        description="Random and secret. The same key and body get the same answer again.",
    ),
]


class NewRoom(Struct):
    """`seed` makes a fixed deal. `cards` is the text of a card set's file."""

    name: str
    seed: Annotated[str, Meta(min_length=1, max_length=200)] | None = None
    options: OptionChanges = OptionChanges()
    cards: str | None = None
    key: RetryKey | None = None


class RoomCreated(Struct):
    """`token` holds the host's seat, and `url` is the link to share."""

    room: str
    token: str
    url: str


class NewSeat(Struct):
    name: str
    key: RetryKey | None = None
    guest: bool = False
    """The seat is for someone else at the caller's device, and is not tied to their player."""


class SeatTaken(Struct):
    token: str


class NewClaim(Struct):
    seat: int
    key: RetryKey | None = None


class ClaimOpened(Struct):
    """`token` is a spectator's until the claim is granted. `claim` is null once it is."""

    token: str
    claim: int | None


class Viewed(Struct):
    seq: int
    view: dict[str, Any]


class LegalMoves(Struct):
    seq: int
    commands: list[rules.Move]


class Lines(Struct):
    seq: int
    log: list[LogLine]
    chat: list[ChatLine]


class Submission(Struct):
    """A command, with an `id` of the sender's choice and the `seq` that they last saw."""

    id: RequestId
    seq: int
    command: Command


class Stored(Struct):
    seq: int


class Question(Struct):
    draft: rules.Draft


class Advised(Struct):
    seq: int
    advice: rules.Advice


class Hint(Struct):
    seq: int
    command: rules.Move
    why: Why
    """What the move gains, prepares and denies, as the search found it."""


class HeldSeat(Struct):
    room: str
    token: str | None = None


class HeldSeats(Struct):
    seats: Annotated[list[HeldSeat], Meta(max_length=50)]


class Overview(Struct):
    rooms: list[RoomSummary]


class CheckedCards(Struct):
    """A card set, how it differs from the built-in one, and its file."""

    cards: rules.CardSet
    differences: tuple[rules.Difference, ...]
    text: str


class QrText(Struct):
    text: Annotated[str, Meta(min_length=1, max_length=500)]


class QrCode(Struct):
    """Rows of "1" for a dark module and "0" for a light one, with no margin."""

    rows: list[str]


class PushKey(Struct):
    """The `applicationServerKey` to subscribe with, in base64url."""

    key: str


class Problem(Struct, omit_defaults=True):
    """Why a request was refused. `message` is in English; clients translate by the rest."""

    code: Code
    message: str
    reason: str | None = None
    details: dict[str, Any] | None = None


class Refused(Struct):
    error: Problem


class Hello(Struct, tag="hello"):
    """The client's first message. A spectator sends no token."""

    token: str | None = None
    advice: bool = False
    """Whether a patch that gives this seat a decision should bring the first advice with it."""
    log_from: int | None = None
    """The `seq` of the last log line that the client has, so that earlier ones need not come."""
    inflates: bool = False
    """Whether, without `permessage-deflate`, messages may come as binary frames of raw deflate."""
    attention: Attention | None = None
    """The page's first report. Later ones are messages of their own, which get no answer."""
    others: Annotated[list[str], Meta(max_length=20)] | None = None
    """Seats' tokens that the device holds besides. A dead one is reported, and not refused."""
    only_others: bool = False
    """The player's own seat is not played at this device."""
    show: int | None = None
    """Which of the device's seats the view is of. By default, the first."""


class CommandMessage(Submission, tag="command"):
    """A command, answered by `ack` or `error`."""

    by: Annotated[int, Meta(ge=0)] | None = None
    """Its sender's place in `held`. By default, it is from the seat that is shown."""


class Show(Struct, tag="show"):
    """Asks for the view of another of the socket's seats, which comes as a `snapshot`."""

    seat: int
    log_from: int | None = None


class AdviceMessage(Struct, tag="advice"):
    """Asks what a draft could become."""

    id: RequestId
    draft: rules.Draft


class Ping(Struct, tag="ping"):
    """Asks for a `pong`, to learn whether the connection is alive."""


ClientMessage = Hello | CommandMessage | AdviceMessage | Show | Ping | Attention


class Ack(Struct, tag="ack"):
    """The command is stored. Its patch came before."""

    id: str
    seq: int


class AdviceAnswer(Struct, tag="advice"):
    id: str
    seq: int
    advice: rules.Advice


class Pong(Struct, tag="pong", omit_defaults=True):
    seq: int
    now: float
    unavailable: bool = False


class ErrorMessage(Problem, tag="error", kw_only=True):
    """A refusal of the message with this `id`, or null if it had none that could be read."""

    id: str | None
