"""No table can hold a player's data without being exported and deleted with them."""

import re

from sqlalchemy import Column, MetaData, String, Table

from app.store import heirs
from app.store.personal_data import player_columns
from app.store.tables import metadata

IMPERSONAL = {
    "deletions",  # its row goes when the deletion is complete
    "journal",  # erased room by room
    "league_tables",
    "leagues",  # its document holds ids that lead nowhere once a player is gone
    "open_tables",
    "presence",
    "reviews",  # moves and positions, by seat
    "rooms",
    "server_keys",
    "servers",
    "sign_outs",
    "signs_of_life",
    "uptime",
}
NAMES_A_PERSON = re.compile(r".*player|.*_by|author|blocked|host|organiser|owner|rival|sender")
NO_PLAYERS_ID = {"codes.used_by", "deletions.former_player"}


def uncovered(tables):
    for table in tables:
        covered = {column.name for column in player_columns(table)}
        if not (covered or "device" in table.c or table.name in IMPERSONAL):
            yield table.name
        for column in table.c:
            if NAMES_A_PERSON.fullmatch(column.name) and column.name not in covered:
                yield str(column)


def test_every_table_is_covered_or_known_to_be_impersonal():
    """To cover one, see `app/store/personal_data.py`."""
    assert set(uncovered(metadata.sorted_tables)) <= NO_PLAYERS_ID


def test_a_table_or_a_column_that_is_not_covered_is_found():
    notes = Table("notes", MetaData(), Column("text", String))
    clubs = Table("clubs", MetaData(), Column("player", String), Column("owner", String))

    assert list(uncovered([notes, clubs])) == ["notes", "clubs.owner"]


def test_a_column_that_is_cleared_can_be_null():
    for table in metadata.sorted_tables:
        for column in player_columns(table):
            rule = column.info.get("player", "delete")
            assert rule == "delete" or (rule == "clear" and column.nullable), column


def test_every_column_of_a_player_is_known_to_pass_to_an_heir_or_not():
    listed = (*heirs.COPIED, *heirs.MOVED, *heirs.PASSED_BY_DOCUMENT, *heirs.LEFT_BEHIND)
    columns = [column for table in metadata.sorted_tables for column in player_columns(table)]

    assert sorted(map(str, listed)) == sorted(map(str, columns))
