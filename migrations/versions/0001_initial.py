"""Rooms, their journal, and what servers share."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "rooms",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("status", sa.String, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("changed_at", sa.Double, nullable=False),
        sa.Column("wake_at", sa.Double),
        sa.Column("packed_at", sa.Double),
    )
    op.create_index("rooms_by_status", "rooms", ["status", "packed_at", "changed_at"])
    waking = sa.text("wake_at IS NOT NULL")
    op.create_index(
        "rooms_to_wake", "rooms", ["wake_at"], postgresql_where=waking, sqlite_where=waking
    )
    op.create_table(
        "journal",
        sa.Column("room", sa.String, primary_key=True),
        sa.Column("seq", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("format", sa.SmallInteger, nullable=False),
        sa.Column("entry", sa.LargeBinary, nullable=False),
        sa.Column("table_state", sa.LargeBinary),
        sa.Column("cards", sa.LargeBinary),
        sa.Column("position", sa.LargeBinary),
        sa.Column("packed", sa.LargeBinary),
    )
    if op.get_bind().dialect.name == "postgresql":
        # Half of all moves are just past the 2 kB at which Postgres would compress them.
        op.execute("ALTER TABLE journal SET (toast_tuple_target = 8160)")
    op.create_table(
        "servers",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("expires_at", sa.Double, nullable=False),
    )
    op.create_table(
        "presence",
        sa.Column("room", sa.String, primary_key=True),
        sa.Column("server", sa.String, primary_key=True),
        sa.Column("members", sa.JSON, nullable=False),
        sa.Column("spectators", sa.Integer, nullable=False),
    )
    op.create_table(
        "uptime",
        sa.Column("id", sa.SmallInteger, primary_key=True, autoincrement=False),
        sa.Column("seen_at", sa.Double, nullable=False),
        sa.Column("downtime", sa.Double, nullable=False),
    )
    op.create_table(
        "server_keys",
        sa.Column("name", sa.String, primary_key=True),
        sa.Column("secret", sa.LargeBinary, nullable=False),
    )
