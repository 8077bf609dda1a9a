"""Why a move: what its preview gains, and what the lines of the search show that it leads to."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from app.bots.master.findings import Denial, Purpose, Why
from app.bots.master.judge import outcomes
from app.bots.master.search import Branch, Node, aim_of, line
from app.rules import Game, IllegalMove, Move, black_dice, cathedral, dice, preview
from app.rules import facts as told
from app.rules.board import PLANS
from app.rules.cards import characters
from app.rules.moves import Action, Pass, Reroll
from app.rules.pieces import Die


def why(root: Node, branch: Branch) -> Why:
    game, move = root.game, branch.option.move
    others = [each for each in root.branches if aim_of(each.option.move) != aim_of(move)]
    tried = [each for each in others if each.visits or each.done] or others
    drift = root.drift()
    runner_up = max([each.estimate(drift) for each in tried], default=None)
    return Why(
        kind=str(move.__struct_config__.tag),
        prepares=_prepared(game, branch),
        denies=_denied(root, branch),
        lead=None if runner_up is None else round(branch.estimate(drift) - runner_up, 1),
        **_gains(game, move),
    )


def _gains(game: Game, move: Move) -> dict[str, Any]:
    seat = game.turn
    after, facts = preview(game, seat, move)
    had, has = game.sides[seat], after.sides[seat]
    lacking = cathedral.lacking_levels(after, seat)
    found: dict[str, Any] = {
        "vp": has.vp - had.vp,
        "deniers": has.deniers + has.pass_money - had.deniers - had.pass_money,
        "influence": has.influence - had.influence,
        "levels": tuple([n for n in cathedral.lacking_levels(game, seat) if n not in lacking]),
    }
    for fact in facts:
        found |= _told_by(game, fact)
    for place, plan in PLANS.items():
        if game.round < game.rounds and after.standing(seat, place) > game.standing(seat, place):
            found["workforce"] = plan.colour
    for name in (*game.pile, *had.characters):
        if characters.vp(after, seat, name) > characters.vp(game, seat, name):
            found["character"] = name
    if isinstance(move, Reroll):
        (found["rerolls"],) = dice.named(game, [move.die])
        if game.phase == "defence" and not black_dice.can_defend(game, seat):
            saved = [black_dice.can_defend(rolled, seat) for rolled in outcomes(game, move)]
            found["saving_faces"] = sum(saved)
    return found


def _told_by(game: Game, fact: told.Fact) -> dict[str, Any]:
    match fact:
        case told.CubesPlaced():
            return {"fights": fact.card, "cubes": fact.cubes}
        case told.Countered():
            return {"counters": fact.card, "fights": None}
        case told.CubesStored():
            return {"stores": fact.activity, "cubes": fact.cubes}
        case told.VolleyBegan():
            return {"shots" if fact.must_roll else "cubes": fact.times * fact.cubes}
        case told.Hired():
            return {"hires": fact.activity}
        case told.Expelled() if fact.owner != game.turn and game.contends(fact.owner):
            return {"expels": fact.owner}
        case told.Defended():
            return {"beats": fact.black}
        case told.Flipped():
            return {"turns": tuple([die.value for die in fact.dice])}
        case _:
            return {}


def _prepared(game: Game, branch: Branch) -> Purpose | None:
    """A later action of the seat's that this move alone makes possible, or larger."""
    move = branch.option.move
    if isinstance(move, Pass) or game.phase != "action":
        return None
    if isinstance(move, Reroll):
        return _use_of(move.die, branch)
    after = branch.option.outcomes[0].copy()
    after.turn, after.phase, after.volley = game.turn, "action", None
    for later, planned in list(line(game, branch))[1:]:
        if later.turn == game.turn and isinstance(planned, Action):
            now, then = _acted(game, planned), _acted(after, planned)
            if then and (now is None or then.times > now.times):
                return _purpose(then)
    return None


def _use_of(die: int, reroll: Branch) -> Purpose | None:
    """What the seat does with the die after most of its faces."""
    uses: Counter[Purpose] = Counter()
    for node in reroll.nodes:
        for later, move in line(node.game, node.best()) if node.branches else ():
            if later.turn == node.game.turn and isinstance(move, Action) and die in move.dice:
                uses.update([_purpose(acted)] if (acted := _acted(later, move)) else [])
    return next((use for use, faces in uses.items() if 2 * faces > len(reroll.nodes)), None)


def _denied(root: Node, branch: Branch) -> Denial | None:
    game, move = root.game, branch.option.move
    if not isinstance(move, Action):
        return None
    taken = set(dice.named(game, move.dice))
    after, facts = preview(game, game.turn, move)
    countered = {f"event:{fact.event}" for fact in facts if isinstance(fact, told.Countered)}
    leaving = [
        each
        for each in root.branches
        if each.visits
        and aim_of(each.option.move) != aim_of(move)
        and not set(move.dice) <= set(getattr(each.option.move, "dice", ()))
    ]
    if not leaving or not branch.visits:
        return None
    still = list(_rivals_actions(game, branch))
    for acted in _rivals_actions(game, max(leaving, key=lambda each: each.worth)):
        if any(_is_as_good(other, acted) for other in still):
            continue
        used = [
            die for die in acted.group.dice if die in taken and not _has_twin(after, die, acted)
        ]
        if used:
            return Denial(acted.owner, _purpose(acted), max(used, key=lambda die: die.value))
        if acted.target in countered and len(after.events) < len(game.events):
            return Denial(acted.owner, _purpose(acted))
    return None


def _has_twin(game: Game, die: Die, acted: told.Acted) -> bool:
    """Another die of that district would do as well in the group."""
    spare = [each for each in game.district(die.owner, die.colour) if each not in acted.group.dice]
    return any(each.value >= die.value for each in spare)


def _is_as_good(one: told.Acted, other: told.Acted) -> bool:
    return (one.owner, one.target) == (other.owner, other.target) and one.times >= other.times


def _rivals_actions(game: Game, branch: Branch) -> Iterator[told.Acted]:
    for later, move in line(game, branch):
        if later.turn != game.turn and (acted := _acted(later, move)):
            yield acted


def _acted(game: Game, move: Move) -> told.Acted | None:
    try:
        _, facts = preview(game, game.turn, move)
    except IllegalMove:
        return None
    return next((fact for fact in facts if isinstance(fact, told.Acted)), None)


def _purpose(acted: told.Acted) -> Purpose:
    building = acted.target.partition(":")[2] if acted.action == "place" else None
    return Purpose(acted.action, building or acted.card)
