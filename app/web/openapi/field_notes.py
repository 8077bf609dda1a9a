"""Puts the note under a struct's field into its schema. Python keeps those only in the source."""

import ast
import inspect
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from msgspec import Struct


def describe_fields(components: dict[str, Any]) -> None:
    for struct in _subclasses(Struct):
        properties = components.get(struct.__name__, {}).get("properties")
        # Another struct, which no route carries, may have the same name.
        if properties and properties.keys() >= set(struct.__struct_fields__):
            for field, note in _notes(struct):
                properties[field]["description"] = note


def _subclasses(base: type[Struct]) -> Iterator[type[Struct]]:
    for struct in base.__subclasses__():
        if struct.__module__.startswith("app."):
            yield struct
            yield from _subclasses(struct)


def _notes(struct: type[Struct]) -> Iterator[tuple[str, str]]:
    [definition] = ast.parse(inspect.getsource(struct)).body
    assert isinstance(definition, ast.ClassDef)
    for pair in pairwise(definition.body):
        match pair:
            case ast.AnnAssign(target=ast.Name(field)), ast.Expr(ast.Constant(str(note))):
                yield field, inspect.cleandoc(note)
