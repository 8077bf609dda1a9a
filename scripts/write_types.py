"""Writes the API's schema as TypeScript, for tsc to check the page against.

With --check it writes nothing, and fails if the file is stale.
"""

import argparse
import json
import sys
import textwrap
from pathlib import Path
from typing import Any

from app.web.application import create_app

Shape = dict[str, Any]

TARGET = Path(__file__).parents[1] / "frontend" / "net" / "schema.d.ts"
HEADER = "// Written from /openapi.json by `make types`. Run that again: never edit this.\n"
PLAIN = {
    "boolean": "boolean",
    "integer": "number",
    "null": "null",
    "number": "number",
    "string": "string",
}


def declarations(components: dict[str, Shape]) -> str:
    """One type for each component, in the order of their names."""
    return "\n".join([HEADER, *(_declaration(*named) for named in sorted(components.items()))])


def answers(paths: dict[str, Shape]) -> Shape:
    """A made-up component with a field for each route that answers in JSON."""
    routes = {}
    for path, operations in sorted(paths.items()):
        for method, operation in sorted(operations.items()):
            shapes = [
                response["content"]["application/json"]["schema"]
                for status, response in operation["responses"].items()
                if status.startswith("2") and "application/json" in response.get("content", {})
            ]
            if shapes:
                routes[f"{method.upper()} {path}"] = {"anyOf": shapes} if shapes[1:] else shapes[0]
    return {"description": "What each route answers.", "properties": routes, "required": [*routes]}


def _declaration(name: str, shape: Shape) -> str:
    if not name.isidentifier():
        raise ValueError(f"{name} is no name for a type. Do two structs have the same name?")
    choices = _choices(shape)
    # A line for each choice lets git merge two changes that each add one.
    body = "".join(f"\n  | {c}" for c in choices) if len(choices) > 1 else f" {choices[0]}"
    return f"{_comment(shape, '')}export type {name} ={body};\n"


def _type(shape: Shape) -> str:
    return " | ".join(_choices(shape))


def _operand(shape: Shape) -> str:
    return f"({_type(shape)})" if len(_choices(shape)) > 1 or "allOf" in shape else _type(shape)


def _choices(shape: Shape) -> list[str]:
    match shape:
        case {"anyOf": shapes} | {"oneOf": shapes}:
            choices = {choice for each in shapes for choice in _choices(each)}
        case {"enum": values}:
            choices = {json.dumps(value) for value in values}
        case _:
            choices = {_single(shape)}
    return sorted(choices, key=lambda choice: (choice == "null", choice))


def _single(shape: Shape) -> str:
    match shape:
        case {"$ref": str(reference)}:
            return reference.rpartition("/")[2]
        case {"allOf": shapes}:
            return " & ".join(map(_operand, shapes))
        case {"prefixItems": shapes}:
            return f"[{', '.join(map(_type, shapes))}]"
        case {"type": "array"}:
            return f"{_operand(shape.get('items', {}))}[]"
        case {"properties": _}:
            return _fields(shape)
        case {"type": "object"}:
            keys = _type({"type": "string"} | shape.get("propertyNames", {}))
            return f"{{ [key in {keys}]: {_type(shape.get('additionalProperties', {}))} }}"
        case {"type": str(name)} if name in PLAIN:
            return PLAIN[name]
        case _ if shape.keys() <= {"default", "description", "title"}:
            return "unknown"
    raise ValueError(f"There is no TypeScript yet for the schema {json.dumps(shape)}.")


def _fields(shape: Shape) -> str:
    lines = [
        f"{_comment(field, '  ')}  {name if name.isidentifier() else json.dumps(name)}"
        f"{'' if name in shape.get('required', ()) else '?'}: {_type(field)};\n"
        for name, field in shape["properties"].items()
    ]
    return f"{{\n{''.join(lines)}}}"


def _comment(shape: Shape, indent: str) -> str:
    lines = textwrap.wrap(" ".join(shape.get("description", "").replace("*/", "* /").split()), 91)
    if len(lines) > 1:
        return "".join(f"{indent}{row}\n" for row in ["/**", *(f" * {x}" for x in lines), " */"])
    return f"{indent}/** {lines[0]} */\n" if lines else ""


def main(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    check = parser.parse_args(arguments).check
    schema = create_app().openapi()
    text = declarations(schema["components"]["schemas"] | {"Answers": answers(schema["paths"])})
    if not check:
        TARGET.write_text(text, "utf-8", newline="\n")
    elif not TARGET.exists() or TARGET.read_text("utf-8") != text:
        sys.exit(f"{TARGET.name} no longer matches the API's schema: run `make types`.")


if __name__ == "__main__":
    main(sys.argv[1:])
