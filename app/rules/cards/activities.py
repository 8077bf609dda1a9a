"""The immediate activities. Each is a function named after its card; `delayed` has the others."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from app.rules import banners, cathedral, purse
from app.rules.board import NEUTRAL, BuildingName, Resource
from app.rules.cards import volleys
from app.rules.cards.delayed import DELAYED
from app.rules.cards.numbers import Amounts
from app.rules.facts import CubesStored
from app.rules.state import Game


class Use(Struct, frozen=True):
    """A card being used `times` over. The group is gone and all costs are paid."""

    game: Game
    seat: int
    card: str
    times: int
    choice: str | None

    @property
    def amounts(self) -> Amounts:
        return self.game.cards.activities[self.card].effect

    def gain(self, resource: Resource, count: int = 1, owner: int | None = None) -> None:
        """Gain what the card prints, `count` times for each activation."""
        who = self.seat if owner is None else owner
        amount = getattr(self.amounts, resource) * count
        purse.gain(self.game, who, resource, amount * self.times, self.card)

    def aim(self, cubes: int, must_roll: bool = False) -> None:
        volleys.begin(self.game, self.seat, self.card, self.times, cubes, must_roll)


Effect = Callable[[Use], None]
Choices = Callable[[Game, int], tuple[str, ...]]


def _no_choices(_game: Game, _seat: int) -> tuple[str, ...]:
    return ()


class Trade(Struct, frozen=True):
    effect: Effect
    cost: Resource | None = None
    """What an activation is paid in. The card says how much."""
    choices: Choices = _no_choices
    """What a seat may choose between, the best first."""


def _store_cubes(use: Use) -> None:
    card = use.game.activities[use.card]
    cubes = tuple(sorted(card.cubes + (use.seat,) * use.times))
    use.game.activities[use.card] = replace(card, cubes=cubes)
    use.game.tell(CubesStored(use.seat, use.card, use.times))


TRADES: dict[str, Trade] = dict.fromkeys(DELAYED, Trade(_store_cubes))


def activity(
    cost: Resource | None = None,
    choices: Choices = _no_choices,
) -> Callable[[Effect], Effect]:
    def register(effect: Effect) -> Effect:
        TRADES[effect.__name__] = Trade(effect, cost, choices)
        return effect

    return register


def _leaders(game: Game, measure: Callable[[int], int]) -> list[int]:
    """The contenders with the highest measure, which must be above 0."""
    scores = {owner: measure(owner) for owner in game.contenders}
    best = max(scores.values())
    return [owner for owner, score in scores.items() if score == best > 0]


def _mills(game: Game, seat: int) -> tuple[BuildingName, ...]:
    if game.standing(seat, "bishopric") > game.standing(seat, "palace"):
        return ("bishopric", "palace")
    return ("palace", "bishopric")


@activity(cost="influence")
def artisan(use: Use) -> None:
    use.gain("deniers")


@activity()
def merchant(use: Use) -> None:
    use.gain("deniers")


@activity(choices=_mills)
def miller(use: Use) -> None:
    building: BuildingName = "palace" if use.choice == "palace" else "bishopric"
    use.gain("deniers", use.game.standing(use.seat, building))


@activity(cost="deniers")
def innkeeper(use: Use) -> None:
    use.gain("influence")


@activity(cost="deniers")
def journeyman(use: Use) -> None:
    use.gain("vp")


@activity()
def goldsmith(use: Use) -> None:
    use.gain("vp")
    use.gain("deniers")


@activity()
def sculptor(use: Use) -> None:
    use.gain("vp")


@activity()
def baker(use: Use) -> None:
    use.gain("deniers", sum(die.colour == "yellow" for die in use.game.dice))


@activity()
def pilgrimage(use: Use) -> None:
    use.gain("vp")


@activity()
def procession(use: Use) -> None:
    for leader in _leaders(use.game, lambda owner: len(use.game.district(owner))):
        use.gain("vp", owner=leader)


@activity()
def glassblower(use: Use) -> None:
    use.gain("vp", cathedral.cubes(use.game, use.seat) // use.amounts.per)


@activity()
def archer(use: Use) -> None:
    use.aim(1, must_roll=True)


@activity()
def chivalry(use: Use) -> None:
    use.aim(len(use.game.district(use.seat, "red")))


@activity(cost="influence")
def diplomat(use: Use) -> None:
    use.aim(1)


@activity()
def hunting(use: Use) -> None:
    use.gain("influence")


@activity()
def mercenary(use: Use) -> None:
    use.gain("deniers")


@activity()
def tax_collector(use: Use) -> None:
    game = use.game
    for rival in range(game.players):
        if rival != use.seat:
            owed = game.standing(rival, "city_hall") * use.amounts.deniers * use.times
            purse.pay(game, rival, use.seat, min(owed, game.sides[rival].deniers), use.card)
    use.gain("deniers", game.standing(NEUTRAL, "city_hall") * (2 if game.solo else 1))


@activity()
def captain(use: Use) -> None:
    use.gain("vp", banners.events_joined(use.game, use.seat))


@activity()
def joust(use: Use) -> None:
    game = use.game
    leaders = _leaders(game, lambda owner: sum(die.value for die in game.district(owner, "red")))
    if use.seat in leaders:
        for leader in leaders:
            use.gain("vp", owner=leader)


@activity(cost="influence")
def troubadour(use: Use) -> None:
    use.gain("vp")


@activity()
def banquet(use: Use) -> None:
    game = use.game
    districts = [use.seat] if game.solo else [*range(game.players), NEUTRAL]
    use.gain("vp", max(len(game.district(owner, "red")) for owner in districts))
