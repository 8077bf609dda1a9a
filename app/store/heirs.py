"""One person who has been two players: what passes to the second, who is the first one's heir."""

from typing import Any

from sqlalchemy import Column, Insert, exists, literal, select, update

from app.store import tables
from app.store.database import Database
from app.store.personal_data import player_columns
from app.store.tables import avoided, card_sets, heirs

# Each column that holds a player's id is in one of these, which a test checks.
COPIED = (
    avoided.c.player,
    avoided.c.other_player,
    tables.bans.c.player,
    tables.finished_lessons.c.player,
    heirs.c.player,  # so that a chain outlasts the expiry of a player in its middle
)
MOVED = (card_sets.c.player,)
"""Unless the heir has a row of their own."""
PASSED_BY_DOCUMENT = (
    tables.seats.c.player,
    tables.results.c.player,
    tables.league_members.c.player,
)
"""These follow from a room's journal or a league's document, which is changed in their place."""
LEFT_BEHIND = (
    tables.players.c.id,
    tables.devices.c.player,
    tables.codes.c.player,
    tables.former_seats.c.player,
    tables.invitations.c.player,
    tables.invitations.c.sender,
    tables.ratings.c.player,
    tables.rated_results.c.player,
    tables.reports.c.player,
    tables.reports.c.reported_player,
    tables.searches.c.player,
    heirs.c.former_player,
)
"""They are exported and deleted with the heir all the same."""


class Heirs:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def pass_on(self, player: str, heir: str) -> None:
        """Repeating it does no harm."""
        link = self._database.insert(heirs).values(player=heir, former_player=player)
        async with self._database.transaction() as connection:
            await connection.execute(link.on_conflict_do_nothing())
            for column in COPIED:
                await connection.execute(self._copy(column, player, heir))
            for column in MOVED:
                has_own = exists().where(column.table.alias().c[column.name] == heir)
                move = update(column.table).where(column == player, ~has_own)
                await connection.execute(move.values({column: heir}))

    def _copy(self, column: Column[Any], player: str, heir: str) -> Insert:
        table = column.table
        rows = select(*(literal(heir) if each is column else each for each in table.c)).where(
            column == player,
            *(each != heir for each in player_columns(table)),  # no row ties the heir to themselves
        )
        insert = self._database.insert(table).from_select(list(table.c), rows)
        if table is not avoided:
            return insert.on_conflict_do_nothing()
        stronger = {"is_blocked": avoided.c.is_blocked | insert.excluded.is_blocked}
        return insert.on_conflict_do_update(index_elements=list(table.primary_key), set_=stronger)
