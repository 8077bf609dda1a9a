"""A player's device, as a client of the routes under `/api/me`."""

from tests.rooms.scripts import abandon
from tests.support.players import Player, answer
from tests.support.prompts import finish


class Person:
    def __init__(self, server, name, made=None):
        made = made or answer(server.http.post("/api/players", json={"name": name}))
        self.server, self.name, self.id, self.token = server, name, made["player"], made["token"]

    def ask(self, method, path, **body):
        headers = {"Authorization": f"Bearer {self.token}"}
        url = f"/api{path}"
        return answer(self.server.http.request(method, url, headers=headers, json=body or None))

    def get(self, path):
        return self.ask("GET", path)

    def on(self, server):
        return Person(server, self.name, {"player": self.id, "token": self.token})

    def at(self, room):
        return Player(self.server, room, self.token)

    def short_code(self):
        return self.ask("POST", "/me/codes")["code"]

    def take_games_to(self, heir):
        """This device, now the heir's."""
        made = self.ask("POST", "/devices", code=heir.short_code(), bring_games=True)
        return Person(self.server, heir.name, made)

    def sign_out(self):
        self.ask("DELETE", f"/me/devices/{self.device}")

    @property
    def device(self):
        return next(
            each["device"] for each in self.get("/me/devices")["devices"] if each["current"]
        )


def sign_in(server, code, **body):
    made = answer(server.http.post("/api/devices", json={"code": code, **body}))
    return Person(server, None, made)


def seat(host, *others, **body):
    """Their seats at a new table."""
    room = host.ask("POST", "/rooms", name=host.name, **body)["room"]
    for other in others:
        other.ask("POST", f"/rooms/{room}/seats", name=other.name)
    return [person.at(room) for person in (host, *others)]


def start(*people, **body):
    seats = seat(*people, **body)
    seats[0].do("start")
    return seats


def abandoned_game(*people):
    seats = start(*people)
    abandon(seats)
    return seats[0].room


def finished_game(*people, **body):
    """Its room and its result."""
    seats = start(*people, **body)
    return seats[0].room, finish(seats)["result"]


def find(person, size=2, pace="live"):
    return person.ask("POST", "/tables/find", table_size=size, pace=pace)["room"]


def names_at(person, room):
    return [each["name"] for each in person.at(room).view["players"]]
