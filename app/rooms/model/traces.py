"""What a room's journal holds of one player, and its rows without that.

Rows are edited as plain JSON, so that one of an older format keeps its shape.
"""

from collections.abc import Sequence
from typing import Any

from msgspec import json
from msgspec.structs import replace

from app.rooms.model.entries import ChatLine, read_entry, read_table
from app.rooms.model.table import Member
from app.rooms.model.tokens import hash_token, new_secret
from app.store import Row

ERASED_NAME = "Incognito"
"""What a deleted player's seat is called. It reads the same in every language that we have."""


class Traces:
    def __init__(self, player: str, rows: Sequence[Row]) -> None:
        self._player = player
        self._dead_token_hash = hash_token(new_secret())
        tables = {row.seq: read_table(row.table) for row in rows if row.table}
        states = [member for table in tables.values() for member in table.members]
        last = {member.id: member for member in states}
        self.members = {each.id for each in states if self._is_own(each, last[each.id])}
        """The ids of those who bear the player's name."""
        self.chat: list[ChatLine] = []
        members: Sequence[Member] = ()
        for row in rows:
            members = tables[row.seq].members if row.table else members
            line = read_entry(row).chat
            if line and line.seat is not None and self._wrote(members[line.seat]):
                self.chat.append(line)
        self._said_at = {line.seq for line in self.chat}
        self.exist = any(row.table and player.encode() in row.table for row in rows)

    def erased_row(self, row: Row) -> Row:
        if row.seq in self._said_at:
            entry = json.decode(row.entry)
            entry.pop("chat", None)
            row = replace(row, entry=json.encode(entry))
        return replace(row, table=self.erased_table(row.table)) if row.table else row

    def erased_table(self, stored: bytes) -> bytes:
        table = json.decode(stored)
        for member in table.get("members", ()):
            is_own = member["id"] in self.members
            if is_own:
                member["name"] = ERASED_NAME
            # Whoever has claimed the seat since keeps it.
            was_never_claimed = not member.get("claimed") and not member.get("player")
            if member.get("player") == self._player or (is_own and was_never_claimed):
                member["token_hash"] = self._dead_token_hash
                member.pop("later_token_hashes", None)
                member.pop("devices", None)
        return json.encode(self._without_id(table))

    def _is_own(self, member: Member, last: Member) -> bool:
        """A claim leaves a seat its name, so one who held it only in between never gave it one."""
        if member.player != self._player:
            return False
        if member.claimed == last.claimed:
            return last.player in (None, self._player)
        return member.claimed == 0

    def _wrote(self, speaker: Member) -> bool:
        if speaker.player:
            return speaker.player == self._player
        return speaker.id in self.members

    def _without_id(self, value: Any) -> Any:
        """Wherever else a table keeps it: in a claim, or among a seat's earlier holders."""
        if isinstance(value, dict):
            return {
                key: self._without_id(each)
                for key, each in value.items()
                if (key, each) != ("player", self._player)
            }
        if isinstance(value, list):
            return [self._without_id(each) for each in value]
        return value.replace(self._player, "-") if isinstance(value, str) else value
