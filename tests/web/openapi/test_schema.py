"""The OpenAPI schema and the API page, held against what the server really says."""

import re
from pathlib import Path

import jsonschema_rs
import pytest

from app import rules
from app.refusals import Code
from app.web.application import create_app
from app.web.openapi.required import referred_from
from tests.rooms.scripts import follow, script
from tests.support.players import seat_players

DOCS = Path(__file__).parents[3] / "docs"
API_PAGES = "".join(page.read_text() for page in [*DOCS.glob("api*.md"), *DOCS.glob("records.md")])


@pytest.fixture(scope="module")
def schema():
    return create_app().openapi()


def validator(schema, name):
    return jsonschema_rs.Draft202012Validator(
        {"$ref": f"#/components/schemas/{name}", "components": schema["components"]}
    )


def test_all_that_a_socket_is_told_in_a_whole_game_fits_the_schema(server, schema):
    seed, steps, _ = script(2, "deal 0")
    players = seat_players(server, seed=seed)
    with players[0].connect() as socket:
        socket.send({"type": "chat", "text": "Bonjour"})
        socket.send({"type": "start"})
        socket.reach(follow(players, steps[:30]))
        for player in players:
            validator(schema, "Advised").validate(player.post("/advice", draft={}))
            validator(schema, "LegalMoves").validate(player.get("/legal"))
            validator(schema, "Viewed").validate(player.get())
        socket.reach(follow(players, steps[30:]))

    messages = validator(schema, "ServerMessage")
    for message in socket.messages:
        messages.validate(message)
    assert not messages.is_valid({**socket.messages[0], "view": {"status": "lobby"}})
    validator(schema, "View").validate(socket.view)

    parts = schema["components"]["schemas"]
    assert socket.view.keys() == {
        *parts["RoomView"]["properties"],
        *parts["GameView"]["properties"],
    }
    seat_fields = {*parts["SeatView"]["properties"], *parts["SideView"]["properties"]}
    assert socket.view["players"][0].keys() == seat_fields


def test_a_fields_note_in_the_source_is_its_description(schema):
    parts = schema["components"]["schemas"]

    assert parts["RoomView"]["properties"]["url"]["description"] == "The link to share."
    assert "description" in parts["GameView"]["properties"]["cathedral"]


@pytest.mark.parametrize("root", ["Command", "Fact", "View"])
def test_every_field_is_described(schema, root):
    """Commands are the moves and the room's commands, and facts include the room's notices."""
    parts = schema["components"]["schemas"]
    bare = [
        f"{name}.{field}"
        for name in {root, *referred_from(parts[root], parts)}
        for field, shape in parts[name].get("properties", {}).items()
        if "description" not in shape and field not in ("type", "from")
    ]

    assert bare == []


def test_references_are_followed_to_any_depth(schema):
    parts = schema["components"]["schemas"]

    assert {"Acted", "Undone", "Payment"} <= referred_from(parts["Fact"], parts)
    assert {"Farm", "SubscriptionKeys"} <= referred_from(parts["Command"], parts)


@pytest.mark.parametrize(
    ("name", "field", "required"),
    [
        ("RoomView", "deadline", True),
        ("Acted", "times", True),
        ("Patch", "log", False),
        ("NewRoom", "seed", False),
        ("Hello", "token", False),
        ("Draft", "dice", False),
    ],
)
def test_a_field_with_a_default_is_required_only_if_always_sent(schema, name, field, required):
    assert (field in schema["components"]["schemas"][name].get("required", ())) == required


def test_a_null_that_is_left_out_is_not_in_the_schema(schema):
    error = {"type": "error", "code": "stale", "message": "Too late.", "id": None}

    assert validator(schema, "ErrorMessage").is_valid(error)
    assert not validator(schema, "ErrorMessage").is_valid(error | {"reason": None})


def test_every_reference_in_the_schema_leads_somewhere(schema):
    referred = set(re.findall(r"#/components/schemas/([\w.]+)", str(schema)))

    assert referred <= schema["components"]["schemas"].keys()


def test_the_api_pages_name_every_route_type_field_code_and_reason(schema):
    words = {*Code, *rules.REASONS}
    for name, part in schema["components"]["schemas"].items():
        if name.startswith("Record"):
            continue  # the exported game has a page of its own
        for field, shape in part.get("properties", {}).items():
            words.add(field)
            if field in ("type", "from"):
                words.update(shape["enum"])
    quoted = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", API_PAGES))))

    assert words - quoted == set()
    assert [path for path in schema["paths"] if f"{path}`" not in API_PAGES] == []
