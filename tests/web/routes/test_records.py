import hashlib
import json

import jsonpatch
import pytest
from typer.testing import CliRunner

from app.cli import main
from app.records.parsing import MOST_BYTES
from tests.records.files import GAME, saved_again_on_windows, with_move
from tests.rooms.scripts import abandon, follow, logged, make_a_move, script
from tests.support.players import Refused, answer, seat_players, start_game, to_move
from tests.support.server import Server


@pytest.fixture(scope="module")
def server():
    """One database is enough: the journal's own tests hold both to the same rows."""
    with Server() as running:
        yield running
        assert "Traceback" not in running.output, running.output


def positions(replay):
    views = [replay["opening"]["view"]]
    for move in replay["moves"]:
        views.append(jsonpatch.apply_patch(views[-1], move["patch"]))
    return views


def shows(room_view, position):
    """Whether the room's view, which has more fields, is of this position."""
    sides = zip(room_view["players"], position["players"], strict=True)
    rest = {field: value for field, value in position.items() if field != "players"}
    return rest.items() <= room_view.items() and all(b.items() <= a.items() for a, b in sides)


def check(server, file):
    return answer(server.http.post("/api/records/check", content=file))


def standings(player, tmp_path):
    (tmp_path / "game.json").write_bytes(player.request("GET", "/record").content)
    result = CliRunner().invoke(main, ["replay", str(tmp_path / "game.json")])
    assert result.exit_code == 0, result.output
    return result.stdout


def test_looking_back_shows_each_viewer_exactly_what_he_saw_at_the_time(server):
    seed, steps, _ = script(2, "deal 0")
    players = start_game(server, seed=seed)
    viewers = [*players, players[0].spectator()]
    seen = [[viewer.view for viewer in viewers]]
    for step in steps[:22]:
        follow(players, [step])
        seen.append([viewer.view for viewer in viewers])

    for viewer, his_views in zip(viewers, zip(*seen, strict=True), strict=True):
        replay = viewer.get("/replay")
        assert all(shows(*pair) for pair in zip(his_views, positions(replay), strict=True))
        assert seed not in json.dumps(replay)
        assert "deal" not in replay


def test_there_is_no_past_in_the_lobby_nor_for_a_spectator_who_is_shut_out(server):
    host, _ = seat_players(server, options={"spectators": False})
    for path in ("/replay", "/luck"):
        with pytest.raises(Refused, match="not_playing"):
            host.get(path)
    host.do("start")
    for path in ("/replay", "/luck"):
        with pytest.raises(Refused, match="no_spectators"):
            host.spectator().get(path)


@pytest.mark.parametrize("count", [1, 4])
def test_a_finished_game_is_exported_verified_and_opened_again(server, tmp_path, count):
    seed, steps, end = script(count, "deal 0")
    players = start_game(server, count, seed, options={"solo": count == 1})
    follow(players, steps)
    spectator = players[0].spectator()

    exported = spectator.request("GET", "/record")
    opened = check(server, saved_again_on_windows(exported.content))

    assert exported.headers["content-disposition"].startswith('attachment; filename="troyes-')
    assert exported.json()["result"] == end["result"]
    assert not any(player.token in exported.text for player in players)
    assert spectator.room not in exported.text
    assert opened == spectator.get("/replay") | {"source": "verified_file"}
    assert shows(spectator.view, positions(opened)[-1])
    assert all(side["characters"] is not None for side in opened["opening"]["view"]["players"])
    printed = standings(spectator, tmp_path)
    assert f"Verified: {len(steps)} legal moves" in printed
    assert ("The King" in printed) == (count == 1)


def test_an_abandoned_game_is_exported_without_the_moves_taken_back(server, tmp_path):
    players = start_game(server)
    first = to_move(players)
    make_a_move(first)
    first.do("undo")
    waiting = next(player for player in players if player is not first)
    kept = first.legal()[-1]
    waiting.do("hand_over")
    waiting.do("take_back")
    first.send(kept)
    abandon(players)

    record = first.get("/record")

    (move,) = record["moves"]
    assert move["move"] == kept
    assert [notice["type"] for notice in move["notices"]] == ["stand_in_began", "stand_in_ended"]
    assert (record["abandoned"], record["result"]) == (True, first.view["result"])
    printed = standings(first, tmp_path)
    assert "abandoned" in printed
    assert "winner" not in printed


def test_the_hash_is_shown_before_the_first_roll_and_the_seed_only_at_the_end(server, tmp_path):
    players = seat_players(server)
    promised = players[0].view["seed_hash"]
    players[0].do("start")
    while players[0].view["round"] == 0:
        make_a_move(to_move(players))
    told_before = [players[0].request("GET", path).text for path in ("", "/replay", "/luck")]
    abandon(players)

    seed = players[0].view["seed"]

    assert hashlib.sha256(seed.encode()).hexdigest() == promised
    assert not any(seed in text for text in told_before)
    assert promised in standings(players[0], tmp_path)
    (roll,) = logged(players[0], "workforce_rolled")
    for seat, luck in enumerate(players[0].get("/luck")["luck"]):
        values = [die["value"] for die in roll["dice"] if die["owner"] == seat]
        assert (luck["pips"], luck["expected"]) == (sum(values), 3.5 * len(values))


@pytest.mark.parametrize(
    ("file", "status", "code", "reason"),
    [
        (lambda: GAME.read_bytes()[:5000], 422, "bad_record", "cut"),
        (lambda: with_move(4, move={"type": "pass"}), 422, "bad_record", "illegal_move"),
        (lambda: b"[" + b"0," * 1_000_001 + b"0]", 413, "too_large", "too_large"),
        (lambda: b" " * (MOST_BYTES + 1), 413, "too_large", None),
    ],
)
def test_a_bad_upload_is_refused_with_its_cause(server, file, status, code, reason):
    with pytest.raises(Refused, match=code) as refused:
        check(server, file())

    assert (refused.value.status, refused.value.error.get("reason")) == (status, reason)
