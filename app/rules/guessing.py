"""A whole game made from one seat's view, with the unknowns drawn at random. For bots."""

from app.rules import setup
from app.rules.state import RULES_VERSION, Game, Side
from app.rules.views import SideView, View


def imagine(view: View, seed: str) -> Game:
    """A game that looks exactly like `view`, whose hidden cards and rolls come from `seed`.

    Rivals whose VP are secret are taken to have as many as the viewer.
    """
    own_vp = 0 if view.you is None else view.players[view.you].vp or 0
    game = Game(
        rules_version=RULES_VERSION,
        cards=view.cards,
        seed=seed,
        bonus=view.bonus,
        sides=[_side(side, own_vp) for side in (*view.players, view.neutral)],
        buildings=dict(view.buildings),
        activities=dict(view.activities),
        face_down=(),
        events=view.events,
        decks={},
        left_out=(),
        cathedral=view.cathedral,
        draws={},
        facts=[],
        round=view.round,
        phase=view.phase,
        start_player=view.start_player,
        turn=view.turn or 0,
        dice=view.dice,
        black_dice=view.black_dice,
        volley=view.volley,
        arrived=view.arrived,
        pile=view.pile,
        result=view.result,
        modules=view.modules,
        open_scores=view.open_scores,
    )
    setup.deal(game)
    return game


def _side(side: SideView, guessed_vp: int) -> Side:
    return Side(
        deniers=side.deniers,
        influence=side.influence,
        vp=guessed_vp if side.vp is None else side.vp,
        supply=side.supply,
        citizens=side.citizens,
        passed=side.passed,
        pass_money=side.pass_money,
        trophies=side.trophies,
        characters=side.characters or (),
    )
