"""A room's past, from the positions in its journal. No move is played again."""

import asyncio
from collections.abc import Callable
from typing import NamedTuple, get_args

from msgspec import convert, json

from app import rules
from app.records.luck import Luck, luck_of
from app.records.positions import deal_of, open_view, opening_of
from app.records.record import (
    FILE_TYPE,
    FORMAT,
    Aside,
    Data,
    Opening,
    Record,
    RecordedPlayer,
    Step,
    plain,
)
from app.records.replay import Replay, facts_in
from app.refusals import Code, Refusal
from app.rooms import ABSENT, Entry, Notice, Room, State, diff, read_entry, read_position
from app.store import Store

_NOTICES = {notice.__struct_config__.tag for notice in get_args(Notice)}
_ASIDES = {notice.__struct_config__.tag for notice in get_args(Aside)}


class StoredChange(NamedTuple):
    entry: Entry
    position: bytes
    facts: list[Data]
    notices: list[Data]


class _Past(NamedTuple):
    first: rules.Game
    opening: Opening
    moves: list[Step]
    ended_at: float


async def record_of(store: Store, room: Room) -> Record:
    state, result = room.state, _result(room)
    if result is None:
        raise Refusal(Code.NOT_FINISHED, "The game is not over yet.")
    if state.table.practice:
        message = "A practice game has no file, since no seed gives its beginning."
        raise Refusal(Code.NOT_FOUND, message, "practice")
    past, table = await _recall(store, room.id, state, open_view), state.table
    return Record(
        type=FILE_TYPE,
        format=FORMAT,
        rules_version=past.first.rules_version,
        ended_at=int(past.ended_at),
        players=_players(state),
        abandoned=table.abandoned,
        resigned=table.resigned,
        result=result,
        seed=table.seed,
        seed_hash=rules.seed_hash(table.seed),
        fixed_deal=table.fixed_deal,
        bonus=past.first.bonus,
        modules=past.first.modules,
        open_scores=past.first.open_scores,
        cards=plain(state.card_set.cards),
        deal=deal_of(past.first),
        opening=past.opening,
        moves=past.moves,
    )


async def replay_of(store: Store, room: Room, seat: int | None) -> Replay:
    state, result = _begun(room), _result(room)
    is_over, table = result is not None, state.table
    view_of = open_view if is_over else lambda game: rules.view(game, seat)
    past = await _recall(store, room.id, state, view_of)
    return Replay(
        source="room",
        players=_players(state),
        you=seat,
        resigned=table.resigned,
        abandoned=table.abandoned,
        result=result,
        seed=table.seed if is_over else None,
        seed_hash=rules.seed_hash(table.seed),
        fixed_deal=table.fixed_deal,
        practice=table.practice,
        luck=luck_of(facts_in(past.opening, past.moves), len(table.members)),
        cards=plain(state.card_set.cards),
        opening=past.opening,
        moves=past.moves,
    )


def luck_at(room: Room) -> list[Luck]:
    """A move that was taken back rolled nothing, so the log can be summed as it is."""
    facts = (fact for line in room.history.log for fact in json.decode(line.facts))
    return luck_of(facts, len(_begun(room).table.members))


def _begun(room: Room) -> State:
    if room.state.game is None:
        raise Refusal(Code.NOT_PLAYING, "The game has not begun.")
    return room.state


def _result(room: Room) -> Data | None:
    return plain(room.views.game(None).result) if room.state.status == "finished" else None


def _players(state: State) -> list[RecordedPlayer]:
    return [RecordedPlayer(each.name, each.colour, each.bot) for each in state.table.members]


async def _recall(
    store: Store, room: str, state: State, view_of: Callable[[rules.Game], rules.View]
) -> _Past:
    (start, *standing), ended_at = await standing_changes(store, room, state.seq)
    first = read_position(start.position, state.card_set)
    view = view_of(first)
    opening, moves = opening_of(view, start.facts), []
    for entry, position, facts, notices in standing:
        assert entry.seat is not None
        before, view = view, view_of(read_position(position, state.card_set))
        asides = convert(notices, tuple[Aside, ...])
        moves.append(Step(entry.seat, json.decode(entry.move), facts, diff(before, view), asides))
        await asyncio.sleep(0)  # other rooms' moves go first
    return _Past(first, opening, moves, ended_at)


async def standing_changes(store: Store, room: str, seq: int) -> tuple[list[StoredChange], float]:
    """The start and each move up to `seq` that was not taken back, and when the game stopped."""
    standing: list[StoredChange] = []
    waiting: list[Data] = []
    ended_at = 0.0
    for row in await store.journal.rows(room):
        if row.seq > seq:
            break
        entry = read_entry(row)
        told = [] if entry.facts == ABSENT else json.decode(entry.facts)
        waiting += [fact for fact in told if fact["type"] in _ASIDES]
        if entry.kind == "undo":
            waiting = standing.pop().notices + waiting
        elif entry.kind != "room":
            assert row.position is not None
            facts = [fact for fact in told if fact["type"] not in _NOTICES]
            standing.append(StoredChange(entry, row.position, facts, waiting))
            waiting = []
        if entry.status == "finished" and not ended_at:
            ended_at = entry.at
    if not standing:
        raise Refusal(Code.NOT_FOUND, "The room was deleted meanwhile.")
    return standing, ended_at
