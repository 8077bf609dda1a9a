"""Card sets: the server's, the built-in one, and checking a file."""

from fastapi import APIRouter, Request, Response

from app import rules
from app.rooms import LoadedCardSet, loaded
from app.web.bodies import answer, read_bytes
from app.web.context import client_of, registry_of
from app.web.messages import CheckedCards
from app.web.openapi.schema import described

router = APIRouter(prefix="/api/cards")


@router.get("/default", **described(CheckedCards))
async def read_default_cards(request: Request) -> Response:
    """The set that a new room gets on this server."""
    return _checked(registry_of(request).services.default_card_set)


@router.get("/built-in", **described(CheckedCards))
async def read_built_in_cards() -> Response:
    """The set that ships with the program."""
    return _checked(loaded(rules.BUILT_IN))


@router.post("/check", **described(CheckedCards, body="application/octet-stream"))
async def check_cards(request: Request) -> Response:
    """Reads a card set's file, sent as it is, or says what is wrong with it."""
    file, services = await read_bytes(request), registry_of(request).services
    return _checked(await services.read_card_set(file, client_of(request).address))


def _checked(card_set: LoadedCardSet) -> Response:
    return answer(
        CheckedCards(card_set.cards, card_set.differences, rules.write_card_set(card_set.cards))
    )
