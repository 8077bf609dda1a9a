"""What the log says of the room itself, beside the facts of the game."""

from msgspec import Struct

from app.rooms.model.table import StandIn


class Undone(Struct, frozen=True, tag="undone"):
    """The move that is logged at the `seq` given as `move` was taken back."""

    seat: int
    move: int


class TimedOut(Struct, frozen=True, tag="timed_out"):
    """This seat's time ran out. A bot made the move whose facts follow."""

    seat: int


class StandInBegan(Struct, frozen=True, tag="stand_in_began"):
    """A bot plays this seat from now on."""

    seat: int
    cause: StandIn


class StandInEnded(Struct, frozen=True, tag="stand_in_ended"):
    """This seat's holder plays it himself again."""

    seat: int


class SeatClaimed(Struct, frozen=True, tag="seat_claimed"):
    """This seat has a new token. Whoever holds it sees the seat's secrets."""

    seat: int
    confirmed_by: int


class GameAbandoned(Struct, frozen=True, tag="game_abandoned"):
    """Everyone agreed to end the game here."""


Notice = Undone | TimedOut | StandInBegan | StandInEnded | SeatClaimed | GameAbandoned
