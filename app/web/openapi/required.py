"""Makes the schema exact about which fields the server sends.

To msgspec a field with a default is optional. That holds for what the server reads. But it writes
every field, unless the struct omits defaults, and then it never writes a default of null.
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
        if struct.__name__ in received:
            continue
        if struct.__struct_config__.omit_defaults:
            for field in part["properties"].values():
                _drop_default_null(field)
        else:
            names = reversed(struct.__struct_encode_fields__)
            defaults = reversed(struct.__struct_defaults__)
            unset = {name for name, value in zip(names, defaults, strict=False) if value is UNSET}
            part["required"] = [name for name in part["properties"] if name not in unset]


def _drop_default_null(field: dict[str, Any]) -> None:
    if "anyOf" in field and field.get("default", UNSET) is None:
        del field["default"]
        field["anyOf"] = [choice for choice in field["anyOf"] if choice != {"type": "null"}]


def referred_from(shape: object, components: dict[str, Any]) -> set[str]:
    """The names of all the components that a piece of schema leads to."""
    found: set[str] = set()
    waiting = [shape]
    while waiting:
        names = set(re.findall(r"#/components/schemas/([\w.]+)", str(waiting.pop()))) - found
        found |= names
        waiting.extend(components[name] for name in names)
    return found
