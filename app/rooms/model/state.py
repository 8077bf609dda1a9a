"""A room at one `seq`, and how a change leads to the next."""

from collections.abc import Sequence
from typing import Self

from msgspec import Raw, Struct, json

from app import rules
from app.refusals import Code, Refusal
from app.rooms.model.card_sets import LoadedCardSet, load_card_set
from app.rooms.model.entries import ABSENT, FORMAT, ChatLine, Entry, Kind, MoveClock, read_table
from app.rooms.model.notices import Notice
from app.rooms.model.notifications import Notification
from app.rooms.model.table import BotVote, Nudge, Status, Table
from app.store import Row

MOST_CHANGES = 20_000
"""A game takes a few hundred. Past this, a room takes only what finishes its game."""


class Change(Struct, kw_only=True, gc=False):
    """What a command does, before it is stored. A part that is None stays as it was."""

    kind: Kind = "room"
    seat: int | None = None
    table: Table | None = None
    card_set: LoadedCardSet | None = None
    game: rules.Game | None = None
    move: rules.Move | None = None
    facts: Sequence[rules.Fact | Notice] = ()
    undoable: bool = False
    by_bot: bool = False
    clock: MoveClock | None = None
    chat: ChatLine | None = None
    unsaid: tuple[int, ...] = ()
    reminded: int | None = None
    notifications: Sequence[tuple[int, Notification]] = ()
    """For these seats. Only the server that stores the change sends them, once it has."""
    receipt: str | None = None
    digest: str | None = None


class UndoableMove(Struct, frozen=True, gc=False):
    """A move that can still be taken back."""

    seq: int
    seat: int
    position_seq: int
    time_left: float | None


class Tally(Struct, frozen=True, gc=False):
    """A seat's moves, less those that were taken back."""

    moves: int = 0
    by_bot: int = 0
    """Those that a bot made for a person, as their stand-in or when their time ran out."""
    acted_at: float = 0
    """When its holder last made a move or took one back, or else when the game began."""


class State(Struct, frozen=True, gc=False):
    table: Table
    card_set: LoadedCardSet
    game: rules.Game | None = None
    seq: int = 0
    game_seq: int = 0
    """The `seq` of the game's last change: older moves are stale."""
    game_changed_at: float = 0
    ended_at: float | None = None
    clock: MoveClock | None = None
    undoable: tuple[UndoableMove, ...] = ()
    reminded: frozenset[int] = frozenset()
    """The seats that were sent a push message since they last moved."""
    tallies: tuple[Tally, ...] = ()

    @property
    def status(self) -> Status:
        return _status(self.table, self.game)

    @property
    def turn(self) -> int | None:
        return _turn(self.table, self.game)

    @property
    def may_undo(self) -> int | None:
        if not self.undoable or self.turn is None:
            return None
        seat = self.undoable[-1].seat
        return seat if self.table.members[seat].plays_in_person else None

    @property
    def is_full(self) -> bool:
        return self.seq >= MOST_CHANGES

    @property
    def open_vote(self) -> BotVote | None:
        vote = self.table.bot_vote
        return vote if vote and vote.game_seq == self.game_seq and vote.seat == self.turn else None

    @property
    def moves(self) -> int:
        return sum(tally.moves for tally in self.tallies)

    @property
    def open_nudge(self) -> Nudge | None:
        """It holds until the game gets further, so that moving and undoing does not end it."""
        nudge = self.table.nudge
        return nudge if nudge and nudge.seat == self.turn and self.moves <= nudge.moves else None

    def admits(self, seat: int | None) -> bool:
        return seat is not None or self.game is None or self.table.options.spectators

    def changed(self, change: Change, now: float) -> tuple[Self, Entry, Row]:
        """The state after a change, with what the journal must store of it."""
        table, game = change.table or self.table, change.game or self.game
        is_logged = change.facts or change.kind != "room"
        game_stands = change.kind == "room" and _turn(table, game) is not None
        entry = Entry(
            at=round(now, 3),
            kind=change.kind,
            seat=change.seat,
            move=ABSENT if change.move is None else Raw(json.encode(change.move)),
            facts=Raw(json.encode(change.facts)) if is_logged else ABSENT,
            undoable=change.undoable,
            by_bot=change.by_bot,
            clock=change.clock or (self.clock if game_stands else None),
            chat=change.chat,
            unsaid=change.unsaid,
            reminded=change.reminded,
            receipt=change.receipt,
            digest=change.digest,
            status=_status(table, game),
            turn=_turn(table, game),
            round=game.round if game else 0,
            game_changed_at=self.game_changed_at if game_stands else None,
        )
        row = Row(
            seq=self.seq + 1,
            format=FORMAT,
            entry=json.encode(entry),
            table=json.encode(table) if change.table else None,
            cards=change.card_set.stored if change.card_set else None,
            position=rules.save_position(change.game) if change.game else None,
        )
        return self._after(entry, table, change.card_set or self.card_set, game), entry, row

    @classmethod
    def caught_up(cls, known: Self | None, rows: Sequence[Row], entries: Sequence[Entry]) -> Self:
        """The state after these rows, which follow `known` or begin at the room's first."""
        stored_table = next((row.table for row in reversed(rows) if row.table), None)
        stored_cards = next((row.cards for row in reversed(rows) if row.cards), None)
        position = next((row.position for row in reversed(rows) if row.position), None)
        if known is None:
            assert stored_table, "a room's first row holds its table"
            assert stored_cards, "a room's first row holds its cards"
            state = cls(read_table(stored_table), load_card_set(stored_cards))
            table, card_set = state.table, state.card_set
        else:
            state = known
            table = read_table(stored_table) if stored_table else known.table
            card_set = load_card_set(stored_cards) if stored_cards else known.card_set
        game = read_position(position, card_set) if position else state.game
        for entry in entries:
            state = state._after(entry, table, card_set, game)
        return state

    def _after(
        self, entry: Entry, table: Table, card_set: LoadedCardSet, game: rules.Game | None
    ) -> Self:
        seq = self.seq + 1
        changes_game = entry.kind != "room"
        reminded = self.reminded
        if entry.reminded is not None:
            reminded = reminded | {entry.reminded}
        elif entry.kind == "move" and entry.seat in reminded:
            reminded = reminded - {entry.seat}
        return type(self)(
            table=table,
            card_set=card_set,
            game=game,
            seq=seq,
            game_seq=seq if changes_game else self.game_seq,
            game_changed_at=entry.at if changes_game else self.game_changed_at,
            ended_at=self.ended_at or (entry.at if entry.status == "finished" else None),
            clock=entry.clock if changes_game else entry.clock or self.clock,
            undoable=self._undoable_after(entry),
            reminded=reminded,
            tallies=self._tallies_after(entry, table) if changes_game else self.tallies,
        )

    def _tallies_after(self, entry: Entry, table: Table) -> tuple[Tally, ...]:
        if entry.kind == "start" or entry.seat is None:
            return (Tally(acted_at=entry.at),) * len(table.members)
        tallies = list(self.tallies)
        old = tallies[entry.seat]
        tallies[entry.seat] = Tally(
            old.moves + (-1 if entry.kind == "undo" else 1),
            old.by_bot + entry.by_bot,
            old.acted_at if entry.by_bot else entry.at,
        )
        return tuple(tallies)

    def _undoable_after(self, entry: Entry) -> tuple[UndoableMove, ...]:
        if entry.kind == "room":
            return self.undoable
        if entry.kind == "undo":
            return self.undoable[:-1]
        if not entry.undoable or entry.seat is None:
            return ()
        time_left = self.clock.deadline - entry.at if self.clock else None
        move = UndoableMove(self.seq + 1, entry.seat, self.game_seq, time_left)
        continues = self.undoable and self.undoable[-1].seat == entry.seat
        return (*self.undoable, move) if continues else (move,)


def read_position(stored: bytes, card_set: LoadedCardSet) -> rules.Game:
    try:
        return rules.load_position(stored, card_set.cards)
    except rules.UnreadableGame as error:
        raise Refusal(Code.UNAVAILABLE, str(error), "newer_format") from None


def _turn(table: Table, game: rules.Game | None) -> int | None:
    return None if game is None or game.result or table.ended_early else game.turn


def _status(table: Table, game: rules.Game | None) -> Status:
    if game is None:
        return "lobby"
    return "finished" if _turn(table, game) is None else "playing"
