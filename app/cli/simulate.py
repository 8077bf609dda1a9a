"""`troyes simulate`: whole games between bots."""

import gc
import json
import os
from pathlib import Path
from statistics import fmean
from time import perf_counter
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import track

from app.bots import LEVELS
from app.bots.intervals import mean_interval, share_interval
from app.bots.simulation import Simulation
from app.cli.cards import open_card_set
from app.cli.failure import fail
from app.rules import BUILT_IN, MODULES, MOST_PLAYERS, Module
from app.rules.invariants import BrokenInvariant
from app.rules.modules import chosen

_BOTS = f"One to four of {', '.join(LEVELS)}, with commas between. One alone faces the King."
_MODULES = f"Any of {', '.join(MODULES)}, with commas between."
_PAIRED = "Play each deal once for each rotation of the seats."


def simulate(
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 100,
    bots: Annotated[str, typer.Option(help=_BOTS)] = "random,random",
    seed: Annotated[str, typer.Option(help="The same seed gives the same games.")] = "0",
    cards: Annotated[Path | None, typer.Option(help="A card set file to play with.")] = None,
    bonus: Annotated[bool, typer.Option("--bonus", help="Shuffle in the bonus cards.")] = False,
    modules: Annotated[str, typer.Option(help=_MODULES)] = "",
    paired: Annotated[bool, typer.Option("--paired", help=_PAIRED)] = False,
    check: Annotated[bool, typer.Option("--check", help="Verify every move.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Play whole games between bots, with no server, rotating the seats."""
    card_set = open_card_set(cards) if cards else BUILT_IN
    levels = _levels(bots)
    added = _modules(modules, len(levels))
    simulation = Simulation(levels, seed, card_set, bonus, check, added, paired)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # More would only spin, and count as CPU.
    gc.freeze()  # Or a sweep of all that was imported would pass for a bot's slowest move.
    stderr, began = Console(stderr=True), perf_counter()
    try:
        for _ in track(range(games), "Playing", console=stderr, disable=not stderr.is_terminal):
            simulation.play_one()
    except BrokenInvariant as error:
        fail(f"Game {simulation.games + 1} of seed {seed}: {error}")
    seconds = perf_counter() - began
    print(_as_json(simulation, seconds) if as_json else _in_words(simulation, seconds))


def _levels(bots: str) -> list[str]:
    levels = [level.strip().lower() for level in bots.split(",")]
    for level in levels:
        if level not in LEVELS:
            message = f"there is no bot “{level}”; choose from {', '.join(LEVELS)}."
            raise typer.BadParameter(message, param_hint="--bots")
    if len(levels) > MOST_PLAYERS:
        raise typer.BadParameter(f"a table seats {MOST_PLAYERS} at most.", param_hint="--bots")
    return levels


def _modules(modules: str, players: int) -> tuple[Module, ...]:
    names = [name.strip().lower() for name in modules.split(",")]
    try:
        return chosen(filter(None, names), solo=players == 1)
    except ValueError as error:
        raise typer.BadParameter(str(error), param_hint="--modules") from None


def _as_json(simulation: Simulation, seconds: float) -> str:
    report: dict[str, object] = {
        "games": simulation.games,
        "moves": simulation.moves,
        "seconds": round(seconds, 3),
        "wins": {level: float(wins) for level, wins in simulation.wins.items()},
        "slowest_move_seconds": simulation.slowest_move,
        "win_intervals": {
            level: share_interval(float(wins), simulation.games)
            for level, wins in simulation.wins.items()
        },
        "move_cpu_seconds": {
            level: {"mean": fmean(times), "slowest": max(times)}
            for level, times in simulation.thinking.items()
        },
        "digest": simulation.digest,
    }
    if simulation.margins:
        report["mean_margin"] = fmean(simulation.margins)
    if len(simulation.margins) > 1:
        report["margin_interval"] = mean_interval(simulation.margins)
    if len(simulation.leads) > 1:
        report["mean_lead"] = fmean(simulation.leads)
        report["lead_interval"] = mean_interval(simulation.leads)
    if simulation.check:
        report["took_effect"] = dict(sorted(simulation.took_effect.items()))
    return json.dumps(report)


def _in_words(simulation: Simulation, seconds: float) -> str:
    lines = [f"{_count(simulation.games, 'game')}, {simulation.moves} moves, {seconds:.1f} s"]
    for level in simulation.wins:
        wins = float(simulation.wins[level])
        share, slowest = wins / simulation.games, simulation.slowest_move[level] * 1000
        low, high = share_interval(wins, simulation.games)
        cpu = [seconds * 1000 for seconds in simulation.thinking[level]]
        lines += [
            f"{level}: {_count(wins, 'win')} ({share:.1%}, 95% interval {low:.1%} to {high:.1%})",
            f"  slowest move {slowest:.0f} ms; CPU: mean {fmean(cpu):.1f} ms, most {max(cpu):.0f}",
        ]
    if simulation.margins:
        lines.append(f"Mean margin over the King: {fmean(simulation.margins):+.1f} VP")
    if len(simulation.margins) > 1:
        lines[-1] += " (95% interval {:+.1f} to {:+.1f})".format(*mean_interval(simulation.margins))
    if len(simulation.leads) > 1:
        low, high = mean_interval(simulation.leads)
        lead = f"{fmean(simulation.leads):+.1f} VP (95% interval {low:+.1f} to {high:+.1f})"
        lines.append(f"Mean lead of the first bot: {lead}")
    if simulation.check:
        lines.append(f"Every invariant held, and {len(simulation.took_effect)} cards took effect.")
    return "\n".join(lines)


def _count(number: float, noun: str) -> str:
    return f"{round(number, 2):.10g} {noun}{'s' * (number != 1)}"
