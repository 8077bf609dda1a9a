"""Nothing that a release offered may leave. `python -m tests.test_public_surface` lists it all."""

import inspect
from pathlib import Path

from typer.main import get_command

import troyes
from app import rules
from app.cli import main
from app.records import errors
from app.refusals import Code
from app.settings import Settings
from app.web.application import create_app

RELEASED = sorted((Path(__file__).parent / "stored").rglob("public-surface.txt"))
"""One list for each released format."""


def python_names():
    for name in troyes.__all__:
        yield f"python {name}"
        if inspect.isfunction(thing := getattr(troyes, name)):
            for position, parameter in enumerate(inspect.signature(thing).parameters):
                yield f"python {name} {position} {parameter}"


def command_line():
    for name, command in get_command(main).commands.items():
        yield f"command {name}"
        yield from (f"command {name} {flag}" for each in command.params for flag in each.opts)
    yield from (f"setting TROYES_{name.upper()}" for name in Settings.model_fields)


def allowed_values(shape):
    """Also those of a field that may be null, or is a list."""
    yield from shape.get("enum", ())
    for inner in [*shape.get("anyOf", ()), shape.get("items")]:
        if inner:
            yield from allowed_values(inner)


def api():
    schema = create_app().openapi()
    for path, methods in schema["paths"].items():
        yield from (f"route {method.upper()} {path}" for method in methods)
    for name, part in schema["components"]["schemas"].items():
        yield f"schema {name}"
        for field, shape in part.get("properties", {}).items():
            yield f"schema {name}.{field}"
            yield from (f"schema {name}.{field} {value}" for value in allowed_values(shape))
    yield from (f"error {code}" for code in Code)
    for reasons in (rules.REASONS, rules.CARD_SET_REASONS, errors.REASONS):
        yield from (f"reason {reason}" for reason in reasons)


def surface():
    return {*python_names(), *command_line(), *api()}


def test_every_released_name_is_still_offered():
    released = {name for file in RELEASED for name in file.read_text().splitlines()}

    assert "route POST /api/rooms" in released
    assert sorted(released - surface()) == []


if __name__ == "__main__":
    print(*sorted(surface()), sep="\n")
