import asyncio
import json

from app.records import clerk
from app.refusals import Code
from tests.records.files import GAME


async def test_files_are_checked_in_another_process_and_a_crowd_is_turned_away(monkeypatch):
    monkeypatch.delattr(clerk, "read_record")  # so this process cannot be the one that checks
    file = GAME.read_bytes()

    crowd = [clerk.check_apart(file) for _ in range(clerk.MOST_FILES + 2)]
    *served, late, later = await asyncio.gather(*crowd, return_exceptions=True)

    assert {json.loads(answer)["source"] for answer in served} == {"verified_file"}
    assert late.code == later.code == Code.RATE_LIMITED
