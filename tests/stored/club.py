"""The players of a stored sample: a rated league, a reviewed game, a card set, lessons, a block."""

from tests.leagues.club import Club
from tests.players.people import finished_game
from tests.support.programs import wait_until

_ROUNDS = 2


def make_club(server):
    """One member's secrets, and by path what she was answered, but for the server's address."""
    club = Club(server, "ABCD", _ROUNDS, options={"rated": True, "move_time": 900})
    club.start()
    for number in range(1, _ROUNDS + 1):
        wait_until(lambda number=number: len(club.view["rounds"]) == number, "the round")
        club.finish_round()
    anne, rival, *_ = club.people.values()
    wait_until(lambda: club.view["status"] == "finished", "the league's end")
    wait_until(lambda: len(anne.get("/me/rating")["curve"]) >= _ROUNDS, "the ratings")

    room, _ = finished_game(anne, rival)
    wait_until(lambda: "total" not in anne.get(f"/rooms/{room}/review"), "the review")
    anne.ask("POST", "/cards/mine", corrections=[{"card": "merchant", "field": "hire", "value": 9}])
    anne.ask("POST", "/lessons/finished", finished=["market"])
    anne.ask("PUT", f"/me/avoided/{rival.id}", how="blocked")

    paths = ["/me", "/me/games", "/me/record", "/me/rating", "/me/leagues", "/me/avoided"]
    seen = {path: anne.get(path) for path in [*paths, club.path, f"/rooms/{room}/review"]}
    seen[club.path].pop("url", None)
    seen["/cards/mine"] = {"own": anne.get("/cards/mine")["own"]}
    seen["/lessons"] = {"finished": anne.get("/lessons")["finished"]}
    recovery = anne.ask("POST", "/me/recovery")["code"]
    return {"player": anne.id, "token": anne.token, "recovery": recovery, "seen": seen}
