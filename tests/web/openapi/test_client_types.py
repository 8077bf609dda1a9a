"""The TypeScript that `make types` writes from the schema."""

import pytest

from scripts import write_types

NUMBER, NULL = {"type": "integer"}, {"type": "null"}
DIE = {"$ref": "#/components/schemas/Die"}


@pytest.mark.parametrize(
    ("shape", "written"),
    [
        ({"anyOf": [NULL, {"anyOf": [NUMBER, DIE]}]}, "Die | number | null"),
        ({"enum": ["white", "red"]}, '"red" | "white"'),
        ({"type": "array", "items": {"anyOf": [NUMBER, NULL]}}, "(number | null)[]"),
        ({"type": "array", "prefixItems": [NUMBER, DIE], "items": False}, "[number, Die]"),
        ({"allOf": [DIE, {"anyOf": [NUMBER, NULL]}]}, "Die & (number | null)"),
        ({"type": "object"}, "{ [key in string]: unknown }"),
        (
            {"type": "object", "propertyNames": {"enum": ["red"]}, "additionalProperties": DIE},
            '{ [key in "red"]: Die }',
        ),
    ],
)
def test_a_fields_type(shape, written):
    text = write_types.declarations({"A": {"properties": {"a": shape}, "required": ["a"]}})

    assert f"  a: {written};\n" in text


def test_types_come_in_the_order_of_their_names_with_their_descriptions():
    components = {
        "B": {"properties": {"b": NUMBER | {"description": "Ends no */ comment."}}},
        "A": {"enum": [2, 1], "description": "First."},
    }

    assert write_types.declarations(components) == write_types.HEADER + (
        "\n/** First. */\nexport type A =\n  | 1\n  | 2;\n"
        "\nexport type B = {\n  /** Ends no * / comment. */\n  b?: number;\n};\n"
    )


@pytest.mark.parametrize(
    ("components", "cause"),
    [({"A": {"not": NULL}}, "no TypeScript yet"), ({"app.rooms.A": NULL}, "the same name")],
)
def test_what_cannot_be_written_is_refused(components, cause):
    with pytest.raises(ValueError, match=cause):
        write_types.declarations(components)


def test_each_route_that_answers_in_json_has_its_answers_type():
    def route(status, media):
        return {"responses": {status: {"content": {media: {"schema": DIE}}}}}

    paths = {
        "/{room}": {"post": route("201", "application/json"), "get": route("200", "text/plain")},
        "/never": {"get": route("4XX", "application/json")},
    }
    text = write_types.declarations({"Answers": write_types.answers(paths)})

    assert text.endswith('export type Answers = {\n  "POST /{room}": Die;\n};\n')


def test_the_check_fails_for_a_stale_file_and_leaves_it_alone(tmp_path, monkeypatch):
    target = tmp_path / "schema.d.ts"
    monkeypatch.setattr(write_types, "TARGET", target)
    write_types.main([])
    write_types.main(["--check"])
    stale = target.read_text().replace("deniers", "coins")
    target.write_text(stale)

    with pytest.raises(SystemExit, match="make types"):
        write_types.main(["--check"])
    assert target.read_text() == stale
