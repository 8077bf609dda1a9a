"""The time for each move and the time bank, as one clock that each change of the game sets anew."""

from app.rooms.model.entries import MoveClock
from app.rooms.model.state import State


def first_clock(state: State, turn: int, now: float, downtime: float) -> MoveClock | None:
    options = state.table.options
    banks = [float(options.time_bank.start)] * len(state.table.members) if options.time_bank else []
    return _clock(options.move_time, banks, turn, now, downtime)


def clock_after_move(state: State, turn: int, now: float, downtime: float) -> MoveClock | None:
    """`state` is from before the move, and `turn` is the seat that decides after it."""
    options = state.table.options
    if options.time_bank is None:
        return _clock(options.move_time, [], turn, now, downtime)
    assert state.turn is not None
    banks = _banks_at(state, state.turn, now, downtime)
    banks[state.turn] += options.time_bank.increment
    return _clock(options.move_time, banks, turn, now, downtime)


def clock_after_undo(state: State, now: float, downtime: float) -> MoveClock | None:
    """Undoing buys no time, and costs the next player none."""
    move, bank = state.undoable[-1], state.table.options.time_bank
    banks = []
    if bank is not None:
        banks = _banks_at(state, move.seat, now, downtime)
        banks[move.seat] = max(banks[move.seat] - bank.increment, 0)
    return _clock(move.time_left, banks, move.seat, now, downtime)


def given_back(clock: MoveClock, downtime: float) -> MoveClock:
    owed = max(downtime - clock.downtime, 0)
    since = round(clock.since + owed, 3) if clock.banks else 0
    return MoveClock(round(clock.deadline + owed, 3), clock.downtime + owed, clock.banks, since)


def _banks_at(state: State, seat: int, now: float, downtime: float) -> list[float]:
    """With the time that has run taken from this seat's, if it is the one that was deciding."""
    assert state.clock is not None
    banks = list(state.clock.banks)
    if seat == state.turn and state.table.members[seat].is_person:
        spent = max(now - given_back(state.clock, downtime).since, 0)
        banks[seat] = max(banks[seat] - spent, 0)
    return banks


def _clock(
    move_time: float | None, banks: list[float], turn: int, now: float, downtime: float
) -> MoveClock | None:
    if not banks:
        return None if move_time is None else MoveClock(round(now + move_time, 3), downtime)
    left = banks[turn] if move_time is None else min(move_time, banks[turn])
    rounded = tuple(round(bank, 3) for bank in banks)
    return MoveClock(round(now + left, 3), downtime, rounded, round(now, 3))
