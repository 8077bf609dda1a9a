"""Each player's own card set."""

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import bindparam, select

from app.store.database import Database
from app.store.tables import card_sets


class KeptCardSet(Struct, frozen=True):
    file: str
    link: str | None
    revision: int


_KEPT = select(card_sets.c.file, card_sets.c.link, card_sets.c.revision)
_BY_PLAYER = _KEPT.where(card_sets.c.player == bindparam("player"))
_BY_LINK = _KEPT.where(card_sets.c.link == bindparam("link"))


class CardSets:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, player: str) -> KeptCardSet | None:
        found = await self._database.read(_BY_PLAYER, player=player)
        return KeptCardSet(*found[0]) if found else None

    async def by_link(self, link: str) -> KeptCardSet | None:
        found = await self._database.read(_BY_LINK, link=link)
        return KeptCardSet(*found[0]) if found else None

    async def keep(self, player: str, kept: KeptCardSet) -> bool:
        """False, with nothing changed, unless it follows the revision that is stored."""
        statement = (
            self._database.insert(card_sets)
            .values(player=player, **asdict(kept))
            .on_conflict_do_update(
                index_elements=["player"],
                set_=asdict(kept),
                where=card_sets.c.revision == kept.revision - 1,
            )
            .returning(card_sets.c.player)
        )
        async with self._database.transaction() as connection:
            return (await connection.execute(statement)).first() is not None
