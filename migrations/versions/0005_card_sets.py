"""Each player's own card set."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "card_sets",
        sa.Column("player", sa.String, primary_key=True),
        sa.Column("file", sa.String, nullable=False),
        sa.Column("link", sa.String),
        sa.Column("revision", sa.Integer, nullable=False),
    )
    op.create_index("card_sets_by_link", "card_sets", ["link"], unique=True)
