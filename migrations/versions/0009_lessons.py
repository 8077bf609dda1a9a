"""The lessons and puzzles that each player has finished."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.create_table(
        "finished_lessons",
        sa.Column("player", sa.String, primary_key=True),
        sa.Column("lesson", sa.String, primary_key=True),
    )
