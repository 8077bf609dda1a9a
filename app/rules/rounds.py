"""The opening of a round, passing, and the round's end."""

from app.rules import black_dice, buildings, chance, purse
from app.rules.board import KING, PLANS, SPACES
from app.rules.cards import events
from app.rules.facts import Passed, RoundBegan, RoundEnded, WorkforceRolled
from app.rules.modules import head_of_family
from app.rules.pieces import Activity, Die
from app.rules.state import Game

INCOME = 10
PASS_MONEY = 2
WAITING_MONEY = 1


def wages(game: Game, seat: int) -> int:
    return sum([plan.wage * game.standing(seat, name) for name, plan in PLANS.items()])


def begin(game: Game) -> None:
    """Everything up to the roll of the black dice."""
    game.round += 1
    game.draws = {}
    game.tell(RoundBegan(game.round, game.start_player, _reveal_activities(game)))
    for seat in range(game.players):
        purse.gain(game, seat, "deniers", INCOME, "income")
        purse.bear(game, seat, "deniers", wages(game, seat), "wages")
    _roll_workforce(game)
    events.draw(game)
    black_dice.roll(game, events.strike(game))


def pass_turn(game: Game, seat: int) -> None:
    game.sides[seat].passed = True
    game.sides[seat].pass_money = PASS_MONEY
    game.tell(Passed(seat, PASS_MONEY))


def has_passed(game: Game, owner: int) -> bool:
    return not game.district(KING) if owner == KING else game.sides[owner].passed


def wait(game: Game, owner: int) -> None:
    """The turn reaches someone who has passed."""
    if owner != KING:
        game.sides[owner].pass_money += WAITING_MONEY


def is_over(game: Game) -> bool:
    for die in game.dice:
        if not head_of_family.is_stranded(game, die):
            return all(has_passed(game, owner) for owner in game.contenders)
    return True


def next_to_act(game: Game, owner: int) -> int | None:
    """The first from `owner` on who has not passed, or None if the round is over.

    Those whom the turn goes by are paid for waiting. No chance is drawn.
    """
    if is_over(game):
        return None
    while has_passed(game, owner):
        wait(game, owner)
        owner = game.after(owner)
    return owner


def end(game: Game) -> None:
    game.tell(RoundEnded(game.round))
    for seat, side in enumerate(game.sides[: game.players]):
        purse.gain(game, seat, "deniers", side.pass_money, "pass")
        side.passed, side.pass_money = False, 0
    buildings.send_expelled_home(game)
    game.dice = ()
    game.start_player = game.after(game.start_player)


def _reveal_activities(game: Game) -> tuple[str, ...]:
    numbers = game.cards.activities
    revealed = tuple([card for card in game.face_down if numbers[card].level == game.round])
    game.face_down = tuple([card for card in game.face_down if card not in revealed])
    game.activities |= dict.fromkeys(revealed, Activity())
    return revealed


def _roll_workforce(game: Game) -> None:
    """A die's id is the number of the space that rolled it, counted through the buildings."""
    game.dice = tuple(
        Die(
            SPACES * index + space, owner, PLANS[name].colour, chance.roll(game, "workforce", owner)
        )
        for index, (name, building) in enumerate(game.buildings.items())
        for space, owner in enumerate(building.spaces)
        if owner is not None
    )
    game.dice += head_of_family.roll(game)
    game.tell(WorkforceRolled(game.dice))
