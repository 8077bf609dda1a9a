"""Open tables, searches for a game, blocks, reports and bans."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "open_tables",
        sa.Column("room", sa.String, primary_key=True),
        sa.Column("status", sa.String, nullable=False),
        sa.Column("pace", sa.String, nullable=False),
        sa.Column("size", sa.SmallInteger),
        sa.Column("seated", sa.SmallInteger, nullable=False),
        sa.Column("edited_cards", sa.Boolean, nullable=False),
        sa.Column("seen_at", sa.Double, nullable=False),
    )
    op.create_index("open_tables_by_kind", "open_tables", ["status", "pace", "seen_at"])
    op.create_table(
        "searches",
        sa.Column("player", sa.String, primary_key=True),
        sa.Column("pace", sa.String, primary_key=True),
        sa.Column("room", sa.String, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
    )
    op.create_table(
        "avoided",
        sa.Column("player", sa.String, primary_key=True),
        sa.Column("other_player", sa.String, primary_key=True),
        sa.Column("is_blocked", sa.Boolean, nullable=False),
    )
    op.create_index("avoided_by_other", "avoided", ["other_player"])
    op.create_table(
        "reports",
        sa.Column("player", sa.String, primary_key=True),
        sa.Column("room", sa.String, primary_key=True),
        sa.Column("member", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("reported_player", sa.String),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("text", sa.String, nullable=False),
        sa.Column("chat", sa.JSON, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
    )
    op.create_index("reports_by_reported", "reports", ["reported_player"])
    op.create_table(
        "bans",
        sa.Column("player", sa.String, primary_key=True),
        sa.Column("at", sa.Double, nullable=False),
    )
