"""Makes the database and the files of the present format: `python -m tests.stored.remake`.

Once a format is released, its folder is never made again: later releases must keep opening it.
"""

import gzip
import json
import random
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from msgspec.structs import replace

from app import rules
from app.rooms.model.entries import FORMAT
from tests.stored.club import make_club
from tests.support.players import play, seat_players, start_game
from tests.support.programs import wait_until
from tests.support.prompts import PROMPTS, game_at
from tests.support.server import Server

FOLDER = Path(__file__).parent / f"format-{FORMAT}"


def edited_cards():
    activities = dict(rules.BUILT_IN.activities)
    activities["merchant"] = replace(activities["merchant"], hire=9)
    return rules.write_card_set(replace(rules.BUILT_IN, activities=activities, name="Ma boîte"))


def remake(database):
    with Server(f"sqlite:///{database}", pack_after=0, poll_interval=0.2) as server:
        rooms = {"packed": start_game(server, 4)}
        play(rooms["packed"])
        wait_until(lambda: _count(database, "rooms WHERE packed_at IS NOT NULL"), "the packing")
        server.stop()
        del server.settings["pack_after"]
        server.start()
        rooms |= _unpacked_rooms(server)
        club = make_club(server)
        record = rooms["finished"][0].request("GET", "/record").raise_for_status().content
        seats = {name: _describe(players) for name, players in rooms.items()}
        server.stop()
    with closing(sqlite3.connect(database)) as connection:
        connection.executescript("PRAGMA journal_mode = DELETE; VACUUM")
    FOLDER.mkdir(exist_ok=True)
    (FOLDER / "troyes.db.gz").write_bytes(gzip.compress(database.read_bytes(), mtime=0))
    (FOLDER / "rooms.json.gz").write_bytes(gzip.compress(json.dumps(seats).encode(), mtime=0))
    (FOLDER / "club.json.gz").write_bytes(gzip.compress(json.dumps(club).encode(), mtime=0))
    (FOLDER / "game.json").write_bytes(record)
    (FOLDER / "cards.toml").write_bytes(edited_cards().encode())


def _unpacked_rooms(server):
    rooms = {prompt: game_at(server, prompt, seats=3) for prompt in PROMPTS}
    rooms["solo"] = game_at(server, "action", seats=1)
    rooms["modules"] = start_game(server, 3, options={"modules": rules.MODULES, "pace": "slow"})
    play(rooms["modules"], until=lambda view: view["round"] == 2)
    rooms["lobby"] = seat_players(server, 2, cards=edited_cards(), options={"move_time": 86400})
    rooms["lobby"][0].do("add_bot", level="random")
    rooms["lobby"][1].do("chat", text="À tout à l’heure !")
    rooms["finished"] = start_game(
        server, seed="format 1", cards=edited_cards(), options={"bonus": True}
    )
    play(rooms["finished"], rng=random.Random(1))
    return rooms


def _describe(players):
    seen = players[0].get() | players[0].get("/log")
    del seen["view"]["url"]
    return {"room": players[0].room, "tokens": [player.token for player in players], "seen": seen}


def _count(database, rows):
    with closing(sqlite3.connect(database)) as connection:
        return connection.execute(f"SELECT count(*) FROM {rows}").fetchone()[0]


if __name__ == "__main__":
    if FOLDER.exists():
        sys.exit(f"{FOLDER} exists. Raise FORMAT, or delete the folder if it was never released.")
    with tempfile.TemporaryDirectory() as folder:
        remake(Path(folder) / "troyes.db")
    print(f"Wrote {FOLDER}")
