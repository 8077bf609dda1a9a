"""Puts the note under a struct's field into its schema. Python keeps those only in the source."""

import ast
import inspect
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from msgspec import Struct

from app.web.openapi.structs import structs_in


def describe_fields(components: dict[str, Any]) -> None:
    for struct, part in structs_in(components):
        for field, note in _notes(struct):
            part["properties"][field]["description"] = note


def _notes(struct: type[Struct]) -> Iterator[tuple[str, str]]:
    [definition] = ast.parse(inspect.getsource(struct)).body
    assert isinstance(definition, ast.ClassDef)
    for pair in pairwise(definition.body):
        match pair:
            case ast.AnnAssign(target=ast.Name(field)), ast.Expr(ast.Constant(str(note))):
                yield field, inspect.cleandoc(note)
