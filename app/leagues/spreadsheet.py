"""The standings as a CSV file."""

import csv
import io
import re

from app.leagues.views import LeagueView

# Where the list separator is a semicolon, a spreadsheet starts a new cell after each.
_FORMULA_AFTER_SEMICOLON = re.compile(r';(?=[\s"]*[=+\-@])')


def standings_csv(view: LeagueView) -> bytes:
    """With a byte order mark, without which Excel garbles accents."""
    members = {member.player: member for member in view.members}
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(("rank", "name", "points", "opponents", "vp", "games", "status", "player"))
    for line in view.standings:
        member = members[line.player]
        figures = (f"{line.points:g}", f"{line.opponents:g}", line.vp, line.games)
        name = _as_text(member.name or "")
        writer.writerow((line.rank, name, *figures, member.status, line.player))
    return text.getvalue().encode("utf-8-sig")


def _as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from taking a name for a formula, a number or a date."""
    name = _FORMULA_AFTER_SEMICOLON.sub(";'", name)
    return name if not name or name[0].isalpha() else f"'{name}"
