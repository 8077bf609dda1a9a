"""Push subscriptions of players' devices, signs of life, and resignations."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "subscriptions",
        sa.Column("device", sa.String, primary_key=True),
        sa.Column("endpoint", sa.String, nullable=False),
        sa.Column("p256dh", sa.String, nullable=False),
        sa.Column("auth", sa.String, nullable=False),
        sa.Column("language", sa.String, nullable=False),
    )
    op.create_index("subscriptions_by_endpoint", "subscriptions", ["endpoint"])
    op.create_table(
        "signs_of_life",
        sa.Column("room", sa.String, primary_key=True),
        sa.Column("member", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("at", sa.Double, nullable=False),
    )
    op.add_column("presence", sa.Column("looking", sa.JSON))
    op.add_column(
        "results", sa.Column("resigned", sa.Boolean, nullable=False, server_default=sa.false())
    )
    for count in ("moves", "moves_by_bot"):
        op.add_column("results", sa.Column(count, sa.Integer, nullable=False, server_default="0"))
