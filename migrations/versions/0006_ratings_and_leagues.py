"""Ratings and leagues."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "rated_results",
        sa.Column("room", sa.String, primary_key=True),
        sa.Column("seat", sa.SmallInteger, primary_key=True, autoincrement=False),
        sa.Column("player", sa.String),
        sa.Column("place", sa.SmallInteger, nullable=False),
        sa.Column("ended_at", sa.Double, nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("games", sa.Integer),
        sa.Column("mu_before", sa.Double),
        sa.Column("sigma_before", sa.Double),
        sa.Column("mu_after", sa.Double),
    )
    op.create_index("rated_results_in_order", "rated_results", ["number", "ended_at"])
    op.create_index("rated_results_by_player", "rated_results", ["player", "number"])
    op.create_table(
        "ratings",
        sa.Column("player", sa.String, primary_key=True),
        sa.Column("mu", sa.Double, nullable=False),
        sa.Column("sigma", sa.Double, nullable=False),
        sa.Column("games", sa.Integer, nullable=False),
        sa.Column("is_settled", sa.Boolean, nullable=False),
        sa.Column("played_at", sa.Double, nullable=False),
    )
    op.create_index("ratings_by_strength", "ratings", ["is_settled", "mu"])
    op.create_table(
        "leagues",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("status", sa.String, nullable=False),
        sa.Column("changed_at", sa.Double, nullable=False),
        sa.Column("document", sa.LargeBinary, nullable=False),
    )
    op.create_index("leagues_by_status", "leagues", ["status", "changed_at"])
    op.create_table(
        "league_members",
        sa.Column("league", sa.String, primary_key=True),
        sa.Column("player", sa.String, primary_key=True),
    )
    op.create_index("league_members_by_player", "league_members", ["player"])
    op.create_table(
        "league_tables",
        sa.Column("league", sa.String, primary_key=True),
        sa.Column("room", sa.String, primary_key=True),
    )
