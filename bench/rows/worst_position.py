"""The position with the most legal moves, and what asking about it does to other rooms."""

import asyncio
from collections.abc import Callable, Iterator
from dataclasses import replace
from time import perf_counter

import uvloop
from msgspec import json

from app import rules
from app.rules.advice import targets
from app.rules.board import COLOURS, PLANS
from app.rules.pieces import Activity, Building, Die
from bench.figures import Figure
from bench.games import SEATS, Script
from bench.hosts import Troyes, run_troyes
from bench.load import play, seated, warm_up
from bench.scale import Scale
from bench.tables import StoredRoom

# One for each colour and level: the Pilgrimage mixes colours, and three others are delayed.
_DELAYED = ("blacksmith", "priest", "confession")
_OTHERS = ("miller", "sculptor", "pilgrimage", "archer", "hunting", "joust")
_NEIGHBOURS_MOVES = 10
_NEIGHBOURS_RATE = 200


def worst_position(script: Script) -> rules.Game:
    """18 different dice, a full purse, a cube on three delayed cards, and citizens to move."""
    game, _ = rules.new_game(SEATS, script.seed)
    for step in script.steps:
        if game.round == game.rounds and game.phase == "action":
            break
        game, _ = rules.apply(game, step.seat, json.decode(step.move, type=rules.Move))
    seat, rivals = game.turn, [other for other in range(SEATS) if other != game.turn]
    owners = (seat, seat, *rivals, rules.NEUTRAL)
    game.buildings = dict.fromkeys(PLANS, Building(owners))
    faces = [(owner, colour, n) for colour in COLOURS for n, owner in enumerate(owners, 1)]
    game.dice = tuple(Die(number, *face) for number, face in enumerate(faces))
    game.activities = dict.fromkeys(_DELAYED, Activity((seat, None), cubes=(seat,)))
    game.activities |= dict.fromkeys(_OTHERS, Activity())
    side = game.sides[seat]
    side.deniers, side.influence, side.supply, side.citizens = 60, 20, 1, 10
    return game


def measure(scale: Scale) -> Iterator[Figure]:
    game = worst_position(scale.scripts[0])
    with run_troyes() as host:
        warm_up(host, scale.scripts)
        rich = store_position(host, scale.scripts[0], game)
        count = sum(1 for _ in rules.legal(game, game.turn))
        # The dearest preview suggests dice to one who has none of his own and can pay for few.
        game.sides[game.turn].deniers = 5
        game.dice = tuple(
            Die(die.id, rules.NEUTRAL, die.colour, die.value) if die.owner == game.turn else die
            for die in game.dice
        )
        poor = store_position(host, scale.scripts[0], game)

        def list_moves() -> None:
            headers = {"authorization": f"Bearer {rich.tokens[game.turn]}"}
            host.server.http.get(f"/api/rooms/{rich.id}/legal", headers=headers).raise_for_status()

        def preview(target: str) -> None:
            host.post(f"/{poor.id}/advice", {"draft": {"target": target}}, poor.tokens[game.turn])

        preview("pass")  # loads the room
        hardest = max(targets.for_groups(game), key=lambda t: _timed(lambda: preview(t)))
        asks = {"Listing them": list_moves, "Its slowest preview": lambda: preview(hardest)}
        yield Figure("Legal moves in the worst position", "", [count])
        for name, ask in asks.items():
            runs = [uvloop.run(_beside_others(host, scale, ask)) for _ in range(scale.repeats)]
            own, others = zip(*runs, strict=True)
            yield Figure(name, "ms", own)
            yield Figure("The slowest move of other rooms meanwhile", "ms", others)


def store_position(host: Troyes, script: Script, game: rules.Game) -> StoredRoom:
    """In a copy, since the server has the room itself in memory."""
    room = host.new_table(script).room
    (copy,) = host.copy_rooms([room.id], 1)
    position = rules.save_position(game).hex()
    host.sql(
        f"UPDATE journal SET position = '\\x{position}'"
        f" WHERE room = '{copy}' AND position IS NOT NULL"
    )
    return replace(room, id=copy)


async def _beside_others(
    host: Troyes, scale: Scale, ask: Callable[[], None]
) -> tuple[float, float]:
    """Asks again and again while others play. Gives the first answer's time and their slowest."""
    tables = list(map(host.new_table, scale.scripts))
    async with seated(tables):
        others = asyncio.create_task(
            play(host, tables, lambda _: _NEIGHBOURS_MOVES, _NEIGHBOURS_RATE)
        )
        times = [await asyncio.to_thread(_timed, ask)]
        while not others.done():
            times.append(await asyncio.to_thread(_timed, ask))
        return times[0], others.result().slowest_ms


def _timed(ask: Callable[[], None]) -> float:
    began = perf_counter()
    ask()
    return (perf_counter() - began) * 1000
