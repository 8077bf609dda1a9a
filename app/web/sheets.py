"""Puts a style sheet's imports in their places: one file compresses better and comes sooner."""

import posixpath
import re
from collections.abc import Callable

_IMPORT = re.compile(rb'^@import (?:url\()?"([^"]+)"\)?;', re.MULTILINE)
_RELATIVE_URL = re.compile(rb'(?<=url\(")(?![/#]|\w+:)[^"]+')


def with_imports(sheet: bytes, read: Callable[[str], bytes]) -> bytes:
    """`read` gives a sheet by its path from this one. That sheet must import none."""

    def imported(rule: re.Match[bytes]) -> bytes:
        folder = posixpath.dirname(rule[1])
        return _RELATIVE_URL.sub(
            lambda url: posixpath.normpath(posixpath.join(folder, url[0])), read(rule[1].decode())
        )

    return _IMPORT.sub(imported, sheet)
