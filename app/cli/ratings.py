"""`troyes rebuild-ratings`: count every rated game again. Servers may be running."""

import asyncio

from app.cli.hosting import DatabaseUrl, migrated_database, read_settings


def rebuild_ratings(database_url: DatabaseUrl = None) -> None:
    """Work out every rating again from the rated results, in the order in which they counted."""
    from app.players.ratings import MODEL
    from app.store import Store

    async def run(url: str) -> int:
        async with migrated_database(url, must_exist=True) as database:
            ratings = Store(database).ratings
            await ratings.count_new_results(MODEL)
            return await ratings.rebuild(MODEL)

    games = asyncio.run(run(read_settings(database_url=database_url).database_url))
    print(f"Rebuilt the ratings from {games:,} rated {'game' if games == 1 else 'games'}.")
