"""What a viewer may know, built from a list of what is open and never from a copy of the state."""

from collections.abc import Collection
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from app.rules import cathedral, influence, rounds
from app.rules.board import NEUTRAL, PLANS, BuildingName, Colour, Plan
from app.rules.cards import characters
from app.rules.cards.numbers import CardSet
from app.rules.modules import Module
from app.rules.pieces import Activity, Building, Die, Event, Result, Volley
from app.rules.state import Game, Phase


class SideView(Struct, frozen=True):
    """A player, or the neutral side, or the King. `vp` and `characters` are null where secret."""

    deniers: int
    """Its purse, without the `pass_money`."""
    influence: int
    """0 to 20."""
    vp: int | None
    """Null for a rival until the end, unless scores are open. Then it has the final count."""
    characters: tuple[str, ...] | None
    """The ids of those it was dealt. Null for a rival until the end."""
    supply: int
    """Its citizens in reserve."""
    citizens: int
    """All that it owns, in the supply or on the board."""
    passed: bool
    """It takes no more actions this round. Never true for owner -1."""
    pass_money: int
    """The deniers that wait on its district until the round ends."""
    trophies: tuple[str, ...]
    """The card of each event that it has taken."""
    wages: int
    """What its citizens would cost if the next round began now."""
    lacking_levels: tuple[int, ...]
    """The cathedral levels, 1 to 3, without a cube of its own."""
    progress: dict[str, int]
    """For each character, how many it has of what that character counts."""


class View(Struct, frozen=True):
    """The game as one viewer sees it. Owner -1 is the neutral side, or in a solo game the King."""

    status: Literal["playing", "finished"]
    """Whether the game goes on."""
    you: int | None
    """The viewer's seat, or null for a spectator."""
    turn: int | None
    """The seat that must decide now, or null once the game is over."""
    phase: Phase
    """The kind of decision that is awaited."""
    round: int
    """0 during the initial placement, then 1 up to `rounds`."""
    rounds: int
    """How many the game lasts."""
    another_round: bool
    """A round is still to begin, with its wages and its events."""
    start_player: int
    """The owner who opens this round."""
    solo: bool
    """This is the King's Challenge."""
    bonus: bool
    """The bonus cards are in the game."""
    modules: tuple[Module, ...]
    """The expansion's modules that are in the game."""
    open_scores: bool
    """Everyone's `vp` are shown."""
    players: tuple[SideView, ...]
    """A side for each seat, clockwise."""
    neutral: SideView
    """The side of owner -1."""
    plans: dict[BuildingName, Plan]
    """What is printed on each building."""
    buildings: dict[BuildingName, Building]
    """Who is in each building."""
    dice: tuple[Die, ...]
    """Those left in all districts."""
    black_dice: tuple[int, ...]
    """Those still to face, highest first."""
    activities: dict[str, Activity]
    """The face-up ones. Each other colour and level lies face down."""
    events: tuple[Event, ...]
    """The queue, from left to right. Marauding is first."""
    arrived: tuple[str, ...]
    """Every event drawn so far."""
    cathedral: tuple[tuple[int, ...], ...]
    """For each column, its cubes' owners from the ground up."""
    cathedral_rewards: tuple[dict[str, int], ...]
    """For each column, the `vp` and the `influence` that a cube there earns."""
    volley: Volley | None
    """The cubes to aim, in the `aim` phase."""
    decks: dict[Colour, int]
    """How many cards each event deck still holds."""
    thresholds: dict[str, tuple[int, ...]]
    """For each character, the counts that earn the `character_vp`."""
    character_vp: tuple[int, ...]
    """The VP for reaching each of a character's three `thresholds`."""
    influence_costs: dict[str, int]
    """What `reroll`, `recruit` and `flip` cost."""
    pile: tuple[str, ...]
    """The characters that lie face up: the solo game's, top first, or the open character."""
    cards: CardSet
    """The numbers of every card."""
    result: Result | None
    """Null until the end."""


def view(game: Game, seat: int | None = None) -> View:
    """The game as `seat` sees it, or without one as a spectator does."""
    over = game.phase == "over"
    thresholds = characters.thresholds(game)
    public = View(
        status="finished" if over else "playing",
        you=None,
        turn=None if over else game.turn,
        phase=game.phase,
        round=game.round,
        rounds=game.rounds,
        another_round=not over and game.round < game.rounds,
        start_player=game.start_player,
        solo=game.solo,
        bonus=game.bonus,
        modules=game.modules,
        open_scores=game.open_scores,
        players=tuple([_side(game, owner, thresholds, over) for owner in range(game.players)]),
        neutral=_side(game, NEUTRAL, thresholds, shown=True),
        plans=PLANS,
        buildings=game.buildings.copy(),
        dice=game.dice,
        black_dice=game.black_dice,
        activities=game.activities.copy(),
        events=game.events,
        arrived=game.arrived,
        cathedral=game.cathedral,
        cathedral_rewards=cathedral.REWARDS,
        volley=game.volley,
        decks={colour: len(deck) for colour, deck in game.decks.items()},
        thresholds=thresholds,
        character_vp=game.cards.character_vp,
        influence_costs=influence.COST,
        pile=game.pile,
        cards=game.cards,
        result=game.result,
    )
    return public if seat is None else with_secrets(public, game, seat)


def with_secrets(public: View, game: Game, seat: int) -> View:
    """Turn the spectators' view into a seat's, without building the open part again."""
    if not 0 <= seat < game.players:
        raise ValueError(f"This game has no seat {seat}.")
    players = list(public.players)
    players[seat] = replace(players[seat], **secrets(game, seat))
    return replace(public, you=seat, players=tuple(players))


def secrets(game: Game, seat: int) -> dict[str, Any]:
    """The fields of a seat's side that only he sees."""
    side = game.sides[seat]
    return {"vp": side.vp, "characters": side.characters}


def _side(game: Game, owner: int, in_deck: Collection[str], shown: bool) -> SideView:
    side = game.sides[owner]
    contends = game.contends(owner)
    return SideView(
        deniers=side.deniers,
        influence=side.influence,
        vp=side.vp if shown or game.open_scores else None,
        characters=side.characters if shown else None,
        supply=side.supply,
        citizens=side.citizens,
        passed=side.passed,
        pass_money=side.pass_money,
        trophies=side.trophies,
        wages=0 if owner == NEUTRAL else rounds.wages(game, owner),
        lacking_levels=cathedral.lacking_levels(game, owner) if contends else (),
        progress=characters.progress(game, owner, in_deck) if contends else {},
    )
