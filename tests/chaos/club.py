"""Rated leagues whose players join and link devices, with a kill racing each step."""

import asyncio
import secrets
from itertools import islice

import httpx

from tests.support.programs import PATIENCE

PEOPLE, ROUNDS, TABLE_SIZE = 9, 3, 3
_SEATS_A_REQUEST = 50


class Club:
    """`before_a_kill` returns when one is about to come."""

    def __init__(self, http, ports, rng, before_a_kill):
        self._http, self._ports, self._rng = http, ports, rng
        self._before_a_kill = before_a_kill
        self._tokens = {}
        self.leagues = []
        """Each as it ended."""

    async def play_a_league(self):
        tokens = dict(await self._amid_a_kill(*map(self._new_player, range(PEOPLE))))
        self._tokens |= tokens
        organiser = next(iter(tokens.values()))
        options = {"rated": True, "move_time": 900}
        chosen = {"rounds": ROUNDS, "table_size": TABLE_SIZE, "options": options}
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
        self.leagues.append(league)

    async def histories(self):
        """The rooms that each member's history lists."""
        return {
            player: [game["room"] for game in await self._history(token)]
            for player, token in self._tokens.items()
        }

    async def adopt(self, seats):
        """The games that new players find in their histories, once they hand in these seats."""
        games, seats = [], iter(seats)
        while batch := list(islice(seats, _SEATS_A_REQUEST)):
            token = (await self._ask("/players", name="Heir", key=_key()))["token"]
            await self._ask("/me/seats", token, seats=batch)
            games += await self._history(token)
        return games

    async def _history(self, token):
        return (await self._ask("/me/games?limit=100", token, method="GET"))["games"]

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
        await self._before_a_kill()
        return await asyncio.gather(*steps)

    async def _ask(self, path, token=None, method="POST", **body):
        """Sends the same request to any server until its outcome is known."""
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        async with asyncio.timeout(3 * PATIENCE):
            while True:
                url = f"http://127.0.0.1:{self._rng.choice(self._ports)}/api{path}"
                try:
                    response = await self._http.request(
                        method, url, headers=headers, json=body or None, timeout=10
                    )
                    if response.status_code != 503:
                        assert response.is_success, response.text
                        return response.json()
                except httpx.TransportError:
                    pass
                await asyncio.sleep(0.2)


def _key():
    return secrets.token_hex(16)
