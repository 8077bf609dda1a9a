"""Who holds a seat, who held it before, and which seats can be asked for."""

from msgspec.structs import replace

from app.refusals import Code, Refusal
from app.rooms.model.caller import Caller
from app.rooms.model.table import Holder, Table

_EARLIER_HOLDERS_KEPT = 16
"""The first ones, so that no number of later claims pushes the rightful holder out."""


def why_unclaimable(table: Table, seat: int) -> Refusal | None:
    member = table.member_at(seat)
    if not member.is_person:
        return Refusal(Code.NO_SUCH_SEAT, "A bot's seat cannot be claimed.")
    if not table.takes_claims:
        return Refusal(Code.NOBODY_TO_CONFIRM, "Nobody can confirm a claim at this table.")
    if any(claim.member == member.id for claim in table.claims):
        return Refusal(Code.CLAIM_PENDING, "This seat is already being claimed.")
    return None


def claimable_seats(table: Table) -> tuple[int, ...]:
    return tuple(seat for seat in table.people if why_unclaimable(table, seat) is None)


def seat_lost_by(table: Table, caller: Caller) -> int | None:
    """The seat that a claim took from this caller, who can take it back."""
    if any(member.holder.includes(caller) for member in table.members):
        return None
    for seat, member in enumerate(table.members):
        if any(holder.includes(caller) for holder in member.earlier_holders):
            return seat
    return None


def with_seat_passed(table: Table, seat: int, claimant: Caller) -> Table:
    """Gives a seat to a claim's token, and to its player unless they sit here already."""
    assert claimant.token_hash is not None
    member = table.members[seat]
    is_free = table.seat_of_player(claimant.player) in (None, seat)
    new = Holder((claimant.token_hash,), claimant.player if is_free else None)
    earlier = (*member.earlier_holders, member.holder)[:_EARLIER_HOLDERS_KEPT]
    return _with_holder(table, seat, new, earlier)


def with_seat_returned(table: Table, seat: int, earlier: Caller, token_hash: str) -> Table:
    """Gives a seat back, with one more token. Those who held it since lose their right to it."""
    holders = table.members[seat].earlier_holders
    index = next(i for i, holder in enumerate(holders) if holder.includes(earlier))
    holder = holders[index]
    player = holder.player if table.seat_of_player(holder.player) in (None, seat) else None
    # Whoever lost a seat in the lobby may have taken another there, which keeps its token.
    others = [member for other, member in enumerate(table.members) if other != seat]
    hashes = holder.with_token(token_hash).token_hashes
    returned = Holder(tuple(h for h in hashes if not any(m.has_token(h) for m in others)), player)
    return _with_holder(table, seat, returned, holders[:index])


def _with_holder(table: Table, seat: int, new: Holder, earlier: tuple[Holder, ...]) -> Table:
    member = table.members[seat]
    table = table.with_holder_ended(member.holder, "claimed").with_member(
        seat,
        token_hash=new.token_hashes[0],
        later_token_hashes=new.token_hashes[1:],
        player=new.player,
        earlier_holders=earlier,
        claimed=member.claimed + 1,
        devices=(),
    )
    return replace(table, abandon_votes=tuple(s for s in table.abandon_votes if s != seat))
