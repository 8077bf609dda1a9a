"""Whatever the others have done and go on doing, a player can get the game further, or leave it.

A game has finitely many moves, so whoever can always bring about the next can also finish it.
"""

import random
from contextlib import suppress

import pytest
from msgspec import convert

from app import rules
from app.refusals import Refusal
from app.rooms import Caller, Command, Request, hash_token
from tests.rooms.scripts import logged
from tests.rooms.visits import in_turn_order, page_of, report
from tests.support.in_process import InProcess

PATIENCE = {"live": 60, "slow": 3 * 24 * 3600}
LONGEST_WAIT = 12
"""In patiences: the grace, two answered nudges, the last nudge and the vote, with some slack."""


@pytest.fixture(scope="module")
def server():
    # With a pause, a staller has time to take the seat back before the bot moves.
    with InProcess(bot_pause=20, room_cache_time=3600) as running:
        yield running


class Person:
    """Their commands go straight to the room, which is ten times quicker than over HTTP."""

    def __init__(self, player, rng):
        self.player, self.rng, self.page = player, rng, None
        self.room = player.server.registry.rooms[player.room]

    def sends(self, command):
        request = Request(command, Caller(hash_token(self.player.token)), None, self.room.state.seq)
        with suppress(Refusal):
            self.player.server.call(self.room.submit, request)

    def tries(self, command, **fields):
        self.sends(convert({"type": command, **fields}, Command))

    def comes(self):
        self.goes()
        is_old_program = self.rng.random() < 0.3
        self.page = self.player.connect() if is_old_program else page_of(self.player)

    def goes(self):
        if self.page:
            self.page.close()
        self.page = None

    def touches_or_hides(self):
        if self.page:
            report(self.page, visible=self.rng.random() < 0.5)

    def votes_for_a_bot(self):
        if (turn := self.room.state.turn) is not None:
            self.tries("vote_bot", seat=turn)

    def moves(self):
        if (state := self.room.state).turn == self.player.seat:
            self.sends(next(rules.legal(state.game, state.turn)))

    def does_anything(self):
        commands = ["nudge", "still_here", "hand_over", "take_back", "undo", "vote_abandon"]
        acts = [self.comes, self.goes, self.touches_or_hides, self.votes_for_a_bot, self.moves]
        if self.rng.random() < 0.02:
            self.tries("resign")
        elif self.rng.random() < 0.6:
            self.rng.choice(acts)()
        else:
            self.tries(self.rng.choice(commands))

    def stalls(self):
        self.tries("take_back")
        report(self.page) if self.page else self.comes()
        for command in ("still_here", "undo"):
            self.tries(command)
        self.tries("vote_abandon", agree=False)


def moves_made(server, room):
    return server.registry.rooms[room].state.moves


@pytest.mark.parametrize("seed", range(16))
def test_a_player_can_always_get_the_game_further_and_leave_it(server, seed):
    rng, pace = random.Random(seed), "slow" if seed % 4 == 3 else "live"
    players = in_turn_order(server, 2 + seed % 3, pace=pace)
    people = [Person(player, rng) for player in players]
    room, patience = players[0].room, PATIENCE[pace]
    try:
        for _ in range(25):
            rng.choice(people).does_anything()
            if rng.random() < 0.2:
                server.skip(rng.choice([0.1, 0.5, 1.1, 3.5]) * patience)

        view = players[0].view
        if view["status"] == "finished":
            return
        stayers = [each for each in people if each.player.seat not in view["resigned"]]
        keen = rng.choice([each for each in stayers if each.player.seat != view["turn"]])
        others = [each for each in people if each is not keen]
        get_further(server, keen, others, moves_made(server, room), patience)

        if keen.player.view["status"] == "playing":
            keen.player.do("resign")
            assert {"type": "resigned", "seat": keen.player.seat} in logged(keen.player, "resigned")
    finally:
        for person in people:
            person.goes()
            person.tries("resign")


def get_further(server, keen, others, moves, patience):
    for _ in range(LONGEST_WAIT):
        keen.moves()
        keen.tries("nudge")
        keen.votes_for_a_bot()
        for other in others:
            if moves_made(server, keen.player.room) <= moves:
                other.stalls()
        server.skip(patience + 1)
        if moves_made(server, keen.player.room) > moves or keen.room.state.turn is None:
            return
    pytest.fail(f"The game is stuck: {server.registry.rooms[keen.player.room].state.table}")
