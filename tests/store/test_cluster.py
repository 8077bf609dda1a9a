import asyncio

from app.store import NOBODY, Attendance, Listing, Row, open_store
from tests.support.stores import migrated_store


async def test_the_first_servers_key_is_everyones(database_url):
    async with migrated_store(database_url) as one, open_store(database_url) as other:
        assert await one.cluster.shared_key("push", b"first") == b"first"
        assert await other.cluster.shared_key("push", b"second") == b"first"


async def test_only_a_long_gap_between_anyones_beats_is_downtime(database_url):
    async with migrated_store(database_url) as one, open_store(database_url) as other:
        beats = [(one, 100), (other, 108), (one, 116), (one, 146), (other, 145)]

        downtimes = [(await by.cluster.beat(now, 10, 10)).downtime for by, now in beats]

        assert downtimes == [0, 0, 0, 30, 30]


async def test_a_servers_viewers_count_for_the_others_until_its_lease_ends(database_url):
    async with migrated_store(database_url) as one, open_store(database_url) as other:
        await one.cluster.beat(now=100, lease=10, tolerated_gap=10)
        await one.cluster.report({"a": Attendance(frozenset({2}), spectators=3)})

        assert await other.cluster.elsewhere(["a"], 105) == {"a": Attendance(frozenset({2}), 3)}
        assert await one.cluster.elsewhere(["a"], 105) == {"a": NOBODY}
        assert await other.cluster.elsewhere(["a"], 111) == {"a": NOBODY}
        assert not (await other.cluster.beat(111, 10, 10)).has_peers
        assert (await one.cluster.beat(112, 10, 10)).was_forgotten


async def test_a_commit_on_postgres_is_hinted_to_the_other_server(postgres):
    url = postgres.new_database()
    async with migrated_store(url) as one, open_store(url) as other:
        notifier = asyncio.Queue()
        other.notifier.on_notification = lambda *hint: notifier.put_nowait(hint)
        one.notifier.has_peers = True
        while notifier.empty():  # until the other listens
            await one.notifier.send("presence", ["a"])
        await one.journal.begin("a", Row(1, 1, b"entry"), Listing("lobby", 100))

        await one.writer.append("a", Row(2, 1, b"entry"))

        while (hint := await notifier.get())[0] == "presence":
            pass
        assert hint == ("journal", ["a"])
