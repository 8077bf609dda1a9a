"""A league with its organiser and its members, as clients of the API."""

from tests.players.people import Person
from tests.support.players import answer


class Club:
    def __init__(self, server, names="ABCD", rounds=2, table_size=2, **body):
        self.server, self.organiser = server, Person(server, "Odile")
        made = self.organiser.ask(
            "POST", "/leagues", name="Club", rounds=rounds, table_size=table_size, **body
        )
        self.id, self.path, self.people = made["league"], f"/leagues/{made['league']}", {}
        for name in names:
            self.join(name)

    def join(self, name):
        person = Person(self.server, name)
        self.people[person.id] = person
        person.ask("POST", f"{self.path}/members")
        return person

    def status_of_joining(self, person):
        headers = {"Authorization": f"Bearer {person.token}"}
        return self.server.http.post(f"/api{self.path}/members", headers=headers).status_code

    def start(self):
        return self.organiser.ask("POST", f"{self.path}/start")

    def do(self, type, by=None, **fields):
        return (by or self.organiser).ask(
            "POST", f"{self.path}/commands", command={"type": type} | fields
        )

    @property
    def view(self):
        return answer(self.server.http.get(f"/api{self.path}"))

    @property
    def tables(self):
        return self.view["rounds"][-1]["tables"]

    def finish(self, table):
        """The first seat wins."""
        for player in table["players"][:0:-1]:
            self.people[player].at(table["room"]).do("resign")

    def finish_round(self):
        for table in self.tables:
            if not table["result"]:
                self.finish(table)

    def points(self):
        return {each["player"]: each["points"] for each in self.view["standings"]}
