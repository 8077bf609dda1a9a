"""What a room needs done when nobody asks.

It follows from the stored state alone, so that any server can take over. The journal lets only
one of them store the outcome. A new timed job is a kind here, and a case in `jobs/scheduler.py`.
"""

from typing import Literal, NamedTuple

from app.rooms.model.state import State
from app.settings import Settings


class DueJob(NamedTuple):
    due: float
    kind: Literal["bot_move", "clock", "reminder", "claim", "recount", "new_host"]


def due_jobs(state: State, pause: float = 0) -> list[DueJob]:
    """A bot's move or a reminder is due `pause` seconds after the last move."""
    jobs = [DueJob(claim.settles_at, "claim") for claim in state.table.claims]
    seat = state.turn
    if seat is None:
        return jobs
    member = state.table.members[seat]
    if not member.plays_in_person:
        return [*jobs, DueJob(state.game_changed_at + pause, "bot_move")]
    if state.clock:
        jobs.append(DueJob(state.clock.deadline, "clock"))
    if is_reminder_stored(state) and seat not in state.reminded:
        jobs.append(DueJob(state.game_changed_at + pause, "reminder"))
    return jobs


def is_reminder_stored(state: State) -> bool:
    """Whether the awaited seat's reminder outlives a crash, which costs a write with each move.

    At a live table it need not: the others' pages have the room loaded again at once.
    """
    assert state.turn is not None
    member = state.table.members[state.turn]
    return bool(member.devices or (member.player and state.table.options.pace == "slow"))


def pause_after(state: State, settings: Settings) -> float:
    """Long enough to follow the last move, and for its player to take it back."""
    if state.may_undo in (None, state.turn):
        return settings.bot_pause
    return max(settings.bot_pause, settings.undo_pause)
