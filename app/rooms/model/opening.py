"""What the index of listed tables says of a room."""

from app.rooms.model.state import State
from app.store import Opening


def opening_of(state: State) -> Opening | None:
    """None unless the table is listed, and has a free seat or a game to watch."""
    table, status = state.table, state.status
    if not table.options.listed or status == "finished" or not table.people:
        return None
    if not (table.free_seats if status == "lobby" else table.options.spectators):
        return None
    # Someone who asks for any game is not seated with bots, or where the host knows the deal.
    is_plain = not table.fixed_deal and len(table.people) == len(table.members)
    return Opening(
        status=status,
        pace=table.options.pace,
        size=table.size if is_plain else None,
        seated=len(table.members),
        edited_cards=bool(state.card_set.differences),
    )
