"""Whether the person for whom a game waits is away, and who has a say in what happens then."""

from collections.abc import Mapping

from msgspec import Struct

from app.rooms.model.pace import NUDGES_PER_MOVE, grace, respite
from app.rooms.model.state import State
from app.rooms.model.table import Nudge


class Absence(Struct, frozen=True, gc=False):
    """A room's state, beside what the servers know of its people at one moment."""

    state: State
    looking: frozenset[int]
    """The members who have this table in front of them, which is a sign of life in itself."""
    signs: Mapping[int, float]
    """Each member's last sign of life, less the servers' downtime until then."""
    now: float
    downtime: float
    patience: float

    @property
    def awaited(self) -> int | None:
        """The seat for which the game waits, if a person plays it."""
        seat = self.state.turn
        is_person = seat is not None and self.state.table.members[seat].plays_in_person
        return seat if is_person else None

    @property
    def away_at(self) -> float | None:
        """When the awaited person counts as away, unless they do something. None for never."""
        if (seat := self.awaited) is None:
            return None
        state, times = self.state, []
        if (nudge := state.open_nudge) and not nudge.answered:
            times.append(self.answer_by(nudge))
        if (member := state.table.members[seat].id) not in self.looking:
            sign = max(self.signs.get(member, 0) + self.downtime, state.tallies[seat].acted_at)
            times.append(away_after(sign, state.game_changed_at, self.patience))
        return min(times, default=None)

    @property
    def absent(self) -> int | None:
        away_at = self.away_at
        return self.awaited if away_at is not None and away_at <= self.now else None

    @property
    def may_nudge(self) -> bool:
        if self.awaited is None:
            return False
        if nudge := self.state.open_nudge:
            return nudge.answered and self.now >= nudge.at + respite(self.patience)
        return self.now >= self.state.game_changed_at + grace(self.patience)

    @property
    def is_overdue(self) -> bool:
        """The last nudge has run out, so the seat's holder can no longer keep a bot from moving."""
        nudge = self.state.open_nudge
        return nudge is not None and nudge.is_last and self.now >= self.answer_by(nudge)

    @property
    def missing_voters(self) -> list[int]:
        """Those at the table who have yet to agree to the open vote for a bot."""
        if (vote := self.state.open_vote) is None:
            return []
        return self.voters_besides(vote.seat, *vote.voters)

    def voters_besides(self, *seats: int) -> list[int]:
        return [
            seat
            for seat, member in enumerate(self.state.table.members)
            if member.plays_in_person and member.id in self.looking and seat not in seats
        ]

    def answer_by(self, nudge: Nudge) -> float:
        return nudge.answer_by + max(self.downtime - nudge.downtime, 0)

    def next_nudge(self, by: int) -> Nudge:
        state, earlier = self.state, self.state.open_nudge
        assert state.turn is not None
        count = earlier.count + 1 if earlier else 1
        return Nudge(
            seat=state.turn,
            by=by,
            moves=earlier.moves if earlier else state.moves,
            count=count,
            # A clock ends the wait by itself, and the time on it is the player's own.
            is_last=count >= NUDGES_PER_MOVE and state.clock is None,
            at=round(self.now, 3),
            answer_by=round(self.now + self.patience, 3),
            downtime=self.downtime,
        )


def away_after(last_sign: float, awaited_since: float, patience: float) -> float:
    return round(max(last_sign + patience, awaited_since + grace(patience)), 3)
