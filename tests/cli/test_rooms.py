import json

import pytest

from tests.support.commands import troyes
from tests.support.players import Refused, create_room, start_game


def rooms(server, *flags):
    return troyes("rooms", "--database-url", server.database_url, *flags)


def test_rooms_are_listed_with_their_status_and_players(server):
    lobby, game = create_room(server, "[bold]Zoé"), start_game(server)[0]

    playing = json.loads(rooms(server, "--json", "--status", "playing").stdout)
    (line,) = (line for line in rooms(server).stdout.splitlines() if lobby.room in line)

    players = {room["room"]: room["players"] for room in playing}
    assert players[game.room] == ["Aliénor", "Bernard"]
    assert lobby.room not in players
    assert line.split()[1::2] == ["lobby", "[bold]Zoé"]


def test_a_deleted_room_is_gone_from_a_running_server_and_its_viewers_are_told(server):
    doomed, spared = start_game(server)[0], create_room(server)

    with doomed.connect() as socket:
        assert rooms(server, "--delete", doomed.view["url"]).stdout == f"Deleted {doomed.room}\n"
        with pytest.raises(Refused, match="not_found"):
            doomed.send({"type": "chat", "text": "Anyone?"}, seq=1)
        assert socket.next("error")["code"] == "not_found"
    assert spared.view["status"] == "lobby"


@pytest.mark.parametrize(
    "link", ["{}", "http://a/r/{}/", "http://a/r/{}?from=chat#seat=x/y", "http://a/replay?room={}"]
)
def test_a_room_is_deleted_by_any_of_its_links(server, link):
    room = create_room(server).room

    assert rooms(server, "--delete", link.format(room)).stdout == f"Deleted {room}\n"


def test_one_unknown_room_keeps_all_from_being_deleted(server):
    host = create_room(server)

    result = rooms(server, "--delete", host.room, "--delete", "typo")

    assert (result.exit_code, "no room 'typo'" in result.stderr) == (1, True)
    assert host.view["status"] == "lobby"


def test_a_mistyped_file_is_not_taken_for_an_empty_database(tmp_path):
    result = troyes("rooms", DATABASE_URL=f"sqlite:///{tmp_path}/typo.db")

    assert result.stderr == f"There is no database at {tmp_path}/typo.db.\n"
    assert list(tmp_path.iterdir()) == []
