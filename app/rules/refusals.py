"""Why a move is illegal: a reason that clients translate, and the numbers that explain it."""

from msgspec import Struct

REASONS = {
    "game_over": "The game is over.",
    "not_your_turn": "It is not your turn.",
    "wrong_phase": "That move has no place in the {phase} phase.",
    "no_such_space": "A building's spaces are numbered 0 to 5.",
    "space_taken": "That space is taken.",
    "no_such_die": "There is no such die in any district.",
    "same_die_twice": "A die can be named only once.",
    "no_dice": "Pick at least one die.",
    "too_many_dice": "Pick at most {most} dice.",
    "not_your_die": "Only dice of your own district can be used for that.",
    "not_for_sale": "Nobody can buy a purple die.",
    "colour_needed": "Name the colour that the purple die takes.",
    "mixed_colours": "A group's dice must be of one colour.",
    "wrong_colour": "That takes {colours} dice.",
    "too_poor": "That costs {needed} deniers, and you have {held}.",
    "too_little_influence": "That costs {needed} influence, and you have {held}.",
    "total_too_low": "That takes a total of {needed}, and the dice make {total}.",
    "times_out_of_range": "That can be done 1 to {most} times.",
    "no_cube": "You have no cube on that activity.",
    "cube_does_not_fit": "The cube of {activity} cannot change that group.",
    "no_such_activity": "That activity is not face up.",
    "no_such_choice": "That card does not offer that choice.",
    "no_such_event": "That event is not in the queue.",
    "marauding_closed": "Marauding takes cubes again from the next action on.",
    "altered_dice": "Dice whose values were changed neither build nor place a citizen.",
    "column_full": "Column {column} of the cathedral has no room for that.",
    "one_die_only": "Placing a citizen takes exactly one die.",
    "protected": "That would expel a colour that was already expelled there this round.",
    "no_citizen": "You have no citizen there.",
    "no_citizen_needed": "You already have a tradesman on that card.",
    "supply_not_empty": "Take the citizen from your supply.",
    "all_citizens_owned": "You already own {most} citizens.",
    "no_such_black_die": "There is no such further black die.",
    "must_defend": "Your dice can beat the black die, so they must.",
}


class Refusal(Struct, frozen=True):
    """An `IllegalMove` as data."""

    reason: str
    details: dict[str, int | str | tuple[str, ...]]


class IllegalMove(Exception):
    """The rules refuse a move, and nothing has changed. `reason` is a key of `REASONS`."""

    def __init__(self, reason: str, **details: int | str | tuple[str, ...]) -> None:
        self.reason = reason
        self.details = details

    def __str__(self) -> str:
        words = {k: " or ".join(v) if isinstance(v, tuple) else v for k, v in self.details.items()}
        return REASONS[self.reason].format_map(words)

    @property
    def refusal(self) -> Refusal:
        return Refusal(self.reason, self.details)
