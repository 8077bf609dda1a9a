"""Asks for advice on a made-up position, as its first player."""

from app.rules import Draft, advise


def ask(game, dice="", **draft):
    return advise(game.state, 0, Draft(game.ids("A", dice), **draft))


def offer(game, target, dice="", **draft):
    return ask(game, dice, target=target, **draft).offers[target]
