"""What players need to sign devices in and out, to invite each other, and to be deleted."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("devices", sa.Column("label", sa.String))
    op.create_table(
        "former_seats",
        sa.Column("room", sa.String, primary_key=True),
        sa.Column("player", sa.String, primary_key=True),
    )
    op.create_index("former_seats_by_player", "former_seats", ["player"])
    op.create_table(
        "codes",
        sa.Column("hash", sa.String, primary_key=True),
        sa.Column("player", sa.String, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("expires_at", sa.Double),
        sa.Column("used_by", sa.String),
    )
    op.create_index("codes_by_player", "codes", ["player"])
    op.create_table(
        "sign_outs",
        sa.Column("secret_hash", sa.String, primary_key=True),
        sa.Column("former_device", sa.String, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
    )
    op.create_index("sign_outs_by_time", "sign_outs", ["at"])
    op.create_table(
        "deletions",
        sa.Column("former_player", sa.String, primary_key=True),
        sa.Column("due_at", sa.Double, nullable=False),
    )
    op.create_table(
        "invitations",
        sa.Column("player", sa.String, primary_key=True),
        sa.Column("sender", sa.String, primary_key=True),
        sa.Column("room", sa.String, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("declined", sa.Boolean, nullable=False),
    )
    op.create_index("invitations_by_sender", "invitations", ["sender"])
