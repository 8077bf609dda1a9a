import sqlite3
from contextlib import closing

import pytest

from app.store import copying
from tests.support.commands import troyes
from tests.support.in_process import InProcess
from tests.support.players import start_game, to_move


def test_a_backup_of_a_running_server_is_restored_and_played_on(database_url, request, tmp_path):
    file, restored = tmp_path / "backup.db", f"sqlite:///{tmp_path}/restored/troyes.db"
    if database_url.startswith("postgres"):
        restored = request.getfixturevalue("postgres").new_database()
    with InProcess(database_url) as server:
        mover = to_move(start_game(server))
        before = mover.get()

        made = troyes("backup", file, "--database-url", database_url)

        assert made.stdout == f"Backed up to {file}. Rooms: 1.\n", made.stderr
        assert mover.send(mover.legal()[0])
    assert (list(tmp_path.iterdir()), file.stat().st_mode & 0o077) == ([file], 0)
    kept = file.read_bytes()

    assert troyes("restore", file, "--database-url", restored).stdout.endswith("Rooms: 1.\n")

    assert "already has rooms" in troyes("restore", file, "--database-url", restored).stderr
    assert file.read_bytes() == kept
    with InProcess(restored) as again:
        mover = mover.on(again)
        assert mover.get() == before
        assert mover.send(mover.legal()[0]) == before["seq"] + 1


def test_a_game_begun_in_mid_backup_is_not_half_in_it(postgres, tmp_path, monkeypatch):
    file, copy_table = tmp_path / "backup.db", copying._copy_table

    async def copy_while_people_play(table, *connections):
        if table.name in ("journal", "rooms"):
            start_game(server)
        return await copy_table(table, *connections)

    monkeypatch.setattr(copying, "_copy_table", copy_while_people_play)
    with InProcess(postgres.new_database()) as server:
        room = start_game(server)[0].room
        troyes("backup", file, "--database-url", server.database_url)

    with closing(sqlite3.connect(file)) as backup:
        rooms = backup.execute("SELECT id FROM rooms UNION SELECT room FROM journal").fetchall()
    assert rooms == [(room,)]


@pytest.mark.parametrize(
    ("command", "file", "cause"),
    [
        ("backup", "notes.txt", "exists already"),
        ("backup", "new.db", "There is no database"),
        ("backup", "nowhere/new.db", "No such file"),
        ("restore", "notes.txt", "not a whole backup"),
        ("restore", "new.db", "No such file"),
    ],
)
def test_a_mistake_gets_one_sentence_and_changes_nothing(tmp_path, command, file, cause):
    (notes := tmp_path / "notes.txt").write_text("Buy bread.")

    result = troyes(command, tmp_path / file, "--database-url", f"sqlite:///{tmp_path}/troyes.db")

    (sentence,) = result.stderr.splitlines()
    assert (result.exit_code, cause in sentence) == (1, True), sentence
    assert (list(tmp_path.iterdir()), notes.read_text()) == ([notes], "Buy bread.")
