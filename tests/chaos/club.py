"""A rated league whose players join and link devices, with a kill racing each step."""

import asyncio
import random
import secrets
from collections import Counter

import httpx
from sqlalchemy import select

from app.store import Database, tables
from tests.chaos.site import Site
from tests.support.programs import PATIENCE

_AUDITED = (
    tables.players,
    tables.devices,
    tables.rooms,
    tables.seats,
    tables.results,
    tables.rated_results,
    tables.ratings,
)


def run_club(people, rounds, seed="0", sqlite=False):
    """The league as it ended, and the rows of the database by table."""
    rng = random.Random(seed)
    with Site(sqlite, False, rng) as site:
        ended = asyncio.run(_Club(site.open(), rng).play(people, rounds))
        assert not any("Traceback" in server.output for server in site.servers)
    return ended


def faults_in(league, rows):
    """What is lost or doubled. Every player is expected to have two devices, and no bye."""
    everyone = Counter(member["player"] for member in league["members"])
    rounds = [each["tables"] for each in league["rounds"]]
    games = [table for each in rounds for table in each]
    seated = Counter((game["room"], player) for game in games for player in game["players"])
    checks = {
        "players": Counter(row.id for row in rows["players"]) == everyone,
        "devices": Counter(row.player for row in rows["devices"]) == everyone + everyone,
        "rounds": len(rounds) == league["planned_rounds"],
        "seating": all(
            Counter(player for table in each for player in table["players"]) == everyone
            for each in rounds
        ),
        "rooms": Counter(row.id for row in rows["rooms"]) == Counter(g["room"] for g in games),
        "seats": not rows["seats"],
        "results": Counter((row.room, row.player) for row in rows["results"]) == seated,
        "rated_results": Counter((r.room, r.player) for r in rows["rated_results"]) == seated,
        "order": {r.number for r in rows["rated_results"]} == set(range(1, len(games) + 1)),
        "ratings": {row.player: row.games for row in rows["ratings"]}
        == dict.fromkeys(everyone, len(rounds)),
    }
    return [name for name, holds in checks.items() if not holds]


class _Club:
    def __init__(self, site, rng):
        self._site, self._rng = site, rng

    async def play(self, people, rounds):
        async with httpx.AsyncClient(trust_env=False, timeout=PATIENCE) as self._http:
            tokens = dict(await self._amid_a_kill(*map(self._new_player, range(people))))
            organiser = next(iter(tokens.values()))
            chosen = {
                "rounds": rounds,
                "table_size": 3,
                "options": {"rated": True, "move_time": 900},
            }
            made = await self._ask("/leagues", organiser, name="Club", key=_key(), **chosen)
            path = f"/leagues/{made['league']}"
            await self._amid_a_kill(*(self._ask(f"{path}/members", t) for t in tokens.values()))
            await self._amid_a_kill(*(self._ask(f"{path}/start", organiser) for _ in range(3)))
            while (league := await self._ask(path, method="GET"))["status"] != "finished":
                await self._amid_a_kill(
                    *(
                        self._resign(table["room"], tokens[player])
                        for table in league["rounds"][-1]["tables"]
                        for player in table["players"][1:]
                    )
                )
            await self._ask("/leaderboard", method="GET")
        database = Database(self._site.database_url)
        rows = {table.name: await database.read(select(table)) for table in _AUDITED}
        await database.close()
        return league, rows

    async def _new_player(self, number):
        """Their id, and the token of their second device."""
        first = await self._ask("/players", name=f"Player {number}", key=_key())
        code = (await self._ask("/me/codes", first["token"]))["code"]
        return first["player"], (await self._ask("/devices", code=code, key=_key()))["token"]

    async def _resign(self, room, token):
        await self._ask(
            f"/rooms/{room}/commands", token, id=_key(), seq=1, command={"type": "resign"}
        )

    async def _amid_a_kill(self, *steps):
        async def kill():
            await asyncio.sleep(self._rng.uniform(0, 0.1))
            await self._site.kill_something()

        _, *answers = await asyncio.gather(kill(), *steps)
        return answers

    async def _ask(self, path, token=None, method="POST", **body):
        """Sends the same request to any server until its outcome is known."""
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        async with asyncio.timeout(3 * PATIENCE):
            while True:
                url = f"http://127.0.0.1:{self._rng.choice(self._site.ports)}/api{path}"
                try:
                    response = await self._http.request(
                        method, url, headers=headers, json=body or None
                    )
                    if response.status_code != 503:
                        assert response.is_success, response.text
                        return response.json()
                except httpx.TransportError:
                    pass
                await asyncio.sleep(0.2)


def _key():
    return secrets.token_hex(16)
