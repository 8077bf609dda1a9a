"""What all rooms of one server share."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from app import rules
from app.clock import Clock
from app.refusals import Code, Refusal
from app.rooms.model.card_sets import LoadedCardSet, loaded
from app.rooms.model.tokens import TokenFactory
from app.settings import Settings
from app.store import Store
from app.workers import WorkerLost, WorkerPool


@dataclass(slots=True)
class Services:
    store: Store
    settings: Settings
    clock: Clock
    workers: WorkerPool
    tokens: TokenFactory
    default_card_set: LoadedCardSet
    release: str
    downtime: float = 0
    """The seconds in all during which no server was running, as of this server's last heartbeat."""
    is_database_up: bool = False
    was_forgotten: bool = False
    """This server's lease lapsed, and other servers deleted its presence rows."""
    change_room: Callable[[str, Any], Awaitable[None]] = field(init=False, repr=False)
    """Lets a command change another room, if that exists: `RoomRegistry.change`."""

    async def card_set_for(self, file: str | None, client_address: str) -> LoadedCardSet:
        """The set that a host asks for: their own, the built-in one (""), or else this server's."""
        if file is None:
            return self.default_card_set
        return await self.read_card_set(file, client_address) if file else loaded(rules.BUILT_IN)

    async def read_card_set(self, file: bytes | str, client_address: str) -> LoadedCardSet:
        """In a worker: the worst file under the size limit takes over a second."""
        reading = partial(rules.read_card_set, file)
        try:
            return loaded(await self.workers.run(reading, client_address, background=True))
        except rules.CardSetError as error:
            raise Refusal(Code.BAD_CARD_SET, str(error), error.reason, **error.details) from None
        except WorkerLost:
            raise Refusal(Code.UNAVAILABLE, "The server is too busy to read the file.") from None
