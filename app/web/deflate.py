"""Compresses what sockets send, to about a third, with the standard permessage-deflate.

As it usually comes, it keeps a compressor for each socket, which doubles a socket's memory and
compresses a patch again for each viewer. Here every message stands alone: a socket keeps nothing,
and the viewers of a table get the same bytes.
"""

import zlib
from collections.abc import Sequence
from functools import cache, lru_cache

from websockets.exceptions import PayloadTooBig
from websockets.extensions import Extension
from websockets.extensions.permessage_deflate import (
    PerMessageDeflate,
    ServerPerMessageDeflateFactory,
)
from websockets.frames import Frame, Opcode
from websockets.typing import ExtensionParameter

from app.web.limits import LARGEST_INFLATED_READ

_WORTH_DEFLATING = 200  # bytes
_WINDOW_BITS = 12
_FLUSH_MARK = b"\0\0\xff\xff"  # which the protocol leaves out
_DEFLATED = 0x40  # the RSV1 bit of a frame's first byte


class Deflating(ServerPerMessageDeflateFactory):
    def __init__(self) -> None:
        super().__init__(
            server_no_context_takeover=True,
            client_no_context_takeover=True,
            server_max_window_bits=_WINDOW_BITS,
        )

    def process_request_params(
        self, params: Sequence[ExtensionParameter], accepted_extensions: Sequence[Extension]
    ) -> tuple[list[ExtensionParameter], PerMessageDeflate]:
        answer, agreed = super().process_request_params(params, accepted_extensions)
        return answer, SharedDeflate(
            True, True, agreed.remote_max_window_bits, agreed.local_max_window_bits
        )


class SharedDeflate(PerMessageDeflate):
    inflated = 0
    """The bytes that the present read from the network has come to."""

    def decode(self, frame: Frame, *, max_size: int | None = None) -> Frame:
        frame = super().decode(frame, max_size=max_size)
        self.inflated += len(frame.data)
        if self.inflated > LARGEST_INFLATED_READ:
            raise PayloadTooBig(self.inflated, LARGEST_INFLATED_READ)
        return frame


_OFFERED = [Deflating()]


def extensions_for(user_agents: Sequence[str]) -> list[Deflating]:
    """Safari, and every browser on an iPhone, offers to inflate, but is known to drop such sockets.

    Chromium also calls itself WebKit, with a version that is frozen at 537.
    """
    name = " ".join(user_agents)
    return [] if "AppleWebKit/" in name and "AppleWebKit/537." not in name else _OFFERED


# A table's viewers are served one after the other, so the last few messages are enough.
@lru_cache(maxsize=4)
def text_frame(text: bytes, window_bits: int | None) -> bytes:
    """A message as it goes on the wire. Without `window_bits`, the client does not inflate."""
    if window_bits is None or len(text) < _WORTH_DEFLATING:
        return Frame(Opcode.TEXT, text).serialize(mask=False)
    packer = _packer(window_bits)
    # A full flush makes it forget this message, so nothing of one viewer's reaches another's.
    packed = (packer.compress(text) + packer.flush(zlib.Z_FULL_FLUSH)).removesuffix(_FLUSH_MARK)
    frame = Frame(Opcode.TEXT, packed).serialize(mask=False)
    return bytes([frame[0] | _DEFLATED]) + frame[1:]


@cache
def _packer(window_bits: int) -> "zlib._Compress":
    # A higher level saves a further tenth, and takes half as long again.
    return zlib.compressobj(level=3, wbits=-window_bits, memLevel=4)
