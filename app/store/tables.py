"""The database's tables. Times are seconds since the epoch; what rooms store is opaque bytes.

`personal_data.py` says how a table's rows are exported and deleted with their player.
"""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Double,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    SmallInteger,
    String,
    Table,
    false,
    text,
)

metadata = MetaData()

# An index of the journal, for finding rooms. An ordinary move does not touch it.
rooms = Table(
    "rooms",
    metadata,
    Column("id", String, primary_key=True),
    Column("status", String, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("changed_at", Double, nullable=False),  # the last change other than an ordinary move
    Column("wake_at", Double),  # when a bot, a clock or a claim next needs a server
    Column("packed_at", Double),
    Index("rooms_by_status", "status", "packed_at", "changed_at"),
    Index(
        "rooms_to_wake",
        "wake_at",
        postgresql_where=text("wake_at IS NOT NULL"),
        sqlite_where=text("wake_at IS NOT NULL"),
    ),
)

# One row for each change of a room. A state is null in the rows that left it as it was.
journal = Table(
    "journal",
    metadata,
    Column("room", String, primary_key=True),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("format", SmallInteger, nullable=False),
    Column("entry", LargeBinary, nullable=False),
    Column("table_state", LargeBinary),
    Column("cards", LargeBinary),
    Column("position", LargeBinary),
    Column("packed", LargeBinary),  # this row and all before it, once those are deleted
)

# Each running server renews its lease. Its `presence` rows count only as long as that lasts.
servers = Table(
    "servers",
    metadata,
    Column("id", String, primary_key=True),
    Column("expires_at", Double, nullable=False),
)

presence = Table(
    "presence",
    metadata,
    Column("room", String, primary_key=True),
    Column("server", String, primary_key=True),
    Column("members", JSON, nullable=False),
    Column("spectators", Integer, nullable=False),
    Column("looking", JSON),  # those of the members whose page is in front of them
)

# When each member last gave one, less the downtime until then, so that an outage is no absence.
signs_of_life = Table(
    "signs_of_life",
    metadata,
    Column("room", String, primary_key=True),
    Column("member", Integer, primary_key=True, autoincrement=False),
    Column("at", Double, nullable=False),
)

# A single row: when a server was last seen running, and for how long in all none was.
uptime = Table(
    "uptime",
    metadata,
    Column("id", SmallInteger, primary_key=True, autoincrement=False),
    Column("seen_at", Double, nullable=False),
    Column("downtime", Double, nullable=False),
)

# Secrets that the first server makes and all servers share.
server_keys = Table(
    "server_keys",
    metadata,
    Column("name", String, primary_key=True),
    Column("secret", LargeBinary, nullable=False),
)

players = Table(
    "players",
    metadata,
    Column("id", String, primary_key=True, info={"player": "delete"}),
    Column("name", String, nullable=False),
    Column("language", String, nullable=False),
    Column("created_at", Double, nullable=False),
)

# Each has a secret of its own, so that it can be signed out alone.
devices = Table(
    "devices",
    metadata,
    Column("id", String, primary_key=True),
    Column("player", String, nullable=False),
    Column("secret_hash", String, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("seen_at", Double, nullable=False),
    Column("label", String),  # its browser and system, as in "Firefox, Android"
    Index("devices_by_secret", "secret_hash", unique=True),
    Index("devices_by_player", "player"),
)

# Where a device gets its push messages.
subscriptions = Table(
    "subscriptions",
    metadata,
    Column("device", String, primary_key=True),
    Column("endpoint", String, nullable=False),
    Column("p256dh", String, nullable=False),
    Column("auth", String, nullable=False),
    Column("language", String, nullable=False),
    Index("subscriptions_by_endpoint", "endpoint"),
)

# `seats` and `results` follow from the journal, and change in the same commit as it does.
# A player has a row here for each lobby and running game, until `results` takes over.
seats = Table(
    "seats",
    metadata,
    Column("room", String, primary_key=True),
    Column("player", String, primary_key=True),
    Index("seats_by_player", "player"),
)

# One row for each seat of a finished game.
results = Table(
    "results",
    metadata,
    Column("room", String, primary_key=True),
    Column("seat", SmallInteger, primary_key=True, autoincrement=False),
    Column("player", String),
    Column("name", String, nullable=False),
    Column("colour", String, nullable=False),
    Column("bot", String),
    Column("score", Integer, nullable=False),
    Column("place", SmallInteger),  # from 1, shared in a tie; null in an abandoned game
    Column("won", Boolean, nullable=False),
    Column("margin", Integer),  # over the King, in a solo game
    Column("ended_at", Double, nullable=False),
    Column("resigned", Boolean, nullable=False, server_default=false()),
    # Both are 0 for a game that ended under format 1.
    Column("moves", Integer, nullable=False, server_default="0"),
    Column("moves_by_bot", Integer, nullable=False, server_default="0"),  # made for a person
    Index("results_by_player", "player", "ended_at", "room"),
)

# Rooms whose journal still names a player who no longer sits there, for when they are deleted.
former_seats = Table(
    "former_seats",
    metadata,
    Column("room", String, primary_key=True),
    Column("player", String, primary_key=True),
    Index("former_seats_by_player", "player"),
)

# What signs another device in. A recovery code has no expiry, and can be used again.
codes = Table(
    "codes",
    metadata,
    Column("hash", String, primary_key=True),
    Column("player", String, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("expires_at", Double),
    Column("used_by", String),  # a device
    Index("codes_by_player", "player"),
)

# So that every server closes a device's sockets, and the device learns why when it comes back.
sign_outs = Table(
    "sign_outs",
    metadata,
    Column("secret_hash", String, primary_key=True),
    Column("former_device", String, nullable=False),
    Column("at", Double, nullable=False),
    Index("sign_outs_by_time", "at"),
)

# Players whose names have yet to be erased from their rooms.
deletions = Table(
    "deletions",
    metadata,
    Column("former_player", String, primary_key=True),
    Column("due_at", Double, nullable=False),
)

# The players that someone was before taking their games along. Rooms' pasts still name those.
heirs = Table(
    "heirs",
    metadata,
    Column("player", String, primary_key=True),
    Column("former_player", String, primary_key=True, info={"player": "delete"}),
    Index("heirs_by_former", "former_player"),
)

# One from each sender at a time, so that nobody can fill another's home page.
invitations = Table(
    "invitations",
    metadata,
    Column("player", String, primary_key=True),
    Column("sender", String, primary_key=True, info={"player": "delete"}),
    Column("room", String, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("declined", Boolean, nullable=False),
    Index("invitations_by_sender", "sender"),
)

# The card set that a player has corrected, as the text of its file.
card_sets = Table(
    "card_sets",
    metadata,
    Column("player", String, primary_key=True, info={"keeps_player": True}),
    Column("file", String, nullable=False),
    Column("link", String),  # whoever knows it can read the set
    Column("revision", Integer, nullable=False),
    Index("card_sets_by_link", "link", unique=True),
)

finished_lessons = Table(
    "finished_lessons",
    metadata,
    Column("player", String, primary_key=True),
    Column("lesson", String, primary_key=True),  # or a puzzle
)

# One row for each seat of a rated game, written in the commit that ends it. `number` is 0 until
# the game has counted, and then its rank among all rated games. Rows outlive their room.
rated_results = Table(
    "rated_results",
    metadata,
    Column("room", String, primary_key=True),
    Column("seat", SmallInteger, primary_key=True, autoincrement=False),
    Column("player", String, info={"player": "clear"}),
    Column("place", SmallInteger, nullable=False),
    Column("ended_at", Double, nullable=False),
    Column("number", Integer, nullable=False),
    Column("games", Integer),  # the player's, this one included
    Column("mu_before", Double),
    Column("sigma_before", Double),
    Column("mu_after", Double),
    Index("rated_results_in_order", "number", "ended_at"),
    Index("rated_results_by_player", "player", "number"),
)

ratings = Table(
    "ratings",
    metadata,
    Column("player", String, primary_key=True, info={"keeps_player": True}),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
    Column("games", Integer, nullable=False),
    Column("is_settled", Boolean, nullable=False),
    Column("played_at", Double, nullable=False),
    Index("ratings_by_strength", "is_settled", "mu"),
)

# A document holds players' ids, and never their names.
leagues = Table(
    "leagues",
    metadata,
    Column("id", String, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("status", String, nullable=False),
    Column("changed_at", Double, nullable=False),
    Column("document", LargeBinary, nullable=False),
    Index("leagues_by_status", "status", "changed_at"),
)

# With the organiser. This table and the next follow from the document, in the same commit.
league_members = Table(
    "league_members",
    metadata,
    Column("league", String, primary_key=True),
    Column("player", String, primary_key=True, info={"keeps_player": True}),
    Index("league_members_by_player", "player"),
)

# The rooms whose result a league still waits for.
league_tables = Table(
    "league_tables",
    metadata,
    Column("league", String, primary_key=True),
    Column("room", String, primary_key=True),
)

# Listed tables with a free seat or a game to watch. Rows follow from the journal, as `seats` do.
open_tables = Table(
    "open_tables",
    metadata,
    Column("room", String, primary_key=True),
    Column("status", String, nullable=False),
    Column("pace", String, nullable=False),
    Column("size", SmallInteger),  # null where a search for a game must not lead
    Column("seated", SmallInteger, nullable=False),
    Column("edited_cards", Boolean, nullable=False),
    Column("seen_at", Double, nullable=False),  # when one of its people was last known to be there
    Index("open_tables_by_kind", "status", "pace", "seen_at"),
)

# The table to which a player's last search for a game led, at each pace.
searches = Table(
    "searches",
    metadata,
    Column("player", String, primary_key=True),
    Column("pace", String, primary_key=True),
    Column("room", String, nullable=False),
    Column("at", Double, nullable=False),
)

# Mutes and blocks. Here and in `reports`, the other player's export must not show who it was.
avoided = Table(
    "avoided",
    metadata,
    Column("player", String, primary_key=True),
    Column("other_player", String, primary_key=True, info={"player": "delete", "secret": True}),
    Column("is_blocked", Boolean, nullable=False),
    Index("avoided_by_other", "other_player"),
)

reports = Table(
    "reports",
    metadata,
    Column("player", String, primary_key=True),
    Column("room", String, primary_key=True),
    Column("member", Integer, primary_key=True, autoincrement=False),
    Column("reported_player", String, info={"player": "delete", "secret": True}),
    Column("name", String, nullable=False),
    Column("text", String, nullable=False),
    Column("chat", JSON, nullable=False),
    Column("at", Double, nullable=False),
    Index("reports_by_reported", "reported_player"),
)

bans = Table(
    "bans",
    metadata,
    Column("player", String, primary_key=True, info={"keeps_player": True}),
    Column("at", Double, nullable=False),
)

# `course` is the game without its players' names, and `judged` what has been worked out of it.
reviews = Table(
    "reviews",
    metadata,
    Column("id", String, primary_key=True),
    Column("room", String),  # null for an uploaded file
    Column("course", LargeBinary, nullable=False),
    Column("judged", LargeBinary, nullable=False),
    Column("done", Integer, nullable=False),
    Column("total", Integer, nullable=False),
    Column("due_at", Double),  # when a server may next work on it; null once it is complete
    Column("failures", Integer, nullable=False),
    Column("asked_at", Double, nullable=False),
    Index("reviews_by_room", "room", "asked_at"),
    Index("reviews_due", "due_at"),
)
