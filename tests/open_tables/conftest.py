from tests.players.conftest import people
from tests.rooms.conftest import impatient, pair, push_service, server

__all__ = ["impatient", "pair", "people", "push_service", "server"]
