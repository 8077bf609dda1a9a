"""Following a record's patches, and comparing what it holds with what the rules give."""

from typing import Any

from app.records.errors import RecordError
from app.records.record import Data, plain

LONGEST_LIST = 1000
"""Each insertion moves the rest of a list, so many into a long one would be quadratic."""


def apply_patch(view: Data, patch: list[Data], move: int) -> None:
    """RFC 6902's add, remove and replace, in place. Raises `RecordError` if it does not fit."""
    try:
        for operation in patch:
            _apply(view, operation, move)
    except RecordError:
        raise
    except (LookupError, TypeError, AttributeError, ValueError, OverflowError):
        raise RecordError("wrong_outcome", move=move) from None


def _apply(view: Data, operation: Data, move: int) -> None:
    _, *steps, last = operation["path"].split("/")
    parent: Any = view
    for step in steps:
        parent = parent[_key(parent, step)]
    if isinstance(parent, list) and len(parent) > LONGEST_LIST:
        raise RecordError("long_list", move=move, limit=LONGEST_LIST)
    key = _key(parent, last)
    match operation["op"]:
        case "add" if isinstance(parent, list):
            parent.insert(int(key), _copy(operation["value"]))
        case "add" | "replace":
            parent[key] = _copy(operation["value"])
        case "remove":
            del parent[key]
        case _:
            raise ValueError("The patch has an unknown operation.")


def _key(parent: object, step: str) -> int | str:
    if isinstance(parent, list):
        return len(parent) if step == "-" else int(step)
    return step.replace("~1", "/").replace("~0", "~")


def _copy(value: Any) -> Any:
    return plain(value) if isinstance(value, dict | list) else value


def agrees(recorded: Any, actual: Any) -> bool:
    """Equal, but for fields that a later release has added."""
    if recorded == actual:
        return True
    if isinstance(recorded, dict) and isinstance(actual, dict):
        return all(key in actual and agrees(value, actual[key]) for key, value in recorded.items())
    if isinstance(recorded, list) and isinstance(actual, list):
        return len(recorded) == len(actual) and all(map(agrees, recorded, actual))
    return False
