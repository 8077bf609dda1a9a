"""Two games that differ only in what is hidden look the same, by every way of looking."""

import json
import re

import pytest

from app.rules.cards import characters
from tests.support.prompts import game_at
from tests.support.stores import forge

pytestmark = pytest.mark.parametrize("server", ["sqlite"], indirect=True)

ROUTES = ("", "/legal", "/luck", "/standings", "/record", "/hint")
BAD_MOVES = ({"type": "fight", "event": "war", "dice": [0]}, {"type": "aim", "event": "war"})


def change_what_is_never_shown(game):
    """The rival's characters, and the cards that this short game does not get to."""
    dealt = {name for side in game.sides for name in side.characters}
    game.sides[1].characters = tuple(sorted(set(characters.in_deck(game)) - dealt))[:2]
    game.left_out = game.left_out[::-1]


def change_what_is_not_shown_yet(game):
    change_what_is_never_shown(game)
    game.decks = {colour: deck[::-1] for colour, deck in game.decks.items()}
    game.face_down = tuple(_another_like(game.cards.activities, name) for name in game.face_down)


def _another_like(cards, name):
    place = (cards[name].colour, cards[name].level)
    return next(n for n, card in cards.items() if (card.colour, card.level) == place and n != name)


def all_that_he_gets(players, is_time_to_stop):
    """Everything that the first player and a spectator can obtain, up to the move that reveals."""
    me, heard = players[0], []
    with me.connect() as mine, me.spectator().connect() as watcher:
        while True:
            seq, view = mine.seq, mine.view
            for viewer in (me, me.spectator()):
                heard += [viewer.request("GET", route).text for route in ROUTES]
            heard.append(me.request("POST", "/advice", json={"draft": {}}).text)
            for move in BAD_MOVES:
                body = {"id": "bad", "seq": seq, "command": move}
                heard.append(me.request("POST", "/commands", json=body).text)
            if is_time_to_stop(view):
                break
            mover = players[view["turn"]]
            seq = mover.send({"type": "pass"} if view["phase"] == "action" else mover.legal()[0])
            mine.reach(seq), watcher.reach(seq)
        told = [each for each in mine.messages + watcher.messages if each["type"] != "presence"]
    heard += [json.dumps(message | {"now": 0}) for message in told]
    heard += [me.request("GET", route).text for route in ("/log", "/replay")]
    return [re.sub(r'"\w*_?at": ?("[^"]*"|[\d.]+)', "", t.replace(me.room, "")) for t in heard]


def one_passed_in(round):
    return lambda view: view["round"] == round and any(p["passed"] for p in view["players"])


@pytest.mark.parametrize(
    ("change", "until"),
    [
        (change_what_is_never_shown, one_passed_in(4)),
        (change_what_is_not_shown_yet, one_passed_in(2)),
    ],
    ids=["to the last move", "to the next reveal"],
)
def test_nothing_that_a_player_or_a_spectator_gets_depends_on_a_secret(server, change, until):
    original = game_at(server, "action")
    one, other = forge(original), forge(original, game=change)
    assert one[1].view["players"][1]["characters"] != other[1].view["players"][1]["characters"]

    heard = all_that_he_gets(one, until)

    assert heard == all_that_he_gets(other, until)
    for secret in ("to action ", *(player.token for player in original)):
        assert secret not in "".join(heard)
