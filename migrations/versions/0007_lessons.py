"""The lessons and puzzles that each player has finished."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "finished_lessons",
        sa.Column("player", sa.String, primary_key=True),
        sa.Column("lesson", sa.String, primary_key=True),
    )
