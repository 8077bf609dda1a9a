import asyncio
import json

from app.records import uploads
from app.refusals import Code
from app.workers import WorkerPool
from tests.records.files import GAME


async def test_files_are_checked_in_another_process_and_a_crowd_is_turned_away(monkeypatch):
    monkeypatch.delattr(uploads, "read_record")  # so this process cannot be the one that checks
    file, workers = GAME.read_bytes(), WorkerPool(1)

    crowd = [uploads.check_upload(workers, file, "") for _ in range(uploads.MOST_FILES + 2)]
    *served, late, later = await asyncio.gather(*crowd, return_exceptions=True)
    await workers.close()

    assert {json.loads(answer)["source"] for answer in served} == {"verified_file"}
    assert late.code == later.code == Code.RATE_LIMITED
