"""`troyes doctor`. It contacts only the database and the server that the settings name."""

import asyncio

import typer

from app.cli.hosting import DatabaseUrl, read_settings


def doctor(database_url: DatabaseUrl = None) -> None:
    """Check the database, the public address, sockets, push, the clock and the disk."""
    from app.cli.doctor.database import check_database
    from app.cli.doctor.site import check_push, check_site

    settings = read_settings(database_url=database_url)
    findings = [*asyncio.run(check_database(settings)), *check_site(settings), check_push(settings)]
    for topic, verdict, sentence in findings:
        print(f"{verdict:8}{topic:15}{sentence}")
    if any(finding.verdict == "problem" for finding in findings):
        raise typer.Exit(1)
