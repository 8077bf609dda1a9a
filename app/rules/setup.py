"""A new game: the purses, the cards and the start player."""

from collections.abc import Iterable
from itertools import product

from app.rules import chance, king, placement
from app.rules.board import CATHEDRAL_COLUMNS, COLOURS, LEVELS, MARAUDING, NEUTRAL, PLANS, Colour
from app.rules.cards import characters
from app.rules.cards.numbers import BUILT_IN, CardSet, copies
from app.rules.facts import Fact, GameBegan
from app.rules.modules import chosen, open_character
from app.rules.pieces import Building, Event
from app.rules.state import RULES_VERSION, Game, Side

MOST_PLAYERS = 4
STARTING_DENIERS = 5
STARTING_INFLUENCE = 4
NEUTRAL_CITIZENS = 8


def new_game(
    players: int,
    seed: str,
    cards: CardSet = BUILT_IN,
    bonus: bool = False,
    modules: Iterable[str] = (),
    open_scores: bool = False,
) -> tuple[Game, list[Fact]]:
    """Deal a game for 2 to 4 players, or the solo game for 1. The seed decides all chance."""
    if not 1 <= players <= MOST_PLAYERS:
        raise ValueError(f"A game has 1 to {MOST_PLAYERS} players, not {players}.")
    if not seed:
        raise ValueError("A game needs a seed that is not empty.")
    own = placement.CITIZENS_TO_PLACE[players]
    grey = king.CITIZENS if players == 1 else NEUTRAL_CITIZENS
    seats = [
        Side(STARTING_DENIERS, STARTING_INFLUENCE, supply=own, citizens=own) for _ in range(players)
    ]
    game = Game(
        rules_version=RULES_VERSION,
        cards=cards,
        seed=seed,
        bonus=bonus,
        sides=[*seats, Side(supply=grey, citizens=grey)],
        buildings=dict.fromkeys(PLANS, Building()),
        activities={},
        face_down=(),
        events=(Event(MARAUDING, MARAUDING),),
        decks={},
        left_out=(),
        cathedral=((),) * CATHEDRAL_COLUMNS,
        draws={},
        facts=[],
        modules=chosen(modules, solo=players == 1),
        open_scores=open_scores,
    )
    deal(game)
    game.start_player = chance.draw(game, "start", NEUTRAL, players)
    game.tell(GameBegan(game.start_player))
    placement.begin(game)
    return game, game.take_facts()


def deal(game: Game) -> None:
    """Draw by chance every card that has not been seen: activities, events and characters."""
    _deal_activities(game)
    _deal_events(game)
    _deal_characters(game)


def _deal_activities(game: Game) -> None:
    game.face_down = ()
    for level, colour in product(LEVELS[game.round :], COLOURS):
        pool = sorted(
            name
            for name, card in game.cards.activities.items()
            if (card.colour, card.level) == (colour, level) and (game.bonus or not card.bonus)
        )
        game.face_down += (pool[chance.draw(game, "activity", NEUTRAL, len(pool))],)


def _deal_events(game: Game) -> None:
    for colour in COLOURS:
        game.decks[colour] = chance.shuffled(game, colour, NEUTRAL, _unseen_events(game, colour))
    red, to_come = game.decks["red"], game.rounds - game.round
    game.decks["red"], game.left_out = red[:to_come], red[to_come:]


def _unseen_events(game: Game, deck: Colour) -> list[str]:
    return sorted(
        event
        for name, card in game.cards.events.items()
        if card.deck == deck and (game.bonus or not card.bonus)
        for event in copies(game.cards, name)
        if event not in game.arrived
    )


def _deal_characters(game: Game) -> None:
    held = [name for side in game.sides for name in side.characters]
    held += game.pile
    unseen = sorted(name for name in characters.in_deck(game) if name not in held)
    deck = chance.shuffled(game, "character", NEUTRAL, unseen)
    if game.solo:
        if game.round == 0 and not game.pile:
            game.pile = deck
        return
    each = 2 if game.players == 2 else 1
    for side in game.sides[: game.players]:
        if not side.characters:
            side.characters, deck = deck[:each], deck[each:]
    open_character.deal(game, deck)
