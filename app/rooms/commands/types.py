"""The commands that concern the room. The game's moves are in `app.rules`."""

from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType

from app.languages import Language
from app.rooms.model.table import Pace, SeatColour, TimeBank
from app.rules import Module, Move

_Endpoint = Annotated[str, Meta(max_length=2000)]
_Base64 = Annotated[str, Meta(max_length=200)]


class OptionChanges(Struct, frozen=True, forbid_unknown_fields=True):
    """Options to set. Those left out stay as they are."""

    bonus: bool | UnsetType = UNSET
    """The bonus cards are in the game."""
    modules: tuple[Module, ...] | UnsetType = UNSET
    """The expansion's modules that are in the game. The solo game takes none."""
    open_scores: bool | UnsetType = UNSET
    """Everyone's VP are in the view."""
    solo: bool | UnsetType = UNSET
    """The King's Challenge, with one seat."""
    undo: bool | UnsetType = UNSET
    """Moves can be taken back."""
    hints: bool | UnsetType | None = UNSET
    """Hints are given. Null allows them only when one person sits at the table."""
    move_time: int | UnsetType | None = UNSET
    """Seconds for each move, from 60 to 14 days, after which a bot makes it. Null for no limit."""
    spectators: bool | UnsetType = UNSET
    """People without a seat can follow the game."""
    spectator_chat: bool | UnsetType = UNSET
    """People without a seat can chat."""
    pace: Pace | UnsetType = UNSET
    """Whether the game waits minutes or days for someone who gives no sign of life."""
    time_bank: TimeBank | UnsetType | None = UNSET
    """Each player's time for the whole game. Null for no limit."""
    rated: bool | UnsetType = UNSET
    """The result counts for ratings. The view's `rating_obstacles` must be gone by the start."""
    listed: bool | UnsetType = UNSET
    """The table shows in the public list."""
    table_size: int | UnsetType | None = UNSET
    """From 2 to 4: the game starts by itself with this many seated. Null leaves it to the host."""


class Start(Struct, frozen=True, tag="start"):
    """The host begins the game."""


class AddBot(Struct, frozen=True, tag="add_bot"):
    """The host seats a computer opponent."""

    level: str
    """`random`, `easy`, `normal`, `hard` or `master`."""


class Remove(Struct, frozen=True, tag="remove"):
    """The host empties a seat of the lobby."""

    seat: int
    """A person's seat or a bot's, counted from 0."""


class Leave(Struct, frozen=True, tag="leave"):
    """Gives up one's seat in the lobby."""


class Rename(Struct, frozen=True, tag="rename"):
    """Changes one's name in the lobby."""

    name: str
    """Plain text, of 1 to 24 characters once it is trimmed."""


class ChooseColour(Struct, frozen=True, tag="choose_colour"):
    """Takes a colour that is free, or a bot's."""

    colour: SeatColour
    """A bot that has it gets the sender's colour in exchange."""


class SetLearning(Struct, frozen=True, tag="set_learning"):
    """Tells the lobby that the sender is taking the lessons, or is back from them."""

    learning: bool
    """The host can start the game either way."""


class SetOptions(Struct, frozen=True, tag="set_options"):
    """The host changes options. Once the game has begun, only `spectator_chat` can change."""

    options: OptionChanges
    """Only those that change."""


class SetCards(Struct, frozen=True, tag="set_cards"):
    """The host chooses the card set."""

    cards: str | None
    """A card file's text, "" for the built-in set, or null for the server's default."""


class Undo(Struct, frozen=True, tag="undo"):
    """Takes back one's last move."""


class Chat(Struct, frozen=True, tag="chat"):
    """Says something to the table. A spectator gives a name."""

    text: str
    """Plain text, of up to 500 characters."""
    name: str | None = None
    """What a spectator is called. A player's line carries the seat's name."""


class HandOver(Struct, frozen=True, tag="hand_over"):
    """Lets a bot play one's seat."""


class TakeBack(Struct, frozen=True, tag="take_back"):
    """Takes one's seat back from a bot."""


class VoteBot(Struct, frozen=True, tag="vote_bot"):
    """Votes to let a bot play the seat of someone who is absent."""

    seat: int
    """One of the seats that `presence` lists as `absent`."""


class NudgePlayer(Struct, frozen=True, tag="nudge"):
    """Asks the awaited player whether they are still there. With no answer, they count as away."""


class StillHere(Struct, frozen=True, tag="still_here"):
    """Answers a nudge."""


class Resign(Struct, frozen=True, tag="resign"):
    """Gives the game up, and comes last. With two or more rivals left, a bot plays the seat on."""


class VoteAbandon(Struct, frozen=True, tag="vote_abandon"):
    """Votes to end the game with no winner. One vote against clears all votes."""

    agree: bool = True
    """False votes against."""


class Rematch(Struct, frozen=True, tag="rematch"):
    """Opens a room with the same people, options and tokens, unless there still is one."""


class ConfirmClaim(Struct, frozen=True, tag="confirm_claim"):
    """Vouches for whoever claims a seat."""

    claim: int
    """The `id` of one of the view's `claims`."""


class RefuseClaim(Struct, frozen=True, tag="refuse_claim"):
    """Turns a claim down. From the seat's holder, this is a veto."""

    claim: int
    """The `id` of one of the view's `claims`."""


class WithdrawClaim(Struct, frozen=True, tag="withdraw_claim"):
    """Gives up one's own claim. It is sent with the claim's token, or by its player."""


class SubscriptionKeys(Struct, frozen=True):
    """The keys of a browser's push subscription."""

    p256dh: _Base64
    """The browser's public key, in base64url."""
    auth: _Base64
    """The browser's authentication secret, in base64url."""


class Subscription(Struct, frozen=True):
    """What a browser's `PushSubscription.toJSON()` gives."""

    endpoint: _Endpoint
    """The address at the browser's push service."""
    keys: SubscriptionKeys
    """What the messages are encrypted with."""


class Subscribe(Struct, frozen=True, tag="subscribe"):
    """Asks for a push message when it is one's turn and one is not looking at the table."""

    subscription: Subscription
    """The browser to send to."""
    language: Language = "en"
    """That of the messages."""


class Unsubscribe(Struct, frozen=True, tag="unsubscribe"):
    """Stops the push messages to one browser."""

    endpoint: _Endpoint
    """That of the subscription to end."""


RoomCommand = (
    Start
    | AddBot
    | Remove
    | Leave
    | Rename
    | ChooseColour
    | SetLearning
    | SetOptions
    | SetCards
    | Undo
    | Chat
    | HandOver
    | TakeBack
    | VoteBot
    | NudgePlayer
    | StillHere
    | Resign
    | VoteAbandon
    | Rematch
    | ConfirmClaim
    | RefuseClaim
    | WithdrawClaim
    | Subscribe
    | Unsubscribe
)
Command = Move | RoomCommand
