"""Finds the struct behind each part of the schema."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct


def structs_in(components: dict[str, Any]) -> Iterator[tuple[type[Struct], dict[str, Any]]]:
    """Each of our structs that has fields, with its part of the schema."""
    for struct in _subclasses(Struct):
        part = components.get(struct.__name__, {})
        # Another struct, which no route carries, may have the same name.
        fields = part.get("properties", {}).keys() - {struct.__struct_config__.tag_field}
        if fields and fields == set(struct.__struct_encode_fields__):
            yield struct, part


def _subclasses(base: type[Struct]) -> Iterator[type[Struct]]:
    for struct in base.__subclasses__():
        if struct.__module__.startswith("app."):
            yield struct
            yield from _subclasses(struct)
