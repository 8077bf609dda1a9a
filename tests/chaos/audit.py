"""Compares what clients were told with the journal, read straight from the database."""

import json
from collections import Counter
from typing import NamedTuple

from app.rooms.model.entries import read_entry
from app.rooms.model.history import receipt_for
from app.rooms.model.tokens import hash_token


class Findings(NamedTuple):
    lost: int
    """Changes that a client was told of, by ack or by patch, and that are not stored so."""
    doubled: int
    """Commands stored twice, and stored moves that are not the next of their game."""


def audit(ledger, script, rows):
    entries = {row.seq: read_entry(row) for row in rows}
    stored_lines = {(seq, _line(entry)) for seq, entry in entries.items()}
    lost = {seq for seq, _ in ledger.lines - stored_lines}
    for token, command_id, _, seq in ledger.acks:
        if seq not in entries or entries[seq].receipt != receipt_for(hash_token(token), command_id):
            lost.add(seq)

    receipts = Counter(entry.receipt for entry in entries.values() if entry.receipt)
    moves = [json.loads(bytes(entry.move)) for entry in entries.values() if entry.kind == "move"]
    repeats = sum(count - 1 for count in receipts.values())
    return Findings(len(lost), repeats or int(moves != script[: len(moves)]))


def _line(entry):
    return json.dumps(entry.chat.text if entry.chat else json.loads(bytes(entry.facts)))
