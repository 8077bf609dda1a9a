"""The host's role passes on while the host is away from the lobby, and returns with them."""

from msgspec.structs import replace

from app.rooms.model.state import Change
from app.rooms.model.table import Table


def successor(table: Table, looking: frozenset[int]) -> int | None:
    """The member who would take over, if the host is not looking at the lobby and they are."""
    if table.host in looking:
        return None
    return next((member.id for member in table.members if member.id in looking), None)


def pass_on(table: Table, member: int) -> Change:
    first = table.host if table.seat_of(table.absent_host) is None else table.absent_host
    return Change(table=replace(table, host=member, absent_host=None if first == member else first))


def give_back(table: Table, seat: int) -> Change | None:
    if table.members[seat].id != table.absent_host:
        return None
    return Change(table=replace(table, host=table.absent_host, absent_host=None))
