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

from app.web.limits.rates import LARGEST_INFLATED_READ

_WORTH_DEFLATING = 200  # bytes
_WINDOW_BITS = 12
_FLUSH_MARK = b"\0\0\xff\xff"  # which the extension leaves out
_LAST_BLOCK = b"\3\0"  # an empty one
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
def frame_of(text: bytes, window_bits: int | None, is_binary: bool = False) -> bytes:
    """A message as it goes on the wire.

    `window_bits` is the extension's. Without it, a client who inflates by himself can have a
    whole deflate stream in a binary frame.
    """
    if len(text) < _WORTH_DEFLATING or not (window_bits or is_binary):
        return Frame(Opcode.TEXT, text).serialize(mask=False)
    packer = _packer(window_bits or _WINDOW_BITS)
    # A full flush makes it forget this message, so nothing of one viewer's reaches another's.
    packed = packer.compress(text) + packer.flush(zlib.Z_FULL_FLUSH)
    if not window_bits:
        return Frame(Opcode.BINARY, packed + _LAST_BLOCK).serialize(mask=False)
    frame = Frame(Opcode.TEXT, packed.removesuffix(_FLUSH_MARK)).serialize(mask=False)
    return bytes([frame[0] | _DEFLATED]) + frame[1:]


@cache
def _packer(window_bits: int) -> "zlib._Compress":
    # A higher level saves a further tenth, and takes half as long again.
    return zlib.compressobj(level=3, wbits=-window_bits, memLevel=4)
