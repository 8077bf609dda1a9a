"""Reviews of finished games."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "reviews",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("room", sa.String),
        sa.Column("course", sa.LargeBinary, nullable=False),
        sa.Column("judged", sa.LargeBinary, nullable=False),
        sa.Column("done", sa.Integer, nullable=False),
        sa.Column("total", sa.Integer, nullable=False),
        sa.Column("due_at", sa.Double),
        sa.Column("failures", sa.Integer, nullable=False),
        sa.Column("asked_at", sa.Double, nullable=False),
    )
    op.create_index("reviews_by_room", "reviews", ["room", "asked_at"])
    op.create_index("reviews_due", "reviews", ["due_at"])
