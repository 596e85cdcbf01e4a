"""Matches slates to themes."""

from collections import defaultdict
from itertools import permutations
from math import exp, log
from random import Random

from tablee.bots.toque.taste import Chef, fit
from tablee.rules.toque import pack
from tablee.rules.toque.links import words_in
from tablee.rules.toque.menu import Menu
from tablee.rules.toque.view import ToqueView

NEGATIONS = frozenset({"sans", "ni", "sauf", "without", "no", "nor", "neither", "minus", "except"})
Evidence = dict[int, dict[int, float]]  # by slate, then by token


def guess(chef: Chef, view: ToqueView, rng: Random) -> tuple[int, ...]:
    own = view.own_token(view.seat)
    assert own is not None
    tokens = [token for token in range(1, len(view.column) + 1) if token != own]
    evidence = {
        cook: {token: _evidence(chef, menu, view.racks[cook], view.column[token - 1], rng) for token in tokens}
        for cook, menu in enumerate(view.menus)
        if menu and cook != view.seat
    }
    votes = _match_together(evidence, tokens) if chef.plans_votes else _match_in_turn(evidence, tokens)
    return tuple(votes.get(cook, own) for cook in range(view.players))


def refused_tiles(menu: Menu) -> set[str]:
    """The tiles that the menu says it is without: the word holds up to the next noun, or the next link."""
    refused = set()
    for dish in menu.dishes:
        negated = False
        for magnet in dish.magnets:
            negated = not NEGATIONS.isdisjoint(words_in(magnet.link)) if magnet.link else negated
            if negated:
                refused.add(magnet.tile)
                negated = not pack.tiles()[magnet.tile].is_noun
    return refused


def _evidence(chef: Chef, menu: Menu, rack: tuple[str, ...], theme: str, rng: Random) -> float:
    """The log of how likely a cook with this theme would be to choose these tiles."""
    refused = refused_tiles(menu)
    appeal = {tile: fit(chef, tile, theme, rng) * (-1 if tile in refused else 1) for tile in rack}
    chosen = sum(appeal[tile] for tile in menu.tiles)
    return chosen - log(_weight_of_all_choices(list(appeal.values()), len(menu.tiles))) if chef.subtle else chosen


def _weight_of_all_choices(appeals: list[float], count: int) -> float:
    """Sums exp(total appeal) over every way to choose this many tiles: a good tile left unused counts against."""
    weights = [1.0] + [0.0] * count
    for appeal in appeals:
        for size in range(count, 0, -1):
            weights[size] += weights[size - 1] * exp(appeal)
    return weights[count]


def _match_together(evidence: Evidence, tokens: list[int]) -> dict[int, int]:
    """The one-to-one assignment with the most right votes to expect."""
    assignments = [list(zip(evidence, order, strict=True)) for order in permutations(tokens, len(evidence))]
    belief: dict[tuple[int, int], float] = defaultdict(float)
    for assignment in assignments:
        weight = exp(sum(evidence[cook][token] for cook, token in assignment))
        for pair in assignment:
            belief[pair] += weight
    return dict(max(assignments, key=lambda assignment: sum(belief[pair] for pair in assignment)))


def _match_in_turn(evidence: Evidence, tokens: list[int]) -> dict[int, int]:
    votes: dict[int, int] = {}
    for cook, by_token in evidence.items():
        votes[cook] = max((token for token in tokens if token not in votes.values()), key=by_token.__getitem__)
    return votes
