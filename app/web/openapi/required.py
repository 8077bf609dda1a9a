"""Marks as required the fields that the server always sends.

To msgspec a field with a default is optional. That holds for what the server reads, but it writes
every field unless the struct omits defaults.
"""

import re
from collections.abc import Iterable
from typing import Any

from msgspec import UNSET

from app.web.openapi.structs import structs_in


def require_sent_fields(components: dict[str, Any], requests: Iterable[Any]) -> None:
    """`requests` are the schemas of all that clients send, whose parts are left as they are."""
    received = referred_from(list(requests), components)
    for struct, part in structs_in(components):
        if struct.__name__ in received or struct.__struct_config__.omit_defaults:
            continue
        defaults = zip(
            reversed(struct.__struct_encode_fields__),
            reversed(struct.__struct_defaults__),
            strict=False,
        )
        unset = {field for field, default in defaults if default is UNSET}
        part["required"] = [field for field in part["properties"] if field not in unset]


def referred_from(shape: object, components: dict[str, Any]) -> set[str]:
    """The names of all the components that a piece of schema leads to."""
    found: set[str] = set()
    waiting = [shape]
    while waiting:
        names = set(re.findall(r"#/components/schemas/([\w.]+)", str(waiting.pop()))) - found
        found |= names
        waiting.extend(components[name] for name in names)
    return found
