"""What the other tables must learn of a change, in the commit that stores it."""

from msgspec.structs import replace

from app.rooms.model.due_jobs import due_jobs
from app.rooms.model.entries import Entry
from app.rooms.model.seating import seating_of
from app.rooms.model.state import State
from app.store import Listing


def listing_after(before: State | None, state: State, entry: Entry) -> Listing | None:
    """None for an ordinary move, which touches the journal alone."""
    jobs = due_jobs(state)
    seating = None
    if (
        before is None
        or before.game is None
        or before.table is not state.table
        or before.ended_at != state.ended_at
    ):
        seating = seating_of(state)
    if before is not None:
        if seating is not None and seating == seating_of(before):
            seating = None
        is_ordinary_move = entry.kind == "move" and entry.status == "playing"
        if is_ordinary_move and not (seating or jobs or due_jobs(before)):
            return None
    if seating and seating.opening:
        seating = replace(seating, opening=replace(seating.opening, seen_at=entry.at))
    return Listing(state.status, entry.at, min(jobs).due if jobs else None, seating)
