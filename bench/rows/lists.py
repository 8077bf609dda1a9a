"""Whether the list of tables, the leaderboard and a history slow down as a server fills up."""

from collections.abc import Iterator
from contextlib import ExitStack

from bench.figures import Figure
from bench.hosts import Troyes, run_troyes
from bench.scale import Scale
from tests.support.postgres import Postgres

_REQUESTS = 100
_OWN_GAMES = 200
# By measure: its requests, and a list in the first answer with the length that it must have.
_PAGES = {
    "the list of tables": (["/api/tables"], "tables", 40),
    "the leaderboard": (["/api/leaderboard"], "leaders", 100),
    "a history": (["/api/me/games", "/api/me/record", "/api/me/rating"], "games", 20),
}

# Games of three, all rated. Half of the players are still active, one in ten has blocked another,
# and one in a hundred is banned. The one who asks has the same number of games at either size.
_PEOPLE = """
CREATE FUNCTION id(kind text, n integer) RETURNS text LANGUAGE sql
    RETURN translate(left(md5(kind || n), 16), '0189', 'wxyz');
CREATE VIEW each AS SELECT n, id('player', n) AS player, extract(epoch FROM now())::float8 AS now
    FROM generate_series(1, {count}) AS n;
INSERT INTO players SELECT player, 'Player ' || n, 'en', now FROM each;
INSERT INTO ratings SELECT player, 15 + 20 * random(), 3, 10, true, now - n % 180 * 86400 FROM each;
INSERT INTO avoided SELECT player, id('player', n + 1), true FROM each WHERE n % 10 = 0;
INSERT INTO bans SELECT player, now FROM each WHERE n % 100 = 0;
INSERT INTO rooms SELECT id('game', n), 'finished', now - n, now - n, NULL, now FROM each;
INSERT INTO results (room, seat, player, name, colour, score, place, won, ended_at)
SELECT id('game', n), seat,
    CASE WHEN seat = 0 AND n % ({count} / {own}) = 0 THEN '{asker}'
        ELSE id('player', 1 + (n + 7 * seat) % {count}) END,
    'Player', 'blue', 40 - seat, seat + 1, seat = 0, now - n
FROM each, generate_series(0, 2) AS seat;
INSERT INTO rated_results
SELECT room, seat, player, place, ended_at, dense_rank() OVER (ORDER BY ended_at), 10, 25, 3, 26
FROM results
"""
# A tenth as many listed lobbies: a tenth of them slow, 50 attended, and the rest deserted.
_LOBBIES = """
CREATE VIEW lobby AS SELECT id, row_number() OVER (ORDER BY id)::integer AS n FROM rooms
    WHERE status = 'lobby' AND id NOT IN (SELECT room FROM open_tables);
INSERT INTO seats SELECT id, id('player', n) FROM lobby;
INSERT INTO open_tables
SELECT id, 'lobby', CASE WHEN n % 10 = 1 THEN 'slow' ELSE 'live' END, 4, 1, false,
    extract(epoch FROM now()) + CASE WHEN n <= 50 THEN 86400 ELSE -3600 - n END
FROM lobby
"""


def measure(scale: Scale) -> Iterator[Figure]:
    few, many = scale.stored_games // 10, scale.stored_games
    cpu: dict[tuple[str, int], list[float]] = {(p, n): [] for p in _PAGES for n in (few, many)}
    with ExitStack() as stack:
        postgres = stack.enter_context(Postgres())
        hosts = {count: stack.enter_context(run_troyes(postgres)) for count in (few, many)}
        tokens = {count: _fill(host, count) for count, host in hosts.items()}
        for run in range(scale.repeats + 1):
            for page, count in cpu:
                spent = _cpu_ms(hosts[count], tokens[count], page)
                if run:  # the first warms up
                    cpu[page, count].append(spent)
    for page in _PAGES:
        measure = f"CPU for {page}, with {many:,} players and games"
        yield Figure(measure, "ms", cpu[page, many], f"With {few:,}", cpu[page, few], 1.5)


def _fill(host: Troyes, count: int) -> str:
    """Returns the token of the player who asks."""
    asker = host.server.http.post("/api/players", json={"name": "Asker"}).json()
    listed = host.post("", {"name": "Host", "options": {"listed": True}})
    host.sql(_PEOPLE.format(count=count, own=_OWN_GAMES, asker=asker["player"]))
    host.copy_rooms([listed["room"]], count // 10)
    host.sql(_LOBBIES)
    host.sql("VACUUM ANALYZE")
    host.server.restart()  # so that no plan dates from when the tables were empty
    return str(asker["token"])


def _cpu_ms(host: Troyes, token: str, page: str) -> float:
    paths, key, length = _PAGES[page]
    headers = {"authorization": f"Bearer {token}"}
    began = host.cpu_seconds()
    for _ in range(_REQUESTS):
        answers = [host.server.http.get(path, headers=headers).raise_for_status() for path in paths]
    spent = host.cpu_seconds() - began
    if (found := len(answers[0].json()[key])) != length:
        raise RuntimeError(f"{paths[0]} gave {found} {key}, and not {length}.")
    return 1000 * spent / _REQUESTS
