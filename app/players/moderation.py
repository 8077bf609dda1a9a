"""Muting, blocking and reporting another player."""

from contextlib import suppress
from typing import Literal

import structlog
from msgspec import Struct

from app.refusals import Code, Refusal
from app.rooms import (
    Room,
    RoomRegistry,
    SeatColour,
    Services,
    Speakers,
    clean_chat,
    is_room_id,
    part_in_lobby,
)
from app.store import Report, Store

MOST_AVOIDED = 500
MOST_REPORTS = 20
"""Of one player, until the host clears them."""
_LINES_REPORTED = 20

Avoidance = Literal["muted", "blocked"]

log = structlog.get_logger()


class AvoidedPlayer(Struct, frozen=True):
    player: str
    name: str
    how: Avoidance
    """Whoever is blocked is muted too."""


class PersonAtTable(Struct, frozen=True):
    member: int
    """It stays the same when seats shift in the lobby."""
    name: str
    colour: SeatColour
    player: str | None
    how: Avoidance | None
    left: bool
    """They spoke here, and no longer have this seat."""


async def avoided_by(store: Store, player: str) -> list[AvoidedPlayer]:
    return [
        AvoidedPlayer(other, name, "blocked" if is_blocked else "muted")
        for other, name, is_blocked in await store.moderation.avoided_by(player)
    ]


async def avoid(registry: RoomRegistry, player: str, other: str, how: Avoidance) -> None:
    """A block also parts the two in every lobby that they share. A game under way goes on."""
    store = registry.services.store
    if other == player:
        raise Refusal(Code.MALFORMED, "You cannot mute or block yourself.")
    if not is_room_id(other) or await store.players.name_of(other) is None:
        raise Refusal(Code.NOT_FOUND, "There is no such player.", "player")
    known = {each.player for each in await avoided_by(store, player)}
    if len(known - {other}) >= MOST_AVOIDED:
        message = f"You can mute or block {MOST_AVOIDED} players at most."
        raise Refusal(Code.TOO_LARGE, message, "avoided", limit=MOST_AVOIDED)
    await store.moderation.avoid(player, other, how == "blocked")
    if how == "blocked":
        own, theirs = await store.directory.rooms_of(player), await store.directory.rooms_of(other)
        for room in set(own) & set(theirs):
            with suppress(Refusal):
                await part_in_lobby(registry, room, player, other)


async def others_at(store: Store, room: Room, player: str) -> list[PersonAtTable]:
    """Those who are seated, then those who spoke and have left."""
    _require_seated(room, player)
    how = {each.player: each.how for each in await avoided_by(store, player)}
    members = room.state.table.members
    speakers = {line.member for line in room.history.chat if line.seat is not None}
    gone = []
    if speakers - {each.id for each in members}:  # spares most tables the reading of their journal
        gone = Speakers(await store.journal.rows(room.id)).gone
    return [
        PersonAtTable(
            each.id, each.name, each.colour, each.player, how.get(each.player or ""), each in gone
        )
        for each in (*members, *gone)
        if each.is_person and each.player != player
    ]


async def report(services: Services, room: Room, player: str, member: int, text: str) -> None:
    """The server adds that person's last lines of chat, so that nobody can make them up."""
    _require_seated(room, player)
    moderation = services.store.moderation
    speakers = Speakers(await services.store.journal.rows(room.id))
    person = {each.id: each for each in (*room.state.table.members, *speakers.gone)}.get(member)
    if person is None or not person.is_person or person.player == player:
        raise Refusal(Code.NO_SUCH_SEAT, "No such person sits or spoke with you at this table.")
    if await moderation.reports_sent_by(player) >= MOST_REPORTS:
        message = f"The host has yet to read {MOST_REPORTS} reports of yours."
        raise Refusal(Code.TOO_LARGE, message, "reports", limit=MOST_REPORTS)
    lines = [f"{line.name}: {line.text}" for line in speakers.lines_of(person)]
    said, now = lines[-_LINES_REPORTED:], services.clock.now()
    await moderation.add_report(
        Report(player, room.id, member, person.player, person.name, clean_chat(text), said, now)
    )
    log.warning("player_reported", read_with="troyes reports")


def _require_seated(room: Room, player: str) -> None:
    if room.state.table.seat_of_player(player) is None:
        raise Refusal(Code.UNAUTHORIZED, "This needs a seat at this table.")
