"""What the network makes of a position, and of each move there, without looking further."""

from collections.abc import Hashable, Iterator, Sequence
from math import exp, log
from typing import NamedTuple

from app.bots.master.candidates import Candidates
from app.bots.master.features import FACES
from app.bots.master.inputs import Inputs, Odds
from app.bots.master.network import Network
from app.bots.shortlist import shortlist
from app.rules import (
    Game,
    IllegalMove,
    Move,
    View,
    citizens,
    dice,
    imagine,
    influence,
    placement,
    preview,
    rounds,
)
from app.rules.board import COLOURS, PURPLE
from app.rules.moves import (
    Concede,
    Defend,
    Flip,
    FromBuilding,
    FromExpelled,
    FromSupply,
    Origin,
    Pass,
    Recruit,
    Reroll,
    Settle,
)

Scores = list[float]
"""The final score that each contender may expect. Only the differences mean anything."""

LEADER_SCALE = 6.0
"""In VP: a rival who is this far ahead of another matters e times as much."""
_KEEPS_THE_TURN = Reroll | Flip | Recruit
_LOW = 3
_RELUCTANCE = 0.1
"""In VP, against spending influence for a gain that is only the network's noise."""


class Option(NamedTuple):
    worth: float
    """The mover's `lead`."""
    move: Move
    scores: Scores
    outcomes: list[Game]
    """The position after the move, or the six that a reroll may give."""
    outcome_scores: list[Scores]


def lead(scores: Scores, seat: int) -> float:
    """A seat's margin over its rivals, of whom the leader counts most."""
    if len(scores) == 2:
        return scores[seat] - scores[1 - seat]
    rivals = [exp((s - scores[seat]) / LEADER_SCALE) for n, s in enumerate(scores) if n != seat]
    return -LEADER_SCALE * log(sum(rivals) / len(rivals))


def mean(each: Sequence[Scores]) -> Scores:
    return [sum(scores) / len(each) for scores in zip(*each, strict=True)]


def odds_for(view: View) -> Odds:
    """What a viewer knows of the characters in play."""
    names, game = view.thresholds, imagine(view, "unused")
    known = [*view.pile, *[name for side in view.players for name in side.characters or ()]]
    unseen = sum([len(side.characters) for side in game.sides]) + len(view.pile) - len(known)
    return {name: 1.0 if name in known else unseen / (len(names) - len(known)) for name in names}


class Judge:
    """Judges positions of one round.

    How far a move fell short of the best is kept as a hunch. Of the moves that come up again, only
    those with the best hunches get a second look.
    """

    def __init__(self, game: Game, odds: Odds, network: Network) -> None:
        self.steps = 0
        """How many positions it has judged."""
        self.inputs = Inputs(game, odds)
        self._network = network
        self._candidates = Candidates()
        self._hunches: dict[Hashable, float] = {}
        self._spare: dict[Hashable, list[Origin]] = {}

    def scores(self, games: Sequence[Game]) -> list[Scores]:
        self.steps += len(games)
        rows, so_far = self.inputs(games)
        found: list[Scores] = (so_far + self._network.trace(rows).gains).tolist()
        return found

    def options(
        self, game: Game, second_looks: int | None = None, wide: bool = False
    ) -> list[Option]:
        """The moves of the seat whose turn it is, the best first. Never empty."""
        seat, hunches = game.turn, self._hunches
        fresh: list[tuple[Move, Hashable]] = []
        familiar: list[tuple[float, Move, Hashable]] = []
        gist: Hashable
        for move, context in self.proposals(game, wide):
            gist = None if context is None else (seat, move, context)
            if second_looks is None or (hunch := hunches.get(gist)) is None:
                fresh.append((move, gist))
            else:
                familiar.append((hunch, move, gist))
        familiar.sort(key=lambda each: each[0])
        fresh += [(move, gist) for _, move, gist in familiar[:second_looks]]
        options, gists = self._weigh(game, fresh)
        best = max([option.worth for option in options])
        for option, gist in zip(options, gists, strict=True):
            if gist is not None:
                hunches[gist] = best - option.worth
        return sorted(options, key=lambda option: -option.worth)

    def these(self, game: Game, moves: Sequence[Move]) -> list[Option]:
        """Any moves, in their order. Raises `IllegalMove`."""
        for move in moves:
            preview(game, game.turn, move)
        given: list[tuple[Move, Hashable]] = [(move, None) for move in moves]
        return self._weigh(game, [*given, *self.proposals(game)])[0][: len(moves)]

    def _weigh(
        self, game: Game, moves: list[tuple[Move, Hashable]]
    ) -> tuple[list[Option], list[Hashable]]:
        seat, allowed, gists, positions = game.turn, [], [], [game]
        for move, gist in moves:
            try:
                afters = outcomes(game, move)
            except IllegalMove:
                continue
            allowed.append((move, afters))
            gists.append(gist)
            positions += afters
        judged, options, at = self.scores(positions), [], 1
        for move, afters in allowed:
            each, at = judged[at : at + len(afters)], at + len(afters)
            options.append(Option(lead(each[0], seat), move, each[0], afters, each))

        # After these the seat is still to move, which the network judges less sharply than a move
        # made. So they count for the best move that ends the turn, and the difference they make.
        ending = [option for option in options if not isinstance(option.move, _KEEPS_THE_TURN)]
        best = max(ending, key=lambda option: option.worth).scores
        shift = [after - now for after, now in zip(best, judged[0], strict=True)]
        for index, (_, move, _, afters, each) in enumerate(options):
            if isinstance(move, _KEEPS_THE_TURN):
                each = [[a + b for a, b in zip(scores, shift, strict=True)] for scores in each]
                scores = mean(each)
                options[index] = Option(
                    lead(scores, seat) - _RELUCTANCE, move, scores, afters, each
                )
        return options, gists

    def proposals(self, game: Game, wide: bool = False) -> Iterator[tuple[Move, Hashable]]:
        """Moves worth a look, each with what its worth depends on. Some may be illegal."""
        if game.phase == "action":
            yield Pass(), None
            yield from self._candidates(game, self._origins(game)[: 2 if wide else 1], wide)
        else:
            yield from ((move, None) for move in shortlist(game, [], wide))
        if game.phase in ("action", "defence"):
            yield from _better_dice(game, wide)

    def _origins(self, game: Game) -> list[Origin]:
        """Where a citizen would be least missed, first."""
        origins = citizens.origins(game, game.turn)
        if not origins or isinstance(origins[0], FromSupply | FromExpelled):
            return origins[:1]
        key = game.turn, *origins
        if key not in self._spare:
            # In each building, only the citizen who comes first in the rules' order is considered.
            places: dict[object, Origin] = {}
            for origin in origins:
                places.setdefault(
                    origin.building if isinstance(origin, FromBuilding) else origin, origin
                )
            lifted = [game.copy() for _ in places]
            for after, origin in zip(lifted, places.values(), strict=True):
                citizens.lift(after, game.turn, origin)
            leads = [lead(scores, game.turn) for scores in self.scores(lifted)]
            ranked = sorted(zip(leads, places.values(), strict=True), key=lambda each: -each[0])
            self._spare[key] = [origin for _, origin in ranked]
        return self._spare[key]


def _better_dice(game: Game, wide: bool) -> Iterator[tuple[Move, Hashable]]:
    """For each colour, a reroll of its lowest die and a flip of its low ones, with any others."""
    if not influence.affords(game, game.turn, "reroll"):
        return
    own = sorted(game.district(game.turn), key=lambda die: die.value)
    low, flips = [die for die in own if die.value <= _LOW], []
    for colour in (*COLOURS, PURPLE):
        same = [die for die in (own if wide else low) if die.colour == colour]
        if same and (wide or same[0].value < _LOW):
            yield Reroll(same[0].id), (game.phase, *same)
        if first := [die for die in same if die in low]:
            flips.append([*first, *[die for die in low if die not in first]])
            if wide:
                flips.append(first)
    if influence.affords(game, game.turn, "flip"):
        chosen = [tuple(sorted(dice.ids_of(each[: influence.MOST_FLIPPED]))) for each in flips]
        yield from ((Flip(ids), (game.phase, *low)) for ids in dict.fromkeys(chosen))


def outcomes(game: Game, move: Move) -> list[Game]:
    """The move's preview, brought as near to the next decision as it can be without chance.

    A round that is over gets the phase `over`. Raises `IllegalMove`.
    """
    seat = game.turn
    after, _ = preview(game, seat, move)
    if isinstance(move, Reroll):
        (die,) = dice.named(game, [move.die])
        rolled = [after.copy() for _ in FACES]
        for each, face in zip(rolled, FACES, strict=True):
            dice.turn_to(each, die, face)
        return rolled
    if isinstance(move, Settle):
        if not game.solo:
            placement.go_on(after)
    elif after.volley:
        after.phase = "aim"
    elif isinstance(move, Defend | Concede) and after.black_dice:
        after.turn = game.after(seat)
    elif not isinstance(move, Flip | Recruit):
        _next_to_act(after, game.start_player if game.phase == "defence" else game.after(seat))
    return [after]


def _next_to_act(game: Game, owner: int) -> None:
    if (actor := rounds.next_to_act(game, owner)) is None:
        rounds.end(game)
        game.phase, game.turn = "over", game.start_player
    else:
        game.phase, game.turn = "action", actor
