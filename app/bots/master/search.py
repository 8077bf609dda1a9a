"""A best-first search of the rest of the round, whose dice all lie open.

Each descent follows the moves that look best, or least tried, down to the round's end. Every seat
takes what is best for itself. Where few dice are left the tree runs out, and in the last round its
leaves are the final count, so the result is exact among the moves proposed.
"""

from collections.abc import Hashable, Iterator, Sequence
from random import Random
from time import monotonic

from app.bots.master.judge import Judge, Option, Scores, lead, mean
from app.rules import Game, Move, apply, bars_undo
from app.rules.moves import Pass, Reroll

HOPELESS = 3.0
"""In VP: a move that looks this much worse than the best is not followed."""
MOST_MOVES, MOST_FIRST_MOVES = 8, 16
SECOND_LOOKS = 5
CURIOSITY, FIRST_CURIOSITY = 1.0, 3.0
"""In VP: the benefit of the doubt for a move not yet followed, inside the tree and at its root."""
DOUBT = 0.3
"""What a first look counts for between moves, where each descent counts for 1."""
FIRST_LOOK = 0.1
"""How much of a move's value stays the network's first look at it."""
DRAWS = 4
"""Of the King's dice or an Archer's, for one move."""
ENDGAME_DICE = 4
_STEPS_FOR_A_NODE = 15
_RESTING = 0.01
"""In VP: where nothing can be gained any more, a pass is the plain move."""


class Branch:
    """A move, and the positions that it may lead to."""

    __slots__ = ("done", "nodes", "option", "scores", "visits", "ways", "worth")

    def __init__(self, option: Option) -> None:
        self.option = option
        self.scores = option.scores
        self.worth = option.worth
        self.visits = 0
        self.nodes: list[Node] = []
        self.ways = len(option.outcomes)
        self.done = option.outcomes[0].phase == "over"

    def estimate(self, drift: float) -> float:
        """Its worth, leaning on the first look while it has been followed little."""
        if self.done:
            return self.worth + _RESTING * isinstance(self.option.move, Pass)
        leaning = DOUBT / (DOUBT + self.visits)
        return self.worth + leaning * (self.option.worth + drift - self.worth)


class Node:
    """A position. It has no branches until the search has stopped there."""

    __slots__ = ("branches", "done", "game", "scores")

    def __init__(self, game: Game, scores: Scores) -> None:
        self.game = game
        self.scores = scores
        self.branches: list[Branch] = []
        self.done = game.result is not None

    def drift(self) -> float:
        """How far the first looks were off, for the moves followed. Most of that they share."""
        followed = [branch for branch in self.branches if branch.visits]
        off = sum([branch.worth - branch.option.worth for branch in followed])
        return off / len(followed) if followed else 0.0

    def best(self) -> Branch:
        drift = self.drift()
        known = [branch for branch in self.branches if branch.visits or branch.done]
        if not any(branch.visits for branch in known):
            known = self.branches
        return max(known, key=lambda branch: branch.estimate(drift))


class Search:
    """`whim`, in VP, shakes the order in which moves are tried, so that searches differ."""

    def __init__(self, game: Game, judge: Judge, seed: str, whim: float = 0) -> None:
        self.judge = judge
        self.root = Node(game, [])
        self._seed = seed
        self._whim = whim
        self._rng = Random(seed)
        self._known: dict[Hashable, Node] = {}
        self._nodes = 0
        self._steps_before = 0

    @property
    def steps(self) -> int:
        """The effort so far, in positions judged."""
        return self.judge.steps - self._steps_before + _STEPS_FOR_A_NODE * self._nodes

    def find_best(self, steps: int, deadline: float | None = None) -> Branch:
        root = self.root
        self._steps_before = self.judge.steps
        options = self.judge.options(root.game, wide=True)
        root.branches = self._branches(root.game, _varied(options), MOST_FIRST_MOVES)
        while self.steps < steps and (deadline is None or monotonic() < deadline):
            waiting = [branch for branch in root.branches if not branch.done]
            if not waiting or len(root.branches) == 1:
                break
            self._follow(root, self._most_promising(root, waiting, FIRST_CURIOSITY))
        return root.best()

    def compare(self, options: Sequence[Option], steps: int) -> list[Branch]:
        """Follows each of these moves as often as the others, and at least once."""
        root = self.root
        self._steps_before = self.judge.steps
        root.branches = [Branch(option) for option in options]
        while waiting := [branch for branch in root.branches if not branch.done]:
            for branch in waiting:
                self._follow(root, branch)
            if self.steps >= steps:
                break
        return root.branches

    def _most_promising(self, node: Node, branches: list[Branch], curiosity: float) -> Branch:
        drift = node.drift()

        def promise(branch: Branch) -> float:
            shake = self._rng.gauss(0, self._whim) if self._whim else 0
            return float(branch.estimate(drift) + shake + curiosity * (1 + branch.visits) ** -0.5)

        return max(branches, key=promise)

    def _visit(self, node: Node) -> None:
        game = node.game
        if not node.branches:
            self._nodes += 1
            options = self.judge.options(game, None if _is_endgame(game) else SECOND_LOOKS)
            node.branches = self._branches(game, options, MOST_MOVES)
        if waiting := self._in_doubt(node):
            self._follow(node, self._most_promising(node, waiting, CURIOSITY))
        node.scores, node.done = node.best().scores, not self._in_doubt(node)

    def _in_doubt(self, node: Node) -> list[Branch]:
        """The moves that could still turn out best."""
        waiting = [branch for branch in node.branches if not branch.done]
        if _is_endgame(node.game):
            return waiting
        drift, bar = node.drift(), node.best().worth - 2 * CURIOSITY
        return [branch for branch in waiting if branch.estimate(drift) > bar]

    def _follow(self, node: Node, branch: Branch) -> None:
        if not branch.nodes or len(branch.nodes) < branch.ways:
            self._unfold(node.game, branch)
        if waiting := [each for each in branch.nodes if not each.done]:
            fresh = [each for each in waiting if not each.branches]
            self._visit(fresh[len(fresh) // 2] if fresh else waiting[branch.visits % len(waiting)])
        branch.visits += 1
        branch.done = len(branch.nodes) == branch.ways and all(n.done for n in branch.nodes)

        option, found = branch.option, _expected(branch)
        trust = 1 - FIRST_LOOK
        if branch.done and node.game.round == node.game.rounds:
            trust = 1
        if branch.ways > len(option.outcomes):  # A few draws are a poor mean.
            trust *= len(branch.nodes) / (len(branch.nodes) + 1)
        branch.scores = [a + trust * (b - a) for a, b in zip(option.scores, found, strict=True)]
        seat = node.game.turn
        branch.worth = option.worth + lead(branch.scores, seat) - lead(option.scores, seat)

    def _unfold(self, game: Game, branch: Branch) -> None:
        """Adds what the move leads to: its one position, a reroll's six, or one more draw."""
        option = branch.option
        if isinstance(option.move, Reroll):
            branch.nodes = list(map(self._node, option.outcomes, option.outcome_scores))
            return
        drawing = game.copy()
        drawing.seed = f"{self._seed}:{len(branch.nodes)}"
        following, facts = apply(drawing, game.turn, option.move)
        if following.round != game.round:
            # The next round's rolls would only add noise to what the network expects of them.
            node = Node(following, option.scores)
            node.done = True
        elif bars_undo(facts):
            branch.ways = DRAWS
            node = self._node(following, self.judge.scores([following])[0])
        else:
            node = self._node(following, option.scores)
        branch.nodes.append(node)

    def _node(self, game: Game, scores: Scores) -> Node:
        """The same moves in another order meet in one node."""
        key = (
            *(game.turn, game.phase, game.dice, game.black_dice, game.volley, game.events),
            *(game.cathedral, game.pile, *game.buildings.values(), *game.activities.values()),
            *[
                (s.deniers, s.pass_money, s.influence, s.vp, s.supply, s.passed, len(s.trophies))
                for s in game.sides
            ],
        )
        return self._known.setdefault(key, Node(game, scores))

    def _branches(self, game: Game, options: list[Option], most: int) -> list[Branch]:
        if not _is_endgame(game):
            options = [each for each in options if each.worth > options[0].worth - HOPELESS][:most]
        return [Branch(option) for option in options]


def _expected(branch: Branch) -> Scores:
    """A reroll's faces that were not followed are taken to be as far off as those that were."""
    if not isinstance(branch.option.move, Reroll):
        return mean([node.scores for node in branch.nodes])
    faces = zip(branch.nodes, branch.option.outcome_scores, strict=True)
    followed = [(node.scores, first) for node, first in faces if node.branches]
    found, first = (mean(each) for each in zip(*followed, strict=True))
    return [a + b - c for a, b, c in zip(branch.option.scores, found, first, strict=True)]


def _is_endgame(game: Game) -> bool:
    return game.round == game.rounds and len(game.dice) <= ENDGAME_DICE


def _varied(options: list[Option]) -> list[Option]:
    """With a first way to each aim put before a second way to any that is about as good."""
    ways: dict[Hashable, int] = {}
    placed = []
    for option in options:
        aim = aim_of(option.move)
        placed.append((0.3 * ways.get(aim, 0) - option.worth, option))
        ways[aim] = ways.get(aim, 0) + 1
    return [option for _, option in sorted(placed, key=lambda each: each[0])]


def aim_of(move: Move) -> Hashable:
    """What a move is for, whichever dice and citizen it uses."""
    return type(move), *[getattr(move, field, None) for field in ("activity", "event", "building")]


def line(game: Game, branch: Branch) -> Iterator[tuple[Game, Move]]:
    """The play that the search expects from this move on, as far as no chance decides it."""
    while True:
        yield game, branch.option.move
        if branch.ways > 1 or not branch.nodes or not branch.nodes[0].branches:
            return
        game, branch = branch.nodes[0].game, branch.nodes[0].best()
