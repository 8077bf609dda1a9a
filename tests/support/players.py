"""Small clients of the public API: a player or spectator over HTTP, and their socket."""

import json
import random
import uuid

import jsonpatch

from tests.support.programs import PATIENCE, wait_until

NAMES = ("Aliénor", "Bernard", "Chrétien", "Denise")


class Refused(Exception):
    def __init__(self, status, error):
        super().__init__(f"{error['code']}: {error['message']}")
        self.status, self.error, self.code = status, error, error["code"]


def answer(response):
    """The JSON of a success. A refusal is raised, so `pytest.raises(Refused, match=code)` works."""
    if response.is_error:
        raise Refused(response.status_code, response.json()["error"])
    return response.json()


class Player:
    """Someone at a room. With no token, a spectator."""

    def __init__(self, server, room, token=None):
        self.server, self.room, self.token = server, room, token

    def on(self, server):
        """The same person, talking to another server."""
        return Player(server, self.room, self.token)

    def spectator(self):
        return Player(self.server, self.room)

    def request(self, method, path="", **arguments):
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        url = f"/api/rooms/{self.room}{path}"
        return self.server.http.request(method, url, headers=headers, **arguments)

    def get(self, path=""):
        return answer(self.request("GET", path))

    def post(self, path, **body):
        return answer(self.request("POST", path, json=body))

    @property
    def view(self):
        return self.get()["view"]

    @property
    def seq(self):
        return self.get()["seq"]

    def legal(self):
        return self.get("/legal")["commands"]

    def invite(self, name, **body):
        """Seats someone else at this room."""
        return Player(self.server, self.room, self.post("/seats", name=name, **body)["token"])

    def send(self, command, id=None, seq=None):
        """Sends a command, and returns the `seq` at which it was stored."""
        seq = self.seq if seq is None else seq
        return self.post("/commands", id=id or uuid.uuid4().hex, seq=seq, command=command)["seq"]

    def do(self, type, **fields):
        return self.send({"type": type, **fields})

    def wait_for(self, condition):
        """The first view that meets the condition."""
        return wait_until(lambda: condition(view := self.view) and view, "a view")

    def connect(self, **hello):
        return Socket(self, hello)


class Socket:
    """Keeps `view`, `seq`, `log` and `chat` as a page would, from what it has read so far."""

    def __init__(self, player, hello):
        self.connection = player.server.open_socket(f"/api/rooms/{player.room}/ws")
        self.messages = []
        self.presence = None
        self.write({"type": "hello", "token": player.token, **hello})
        first = self.read()
        if first["type"] == "error":
            self.close()
            raise Refused(None, first)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        self.connection.close()

    def write(self, message):
        self.connection.send(json.dumps(message))

    def read(self):
        message = json.loads(text := self.connection.recv(PATIENCE))
        self.messages.append(json.loads(text))  # a copy that later patches leave alone
        if message["type"] == "snapshot":
            self.seq, self.view = message["seq"], message["view"]
            self.log, self.chat = message["log"], message["chat"]
        elif message["type"] == "patch":
            assert message["seq"] > self.seq
            self.seq = message["seq"]
            self.view = jsonpatch.apply_patch(self.view, message["patch"], in_place=True)
            self.log += message.get("log", [])
            self.chat += message.get("chat", [])
        elif message["type"] == "presence":
            self.presence = message
        return self.messages[-1]

    def next(self, *types):
        while (message := self.read())["type"] not in types:
            pass
        return message

    def read_until(self, condition):
        while not condition(self):
            self.read()
        return self

    def reach(self, seq):
        return self.read_until(lambda socket: socket.seq >= seq)

    def send(self, command, id=None, seq=None):
        id, seq = id or uuid.uuid4().hex, self.seq if seq is None else seq
        self.write({"type": "command", "id": id, "seq": seq, "command": command})
        reply = self.next("ack", "error")
        assert reply["id"] == id
        if reply["type"] == "error":
            raise Refused(None, reply)
        return reply["seq"]


def create_room(server, name=NAMES[0], **body):
    """The host of a new room."""
    created = answer(server.http.post("/api/rooms", json={"name": name, **body}))
    return Player(server, created["room"], created["token"])


def seat_players(server, count=2, **body):
    host = create_room(server, **body)
    return [host, *(host.invite(name) for name in NAMES[1:count])]


def start_game(server, count=2, seed="a fixed deal", **body):
    """The players of a game that has just begun, in the order of their seats."""
    players = seat_players(server, count, seed=seed, **body)
    players[0].do("start")
    return players


def to_move(players):
    return players[players[0].view["turn"]]


def play(players, until=lambda view: False, rng=None):
    """Makes random moves until the game ends or the first player's view meets the condition."""
    rng = rng or random.Random(0)
    while (view := players[0].view)["status"] == "playing" and not until(view):
        mover = players[view["turn"]]
        legal = mover.get("/legal")
        mover.send(rng.choice(legal["commands"]), seq=legal["seq"])
    return view


def claim(client, seat, **body):
    opened = client.spectator().post("/claims", seat=seat, **body)
    return Player(client.server, client.room, opened["token"]), opened["claim"]
