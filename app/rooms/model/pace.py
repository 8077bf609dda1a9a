"""How long a table waits for someone, which follows from the pace that its host chose."""

from app.rooms.model.table import Options
from app.settings import Settings


def patience(options: Options, settings: Settings) -> float:
    """The seconds without a sign of life after which a person counts as away."""
    return settings.slow_absent_after if options.pace == "slow" else settings.absent_after
