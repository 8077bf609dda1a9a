import pytest

from tests.players.people import Person
from tests.rooms.conftest import impatient, pair, push_service, server

__all__ = ["impatient", "pair", "push_service", "server"]


@pytest.fixture
def people(server):
    """Four, on a server where no live table is waiting."""
    server.skip(61)
    return [Person(server, name) for name in ("Ann", "Bob", "Cid", "Dee")]
