"""The modules of The Ladies of Troyes that a table can add, with a file for each."""

from collections.abc import Iterable
from typing import Literal, get_args

Module = Literal["head_of_family", "ladies", "open_character"]

MODULES: tuple[Module, ...] = get_args(Module)


def chosen(names: Iterable[str], solo: bool) -> tuple[Module, ...]:
    """Each of these modules once, in a fixed order. Raises `ValueError`."""
    if isinstance(names, str):
        raise ValueError(f"Modules are given as a list of names, such as [“{names}”].")
    wanted = list(names)
    for name in wanted:
        if name not in MODULES:
            raise ValueError(f"There is no module “{name}”. Choose from {', '.join(MODULES)}.")
    if wanted and solo:
        raise ValueError("The solo game takes no module.")
    return tuple([module for module in MODULES if module in wanted])
