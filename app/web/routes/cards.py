"""Card sets: the server's, the built-in one, a player's own, and checking a file."""

from functools import lru_cache
from typing import Annotated

from fastapi import APIRouter, Request, Response
from msgspec import Meta, Struct

from app import rules
from app.players import card_sets
from app.rooms import LoadedCardSet, loaded
from app.rules.cards.files.fields import Form, form_of
from app.web.assets import Asset
from app.web.bodies import answer, read_body, read_bytes
from app.web.context import client_of, registry_of, require_player, signed_in_by, token_of
from app.web.messages import CheckedCards
from app.web.openapi.schema import described

router = APIRouter(prefix="/api/cards")

_COST_IN_REQUESTS = 20
"""Reading a set's file and writing it again."""


class CardSetChanges(Struct):
    corrections: Annotated[list[rules.Correction], Meta(max_length=500)] = []
    name: str | None = None
    file: str | None = None
    """A file's text, or "" for the built-in set, which replaces yours before the corrections."""


class OwnCards(CheckedCards):
    """Your set, on the newest edition."""

    player: str | None
    """Null for someone who is no player, and for whom nothing was stored."""
    link: str | None
    """The id under which anyone can read it, if it is shared."""
    own: list[rules.Correction]
    """All that you have corrected or confirmed."""
    mistakes: list[rules.Mistake]
    """The changes that were left out."""


class Sharing(Struct):
    shared: bool


@router.get("/default", **described(CheckedCards))
async def read_default_cards(request: Request) -> Response:
    """The set that a new room gets on this server."""
    return _as_file(registry_of(request).services.default_card_set).response(request)


@router.get("/built-in", **described(CheckedCards))
async def read_built_in_cards(request: Request) -> Response:
    """The set that ships with the program."""
    return _as_file(loaded(rules.BUILT_IN)).response(request)


@router.post("/check", **described(CheckedCards, body="application/octet-stream"))
async def check_cards(request: Request) -> Response:
    """Reads a card set's file, sent as it is, or says what is wrong with it."""
    file, services = await read_bytes(request), registry_of(request).services
    return _checked(await services.read_card_set(file, client_of(request).address))


@router.get("/form", **described(Form))
async def read_card_form() -> Response:
    """The newest edition, and what an owner may correct on each of its cards."""
    return answer(form_of(rules.BUILT_IN))


@router.get("/mine", **described(OwnCards, token=True, other_status=204))
async def read_own_cards(request: Request) -> Response:
    """The caller's set. 204 for someone who has stored none."""
    me, client = await signed_in_by(request, token_of(request)), client_of(request)
    services = registry_of(request).services
    found = await card_sets.set_of(services, me.player, client.address) if me else None
    if found is None:
        return Response(status_code=204, headers={"cache-control": "no-store"})
    client.charge(_COST_IN_REQUESTS)
    return _own(found)


@router.post("/mine", **described(OwnCards, CardSetChanges, token=True))
async def correct_own_cards(request: Request) -> Response:
    """Makes each change that is valid, and lists the others. It is safe to send again."""
    body, client = await read_body(request, CardSetChanges), client_of(request)
    client.charge(_COST_IN_REQUESTS + len(body.corrections) // 5)
    me, services = await signed_in_by(request, token_of(request)), registry_of(request).services
    start = None if body.file is None else await services.card_set_for(body.file, client.address)
    edit = card_sets.Edit(start.cards if start else None, body.corrections, body.name)
    return _own(await card_sets.edit(services, me.player if me else None, edit, client.address))


@router.post("/mine/link", **described(OwnCards, Sharing, token=True))
async def share_own_cards(request: Request) -> Response:
    """Gives the caller's set a link, or withdraws it for good."""
    body, me = await read_body(request, Sharing), await require_player(request)
    client, services = client_of(request), registry_of(request).services
    client.charge(_COST_IN_REQUESTS)
    edit = card_sets.Edit(shared=body.shared)
    return _own(await card_sets.edit(services, me.player, edit, client.address))


@router.get("/shared/{link}", **described(CheckedCards))
async def read_shared_cards(request: Request, link: str) -> Response:
    """A set that a player shares, as it now stands."""
    client, services = client_of(request), registry_of(request).services
    client.charge(_COST_IN_REQUESTS)
    return _checked(loaded(await card_sets.shared_set(services, link, client.address)))


def _own(found: card_sets.OwnSet) -> Response:
    cards = found.cards
    checked = cards, tuple(rules.differences(cards)), rules.write_card_set(cards)
    own = rules.own_numbers(cards)
    return answer(OwnCards(*checked, found.player, found.link, own, found.mistakes))


@lru_cache(maxsize=4)
def _as_file(card_set: LoadedCardSet) -> Asset:
    """Compressed, since a lobby asks for it on a first visit."""
    return Asset.of("cards.json", bytes(_checked(card_set).body))


def _checked(card_set: LoadedCardSet) -> Response:
    return answer(
        CheckedCards(card_set.cards, card_set.differences, rules.write_card_set(card_set.cards))
    )
