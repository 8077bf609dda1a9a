"""A room inside one process, for what cannot be arranged from outside."""

import time
from contextlib import asynccontextmanager
from unittest.mock import Mock

import pytest

from app import rules
from app.refusals import Refusal
from app.rooms import services
from app.rooms.cluster.background import open_registry
from app.rooms.commands import claims, lobby, types
from app.rooms.commands.create import create_room
from app.rooms.jobs.bot_moves import BotMoves
from app.rooms.model.card_sets import loaded
from app.rooms.model.entries import FORMAT
from app.rooms.model.tokens import hash_token
from app.rooms.sync.viewer import BACKLOG, Viewer
from app.rules.moves import Pass
from app.settings import Settings
from app.store import Row, Unavailable
from app.workers.tasks import TaskSet
from tests.support.stores import migrated_store

GUEST, CLAIMANT = hash_token("guest"), hash_token("claimant")


@pytest.fixture
def lobby_of_two(tmp_path):
    @asynccontextmanager
    async def opened():
        async with (
            migrated_store(f"sqlite:///{tmp_path}/troyes.db") as store,
            open_registry(store, Settings(), loaded(rules.BUILT_IN), "release") as registry,
        ):
            options = types.OptionChanges()
            room_id, token = await create_room(
                registry.services, "http://x", "A", "s", options, None, None
            )
            async with registry.visit(room_id) as room:
                await room.change(lambda context: lobby.join(context, "B", GUEST))
                yield registry, room, hash_token(token)

    return opened


def chat(room, token_hash, text):
    return room.submit(token_hash, text, 0, types.Chat(text))


def settled_after(seconds):
    def decide(context):
        context.now = time.time() + seconds
        return claims.settle(context)

    return decide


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


async def test_a_viewer_who_does_not_read_gets_no_more_news_until_he_has_had_a_snapshot(
    lobby_of_two,
):
    async with lobby_of_two() as (_, room, host):
        connection = Mock(unsent=0)
        room.admit(viewer := Viewer(connection, None))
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
    async with lobby_of_two() as (_, room, _host):
        await room.change(lambda context: claims.open_claim(context, 1, CLAIMANT))
        await room.change(settled_after(23 * 3600))
        assert room.state.table.claims

        await room.change(settled_after(25 * 3600))

        assert room.state.table.seat_held_by(GUEST) == 1
        with pytest.raises(Refusal) as refusal:
            room.state.table.seat_held_by(CLAIMANT)
        assert refusal.value.reason == "claim_lapsed"


async def test_downtime_does_not_eat_the_time_for_a_veto(lobby_of_two):
    async with lobby_of_two() as (registry, room, host):
        claim = await room.change(lambda context: claims.open_claim(context, 1, CLAIMANT))
        await room.submit(host, "yes", 0, types.ConfirmClaim(claim))
        registry.services.downtime += 1000

        for _ in range(2):
            await room.change(settled_after(500))
        assert room.state.table.seat_held_by(GUEST) == 1

        await room.change(settled_after(1031))
        assert room.state.table.seat_held_by(CLAIMANT) == 1


async def test_a_room_with_too_many_changes_takes_only_what_ends_its_game(
    lobby_of_two, monkeypatch
):
    async with lobby_of_two() as (_, room, host):
        last = await room.submit(host, "last", 0, types.Chat("Last"))
        monkeypatch.setattr(services, "MOST_CHANGES", last)
        assert await room.submit(host, "last", 0, types.Chat("Last")) == last
        with pytest.raises(Refusal, match="changes"):
            await room.change(lambda context: lobby.join(context, "Late", CLAIMANT))
        with pytest.raises(Refusal, match="changes"):
            await room.change(lambda context: claims.open_claim(context, 1, CLAIMANT))
        with pytest.raises(Refusal, match="changes"):
            await chat(room, host, "One more")

        seq = await room.submit(host, "start", 0, types.Start())

        game = room.state.game
        move = next(rules.legal(game, game.turn))
        assert await room.submit([host, GUEST][game.turn], "move", seq, move) == seq + 1


class BrokenThinkers:
    def __init__(self, outcome):
        self.outcome, self.salts = outcome, []

    async def choose(self, _level, _view, salt, _patron):
        self.salts.append(salt)
        return self.outcome()


@pytest.mark.parametrize("outcome", [Pass, lambda: 1 / 0], ids=["illegal move", "exception"])
async def test_a_bot_that_fails_still_makes_a_move_so_that_no_table_is_stuck(lobby_of_two, outcome):
    async with lobby_of_two() as (_, room, host):
        seq = await room.submit(host, "start", 0, types.Start())
        workers = BrokenThinkers(outcome)

        await BotMoves(workers, TaskSet()).move(room, timed_out=True)

        assert room.state.game_seq == seq + 1
        [salt] = workers.salts
        assert salt not in (room.state.table.seed, room.views.room.seed_hash)
