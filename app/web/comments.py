"""Takes comments and indents out of the client's files, of which they are a quarter.

It needs no parser, because it knows only comments that begin a line, and `/** @type */` within one.
A template literal must therefore keep to one line. Every line keeps its number.
"""

import re

_BLOCK = rb"^[ ]*/\*.*?\*/"
_INDENT = re.compile(rb"^ +", re.MULTILINE)
_COMMENTS = {
    suffix: re.compile(pattern, re.MULTILINE | re.DOTALL)
    for suffix, pattern in {
        ".js": _BLOCK + rb"|^[ ]*//[^\n]*|/\*\* @type [^\n]*?\*/",
        ".css": _BLOCK,
        ".json": rb'^[ ]*"//": "[^\n]*",$',
        ".svg": rb"<!--.*?-->",
    }.items()
}


def without_comments(suffix: str, source: bytes) -> bytes:
    if suffix not in _COMMENTS:
        return source
    bare = _COMMENTS[suffix].sub(lambda comment: b"\n" * comment[0].count(b"\n"), source)
    return _INDENT.sub(b"", bare)
