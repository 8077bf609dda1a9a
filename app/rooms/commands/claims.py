"""Getting a seat back without its token.

A claim shows in everyone's view from the start, and its token sees only what a spectator does
until it is granted. Granting it leaves a line in the log, so that nobody can see a seat's secrets
this way unnoticed, and whoever held the seat before can always take it back.
"""

from functools import partial

from msgspec.structs import replace

from app.refusals import Code, Refusal
from app.rooms.commands import types
from app.rooms.commands.context import CommandContext
from app.rooms.commands.requests import OpenClaim
from app.rooms.model import holders
from app.rooms.model.caller import Caller
from app.rooms.model.notices import SeatClaimed
from app.rooms.model.notifications import Notification
from app.rooms.model.pace import patience
from app.rooms.model.state import Change
from app.rooms.model.table import Claim, Holder, Table, TokenEnd

UNCONFIRMED_LIFETIME = 24 * 3600


async def open_claim(context: CommandContext, caller: Caller, command: OpenClaim) -> Change | None:
    table, token_hash = context.table, caller.token_hash
    assert token_hash is not None
    member = table.member_at(command.seat)
    if member.has_token(token_hash) or pending_claim(table, token_hash) is not None:
        return None  # format 1 stored no receipt for a claim
    if table.seat_of_player(caller.player) == command.seat:
        return Change(table=table.with_later_token(command.seat, token_hash))
    if holders.seat_lost_by(table, command.asker) == command.seat:
        return await _give_back(command.asker, token_hash, context)
    if refusal := holders.why_unclaimable(table, command.seat):
        raise refusal
    lapses_at = round(context.now + max(UNCONFIRMED_LIFETIME, _veto_time(context, command.seat)))
    claim = Claim(context.state.seq + 1, member.id, token_hash, lapses_at, player=caller.player)
    change = Change(table=replace(table, claims=(*table.claims, claim)))
    return _notifying(context, command.seat, change)


def pending_claim(table: Table, token_hash: str) -> int | None:
    """The id of this token's open claim. Refuses a token whose claim has failed."""
    if any(member.has_token(token_hash) for member in table.members):
        return None
    if reason := table.why_ended(Caller(token_hash)):
        raise Refusal(Code.NO_SUCH_CLAIM, "The claim made with this key is over.", reason)
    return next((claim.id for claim in table.claims if claim.token_hash == token_hash), None)


async def confirm(context: CommandContext, seat: int, command: types.ConfirmClaim) -> Change:
    claim = _find(context.table, command.claim)
    confirmer = context.table.members[seat].id
    if confirmer == claim.member:
        return await _grant(context, replace(claim, confirmed_by=confirmer))
    if claim.confirmed_by is not None:
        return Change()
    claimed = _seat_of(context.table, claim)
    settles_at = round(context.now + _veto_time(context, claimed), 3)
    change = _amend(context, replace(claim, confirmed_by=confirmer, settles_at=settles_at))
    return _notifying(context, claimed, change)


def refuse(context: CommandContext, _seat: int, command: types.RefuseClaim) -> Change:
    return Change(table=ended(context.table, _find(context.table, command.claim), "claim_refused"))


def withdraw(context: CommandContext, caller: Caller, _: types.WithdrawClaim) -> Change:
    if (claim := context.table.claim_of(caller)) is None:
        raise Refusal(Code.NO_SUCH_CLAIM, "You have no open claim.")
    return Change(table=ended(context.table, claim, "left"))


async def settle(context: CommandContext) -> Change | None:
    """Grants a claim whose time for a veto is over, or drops one that nobody confirmed."""
    for claim in context.table.claims:
        if claim.settles_at <= context.now:
            if claim.confirmed_by is None:
                return Change(table=ended(context.table, claim, "claim_lapsed"))
            if (missed := context.services.downtime - claim.downtime) > 0:
                # The holder could not veto while no server ran.
                return _amend(
                    context, replace(claim, settles_at=round(claim.settles_at + missed, 3))
                )
            return await _grant(context, claim)
    return None


def ended(table: Table, claim: Claim, reason: TokenEnd) -> Table:
    claimant = Holder((claim.token_hash,), claim.player)
    return _without(table, claim).with_holder_ended(claimant, reason)


def _veto_time(context: CommandContext, seat: int) -> float:
    """A player is notified, and gets as long to answer as the table would wait for their move."""
    table, settings = context.table, context.services.settings
    if table.members[seat].player is None and table.options.pace == "live":
        return settings.veto_time
    return max(settings.veto_time, patience(table.options, settings))


def _notifying(context: CommandContext, seat: int, change: Change) -> Change:
    return replace(change, notifications=[(seat, Notification("claim", context.room))])


def _amend(context: CommandContext, claim: Claim) -> Change:
    claim = replace(claim, downtime=context.services.downtime)
    claims = tuple(claim if other.id == claim.id else other for other in context.table.claims)
    return Change(table=replace(context.table, claims=claims))


def _find(table: Table, claim_id: int) -> Claim:
    for claim in table.claims:
        if claim.id == claim_id:
            return claim
    raise Refusal(Code.NO_SUCH_CLAIM, "There is no such claim, or it is settled.")


def _seat_of(table: Table, claim: Claim) -> int:
    seat = table.seat_of(claim.member)
    assert seat is not None, "a claim ends when its seat is emptied"
    return seat


def _without(table: Table, claim: Claim) -> Table:
    return replace(table, claims=tuple(other for other in table.claims if other.id != claim.id))


def _without_claims_on(table: Table, seat: int) -> Table:
    for claim in table.claims:
        if claim.member == table.members[seat].id:
            table = ended(table, claim, "claim_refused")
    return table


# A seat follows its person into the rematch. That room changes first: after a crash between the
# two commits this room's change is made again, and the other's then changes nothing.


async def _grant(context: CommandContext, claim: Claim) -> Change:
    table = _without(context.table, claim)
    seat = _seat_of(table, claim)
    if table.rematch:
        follow = partial(_grant_in_rematch, claim, table.members[seat].holder)
        await context.services.change_room(table.rematch, follow)
    table = _without_claims_on(table, seat)
    table = holders.with_seat_passed(table, seat, Caller(claim.token_hash, claim.player))
    confirmer = table.seat_of(claim.confirmed_by)
    fact = SeatClaimed(seat, seat if confirmer is None else confirmer)
    return Change(seat=seat, table=table, facts=[fact])


async def _grant_in_rematch(claim: Claim, holder: Holder, context: CommandContext) -> Change | None:
    table = context.table
    seat = table.seat_of(claim.member)
    if seat is None or table.members[seat].token_hash not in holder.token_hashes:
        return None
    return await _grant(context, claim) if table.takes_claims else None


async def _give_back(asker: Caller, token_hash: str, context: CommandContext) -> Change | None:
    table = context.table
    if table.rematch:
        await context.services.change_room(table.rematch, partial(_give_back, asker, token_hash))
    if (seat := holders.seat_lost_by(table, asker)) is None:
        return None
    table = holders.with_seat_returned(_without_claims_on(table, seat), seat, asker, token_hash)
    return Change(seat=seat, table=table, facts=[SeatClaimed(seat, seat, taken_back=True)])
