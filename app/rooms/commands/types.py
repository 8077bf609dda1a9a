"""The commands that concern the room. The game's moves are in `app.rules`."""

from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType

from app.rooms.model.table import Language, SeatColour
from app.rules import Move

_Endpoint = Annotated[str, Meta(max_length=2000)]
_Base64 = Annotated[str, Meta(max_length=200)]


class OptionChanges(Struct, frozen=True, forbid_unknown_fields=True):
    """Options to set. Those left out stay as they are."""

    bonus: bool | UnsetType = UNSET
    solo: bool | UnsetType = UNSET
    undo: bool | UnsetType = UNSET
    hints: bool | UnsetType | None = UNSET
    move_time: int | UnsetType | None = UNSET
    spectators: bool | UnsetType = UNSET
    spectator_chat: bool | UnsetType = UNSET


class Start(Struct, frozen=True, tag="start"):
    """The host begins the game."""


class AddBot(Struct, frozen=True, tag="add_bot"):
    """The host seats a computer opponent."""

    level: str
    """`random`, `easy`, `normal` or `hard`."""


class Remove(Struct, frozen=True, tag="remove"):
    """The host empties a seat of the lobby."""

    seat: int


class Leave(Struct, frozen=True, tag="leave"):
    """Gives up one's seat in the lobby."""


class Rename(Struct, frozen=True, tag="rename"):
    """Changes one's name in the lobby."""

    name: str


class ChooseColour(Struct, frozen=True, tag="choose_colour"):
    """Takes a colour that is free, or a bot's."""

    colour: SeatColour


class SetOptions(Struct, frozen=True, tag="set_options"):
    """The host changes options. Once the game has begun, only `spectator_chat` can change."""

    options: OptionChanges


class SetCards(Struct, frozen=True, tag="set_cards"):
    """The host chooses cards: a file's text, "" for the built-in set, null for the server's."""

    cards: str | None


class Undo(Struct, frozen=True, tag="undo"):
    """Takes back one's last move."""


class Chat(Struct, frozen=True, tag="chat"):
    """Says something to the table. A spectator gives a name."""

    text: str
    name: str | None = None


class HandOver(Struct, frozen=True, tag="hand_over"):
    """Lets a bot play one's seat."""


class TakeBack(Struct, frozen=True, tag="take_back"):
    """Takes one's seat back from a bot."""


class VoteBot(Struct, frozen=True, tag="vote_bot"):
    """Votes to let a bot play the seat of someone who is absent."""

    seat: int


class VoteAbandon(Struct, frozen=True, tag="vote_abandon"):
    """Votes to end the game with no winner. One vote against clears all votes."""

    agree: bool = True


class Rematch(Struct, frozen=True, tag="rematch"):
    """Opens a room with the same people, options and tokens, unless there still is one."""


class ConfirmClaim(Struct, frozen=True, tag="confirm_claim"):
    """Vouches for whoever claims a seat."""

    claim: int


class RefuseClaim(Struct, frozen=True, tag="refuse_claim"):
    """Turns a claim down. From the seat's holder, this is his veto."""

    claim: int


class SubscriptionKeys(Struct, frozen=True):
    p256dh: _Base64
    auth: _Base64


class Subscription(Struct, frozen=True):
    """What a browser's `PushSubscription.toJSON()` gives."""

    endpoint: _Endpoint
    keys: SubscriptionKeys


class Subscribe(Struct, frozen=True, tag="subscribe"):
    """Asks for a push message when it is one's turn and one has no socket open."""

    subscription: Subscription
    language: Language = "en"


class Unsubscribe(Struct, frozen=True, tag="unsubscribe"):
    """Stops the push messages to one browser."""

    endpoint: _Endpoint


RoomCommand = (
    Start
    | AddBot
    | Remove
    | Leave
    | Rename
    | ChooseColour
    | SetOptions
    | SetCards
    | Undo
    | Chat
    | HandOver
    | TakeBack
    | VoteBot
    | VoteAbandon
    | Rematch
    | ConfirmClaim
    | RefuseClaim
    | Subscribe
    | Unsubscribe
)
Command = Move | RoomCommand
