"""Who has taken whose games along."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.create_table(
        "heirs",
        sa.Column("player", sa.String, primary_key=True),
        sa.Column("former_player", sa.String, primary_key=True),
    )
    op.create_index("heirs_by_former", "heirs", ["former_player"])
