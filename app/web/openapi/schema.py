"""The OpenAPI schema. FastAPI lists the routes, and msgspec describes what they carry."""

from typing import Any

from fastapi import FastAPI
from fastapi.openapi.utils import get_openapi
from msgspec import json

from app import rules
from app.rooms import (
    Command,
    Held,
    NoGameView,
    Notice,
    Patch,
    Presence,
    RoomView,
    Snapshot,
    Unseated,
)
from app.rules.moves import Origin
from app.web import messages
from app.web.openapi.field_notes import describe_fields
from app.web.openapi.required import require_sent_fields

Schema = dict[str, Any]

_REFERENCE = "#/components/schemas/{name}"
_ServerMessage = (
    Snapshot
    | Patch
    | Presence
    | Unseated
    | Held
    | messages.Ack
    | messages.AdviceAnswer
    | messages.Pong
) | messages.ErrorMessage
_UNIONS: dict[str, Any] = {
    "Move": rules.Move,
    "Origin": Origin,
    "Command": Command,
    "Fact": rules.Fact | Notice,
    "ClientMessage": messages.ClientMessage,
    "ServerMessage": _ServerMessage,
}
_carried: list[type] = [messages.Refused, RoomView, NoGameView, rules.View]


def _reference(name: str) -> Schema:
    return {"$ref": _REFERENCE.format(name=name)}


def _json_of(kind: type) -> Schema:
    _carried.append(kind)
    return {"application/json": {"schema": _reference(kind.__name__)}}


def described(
    answer: type | str,
    body: type | str | None = None,
    status: int = 200,
    token: bool = False,
    other_status: int | None = None,
) -> dict[str, Any]:
    """A route's arguments for FastAPI. In place of a struct, a string names a media type.

    `other_status` is a second kind of success: with the same answer, or with none if it is 204.
    """

    def content(kind: type | str) -> Schema:
        return {kind: {"schema": {"type": "string"}}} if isinstance(kind, str) else _json_of(kind)

    refused = {"description": "Refused", "content": content(messages.Refused)}
    extra: Schema = {
        "responses": {
            str(status): {"description": "Done", "content": content(answer)},
            "4XX": refused,
            "503": refused | {"description": "The outcome is unknown: send the same again"},
        }
    }
    if other_status is not None:
        other = {} if other_status == 204 else {"content": content(answer)}
        extra["responses"][str(other_status)] = {"description": "See the description"} | other
    if body is not None:
        extra["requestBody"] = {"required": True, "content": content(body)}
    if token:
        extra["security"] = [{"seat": []}, {}]
    return {"status_code": status, "openapi_extra": extra}


def openapi_of(app: FastAPI) -> Schema:
    schema = get_openapi(
        title=app.title, version=app.version, description=app.description, routes=app.routes
    )
    requests = [_reference("ClientMessage")]
    for path in schema["paths"].values():
        for operation in path.values():
            operation["responses"].pop("422", None)  # FastAPI's own, which no route can give
            requests.append(operation.get("requestBody", {}))
    schema["components"] = {
        "schemas": _components(requests),
        "securitySchemes": {"seat": {"type": "http", "scheme": "bearer"}},
    }
    return schema


def _components(requests: list[Schema]) -> Schema:
    unions, components = json.schema_components(
        [*_UNIONS.values(), *_carried], ref_template=_REFERENCE
    )
    describe_fields(components)
    components |= dict(zip(_UNIONS, unions, strict=False))
    require_sent_fields(components, requests)
    # The rest is what the structs hold as ready-made JSON, or as two of them laid over each other.
    components["GameView"] = components.pop("View") | {"title": "GameView"}
    components["View"] = {
        "description": "What one viewer may know: the room's fields and the game's, side by side.",
        "allOf": [
            _reference("RoomView"),
            {"anyOf": [_reference("GameView"), _reference("NoGameView")]},
        ],
    }
    for holder in ("Viewed", "Snapshot"):
        components[holder]["properties"]["view"] = _reference("View")
    components["Frame"]["properties"]["view"] = _reference("GameView")
    components["LogLine"]["properties"]["facts"] = {"type": "array", "items": _reference("Fact")}
    return components
