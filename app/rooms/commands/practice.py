"""A practice game: one person against the computer, from a position of a finished game."""

from collections.abc import Sequence

from app import rules
from app.rooms.commands import lobby
from app.rooms.commands.create import new_room
from app.rooms.model.caller import Caller
from app.rooms.model.card_sets import loaded
from app.rooms.model.state import Change, State
from app.rooms.model.table import Options, Table
from app.rooms.model.texts import clean_name
from app.rooms.model.tokens import hash_token, new_secret
from app.rooms.services import Services


async def create_practice(
    services: Services,
    origin: str,
    known: rules.View,
    log: Sequence[rules.Fact],
    name: str,
    level: str,
    request: tuple[object, ...],
    player: str | None,
) -> tuple[str, str]:
    """The new room's id and the person's token. With the same `request`, the same ones.

    The person takes the seat whose view `known` is, and all that it does not show is dealt anew.
    The room's log opens with `log`, from which players and bots count VP.
    """
    tokens, seed = services.tokens, new_secret()
    room = tokens.room_id("practice", *request, player)
    token = tokens.players_seat(room, player) if player else tokens.token("practice", *request)
    options = Options(
        bonus=known.bonus, modules=known.modules, open_scores=known.open_scores, solo=known.solo
    )
    table = Table(origin=origin, seed=seed, fixed_deal=False, options=options, practice=True)
    for seat in range(len(known.players)):
        if seat == known.you:
            table = lobby.with_newcomer(table, clean_name(name), Caller(hash_token(token), player))
        else:
            table = lobby.with_bot(table, level)
    first = Change(kind="start", game=rules.imagine(known, seed), facts=log)
    new = new_room(room, State(table, loaded(known.cards)), first, services.clock.now())
    await services.store.journal.begin(new.id, new.first, new.listing)
    return room, token
