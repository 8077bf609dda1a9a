"""A player's own card set, which any of their devices may correct, and its link."""

import re
import secrets
from collections.abc import Sequence

from msgspec import Struct

from app import rules
from app.refusals import Code, Refusal
from app.rooms import Services
from app.store import KeptCardSet

_ATTEMPTS = 5
_LINK = re.compile(r"[0-9a-f]{20}")


class Edit(Struct, frozen=True):
    """What is None stays as it is."""

    start: rules.CardSet | None = None
    corrections: Sequence[rules.Correction] = ()
    name: str | None = None
    shared: bool | None = None


class OwnSet(Struct, frozen=True):
    cards: rules.CardSet
    mistakes: list[rules.Mistake]
    player: str | None
    link: str | None


async def set_of(services: Services, player: str, client_address: str) -> OwnSet | None:
    if (kept := await services.store.card_sets.of(player)) is None:
        return None
    moved = rules.correct(await _cards(services, kept, client_address))
    return OwnSet(moved.cards, moved.mistakes, player, kept.link)


async def shared_set(services: Services, link: str, client_address: str) -> rules.CardSet:
    kept = await services.store.card_sets.by_link(link) if _LINK.fullmatch(link) else None
    if kept is None:
        raise Refusal(Code.NOT_FOUND, "No card set is shared under this link.")
    return rules.correct(await _cards(services, kept, client_address)).cards


async def edit(services: Services, player: str | None, asked: Edit, client_address: str) -> OwnSet:
    """With no player, it starts from the built-in set and stores nothing."""
    store = services.store.card_sets
    for _ in range(_ATTEMPTS):
        kept = await store.of(player) if player else None
        start = asked.start or await _cards(services, kept, client_address)
        made = rules.correct(start, asked.corrections, asked.name)
        link = kept.link if kept else None
        if asked.shared is not None:
            link = (link or secrets.token_hex(10)) if asked.shared else None
        new = KeptCardSet(rules.write_card_set(made.cards), link, kept.revision + 1 if kept else 1)
        # If another device got in first, the corrections are made again on top of its own.
        if player is None or await store.keep(player, new):
            return OwnSet(made.cards, made.mistakes, player, link)
    raise Refusal(Code.UNAVAILABLE, "Other devices keep changing this set. Send it again.")


async def _cards(services: Services, kept: KeptCardSet | None, address: str) -> rules.CardSet:
    return (await services.read_card_set(kept.file, address)).cards if kept else rules.BUILT_IN
