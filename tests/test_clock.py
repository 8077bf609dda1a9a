"""The server's time, on a machine whose own clock is stepped."""

import pytest

from app.clock import SteadyClock

START, HOUR, DAY = 1_800_000_000, 3600, 24 * 3600


class Machine:
    def __init__(self, error=0):
        self.passed, self.error = 0, error
        self.clock = SteadyClock(lambda: START + self.passed + self.error, lambda: self.passed)

    def run(self, seconds, beat=10):
        """Returns how far the server's time went."""
        before = self.clock.now()
        for _ in range(seconds // beat):
            last = self.clock.now()
            self.passed += beat
            self.clock.align(last)
            assert self.clock.now() > last
        return self.clock.now() - before


@pytest.mark.parametrize("step", [-300, -20, 20])
def test_a_step_back_or_a_small_one_is_made_up_by_a_tenth_of_the_time_that_passes(step):
    machine = Machine()
    machine.error = step

    assert 90 <= machine.run(100) <= 110
    machine.run(HOUR)
    assert machine.clock.now() == pytest.approx(machine.clock.system_time(), abs=0.001)


def test_a_jump_ahead_that_is_soon_taken_back_changes_nothing():
    machine = Machine()
    machine.error = 8 * DAY
    assert machine.run(600) == 600
    assert machine.clock.settled_time() == START + 600

    machine.error = 0
    assert machine.run(2 * HOUR) == 2 * HOUR


def test_one_that_lasts_is_followed_after_an_hour_and_ages_nothing_for_a_day():
    machine = Machine()
    machine.error = 8 * DAY

    assert machine.run(2 * HOUR) == 8 * DAY + 2 * HOUR
    assert machine.clock.settled_time() == START + 2 * HOUR
    machine.run(DAY, beat=HOUR)
    assert machine.clock.settled_time() == machine.clock.system_time()


def test_a_start_with_the_clock_ahead_ages_nothing_even_once_it_is_put_right():
    machine = Machine(error=8 * DAY)
    machine.clock.resume(START)
    assert machine.clock.settled_time() == START

    machine.error = 0
    machine.run(2 * DAY, beat=HOUR)
    assert machine.clock.settled_time() == START + 2 * DAY


def test_a_server_is_never_behind_the_last_one_or_its_peers():
    machine = Machine(error=-300)

    machine.clock.resume(START)
    assert machine.clock.now() == START
    machine.clock.align(START + 5)
    assert machine.clock.now() == START + 5
