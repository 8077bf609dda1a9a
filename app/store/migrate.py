"""Brings the database up to this release's tables, once, however many servers start together."""

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from app.resources import resource_folder
from app.store.database import Database, UnusableDatabase


async def migrate(database: Database, revision: str = "head") -> None:
    await database.refuse_shared_sessions()
    async with database.exclusive("troyes") as connection:
        await connection.run_sync(_upgrade, revision)
        # A database that can only be read is found out here, and not by the first player.
        await connection.exec_driver_sql("UPDATE alembic_version SET version_num = version_num")


async def is_up_to_date(database: Database) -> bool:
    """It changes nothing. A newer release's database is refused, as by `migrate`."""
    async with database.snapshot() as connection:
        config, current = await connection.run_sync(_known_revision)
    return current == ScriptDirectory.from_config(config).get_current_head()


def _upgrade(connection: Connection, revision: str) -> None:
    config, _ = _known_revision(connection)
    command.upgrade(config, revision)


def _known_revision(connection: Connection) -> tuple[Config, str | None]:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(resource_folder("migrations")).replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    current = MigrationContext.configure(connection).get_current_revision()
    if current is not None and current not in known:
        raise UnusableDatabase(
            f"The database is at revision {current}, which this release does not know:"
            " it belongs to a newer release, or to another program."
        )
    return config, current
