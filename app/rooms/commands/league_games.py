"""Rooms that a league makes, with everyone seated and the game begun."""

from collections.abc import Sequence

from msgspec.structs import replace

from app import rules
from app.refusals import Code, Refusal
from app.rooms.commands import game, lobby, types
from app.rooms.commands.context import CommandContext
from app.rooms.commands.create import new_room
from app.rooms.commands.requests import CallOff
from app.rooms.model.caller import Caller
from app.rooms.model.history import History
from app.rooms.model.notices import GameAbandoned
from app.rooms.model.rating import obstacles_among, require_none
from app.rooms.model.state import Change, State
from app.rooms.model.table import Options, Table
from app.rooms.model.tokens import hash_token, new_secret
from app.rooms.services import Services
from app.store import NOBODY, NewRoom


def league_options(services: Services, chosen: types.OptionChanges) -> Options:
    options = replace(lobby.with_changes(Options(), chosen, services.settings), table_size=None)
    if options.solo:
        raise Refusal(Code.BAD_OPTION, "A league has no solo games.", "solo")
    if options.rated:
        require_none(obstacles_among(options, services.default_card_set))
    return options


def league_game(
    services: Services,
    league: str,
    origin: str,
    options: Options,
    people: Sequence[tuple[str, str]],
) -> tuple[NewRoom, int]:
    """For the league to store. `people` are players and their names, in the order of play.

    The seed draws the start player's seat, so the first of them sits there. That seat is returned.
    """
    room, seed, card_set = (
        services.tokens.room_id(new_secret()),
        new_secret(),
        services.default_card_set,
    )
    first = rules.new_game(len(people), seed)[0].start_player
    # The server's cards may have been changed since the league began.
    options = replace(options, rated=options.rated and not obstacles_among(options, card_set))
    table = Table(origin=origin, seed=seed, fixed_deal=False, options=options, league=league)
    for player, name in (*people[-first:], *people[:-first]):
        token = services.tokens.players_seat(room, player)
        table = lobby.with_newcomer(table, name, Caller(hash_token(token), player))
    state, now = State(table, card_set), services.clock.now()
    opening = CommandContext(services, room, state, History(), now, NOBODY)
    return new_room(room, state, game.start(opening, 0, types.Start()), now), first


def call_off(context: CommandContext, _sender: object, _: CallOff) -> Change:
    context.require_playing()
    return Change(table=replace(context.table, abandoned=True), facts=[GameAbandoned()])
