"""A table's life: seats, the lobby, undo, clocks, bots and chat, one command at a time.

Other packages import from here alone. `RoomRegistry.visit` gives a `Room`, and `Room.submit`
takes every command.
"""

from app.rooms.cluster.background import open_registry
from app.rooms.commands.claims import pending_claim
from app.rooms.commands.create import create_room, listed_room
from app.rooms.commands.dispatch import require_seat
from app.rooms.commands.game import advice_for
from app.rooms.commands.league_games import league_game, league_options
from app.rooms.commands.practice import create_practice
from app.rooms.commands.requests import (
    Adopt,
    CallOff,
    ComeBack,
    Join,
    OpenClaim,
    Request,
    ResignSeat,
)
from app.rooms.commands.strangers import require_not_banned
from app.rooms.commands.subscriptions import checked_device
from app.rooms.commands.types import Command, OptionChanges, Rematch, Resign, Subscription
from app.rooms.model.caller import SPECTATOR, Caller
from app.rooms.model.card_sets import LoadedCardSet, loaded
from app.rooms.model.entries import ABSENT, ChatLine, Entry, Kind, read_entry, read_table
from app.rooms.model.history import LogLine
from app.rooms.model.notices import (
    Notice,
    Resigned,
    SeatClaimed,
    StandInBegan,
    StandInEnded,
    TimedOut,
)
from app.rooms.model.notifications import Notification
from app.rooms.model.outcome import is_conceded, place_of, result_of
from app.rooms.model.pace import gone_after
from app.rooms.model.speakers import Speakers
from app.rooms.model.state import State, read_position
from app.rooms.model.table import Options, Pace, SeatColour, Status, TimeBank
from app.rooms.model.texts import clean_chat, clean_name, clean_title
from app.rooms.model.tokens import hash_token, is_room_id, new_secret
from app.rooms.model.traces import ERASED_NAME, Traces
from app.rooms.ownership import erase_player, give_up_seat, leave_lobby, part_in_lobby, pass_seat
from app.rooms.registry import RoomRegistry
from app.rooms.room import Room
from app.rooms.services import Services
from app.rooms.summaries import RoomSummary, SeatSummary, overview
from app.rooms.sync.diff import diff
from app.rooms.sync.holdings import holding_of
from app.rooms.sync.messages import Attention, Held, Patch, Presence, Snapshot, Unseated
from app.rooms.sync.viewer import Connection, Viewer, as_text
from app.rooms.sync.views import NoGameView, RoomView, invitation

__all__ = [
    "ABSENT",
    "ERASED_NAME",
    "SPECTATOR",
    "Adopt",
    "Attention",
    "CallOff",
    "Caller",
    "ChatLine",
    "ComeBack",
    "Command",
    "Connection",
    "Entry",
    "Held",
    "Join",
    "Kind",
    "LoadedCardSet",
    "LogLine",
    "NoGameView",
    "Notice",
    "Notification",
    "OpenClaim",
    "OptionChanges",
    "Options",
    "Pace",
    "Patch",
    "Presence",
    "Rematch",
    "Request",
    "Resign",
    "ResignSeat",
    "Resigned",
    "Room",
    "RoomRegistry",
    "RoomSummary",
    "RoomView",
    "SeatClaimed",
    "SeatColour",
    "SeatSummary",
    "Services",
    "Snapshot",
    "Speakers",
    "StandInBegan",
    "StandInEnded",
    "State",
    "Status",
    "Subscription",
    "TimeBank",
    "TimedOut",
    "Traces",
    "Unseated",
    "Viewer",
    "advice_for",
    "as_text",
    "checked_device",
    "clean_chat",
    "clean_name",
    "clean_title",
    "create_practice",
    "create_room",
    "diff",
    "erase_player",
    "give_up_seat",
    "gone_after",
    "hash_token",
    "holding_of",
    "invitation",
    "is_conceded",
    "is_room_id",
    "league_game",
    "league_options",
    "leave_lobby",
    "listed_room",
    "loaded",
    "new_secret",
    "open_registry",
    "overview",
    "part_in_lobby",
    "pass_seat",
    "pending_claim",
    "place_of",
    "read_entry",
    "read_position",
    "read_table",
    "require_not_banned",
    "require_seat",
    "result_of",
]
