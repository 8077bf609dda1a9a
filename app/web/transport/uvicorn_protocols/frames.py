"""Outgoing frames, and the permessage-deflate extension without a compressor for each socket.

The usual one doubles a socket's memory, and compresses a patch again for each viewer.
"""

from collections.abc import Sequence
from functools import lru_cache

from websockets.exceptions import PayloadTooBig
from websockets.extensions import Extension
from websockets.extensions.permessage_deflate import (
    PerMessageDeflate,
    ServerPerMessageDeflateFactory,
)
from websockets.frames import Frame, Opcode
from websockets.typing import ExtensionParameter

from app.web.limits.rates import LARGEST_INFLATED_READ
from app.web.transport.deflate import WINDOW_BITS, WORTH_DEFLATING, deflate_blocks, deflated

_FLUSH_MARK = b"\0\0\xff\xff"  # which the extension leaves out
_DEFLATED = 0x40  # the RSV1 bit of a frame's first byte


class SharedDeflateFactory(ServerPerMessageDeflateFactory):
    def __init__(self) -> None:
        super().__init__(
            server_no_context_takeover=True,
            client_no_context_takeover=True,
            server_max_window_bits=WINDOW_BITS,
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
    """The size of the current read from the network, once inflated."""

    def decode(self, frame: Frame, *, max_size: int | None = None) -> Frame:
        frame = super().decode(frame, max_size=max_size)
        self.inflated += len(frame.data)
        if self.inflated > LARGEST_INFLATED_READ:
            raise PayloadTooBig(self.inflated, LARGEST_INFLATED_READ)
        return frame


_OFFERED = [SharedDeflateFactory()]


def extensions_for(user_agents: Sequence[str]) -> list[SharedDeflateFactory]:
    """Safari, and every browser on an iPhone, offers to inflate, but is known to drop such sockets.

    Chromium also calls itself WebKit, with a version that is frozen at 537.
    """
    name = " ".join(user_agents)
    return [] if "AppleWebKit/" in name and "AppleWebKit/537." not in name else _OFFERED


# A table's viewers are served one after the other, so the last few messages are enough.
@lru_cache(maxsize=4)
def frame_of(text: bytes, window_bits: int | None, is_binary: bool = False) -> bytes:
    """A message as it goes on the wire.

    `window_bits` is the extension's. Without it, a client that asked with `inflates` gets a
    whole deflate stream in a binary frame.
    """
    if len(text) < WORTH_DEFLATING or not (window_bits or is_binary):
        return Frame(Opcode.TEXT, text).serialize(mask=False)
    if not window_bits:
        return Frame(Opcode.BINARY, deflated(text)).serialize(mask=False)
    blocks = deflate_blocks(text, window_bits).removesuffix(_FLUSH_MARK)
    frame = Frame(Opcode.TEXT, blocks).serialize(mask=False)
    return bytes([frame[0] | _DEFLATED]) + frame[1:]
