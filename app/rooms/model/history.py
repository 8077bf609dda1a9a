"""What accumulates over a room's life: the log, the chat, and the receipts of commands."""

import zlib
from collections import Counter, deque
from collections.abc import Iterator
from hashlib import blake2b
from typing import NamedTuple

from msgspec import Raw, Struct, json

from app.refusals import Code, Refusal
from app.rooms.model.entries import ABSENT, ChatLine, Entry

CHAT_LINES_SHOWN = 200
_LINES_PER_PAGE = 16


class LogLine(Struct, frozen=True, gc=False):
    seq: int
    seat: int | None
    facts: Raw


class News(Struct, omit_defaults=True, gc=False):
    """The lines that some changes add."""

    log: tuple[LogLine, ...] = ()
    chat: tuple[ChatLine, ...] = ()


class Receipt(NamedTuple):
    """Recognises a command that comes again."""

    key: str
    """A hash of its sender and its id."""
    digest: str
    """A hash of the command."""


def receipt_for(sender: str, command_id: str) -> str:
    return blake2b(f"{sender}\0{command_id}".encode(), digest_size=10).hexdigest()


def digest_of(command: object) -> str:
    return blake2b(json.encode(command), digest_size=6).hexdigest()


_read_page = json.Decoder(list[LogLine]).decode


class Log:
    """It is seldom read and would be most of a room's memory, so full pages are compressed."""

    def __init__(self) -> None:
        self._full_pages: list[bytes] = []
        self._page: list[LogLine] = []

    def append(self, line: LogLine) -> None:
        self._page.append(line)
        if len(self._page) == _LINES_PER_PAGE:
            self._full_pages.append(zlib.compress(json.encode(self._page), level=1))
            self._page = []

    def __iter__(self) -> Iterator[LogLine]:
        return iter(self.since(None))

    def since(self, seq: int | None) -> list[LogLine]:
        """From the line of this `seq` on. If there is no such line, all of them."""
        lines, earlier = self._page.copy(), self._full_pages.copy()
        while True:
            for index, line in enumerate(lines[:_LINES_PER_PAGE]):
                if line.seq == seq:
                    return lines[index:]
            if not earlier:
                return lines
            lines = _read_page(zlib.decompress(earlier.pop())) + lines


class History:
    def __init__(self) -> None:
        self.log = Log()
        self.chat: deque[ChatLine] = deque(maxlen=CHAT_LINES_SHOWN)
        self.lines_said: Counter[bool] = Counter()  # by whether the speaker had a seat
        self._receipts: dict[str, tuple[int, str | None]] = {}

    def add(self, seq: int, entry: Entry, news: News) -> None:
        if entry.receipt:
            self._receipts[entry.receipt] = (seq, entry.digest)
        if entry.facts != ABSENT:
            line = LogLine(seq, entry.seat, entry.facts.copy())
            self.log.append(line)
            news.log += (line,)
        if entry.chat:
            self.chat.append(entry.chat)
            self.lines_said[entry.chat.seat is not None] += 1
            news.chat += (entry.chat,)
        if entry.unsaid:
            kept = [line for line in self.chat if line.seq not in entry.unsaid]
            self.chat = deque(kept, maxlen=CHAT_LINES_SHOWN)

    def accepted_at(self, receipt: Receipt) -> int | None:
        """The `seq` at which this very command was stored, if it was."""
        if receipt.key not in self._receipts:
            return None
        seq, first_digest = self._receipts[receipt.key]
        if receipt.digest != first_digest:
            raise Refusal(Code.ID_REUSED, "This id was already used for another command.")
        return seq
