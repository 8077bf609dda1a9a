"""Runs leagues against the database.

Every change reads the document, and stores the next one only if its version is still the same. A
round's rooms are made in that commit, so a round opens once, whichever servers race or die.
"""

import asyncio
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from functools import partial
from weakref import WeakValueDictionary

from msgspec import Struct, json
from msgspec.structs import replace

from app.leagues import commands
from app.leagues.league import FEWEST_MEMBERS, League, Match, Outcome, Round, read_league
from app.leagues.pairing import pair
from app.leagues.seating import next_field, order_of_play
from app.refusals import Code, Refusal
from app.rooms import (
    SPECTATOR,
    CallOff,
    Notification,
    Request,
    ResignSeat,
    RoomRegistry,
    is_room_id,
    league_game,
)
from app.store import LeagueRows, NewRoom
from app.workers import WorkerLost

_pairing_locks: WeakValueDictionary[tuple[RoomRegistry, str], asyncio.Lock] = WeakValueDictionary()
"""By server and league, for as long as a request holds or awaits one."""


class Current(Struct, frozen=True):
    """A league, with the names of those of its people who have not deleted themselves."""

    league: League
    names: dict[str, str]


class Leagues:
    def __init__(self, registry: RoomRegistry) -> None:
        self._registry = registry
        self._services = registry.services
        self._stored = registry.services.store.leagues

    async def create(self, league: League) -> None:
        await self._stored.save(league.id, 0, self._rows_of(league, {league.organiser: ""}))

    async def read(self, league_id: str) -> Current:
        """Takes in the games that have ended, and opens the round that is due."""
        return await self._change(league_id, lambda league: league)

    async def join(self, league_id: str, player: str) -> Current:
        return await self._change(league_id, partial(commands.join, player=player))

    async def pass_on(self, player: str, heir: str) -> int:
        """Gives one player's places and roles to another. Returns in how many leagues."""
        documents = await self._stored.of_player(player)
        decide = partial(commands.pass_on, player=player, heir=heir)
        for document in documents:
            await self._change(read_league(document).id, decide)
        return len(documents)

    async def run(self, league_id: str, sender: str, command: commands.LeagueCommand) -> Current:
        opens = command.round if isinstance(command, commands.OpenRound) else 0
        current = await self._change(league_id, partial(_decide, sender, command), opens)
        if isinstance(command, commands.EndGame):
            await self._submit(command.room, Request(CallOff(), SPECTATOR))
        elif isinstance(command, commands.LeaveLeague | commands.DropMember):
            leaver = command.player if isinstance(command, commands.DropMember) else sender
            is_forced = leaver != sender
            for match in current.league.running:
                is_spared = is_forced and current.league.is_rated_for(sender, match)
                if leaver in match.players and not is_spared:
                    resign = ResignSeat(match.players.index(leaver), is_forced)
                    await self._submit(match.room, Request(resign, SPECTATOR))
        else:
            return current
        return await self.read(league_id)

    async def _submit(self, room_id: str, request: Request) -> None:
        with suppress(Refusal):  # the game has just ended, or its room was deleted
            async with self._registry.visit(room_id) as room:
                await room.submit(request)

    async def _change(
        self, league_id: str, decide: Callable[[League], League], opens: int = 0
    ) -> Current:
        """`opens` is the number of a round that the organiser asks for."""
        async with AsyncExitStack() as held:
            may_pair = False
            while True:
                version, stored, names = await self._load(league_id)
                league = decide(await self._with_outcomes(_without_deleted(stored, names), stored))
                if newcomers := league.people - stored.people:
                    names |= await self._stored.names_of(newcomers)
                _require_not_deleted(league, stored, names)
                league, is_round_due = _advanced(league, opens)
                rooms: list[NewRoom] = []
                if is_round_due and not may_pair:
                    # Pairing takes a worker. Whoever waited here reads again, and finds it done.
                    lock = _pairing_locks.setdefault((self._registry, league_id), asyncio.Lock())
                    await held.enter_async_context(lock)
                    may_pair = True
                    continue
                if is_round_due:
                    league, rooms = await self._with_next_round(league, names)
                if league == stored:
                    return Current(league, names)
                if await self._stored.save(league_id, version, self._rows_of(league, names), rooms):
                    if rooms:
                        self._announce(league)
                    return Current(league, names)

    async def _load(self, league_id: str) -> tuple[int, League, dict[str, str]]:
        found = await self._stored.load(league_id) if is_room_id(league_id) else None
        if found is None:
            raise Refusal(Code.NOT_FOUND, "There is no such league.", "league")
        return found[0], read_league(found[1]), found[2]

    async def _with_outcomes(self, league: League, stored: League) -> League:
        running = {match.room: match for match in stored.running}
        ended = await self._stored.ended_tables(league.id) if running else {}
        for room in ended.keys() & running.keys():
            league = league.with_outcome(room, _outcome_of(running[room], ended[room]))
        return league

    async def _with_next_round(
        self, league: League, names: dict[str, str]
    ) -> tuple[League, list[NewRoom]]:
        blocks = await self._services.store.moderation.blocks_among(league.members.keys())
        players, field = next_field(league, blocks)
        try:
            tables = await self._services.workers.run(partial(pair, field), league.id)
        except WorkerLost:
            raise Refusal(Code.UNAVAILABLE, "The server is too busy to pair a round.") from None
        bye = players[tables.pop()[0]] if len(tables[-1]) == 1 else None
        matches, rooms = [], []
        for table in tables:
            order = order_of_play(league, [players[each] for each in table])
            people = [(player, names[player]) for player in order]
            room, first = league_game(
                self._services, league.id, league.origin, league.options, people
            )
            seated = order[-first:] + order[:-first]
            matches.append(Match(room.id, tuple(seated), first))
            rooms.append(room)
        return replace(league, rounds=(*league.rounds, Round(tuple(matches), bye))), rooms

    def _announce(self, league: League) -> None:
        for match in league.running:
            news = Notification("league_round", match.room, league.name)
            for player in match.players:
                self._registry.notifications.send(player, news, league.origin)

    def _rows_of(self, league: League, names: dict[str, str]) -> LeagueRows:
        return LeagueRows(
            status=league.status,
            changed_at=self._services.clock.now(),
            document=json.encode(league),
            players=league.people & names.keys(),
            running=[match.room for match in league.running],
        )


def _decide(sender: str, command: commands.LeagueCommand, league: League) -> League:
    if isinstance(command, commands.LeaveLeague):
        return commands.leave(league, sender, command.resign)
    if command == commands.PassRole(league.organiser):
        return league  # a retry, from someone who is no longer the organiser
    commands.require_organiser(league, sender)
    match command:
        case commands.AdmitMember(player):
            return commands.admit(league, player)
        case commands.DropMember(player):
            return commands.drop(league, player)
        case commands.CorrectResult(room, places):
            return commands.correct(league, room, places)
        case commands.HoldRounds(hold):
            return replace(league, holds_rounds=hold)
        case commands.PassRole(player):
            return commands.pass_role(league, player)
        case commands.EndGame(room):
            commands.require_may_end(league, room)
    return league


def _advanced(league: League, opens: int) -> tuple[League, bool]:
    """The league, ended if it is due to end, and whether its next round is due."""
    played, playing = len(league.rounds), len(league.members_who_are("playing"))
    if opens > played:
        _require_next(league, opens)
    if league.running or league.is_over:
        return league, False
    if played and (played == league.planned_rounds or playing < 2):
        return replace(league, is_over=True), False
    return league, opens > played or (played > 0 and not league.holds_rounds)


def _without_deleted(league: League, names: dict[str, str]) -> League:
    for player in league.members.keys() - names.keys():
        league = league.without(player)
    if league.organiser not in names and (playing := league.members_who_are("playing")):
        league = replace(league, organiser=playing[0])
    return league


def _require_not_deleted(league: League, stored: League, names: dict[str, str]) -> None:
    """A deleted player stays in the standings, but can neither play nor take the role."""
    needed = set(league.members_who_are("playing")) | ({league.organiser} - {stored.organiser})
    if not needed <= names.keys():
        raise Refusal(Code.NOT_FOUND, "This player has deleted themselves.", "member")


def _outcome_of(match: Match, results: list[tuple[int | None, int]]) -> Outcome:
    """A game that was abandoned, or whose room was deleted, is a draw with no VP."""
    places = tuple(place for place, _ in results if place is not None)
    if not places:
        return Outcome((1,) * len(match.players), (0,) * len(match.players), abandoned=True)
    return Outcome(places, tuple(score for _, score in results))


def _require_next(league: League, number: int) -> None:
    if league.is_over or number > league.planned_rounds:
        raise Refusal(Code.LEAGUE_OVER, "This league has no more rounds.")
    if league.running or number != len(league.rounds) + 1:
        raise Refusal(Code.NOT_FINISHED, "The round before is not over yet.", "round")
    if number == 1 and len(league.members_who_are("playing")) < FEWEST_MEMBERS:
        message = f"A league needs at least {FEWEST_MEMBERS} players."
        raise Refusal(Code.TOO_FEW_PLAYERS, message, "league")
