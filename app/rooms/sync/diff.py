"""RFC 6902 patches between two views.

Views are built of frozen structs and tuples that successive states share, so most of the work
ends at an `is`. A view is typed: no field holds `1` in one state and `True` in the next.
"""

from collections.abc import Sequence
from functools import cache
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple

Operation = dict[str, Any]


def diff(old: object, new: object, path: str = "") -> list[Operation]:
    patch: list[Operation] = []
    if old != new:
        _differ(old, new, path, patch)
    return patch


def _differ(old: Any, new: Any, path: str, patch: list[Operation]) -> None:
    """Adds the operations for two values that are known to differ."""
    kind = type(new)
    if kind is int or kind is not type(old):  # most changes are to numbers
        patch.append({"op": "replace", "path": path, "value": new})
    elif kind is dict:
        _differ_in_keys(old, new, path, patch)
    elif kind is tuple or kind is list:
        _differ_in_items(old, new, path, patch)
    elif keys := _encoded_keys(new.__class__):
        before, after = astuple(old), astuple(new)
        for index, key in enumerate(keys):
            if before[index] is not after[index] and before[index] != after[index]:
                _differ(before[index], after[index], f"{path}/{key}", patch)
    else:
        patch.append({"op": "replace", "path": path, "value": new})


@cache
def _encoded_keys(kind: type) -> tuple[str, ...]:
    """Empty unless this is a struct that is encoded as an object with every field."""
    if not issubclass(kind, Struct):
        return ()
    config = kind.__struct_config__
    return () if config.omit_defaults or config.array_like else kind.__struct_encode_fields__


def _differ_in_keys(
    old: dict[Any, Any], new: dict[Any, Any], path: str, patch: list[Operation]
) -> None:
    for key, after in new.items():
        if key not in old:
            patch.append({"op": "add", "path": _below(path, key), "value": after})
        elif (before := old[key]) is not after and before != after:
            _differ(before, after, _below(path, key), patch)
    if old.keys() != new.keys():
        patch.extend({"op": "remove", "path": _below(path, key)} for key in old if key not in new)


def _below(path: str, key: object) -> str:
    return f"{path}/{str(key).replace('~', '~0').replace('/', '~1')}"


def _differ_in_items(
    old: Sequence[Any], new: Sequence[Any], path: str, patch: list[Operation]
) -> None:
    if len(old) == len(new):
        inside: list[Operation] = []
        for index, (before, after) in enumerate(zip(old, new, strict=True)):
            if before is not after and before != after:
                _differ(before, after, f"{path}/{index}", inside)
        # An operation takes more bytes than a number does. Objects made as dicts are always
        # patched in place, which lets a seat's patch build on the public one.
        if len(inside) > 1 and not isinstance(new[0], dict | tuple | Struct):
            patch.append({"op": "replace", "path": path, "value": new})
        else:
            patch.extend(inside)
    elif not _splice(old, new, path, patch):
        patch.append({"op": "replace", "path": path, "value": new})


def _splice(old: Sequence[Any], new: Sequence[Any], path: str, patch: list[Operation]) -> bool:
    """Covers a list that only gained or only lost items, if that is shorter than the list."""
    grew = len(new) > len(old)
    short, long = (old, new) if grew else (new, old)
    if len(long) - len(short) > max(1, len(short) // 2):
        return False
    extra = []
    kept = 0
    for index, item in enumerate(long):
        if kept < len(short) and short[kept] == item:
            kept += 1
        else:
            extra.append(index)
    if kept < len(short):
        return False
    if grew:
        patch.extend({"op": "add", "path": f"{path}/{i}", "value": new[i]} for i in extra)
    else:
        patch.extend({"op": "remove", "path": f"{path}/{i}"} for i in reversed(extra))
    return True
