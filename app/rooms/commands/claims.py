"""Getting a seat back without its token.

A claim shows in everyone's view from the start, and its token sees only what a spectator does
until it is granted. Granting it ends the old token and leaves a line in the log, so that nobody
can see a seat's secrets this way unnoticed.
"""

from msgspec.structs import replace

from app.refusals import Code, Refusal
from app.rooms.commands import types
from app.rooms.commands.context import CommandContext
from app.rooms.commands.requests import OpenClaim
from app.rooms.model.caller import Caller
from app.rooms.model.notices import SeatClaimed
from app.rooms.model.state import Change
from app.rooms.model.table import Claim, Table, TokenEnd

UNCONFIRMED_LIFETIME = 24 * 3600


def open_claim(context: CommandContext, caller: Caller, command: OpenClaim) -> Change | None:
    table, token_hash = context.table, caller.token_hash
    assert token_hash is not None
    member = table.member_at(command.seat)
    if token_hash == member.token_hash or pending_claim(table, token_hash) is not None:
        return None  # format 1 stored no receipt for a claim
    if not member.is_person:
        raise Refusal(Code.NO_SUCH_SEAT, "A bot's seat cannot be claimed.")
    if len(table.people) < 2:
        raise Refusal(Code.NOBODY_TO_CONFIRM, "No other player is there to confirm a claim.")
    if any(claim.member == member.id for claim in table.claims):
        raise Refusal(Code.CLAIM_PENDING, "This seat is already being claimed.")
    claim = Claim(
        context.state.seq + 1, member.id, token_hash, round(context.now + UNCONFIRMED_LIFETIME)
    )
    return Change(table=replace(table, claims=(*table.claims, claim)))


def pending_claim(table: Table, token_hash: str) -> int | None:
    """The id of this token's open claim. Refuses a token whose claim has failed."""
    if ended := dict(table.ended_tokens).get(token_hash):
        raise Refusal(Code.NO_SUCH_CLAIM, "The claim made with this key is over.", ended)
    return next((claim.id for claim in table.claims if claim.token_hash == token_hash), None)


def confirm(context: CommandContext, seat: int, command: types.ConfirmClaim) -> Change:
    claim = _find(context.table, command.claim)
    confirmer = context.table.members[seat].id
    if confirmer == claim.member:
        return _grant(context.table, replace(claim, confirmed_by=confirmer))
    if claim.confirmed_by is not None:
        return Change()
    settles_at = round(context.now + context.services.settings.veto_time, 3)
    return _amend(context, replace(claim, confirmed_by=confirmer, settles_at=settles_at))


def refuse(context: CommandContext, _seat: int, command: types.RefuseClaim) -> Change:
    return _end(context.table, _find(context.table, command.claim), "claim_refused")


async def settle(context: CommandContext) -> Change | None:
    """Grants a claim whose time for a veto is over, or drops one that nobody confirmed."""
    for claim in context.table.claims:
        if claim.settles_at <= context.now:
            if claim.confirmed_by is None:
                return _end(context.table, claim, "claim_lapsed")
            if (missed := context.services.downtime - claim.downtime) > 0:
                # The holder could not veto while no server ran.
                return _amend(
                    context, replace(claim, settles_at=round(claim.settles_at + missed, 3))
                )
            return _grant(context.table, claim)
    return None


def _amend(context: CommandContext, claim: Claim) -> Change:
    claim = replace(claim, downtime=context.services.downtime)
    claims = tuple(claim if other.id == claim.id else other for other in context.table.claims)
    return Change(table=replace(context.table, claims=claims))


def _find(table: Table, claim_id: int) -> Claim:
    for claim in table.claims:
        if claim.id == claim_id:
            return claim
    raise Refusal(Code.NO_SUCH_CLAIM, "There is no such claim, or it is settled.")


def _without(table: Table, claim: Claim) -> Table:
    return replace(table, claims=tuple(other for other in table.claims if other.id != claim.id))


def _end(table: Table, claim: Claim, reason: TokenEnd) -> Change:
    return Change(table=_without(table, claim).with_token_ended(claim.token_hash, reason))


def _grant(table: Table, claim: Claim) -> Change:
    seat, confirmer = table.seat_of(claim.member), table.seat_of(claim.confirmed_by)
    assert seat is not None, "a claim ends when its seat is emptied"
    assert confirmer is not None, "a claim ends when its confirmer leaves"
    holder = table.members[seat]
    table = (
        _without(table, claim)
        .with_member(seat, token_hash=claim.token_hash, claimed=holder.claimed + 1, devices=())
        .with_member(seat, player=None, later_token_hashes=())
        .with_token_ended(holder.token_hash, "claimed")
    )
    return Change(seat=seat, table=table, facts=[SeatClaimed(seat, confirmer)])
