"""A new league, from what its organiser chose."""

from typing import Annotated

from msgspec import Meta, Struct, field

from app.leagues.league import MOST_ROUNDS, League
from app.refusals import Code, Refusal
from app.rooms import OptionChanges, Services, clean_title, league_options, new_secret


class NewLeague(Struct, frozen=True, forbid_unknown_fields=True):
    """What the organiser chooses."""

    name: str
    """Plain text, of 1 to 60 characters."""
    rounds: int
    """From 1 to 20."""
    table_size: int
    """The largest table: 2, 3 or 4."""
    options: OptionChanges = field(default_factory=OptionChanges)
    """Those of every table."""
    hold_rounds: bool = False
    """Each round waits until the organiser opens it."""
    key: Annotated[str, Meta(min_length=16, max_length=128)] | None = None
    """Random. With the same one, a retry gets the same league."""


def new_league(services: Services, origin: str, organiser: str, chosen: NewLeague) -> League:
    if not 1 <= chosen.rounds <= MOST_ROUNDS:
        raise Refusal(Code.BAD_OPTION, f"A league has 1 to {MOST_ROUNDS} rounds.", "rounds")
    if not 2 <= chosen.table_size <= 4:
        raise Refusal(Code.BAD_OPTION, "A league's tables are for 2, 3 or 4.", "table_size")
    return League(
        id=services.tokens.room_id("league", organiser, chosen.key or new_secret(), chosen),
        name=clean_title(chosen.name),
        origin=origin,
        seed=new_secret(),
        organiser=organiser,
        planned_rounds=chosen.rounds,
        table_size=chosen.table_size,
        options=league_options(services, chosen.options),
        holds_rounds=chosen.hold_rounds,
    )
