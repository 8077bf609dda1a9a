"""Who sits at a room and what they agreed on: all that an undo does not take back."""

from typing import Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from app.refusals import Code, Refusal
from app.rooms.model.caller import Caller
from app.rules import MOST_PLAYERS, Module

Status = Literal["lobby", "playing", "finished"]
SeatColour = Literal["blue", "green", "orange", "purple"]
Pace = Literal["live", "slow"]
StandIn = Literal["asked", "voted", "resigned"]
TokenEnd = Literal["claimed", "removed", "left", "claim_refused", "claim_lapsed"]

SEAT_COLOURS: tuple[SeatColour, ...] = ("blue", "green", "orange", "purple")
_ENDED_TOKENS_KEPT = 24
_LATER_TOKENS_KEPT = 4


class TimeBank(Struct, frozen=True, forbid_unknown_fields=True):
    """Each player's time for the whole game. When it is used up, a bot makes that move."""

    start: int
    """The seconds that each has at first."""
    increment: int
    """The seconds that each of their moves adds."""


class Options(Struct, frozen=True):
    """What the host chose for this table."""

    bonus: bool = False
    """The bonus cards are in the game."""
    modules: tuple[Module, ...] = ()
    """The expansion's modules that are in the game."""
    open_scores: bool = False
    """Everyone's VP are in the view."""
    solo: bool = False
    """The King's Challenge, with one seat."""
    undo: bool = True
    """Moves can be taken back."""
    hints: bool | None = None
    """Null allows them only when one person sits at the table."""
    move_time: int | None = None
    """Seconds for each move, after which a bot makes it."""
    spectators: bool = True
    """People without a seat can follow the game."""
    spectator_chat: bool = True
    """People without a seat can chat."""
    pace: Pace = "live"
    """Whether the game waits minutes or days for someone who gives no sign of life."""
    time_bank: TimeBank | None = None
    """With `move_time` as well, whichever runs out first counts."""
    rated: bool = False
    """The result counts for ratings."""
    listed: bool = False
    """The table shows in the public list."""
    table_size: int | None = None
    """The game starts by itself with this many seated. With null, up to four can sit down."""


class Device(Struct, frozen=True):
    """A browser that asked for a push message when it is a member's turn."""

    endpoint: str
    p256dh: str
    auth: str
    language: str  # not `Language`: a stored table must open after a language is withdrawn


class Holder(Struct, frozen=True, omit_defaults=True):
    """All that opens one seat: its tokens, and the devices of its player."""

    token_hashes: tuple[str, ...]
    player: str | None = None

    def includes(self, caller: Caller) -> bool:
        if caller.token_hash is not None:
            return caller.token_hash in self.token_hashes
        return caller.player is not None and caller.player == self.player

    def with_token(self, token_hash: str) -> Self:
        """The first token is always kept: it is the one in the seat's private link."""
        if token_hash in self.token_hashes:
            return self
        first, *later = (*self.token_hashes, token_hash)
        return replace(self, token_hashes=(first, *later[-_LATER_TOKENS_KEPT:]))


class Member(Struct, frozen=True, omit_defaults=True):
    """Whoever fills a seat. Seats shift when someone leaves the lobby, but an id does not."""

    id: int
    name: str
    colour: SeatColour
    token_hash: str | None = None
    bot: str | None = None
    stand_in: StandIn | None = None
    claimed: int = 0
    devices: tuple[Device, ...] = ()
    player: str | None = None
    """Any device of this player holds the seat, as its token does."""
    later_token_hashes: tuple[str, ...] = ()
    """Of the tokens that its player was given on asking for the seat again."""
    earlier_holders: tuple[Holder, ...] = ()
    """Those from whom a claim took the seat, oldest first. Each can take it back."""
    seated_at: float = 0
    """Only at a listed table, where sitting down is the first sign of life."""

    @property
    def holder(self) -> Holder:
        first = () if self.token_hash is None else (self.token_hash,)
        return Holder((*first, *self.later_token_hashes), self.player)

    def has_token(self, token_hash: str) -> bool:
        return token_hash == self.token_hash or token_hash in self.later_token_hashes

    @property
    def is_person(self) -> bool:
        return self.bot is None

    @property
    def plays_in_person(self) -> bool:
        return self.bot is None and self.stand_in is None


class Claim(Struct, frozen=True):
    """A request for a member's seat. At `settles_at` it is granted if confirmed, or lapses."""

    id: int
    member: int
    token_hash: str
    settles_at: float
    confirmed_by: int | None = None
    downtime: float = 0
    """The servers' downtime in all that `settles_at` already makes up for."""
    player: str | None = None
    """The claimant's, who gets the seat along with the token."""


class BotVote(Struct, frozen=True):
    """Votes to let a bot play an absent seat. They count until the game changes."""

    seat: int
    game_seq: int
    voters: tuple[int, ...]
    closes_at: float = 0
    """From then on, those who have not voted are taken to agree."""


class Nudge(Struct, frozen=True):
    """The others ask the awaited player whether they are still there."""

    seat: int
    by: int
    moves: int
    """How many the game had had."""
    count: int
    """This one included, for the same move."""
    is_last: bool
    at: float
    answer_by: float
    downtime: float
    """The servers' downtime in all that `answer_by` already makes up for."""
    answered: bool = False


class Table(Struct, frozen=True, omit_defaults=True):
    origin: str
    seed: str
    fixed_deal: bool
    options: Options
    members: tuple[Member, ...] = ()
    host: int | None = None
    next_id: int = 0
    claims: tuple[Claim, ...] = ()
    ended_tokens: tuple[tuple[str, TokenEnd], ...] = ()
    """By a token's hash, or by a player's id."""
    bot_vote: BotVote | None = None
    abandon_votes: tuple[int, ...] = ()
    abandoned: bool = False
    rematch: str | None = None
    league: str | None = None
    nudge: Nudge | None = None
    resigned: tuple[int, ...] = ()
    """These seats, in the order in which they did."""
    conceded: bool = False
    """Resignations have left nobody to play against."""
    absent_host: int | None = None
    """The member whose role `host` holds until they are back. They keep its rights."""
    practice: bool = False
    """It began from a position of another game, and counts in no history."""
    learning: tuple[int, ...] = ()
    """The members who are taking the lessons while they wait in the lobby."""

    @property
    def people(self) -> list[int]:
        return [seat for seat, member in enumerate(self.members) if member.is_person]

    @property
    def size(self) -> int:
        return 1 if self.options.solo else self.options.table_size or MOST_PLAYERS

    @property
    def free_seats(self) -> int:
        return self.size - len(self.members)

    @property
    def starts_by_itself(self) -> bool:
        """Once it is full. Nobody waits at a slow table that is listed, to press a button."""
        options = self.options
        is_left_open = options.listed and options.pace == "slow"
        return not options.solo and (options.table_size is not None or is_left_open)

    @property
    def ended_early(self) -> bool:
        return self.abandoned or self.conceded

    @property
    def missing_to_abandon(self) -> tuple[int, ...]:
        """The seats whose vote is still needed.

        Someone who was voted out keeps their say against a single rival, who could otherwise
        escape a lost game alone.
        """
        silent = [seat for seat in self.people if seat not in self.abandon_votes]
        playing = tuple(seat for seat in silent if self.members[seat].plays_in_person)
        if playing or len(self.abandon_votes) > 1:
            return playing
        return tuple(seat for seat in silent if self.members[seat].stand_in == "voted")

    @property
    def allows_hints(self) -> bool:
        return len(self.people) == 1 if self.options.hints is None else self.options.hints

    @property
    def takes_claims(self) -> bool:
        """The one place to close a kind of table to claims. The page then offers none."""
        return len(self.people) > 1 and not (
            self.options.rated or self.options.listed or self.league
        )

    def seat_of(self, member_id: int | None) -> int | None:
        return next((s for s, member in enumerate(self.members) if member.id == member_id), None)

    def seat_of_player(self, player: str | None) -> int | None:
        seats = (seat for seat, member in enumerate(self.members) if member.player == player)
        return next(seats, None) if player else None

    def seat_held_by(self, caller: Caller) -> int | None:
        """None for a spectator, and for a claimant who is still waiting. Refuses a dead token."""
        if (token_hash := caller.token_hash) is None:
            return self.seat_of_player(caller.player)
        for seat, member in enumerate(self.members):
            if member.has_token(token_hash):
                return seat
        if any(claim.token_hash == token_hash for claim in self.claims):
            return None
        reason = self.why_ended(caller)
        raise Refusal(Code.UNAUTHORIZED, "This token holds no seat in this room.", reason)

    def claim_of(self, caller: Caller) -> Claim | None:
        claims = (c for c in self.claims if Holder((c.token_hash,), c.player).includes(caller))
        return next(claims, None)

    def why_ended(self, caller: Caller) -> TokenEnd | None:
        """For a caller who holds no seat, and may have held or claimed one."""
        if any(each.includes(caller) for member in self.members for each in member.earlier_holders):
            return "claimed"
        return dict(self.ended_tokens).get(caller.token_hash or caller.player or "")

    def member_at(self, seat: int) -> Member:
        if not 0 <= seat < len(self.members):
            raise Refusal(Code.NO_SUCH_SEAT, f"Nobody sits at seat {seat}.")
        return self.members[seat]

    def with_member(self, seat: int, **changes: object) -> Self:
        changed = replace(self.members[seat], **changes)
        return replace(self, members=(*self.members[:seat], changed, *self.members[seat + 1 :]))

    def without_device(self, seat: int, endpoint: str) -> Self:
        kept = tuple(device for device in self.members[seat].devices if device.endpoint != endpoint)
        return self.with_member(seat, devices=kept)

    def with_later_token(self, seat: int, token_hash: str) -> Self:
        hashes = self.members[seat].holder.with_token(token_hash).token_hashes
        return self.with_member(seat, later_token_hashes=hashes[1:])

    def with_holder_ended(self, holder: Holder, reason: TokenEnd) -> Self:
        """Remembers why a seat or a claim ended, to tell whoever comes back for it."""
        keys = [key for key in (*holder.token_hashes, holder.player) if key]
        ended = [each for each in self.ended_tokens if each[0] not in keys]
        ended += [(key, reason) for key in keys]
        # The end of a seat's token matters more than that of any number of failed claims.
        ended.sort(key=lambda each: each[1] == "claimed")
        return replace(self, ended_tokens=tuple(ended[-_ENDED_TOKENS_KEPT:]))
