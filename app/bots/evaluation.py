"""The margin, in VP, by which a seat may expect to end ahead of its average rival."""

from collections.abc import Callable, Hashable

from app.bots import features
from app.bots.features import Features, Odds
from app.bots.weights import Situation, Weights
from app.rules import Game, rounds, scoring
from app.rules.cards import characters

Aspect = Callable[[Game, int, Odds], Features]

_FULL_TABLE = 12
_UNPRICED = (0.0, 0.0)
ASPECTS: tuple[Aspect, ...] = (
    features.of_buildings,
    features.of_cathedral,
    features.of_events,
    features.of_trades,
    features.of_turn,
    features.of_deniers,
    features.of_influence,
    features.of_holdings,
    features.of_district,
)


class Evaluation:
    """Judges, for one seat, positions of one round, each as a move's preview leaves it.

    A move changes little, so each aspect's worth is kept under the pieces that it depends on.
    """

    def __init__(self, game: Game, seat: int, weights: Weights, knows_own: bool = True) -> None:
        self.seat = seat
        self.steps = 0
        """How many positions it has judged."""
        self.odds = _odds(game, game.sides[seat].characters if knows_own else ())
        rivals = [owner for owner in game.contenders if owner != seat]
        self.stakes = {seat: 1.0} | dict.fromkeys(rivals, -1 / len(rivals))
        self.situations = {
            owner: Situation(game.players, game.rounds - game.round, owner != seat)
            for owner in self.stakes
        }
        self._prices = {owner: weights.prices(each) for owner, each in self.situations.items()}
        self._numbers: dict[Hashable, int] = {}
        self._known: dict[Hashable, dict[Hashable, tuple[float, float]]] = {}

    def __call__(self, game: Game) -> float:
        self.steps += 1
        if is_decided(game):
            return self._final(game)
        known = self._known.setdefault(tuple([side.passed for side in game.sides]), {})
        lasting = passing = 0.0
        for key in self._keys(game):
            worth = known.get(key)
            if worth is None:
                worth = known[key] = self._weigh(game, key[0], key[1])
            lasting += worth[0]
            passing += worth[1]
        return lasting + passing * dice_left(game)

    def _keys(self, game: Game) -> list[tuple[Aspect, int | None, Hashable]]:
        """Each aspect, whose it is (or everyone's), and all that it depends on."""
        town = self._number(tuple(game.buildings.values()))
        trades = self._number(tuple(game.activities.values()))
        keys: list[tuple[Aspect, int | None, Hashable]] = [
            (features.of_buildings, None, town),
            (features.of_cathedral, None, game.cathedral),
            (features.of_events, None, game.events),
            (features.of_trades, None, (trades, town)),
        ]
        if game.volley or game.black_dice:
            pending = game.turn, game.volley, game.black_dice, game.events
            keys.append((features.of_turn, None, pending))
        for owner in self.stakes:
            side = game.sides[owner]
            dice = tuple([die for die in game.dice if die.owner == owner])
            keys += (
                (features.of_deniers, owner, side.deniers + side.pass_money),
                (features.of_influence, owner, side.influence),
                (features.of_holdings, owner, (side.vp, side.supply, side.trophies)),
                (features.of_district, owner, (dice, trades) if dice else None),
            )
        return keys

    def _number(self, pieces: Hashable) -> int:
        """A short name for pieces that are slow to compare and go into several keys."""
        return self._numbers.setdefault(pieces, len(self._numbers))

    def _weigh(self, game: Game, aspect: Aspect, whose: int | None) -> tuple[float, float]:
        lasting = passing = 0.0
        for owner in self.stakes if whose is None else (whose,):
            prices, kept, fleeting = self._prices[owner], 0.0, 0.0
            for feature, amount in aspect(game, owner, self.odds):
                price = prices.get(feature, _UNPRICED)
                kept += price[0] * amount
                fleeting += price[1] * amount
            lasting += self.stakes[owner] * kept
            if not game.sides[owner].passed:
                passing += self.stakes[owner] * fleeting
        return lasting, passing

    def _final(self, game: Game) -> float:
        """The rules' own count, with each character weighed by its odds."""
        ended, margin = game.copy(), 0.0
        rounds.end(ended)
        for owner, stake in self.stakes.items():
            score = scoring.score(ended, owner)
            hoped = [odds * characters.vp(ended, owner, name) for name, odds in self.odds.items()]
            margin += stake * (score.total - sum(score.characters.values()) + sum(hoped))
        return margin


def dice_left(game: Game) -> float:
    """How much of the round is still to play, from 1 down to 0."""
    return min(1.0, len(game.dice) / _FULL_TABLE)


def is_decided(game: Game) -> bool:
    """Nothing but the final count is to come."""
    last = game.round == game.rounds
    return last and not (game.volley or game.black_dice) and rounds.is_over(game)


def _odds(game: Game, own: tuple[str, ...]) -> Odds:
    deck = characters.in_deck(game)
    if game.solo:
        return {name: float(name in game.pile) for name in deck}
    unseen = sum([len(side.characters) for side in game.sides]) - len(own)
    known = (*own, *game.pile)
    chance = unseen / (len(deck) - len(known))
    return {name: 1.0 if name in known else chance for name in deck}
