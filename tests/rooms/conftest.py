from dataclasses import dataclass

import pytest

from tests.rooms.push_service import PushService
from tests.support.in_process import InProcess

IMPATIENT = {"poll_interval": 0.2, "veto_time": 0, "absent_after": 0, "shortest_move_time": 1}


@dataclass
class Pair:
    one: InProcess
    other: InProcess


@pytest.fixture(scope="session")
def push_service():
    with PushService() as service:
        yield service


@pytest.fixture(scope="session")
def impatient(push_service):
    """Settings under which a server waits for nobody, and posts only to the mock."""
    return IMPATIENT | {"push_hosts": push_service.origin}


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def server(request):
    """On each kind of database. `server.skip(seconds)` takes the place of waiting."""
    on_postgres = request.param == "postgres"
    url = request.getfixturevalue("postgres").new_database() if on_postgres else None
    with InProcess(url) as running:
        yield running


@pytest.fixture(scope="module")
def pair(postgres, impatient):
    """Two impatient servers on one Postgres, with one clock."""
    url = postgres.new_database()
    with InProcess(url, **impatient) as one, InProcess(url, beside=one, **impatient) as other:
        yield Pair(one, other)
