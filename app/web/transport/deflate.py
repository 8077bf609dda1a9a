"""Compresses a socket's message to about a third.

Every message is compressed on its own. So a socket keeps no compressor, and the viewers of a table
share the same bytes.
"""

import zlib
from functools import cache, lru_cache

WORTH_DEFLATING = 200  # bytes
WINDOW_BITS = 12
_LAST_BLOCK = b"\3\0"  # an empty one


# A table's viewers are served one after the other, so the last few messages are enough.
@lru_cache(maxsize=4)
def deflated(text: bytes) -> bytes:
    """A complete raw deflate stream."""
    return deflate_blocks(text, WINDOW_BITS) + _LAST_BLOCK


def deflate_blocks(text: bytes, window_bits: int) -> bytes:
    compressor = _compressor(window_bits)
    # A full flush clears the history, so nothing of one viewer's message reaches another's.
    return compressor.compress(text) + compressor.flush(zlib.Z_FULL_FLUSH)


@cache
def _compressor(window_bits: int) -> "zlib._Compress":
    # A higher level saves a further tenth, and takes half as long again.
    return zlib.compressobj(level=3, wbits=-window_bits, memLevel=4)
