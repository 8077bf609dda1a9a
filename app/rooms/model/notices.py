"""What the log says of the room itself, beside the facts of the game."""

from msgspec import Struct

from app.rooms.model.table import StandIn


class Undone(Struct, frozen=True, tag="undone"):
    """The move that is logged at the `seq` given as `move` was taken back."""

    seat: int
    """The seat that took its move back."""
    move: int
    """The `seq` of the move's line in the log."""


class TimedOut(Struct, frozen=True, tag="timed_out"):
    """This seat's time ran out. A bot made the move whose facts follow."""

    seat: int
    """The seat that was to decide."""


class StandInBegan(Struct, frozen=True, tag="stand_in_began"):
    """A bot plays this seat from now on."""

    seat: int
    """The seat that the bot plays."""
    cause: StandIn
    """Whether its holder `asked` for the bot, or the others `voted` it in."""


class StandInEnded(Struct, frozen=True, tag="stand_in_ended"):
    """This seat's holder plays it again."""

    seat: int
    """The seat that the bot gives back."""


class SeatClaimed(Struct, frozen=True, omit_defaults=True, tag="seat_claimed"):
    """This seat has a new token. Whoever holds it sees the seat's secrets."""

    seat: int
    """The seat that changed hands."""
    confirmed_by: int
    """The seat that vouched for the claim."""
    taken_back: bool = False
    """An earlier holder took it back, which nobody has to vouch for."""


class Resigned(Struct, frozen=True, tag="resigned"):
    """This seat's holder gave up, and comes last. If the game goes on, a bot plays the seat."""

    seat: int
    """The seat that resigned."""


class GameAbandoned(Struct, frozen=True, tag="game_abandoned"):
    """Everyone agreed to end the game here."""


Notice = Undone | TimedOut | StandInBegan | StandInEnded | SeatClaimed | Resigned | GameAbandoned
