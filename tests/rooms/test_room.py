"""A room inside one process, for what cannot be arranged from outside."""

from contextlib import asynccontextmanager
from unittest.mock import Mock

import pytest

from app import rules
from app.refusals import Refusal
from app.rooms import (
    SPECTATOR,
    Caller,
    Join,
    OpenClaim,
    Request,
    create_room,
    hash_token,
    loaded,
    open_registry,
)
from app.rooms.commands import claims, types
from app.rooms.jobs.bot_moves import BotMoves
from app.rooms.model import state
from app.rooms.model.entries import FORMAT
from app.rooms.sync.viewer import BACKLOG, Viewer
from app.rules.moves import Pass
from app.settings import Settings
from app.store import Row, Unavailable
from app.workers import TaskSet
from tests.support.clock import SkippingClock
from tests.support.stores import migrated_store

GUEST, CLAIMANT = Caller(hash_token("guest")), Caller(hash_token("claimant"))


@pytest.fixture
def lobby_of_two(tmp_path):
    @asynccontextmanager
    async def opened():
        cards, options = loaded(rules.BUILT_IN), types.OptionChanges()
        async with (
            migrated_store(f"sqlite:///{tmp_path}/troyes.db") as store,
            open_registry(store, Settings(), cards, "release", SkippingClock()) as registry,
        ):
            room_id, token = await create_room(
                registry.services, "http://x", "A", "s", options, None, None, ""
            )
            async with registry.visit(room_id) as room:
                await send(room, GUEST, Join("B"))
                yield registry, room, Caller(hash_token(token))

    return opened


def send(room, caller, command):
    return room.submit(Request(command, caller, repr(command), room.state.seq))


def chat(room, caller, text):
    return send(room, caller, types.Chat(text))


async def settle_after(registry, room, seconds):
    """The scheduler would count the skipped time as an outage."""
    await registry.scheduler.close()
    registry.services.clock.skip(seconds)
    await room.change(claims.settle)


async def test_a_commit_whose_answer_was_lost_is_told_to_nobody_and_not_doubled(lobby_of_two):
    async with lobby_of_two() as (registry, room, host):
        writer = registry.services.store.writer
        append, seq = writer.append, room.state.seq

        async def lose_the_answer(*row):
            await append(*row)
            raise Unavailable("the link broke")

        writer.append = lose_the_answer
        with pytest.raises(Unavailable):
            await chat(room, host, "Once")
        assert room.state.seq == seq
        writer.append = append

        assert await chat(room, host, "Once") == seq + 1
        assert [line.text for line in room.history.chat] == ["Once"]


async def test_a_viewer_that_does_not_read_gets_no_more_news_until_it_has_had_a_snapshot(
    lobby_of_two,
):
    async with lobby_of_two() as (_, room, host):
        connection = Mock(unsent=0)
        room.admit(viewer := Viewer(connection, SPECTATOR))
        await chat(room, host, "Heard")
        assert b"Heard" in connection.send.call_args.args[0]

        connection.reset_mock()
        connection.unsent = BACKLOG + 1
        await chat(room, host, "Missed")
        connection.unsent = 0
        await chat(room, host, "Meaningless without the last")

        assert viewer.is_behind
        connection.send.assert_not_called()


async def test_a_room_that_a_newer_release_wrote_to_is_refused_and_left_alone(lobby_of_two):
    async with lobby_of_two() as (registry, room, host):
        newer = Row(room.state.seq + 1, FORMAT + 1, b"who knows")
        await registry.services.store.writer.append(room.id, newer)

        with pytest.raises(Refusal) as refusal:
            await chat(room, host, "Hello")

        assert (refusal.value.code, refusal.value.reason) == ("unavailable", "newer_format")
        assert await registry.services.store.journal.head(room.id) == newer.seq


async def test_a_claim_that_nobody_confirms_lapses_after_a_day(lobby_of_two):
    async with lobby_of_two() as (registry, room, _host):
        await send(room, CLAIMANT, OpenClaim(1))
        await settle_after(registry, room, 23 * 3600)
        assert room.state.table.claims

        await settle_after(registry, room, 2 * 3600)

        assert room.state.table.seat_held_by(GUEST) == 1
        with pytest.raises(Refusal) as refusal:
            room.state.table.seat_held_by(CLAIMANT)
        assert refusal.value.reason == "claim_lapsed"


async def test_downtime_does_not_eat_the_time_for_a_veto(lobby_of_two):
    async with lobby_of_two() as (registry, room, host):
        claim = await send(room, CLAIMANT, OpenClaim(1))
        await send(room, host, types.ConfirmClaim(claim))
        registry.services.downtime += 1000

        for _ in range(2):
            await settle_after(registry, room, 250)
        assert room.state.table.seat_held_by(GUEST) == 1

        await settle_after(registry, room, 531)
        assert room.state.table.seat_held_by(CLAIMANT) == 1


async def test_a_full_room_still_takes_all_that_finishes_or_leaves_its_game(
    lobby_of_two, monkeypatch
):
    async with lobby_of_two() as (registry, room, host):
        await registry.scheduler.close()  # so that no bot moves
        last = await chat(room, host, "Last")
        monkeypatch.setattr(state, "MOST_CHANGES", last)
        assert await chat(room, host, "Last") == last
        for caller, command in [(CLAIMANT, Join("Late")), (host, types.Chat("One more"))]:
            with pytest.raises(Refusal, match="changes"):
                await send(room, caller, command)

        await send(room, host, types.Start())
        game = room.state.game
        await send(room, [host, GUEST][game.turn], next(rules.legal(game, game.turn)))
        await send(room, GUEST, types.HandOver())
        await send(room, GUEST, types.TakeBack())
        claim = await send(room, CLAIMANT, OpenClaim(1))
        await send(room, GUEST, types.ConfirmClaim(claim))
        await send(room, CLAIMANT, types.VoteAbandon())
        await send(room, host, types.VoteAbandon())
        await send(room, host, types.Rematch())

        assert room.state.table.rematch


async def test_a_join_that_is_retried_after_a_removal_has_no_second_effect(lobby_of_two):
    async with lobby_of_two() as (_, room, host):
        await send(room, host, types.Remove(1))

        await send(room, GUEST, Join("B"))

        assert len(room.state.table.members) == 1


async def test_ten_times_the_spectators_get_about_ten_times_the_messages(lobby_of_two):
    class Counting:
        unsent = sent = 0

        def send(self, text):
            self.sent, self.last = self.sent + 1, text

    async with lobby_of_two() as (_, room, _host):
        sent, connection = {}, Counting()
        for crowd in range(1, 1001):
            room.admit(Viewer(connection, SPECTATOR))
            sent[crowd] = connection.sent
        room.take_attendance(exact=True)

        assert sent[1000] < 12 * sent[100]
        assert b'"spectators":1000' in connection.last


async def test_a_room_uses_the_workers_share_of_whoever_last_sent_it_a_command(lobby_of_two):
    async with lobby_of_two() as (_, room, host):
        await room.submit(Request(types.Chat("Hello"), host, "a", client_address="203.0.113.1"))

        assert room.client_address == "203.0.113.1"


class BrokenWorkers:
    def __init__(self, outcome):
        self.outcome, self.salts = outcome, []

    async def run(self, work, _client_address):
        self.salts.append(work.args[-1])
        return self.outcome()


@pytest.mark.parametrize("outcome", [Pass, lambda: 1 / 0], ids=["illegal move", "exception"])
async def test_a_bot_that_fails_still_makes_a_move_so_that_no_table_is_stuck(lobby_of_two, outcome):
    async with lobby_of_two() as (_, room, host):
        seq = await send(room, host, types.Start())
        workers = BrokenWorkers(outcome)

        await BotMoves(workers, TaskSet()).move(room, timed_out=True)

        assert room.state.game_seq == seq + 1
        [salt] = workers.salts
        assert salt not in (room.state.table.seed, room.views.room.seed_hash)
