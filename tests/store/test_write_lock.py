import asyncio

import pytest
from sqlalchemy import event

from app.store import Listing, Row, open_store
from app.store.write_lock import WriteLock
from tests.support.stores import migrated_store


async def test_no_two_connections_write_to_a_sqlite_file_at_once(tmp_path):
    url, writing, most = f"sqlite:///{tmp_path}/troyes.db", set(), []

    def note(connection, _cursor, statement, *_):
        if not statement.lstrip().startswith("SELECT"):
            writing.add(connection)
            most.append(len(writing))

    async def play(store, room):
        await store.journal.begin(room, Row(1, 1, b""), Listing("lobby", 0))
        for seq in range(2, 6):
            assert await store.writer.append(room, Row(seq, 1, b""))
            await store.cluster.beat(seq, 10, 10)

    # The second store shares only the file with the first, as another process would.
    async with migrated_store(url) as one, open_store(url) as other:
        for store in (one, other):
            event.listen(store.database.engine.sync_engine, "before_cursor_execute", note)
            event.listen(store.database.engine.sync_engine, "commit", writing.discard)
        await asyncio.gather(*(play((one, other)[n % 2], str(n)) for n in range(6)))

    assert max(most) == 1


async def test_a_writer_gives_up_waiting_but_the_holder_has_no_time_limit(tmp_path):
    holder, waiter = WriteLock(tmp_path / "a.db", 0.01), WriteLock(tmp_path / "a.db", 0.05)

    async with holder.held():
        with pytest.raises(TimeoutError):
            async with waiter.held():
                pass

    async with waiter.held():
        pass
