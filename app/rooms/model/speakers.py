"""Who wrote each line of a room's chat. Only the journal remembers those who have left."""

from collections.abc import Sequence

from app.rooms.model.entries import ChatLine, read_entry, read_table
from app.rooms.model.table import Member
from app.store import Row


class Speakers:
    def __init__(self, rows: Sequence[Row]) -> None:
        self._said: list[tuple[Member, ChatLine]] = []
        latest: dict[int, Member] = {}
        members: Sequence[Member] = ()
        for row in rows:
            if row.table:
                members = read_table(row.table).members
                latest |= {member.id: member for member in members}
            line = read_entry(row).chat
            if line and line.seat is not None:
                self._said.append((members[line.seat], line))
        spoke, seated = {each.id for each, _ in self._said}, {each.id for each in members}
        self.gone = [latest[member] for member in sorted(spoke - seated)]
        """Those who spoke and have left, as they last sat."""

    def lines_of(self, person: Member) -> list[ChatLine]:
        """From any seat that their player has had here, but not by a seat's other holders."""
        return [
            line
            for speaker, line in self._said
            if (speaker.id, speaker.claimed) == (person.id, person.claimed)
            or (person.player is not None and speaker.player == person.player)
        ]
