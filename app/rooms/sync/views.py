"""What each viewer is shown: the room's part and the game's part, laid over each other."""

from functools import cached_property
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from app import rules
from app.rooms.model.holders import claimable_seats
from app.rooms.model.outcome import result_of
from app.rooms.model.rating import Obstacle, obstacles_at
from app.rooms.model.state import State
from app.rooms.model.table import Options, SeatColour, StandIn, Status, Table
from app.rooms.services import Services
from app.rooms.sync.diff import Operation, diff


class SeatView(Struct, frozen=True):
    """Who sits at a seat."""

    name: str
    """Plain text, which two players may share."""
    colour: SeatColour
    """That of their pieces."""
    bot: str | None
    """The bot's level, or null for a person."""
    stand_in: StandIn | None
    """Why a bot plays this person's seat for now."""
    claimed: int
    """How often the seat has changed hands."""


class ClaimView(Struct, frozen=True):
    """A request for a seat. At `settles_at` it is granted if confirmed, and otherwise lapses."""

    id: int
    """What `confirm_claim` and `refuse_claim` name it by."""
    seat: int | None
    """The seat that is claimed."""
    confirmed_by: int | None
    """The seat that vouches for it, or null."""
    settles_at: float
    """In seconds since 1970."""


class BotVoteView(Struct, frozen=True):
    """The votes so far to let a bot play an absent seat."""

    seat: int
    """The absent seat."""
    voters: tuple[int, ...]
    """The seats that have voted."""


class NudgeView(Struct, frozen=True):
    """The awaited player is asked whether they are still there, and has not answered."""

    seat: int
    """The seat that is asked."""
    by: int
    """The seat that asks."""
    answer_by: float
    """With no answer by then, the seat counts as absent."""
    is_last: bool
    """Only a move answers it."""


class BanksView(Struct, frozen=True):
    """The time banks. That of the seat whose turn it is has been running down since `since`."""

    left: tuple[float, ...]
    """Each seat's seconds."""
    since: float
    """In seconds since 1970."""


class RoomView(Struct, frozen=True):
    """The room's part of every view."""

    url: str
    """The link to share."""
    players: tuple[SeatView, ...]
    """Who sits at each seat."""
    host: int | None
    """The host's seat, or null if no person is seated."""
    options: Options
    """What the host chose."""
    card_differences: tuple[rules.Difference, ...]
    """Each number that is not as in the built-in set."""
    fixed_deal: bool
    """The room's creator chose the seed, and can know every secret."""
    practice: bool
    """The game began from a position of another, and counts in no history or rating."""
    seed_hash: str
    """The seed's SHA-256, in hex."""
    hints: bool
    """Hints are given at this table."""
    claims: tuple[ClaimView, ...]
    """The open requests for seats."""
    claimable: tuple[int, ...]
    """The seats for which a claim would be taken now."""
    abandon_votes: tuple[int, ...]
    """The seats that want to abandon the game."""
    abandoned: bool
    """The game ended by agreement, with no final count and no winner."""
    rematch: str | None
    """The id of the rematch's room, in which this room's tokens work. Null if not admitted."""
    resigned: tuple[int, ...]
    """The seats that have resigned, in that order. They come last, whatever their scores."""
    missing_to_abandon: tuple[int, ...]
    """The seats for which an open vote to abandon waits."""
    league: str | None
    """The id of the league that made this table."""
    rating_obstacles: tuple[Obstacle, ...]
    """In a lobby that asks to be rated, why it cannot be yet."""
    starts_by_itself: bool
    """The game begins when the last seat is taken."""
    learning: tuple[int, ...] = ()
    """In a lobby, the seats that are taking the lessons."""
    seed: str | None = None
    """Null until the end."""
    bot_vote: BotVoteView | None = None
    """The open vote, if any. It lapses when the game changes."""
    undo: int | None = None
    """The seat that may take back a move now."""
    deadline: float | None = None
    """When the time for this move runs out, in seconds since 1970."""
    banks: BanksView | None = None
    """Null without a `time_bank`, and when no game is running."""
    nudge: NudgeView | None = None
    """The open nudge, if any."""
    admitted: bool = True
    """False for a spectator of a game that is closed to spectators."""


class NoGameView(Struct, frozen=True):
    """What stands in for the game's part in the lobby, and for a spectator who is not admitted."""

    status: Status
    """Where the room stands."""
    you: int | None
    """The viewer's seat, or null for a spectator."""
    cards: rules.CardSet
    """The numbers of every card."""
    turn: None = None
    """Always null."""
    round: int = 0
    """Always 0."""
    result: None = None
    """Always null."""


def invitation(services: Services, room: str, table: Table) -> str:
    return f"{services.settings.public_url or table.origin}/r/{room}"


class Views:
    """The views of one state. What all viewers share is built once, and only when asked for."""

    def __init__(
        self, services: Services, room: str, state: State, earlier: "Views | None"
    ) -> None:
        self.state = state
        if (
            earlier
            and earlier.state.table is state.table
            and earlier.state.card_set is state.card_set
        ):
            self._of_table: RoomView = earlier._of_table
        else:
            self._of_table = _table_view(invitation(services, room, state.table), state)

    @cached_property
    def room(self) -> RoomView:
        state = self.state
        is_playing = state.turn is not None
        vote = state.open_vote if is_playing else None
        clock, nudge = state.clock if is_playing else None, state.open_nudge
        return replace(
            self._of_table,
            learning=() if state.game else _learning(state.table),
            seed=state.table.seed if state.status == "finished" else None,
            bot_vote=BotVoteView(vote.seat, vote.voters) if vote else None,
            undo=state.may_undo,
            deadline=clock.deadline if clock else None,
            banks=BanksView(clock.banks, clock.since) if clock and clock.banks else None,
            nudge=NudgeView(nudge.seat, nudge.by, nudge.answer_by, nudge.is_last)
            if nudge and not nudge.answered
            else None,
        )

    @cached_property
    def _public(self) -> rules.View:
        game = self.state.game
        assert game is not None
        public = rules.view(game)
        table = self.state.table
        if table.ended_early or (table.resigned and game.result):
            return _ended_view(public, game, table)
        return public

    @cached_property
    def first_advice(self) -> rules.Advice:
        game = self.state.game
        assert game is not None
        return rules.advise(game, game.turn, rules.first_draft(game))

    def secrets(self, seat: int) -> dict[str, Any]:
        game = self.state.game
        assert game is not None
        return rules.secrets(game, seat)

    def game(self, seat: int | None) -> rules.View:
        game = self.state.game
        assert game is not None
        return self._public if seat is None else rules.with_secrets(self._public, game, seat)

    def of(self, seat: int | None) -> dict[str, Any]:
        state, room = self.state, self.room
        seats = [asdict(player) for player in room.players]
        if state.game is not None and state.admits(seat):
            game = self.game(seat)
            players = [who | asdict(side) for who, side in zip(seats, game.players, strict=True)]
            return asdict(room) | asdict(game) | {"players": players}
        if not state.admits(seat):
            room = replace(
                room,
                admitted=False,
                rematch=None,
                seed=None,
                undo=None,
                deadline=None,
                banks=None,
                nudge=None,
            )
        no_game = NoGameView(state.status, seat, state.card_set.cards)
        return asdict(room) | asdict(no_game) | {"players": seats}


class Patches:
    """The patches from one state's views to another's. The public part is compared once."""

    def __init__(self, old: Views, new: Views) -> None:
        self._old, self._new = old, new
        self._whole: dict[tuple[int | None, int | None], list[Operation]] = {}
        self.public: list[Operation] | None = None
        if old.state.game is not None:
            self.public = diff(old.room, new.room) + diff(old.game(None), new.game(None))

    def of(self, old_seat: int | None, seat: int | None) -> list[Operation]:
        """A viewer's patch. It is the very list `public` when no secret of theirs changed."""
        old, new = self._old, self._new
        if self.public is None or seat != old_seat or not new.state.admits(seat):
            if (old_seat, seat) not in self._whole:
                self._whole[old_seat, seat] = diff(old.of(old_seat), new.of(seat))
            return self._whole[old_seat, seat]
        if seat is None:
            return self.public
        before, after = old.secrets(seat), new.secrets(seat)
        if before == after:
            return self.public
        return self.public + diff(before, after, f"/players/{seat}")


def _table_view(url: str, state: State) -> RoomView:
    table = state.table
    is_checked = table.options.rated and state.game is None
    return RoomView(
        url=url,
        players=tuple(
            SeatView(member.name, member.colour, member.bot, member.stand_in, member.claimed)
            for member in table.members
        ),
        host=table.seat_of(table.host),
        options=table.options,
        card_differences=state.card_set.differences,
        fixed_deal=table.fixed_deal,
        practice=table.practice,
        seed_hash=rules.seed_hash(table.seed),
        hints=table.allows_hints,
        claims=tuple(
            ClaimView(c.id, table.seat_of(c.member), table.seat_of(c.confirmed_by), c.settles_at)
            for c in table.claims
        ),
        claimable=claimable_seats(table),
        abandon_votes=table.abandon_votes,
        abandoned=table.abandoned,
        resigned=table.resigned,
        missing_to_abandon=table.missing_to_abandon if table.abandon_votes else (),
        rematch=table.rematch,
        league=table.league,
        rating_obstacles=tuple(obstacles_at(table, state.card_set) if is_checked else ()),
        starts_by_itself=table.starts_by_itself,
    )


def _learning(table: Table) -> tuple[int, ...]:
    return tuple(seat for seat, each in enumerate(table.members) if each.id in table.learning)


def _ended_view(public: rules.View, game: rules.Game, table: Table) -> rules.View:
    """For a game whose end the rules alone do not give. All is shown."""
    players = tuple(
        rules.with_secrets(public, game, seat).players[seat] for seat in range(game.players)
    )
    result = result_of(game, table.resigned, table.abandoned)
    return replace(public, status="finished", turn=None, players=players, result=result)
