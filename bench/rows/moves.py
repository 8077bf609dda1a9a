"""What a move costs, beside the peer. The contenders take turns, so that both meet any noise."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial

import uvloop

from bench.figures import Figure
from bench.games import SEATS, Script
from bench.hosts import Troyes, run_peer, run_troyes
from bench.load import Run, play, play_games, seated, warm_up
from bench.scale import Scale
from bench.tables import Table
from bench.websocket import IPHONE

_WITH_POSTGRES, _IN_MEMORY = "Peer with Postgres", "Peer in memory"


def saturated(scale: Scale) -> Iterator[Figure]:
    with ExitStack() as stack:
        _, runs = _compete(stack, scale, scale.scripts, None, [_WITH_POSTGRES, _IN_MEMORY])
    cpu = _column(runs, lambda run: run.cpu_ms)
    rate = _column(runs, lambda run: run.moves / run.seconds)
    how, peer = f"{scale.rooms} rooms, saturated", cpu[_WITH_POSTGRES]
    yield Figure(f"CPU for a move, {how}", "ms", cpu["moves"], _WITH_POSTGRES, peer, 1 / 10)
    yield Figure("The same", "ms", cpu["moves"], _IN_MEMORY, cpu[_IN_MEMORY], 1)
    yield Figure(
        "Moves a second, saturated", "", rate["moves"], _WITH_POSTGRES, rate[_WITH_POSTGRES]
    )
    turn = "CPU for a turn with its previews, saturated"
    yield Figure(turn, "ms", cpu["turns"], f"{_WITH_POSTGRES}, one move", peer, 1 / 3)
    if scale.against:
        yield Figure("CPU for a move", "ms", cpu["moves"], scale.against.name, cpu["against"], 1.1)


def paced(scale: Scale) -> Iterator[Figure]:
    scripts = scale.scripts[: scale.paced_rooms]
    with ExitStack() as stack:
        host, runs = _compete(stack, scale, scripts, scale.rate, [_WITH_POSTGRES])
        rooms = [_seat_hard_bots(host, f"bots {number}") for number in range(scale.bot_tables)]
        for _ in range(scale.repeats):
            moves_before = sum(map(host.seq_of, rooms))
            runs["bots"].append(play_games(host, scripts, scale.rate))
            if sum(map(host.seq_of, rooms)) == moves_before:
                raise RuntimeError("The bots made no move while people played.")
    cpu, p99 = _column(runs, lambda run: run.cpu_ms), _column(runs, lambda run: run.p99_ms)
    how, peer = f"at {scale.rate:g} moves a second", cpu[_WITH_POSTGRES]
    yield Figure(f"CPU for a move {how}", "ms", cpu["moves"], _WITH_POSTGRES, peer, 1 / 4)
    turn = "CPU for a turn with its previews, at that rate"
    yield Figure(turn, "ms", cpu["turns"], f"{_WITH_POSTGRES}, one move", peer, 1 / 3)
    delay = "p99 until all four have a move, at that rate"
    yield Figure(delay, "ms", p99["moves"], _WITH_POSTGRES, p99[_WITH_POSTGRES], 1 / 3)
    with_bots = f"The same while {scale.bot_tables} tables of `hard` bots think"
    yield Figure(with_bots, "ms", p99["bots"], "Without them", p99["moves"], 3)


def bytes_sent(scale: Scale) -> Iterator[Figure]:
    """One run, since the same games give the same bytes."""
    with run_troyes() as host:
        ours = play_games(host, scale.scripts)
        iphones = play_games(host, scale.scripts, browser=IPHONE)
    peer: dict[bool, list[float]] = {False: [], True: []}
    for patches in peer if scale.peer else ():
        with run_peer(with_postgres=False, patches=patches) as rival:
            peer[patches].append(play_games(rival, scale.scripts[:2]).wire_bytes)
    measure = "Bytes to a viewer for a move, on the wire"
    yield Figure(measure, "B", [ours.wire_bytes], "Peer", peer[False], most=800)
    yield Figure("The same to the page on an iPhone", "B", [iphones.wire_bytes], most=800)
    measure = "The same to a client that does not inflate"
    yield Figure(measure, "B", [ours.text_bytes], "Peer with `deltaState`", peer[True], most=800)


def first_and_last_round(scale: Scale) -> Iterator[Figure]:
    last = scale.scripts[0].steps[-1].round

    async def cpu_by_round(host: Troyes, tables: list[Table]) -> list[float]:
        async with seated(tables):
            return [
                (await play(host, tables, partial(_moves_up_to, number))).cpu_ms
                for number in (0, 1, last - 1, last)
            ]

    with run_troyes() as host:
        warm_up(host, scale.scripts)
        runs = [
            uvloop.run(cpu_by_round(host, list(map(host.new_table, scale.scripts))))
            for _ in range(scale.repeats)
        ]
    _, first, _, final = zip(*runs, strict=True)
    yield Figure("CPU for a move in the last round", "ms", final, "In the first", first, 1.3)


def _compete(
    stack: ExitStack, scale: Scale, scripts: list[Script], rate: float | None, peers: list[str]
) -> tuple[Troyes, dict[str, list[Run]]]:
    host = stack.enter_context(run_troyes())
    warm_up(host, scale.scripts)
    contenders = {
        "moves": partial(play_games, host),
        "turns": partial(play_games, host, previews=True),
    }
    if scale.against and rate is None:
        other = stack.enter_context(run_troyes(cwd=scale.against))
        warm_up(other, scale.scripts)
        contenders["against"] = partial(play_games, other)
    for name in peers if scale.peer else ():
        peer = stack.enter_context(run_peer(with_postgres=name == _WITH_POSTGRES))
        warm_up(peer, scale.scripts)
        contenders[name] = partial(play_games, peer)
    runs = defaultdict(list)
    for _ in range(scale.repeats):
        for name, contender in contenders.items():
            runs[name].append(contender(scripts, rate))
    return host, runs


def _column(runs: dict[str, list[Run]], pick: Callable[[Run], float]) -> dict[str, list[float]]:
    return defaultdict(list, {name: list(map(pick, each)) for name, each in runs.items()})


def _moves_up_to(last_round: int, table: Table) -> int:
    return sum(step.round <= last_round for step in table.script.steps)


def _seat_hard_bots(host: Troyes, seed: str) -> str:
    """A table needs a host, whose seat is handed to a bot, so that the game never waits."""
    room = host.found_room(seed)
    bots = [{"type": "add_bot", "level": "hard"}] * (SEATS - 1)
    for command in (*bots, {"type": "start"}, {"type": "hand_over"}):
        host.command(room["room"], room["token"], command)
    return str(room["room"])
