import json

import pytest

from app.rooms.model.entries import read_table


@pytest.mark.parametrize(
    ("options", "pace"),
    [
        ({"move_time": 86_400}, "slow"),
        ({"move_time": 900}, "live"),
        ({"move_time": None}, "live"),
        ({"move_time": 86_400, "pace": "live"}, "live"),
    ],
)
def test_a_table_that_was_stored_with_no_pace_gets_one_that_fits_its_clock(options, pace):
    stored = {"origin": "", "seed": "s", "fixed_deal": False, "options": options}

    assert read_table(json.dumps(stored).encode()).options.pace == pace
