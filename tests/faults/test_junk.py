"""Generated requests and seeded junk: no 500, no harm to another room, no secret in the log."""

import json
import random

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings

from app.refusals import Code
from tests.support.players import seat_players, to_move
from tests.support.prompts import game_at
from tests.support.raw_clients import frame, open_raw_socket, read_to_the_end
from tests.support.server import Server

SEED = "a seed that no log may hold"
EXAMPLES = 8
ODD_VALUES = (None, True, -1, 0, 2**63, 10**30, 1.5, "", "\0", "\ud800", "é" * 300, [], [[]], {})
COMMANDS = (
    {"type": "activate", "activity": "merchant", "dice": [0, 1], "cube": "monk", "times": 1},
    {
        "type": "place",
        "dice": [2],
        "origin": {"from": "building", "building": "palace", "space": 0},
    },
    {"type": "fight", "event": "marauding", "dice": [3], "times": 1},
    {"type": "defend", "dice": [0], "black": [1]},
    {"type": "settle", "building": "palace", "space": 1},
    {"type": "flip", "dice": [1]},
    {"type": "reroll", "die": 1},
    {"type": "chat", "text": "Hello", "name": "Someone"},
    {"type": "set_options", "options": {"move_time": 600, "solo": False}},
    {"type": "set_cards", "cards": "[events.war]\nbanners = 3"},
    {"type": "vote_bot", "seat": 1},
    {"type": "confirm_claim", "claim": 1},
    {"type": "rename", "name": "Someone"},
    {"type": "undo"},
)
DRAFT = {"dice": [0, 1], "cube": None, "target": "cathedral", "times": 1, "black": [2]}


@pytest.fixture(scope="module")
def target(postgres):
    """On Postgres, which is the stricter about text. It posts to no push service."""
    with Server(postgres.new_database(), log_level="info", push_hosts=",") as server:
        yield server


@pytest.fixture
def rooms(target):
    """A game and a lobby to throw junk at. Afterwards, checks on a bystander and on the log."""
    bystander = to_move(game_at(target, "placement"))
    before = bystander.get()
    players = [to_move(game_at(target, "action")), seat_players(target, seed=SEED)[0]]
    yield players
    assert bystander.get() == before
    assert bystander.send(bystander.legal()[0])
    assert "Traceback" not in target.output, target.output
    told = target.output + target.http.get("/metrics").text
    for secret in (SEED, "to action", *(player.token for player in players)):
        assert secret not in told


def test_requests_made_from_the_schema_get_answers_that_fit_it(target, rooms):
    schema = schemathesis.openapi.from_dict(target.http.get("/openapi.json").json())
    checks = [
        schemathesis.checks.not_a_server_error,
        schemathesis.checks.status_code_conformance,
        schemathesis.checks.content_type_conformance,
        schemathesis.checks.response_schema_conformance,
    ]
    rng, statuses = random.Random(0), set()

    def throw(case):
        player = rng.choice(rooms)
        if case.path_parameters and rng.random() < 0.9:
            case.path_parameters["room"] = player.room
        if isinstance(case.body, dict) and "seq" in case.body:
            case.body["seq"] = player.seq
        headers = {"Authorization": f"Bearer {player.token}"}
        response = case.call(target.url, headers=headers, proxies={"http": ""})
        case.validate_response(response, checks=checks)
        statuses.add(response.status_code)

    for found in schema.get_all_operations():
        operation = found.ok()
        modes = schemathesis.GenerationMode if operation.body else ["positive"]
        for mode in map(schemathesis.GenerationMode, modes):
            examples = EXAMPLES * (4 if operation.path.endswith("commands") else 1)
            settings(
                max_examples=examples if operation.body else 3,
                derandomize=True,
                deadline=None,
                phases=[Phase.generate],
                suppress_health_check=list(HealthCheck),
            )(given(operation.as_strategy(mode))(lambda case: throw(case)))()

    assert statuses >= {200, 201, 400}


def mangled(value, rng):
    """The value, with one part of it dropped or swapped for something odd."""
    if not isinstance(value, dict | list) or not value or rng.random() < 0.1:
        return rng.choice(ODD_VALUES)
    copy = value.copy()
    keys = list(copy) if isinstance(copy, dict) else range(len(copy))
    key = rng.choice([key for key in keys if key != "type"] or keys)
    if rng.random() < 0.1:
        del copy[key]
    else:
        copy[key] = mangled(copy[key], rng)
    return copy


def junk_frame(rng, number, seq):
    message = {"type": "command", "id": str(number), "seq": seq, "command": rng.choice(COMMANDS)}
    kind = rng.random()
    if kind < 0.55:
        return json.dumps(message | {"command": mangled(message["command"], rng)})
    if kind < 0.75:
        return json.dumps({"type": "advice", "id": "a", "draft": mangled(DRAFT, rng)})
    if kind < 0.9:
        return json.dumps(mangled(message, rng))
    return rng.choice([json.dumps(message)[: rng.randrange(60)], rng.randbytes(40)])


def test_each_junk_message_gets_one_coded_answer_and_a_refused_one_changes_nothing(rooms):
    rng = random.Random(0)
    for player in rooms:
        with player.connect() as socket:
            first_seq, accepted = socket.seq, set()
            for number in range(600):
                socket.connection.send(junk := junk_frame(rng, number, socket.seq))
                reply = socket.next("ack", "error", "advice")
                assert reply.get("code") not in (Code.INTERNAL, Code.UNAVAILABLE), junk
                assert player.token not in str(reply)
                if reply["type"] == "ack":
                    accepted.add(reply["seq"])

            assert player.get() == {"seq": first_seq + len(accepted), "view": socket.view}


def test_bytes_that_are_no_websocket_or_no_text_end_that_link_only(rooms):
    rng = random.Random(0)
    for junk in (frame(b"\xff\xfe"), b"\xff" * 64, b"\x81\x05hello", b"\x8f" + rng.randbytes(64)):
        with open_raw_socket(rooms[0]) as link:
            link.sendall(junk)
            read_to_the_end(link)

    with rooms[0].connect() as socket:
        assert socket.view == rooms[0].view
