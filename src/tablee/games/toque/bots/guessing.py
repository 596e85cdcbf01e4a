"""Matches slates to themes."""

from collections import defaultdict
from itertools import permutations
from math import exp, log

from tablee.games.toque.bots.taste import Chef
from tablee.games.toque.rules.lexicon import Lexicon
from tablee.games.toque.rules.links import words_in
from tablee.games.toque.rules.menu import Menu
from tablee.games.toque.rules.state import RACK_SIZE
from tablee.games.toque.rules.view import ToqueView

NEGATIONS = frozenset(
    {
        *("sans", "ni", "sauf", "pas", "non", "jamais", "aucun", "aucune", "hormis", "excepté"),
        *("without", "no", "nor", "neither", "minus", "except", "not", "never", "excluding"),
    }
)
Evidence = dict[int, dict[int, float]]  # by slate, then by token


def guess(chef: Chef, view: ToqueView) -> tuple[int, ...]:
    own = view.own_token(view.seat)
    assert own is not None
    tokens = [token for token in range(1, len(view.column) + 1) if token != own]
    evidence = {
        cook: {token: _evidence(chef, menu, view.racks[cook], view.column[token - 1]) for token in tokens}
        for cook, menu in enumerate(view.menus)
        if menu and cook != view.seat
    }
    votes = _match_together(evidence, tokens) if chef.skill.plans_votes else _match_in_turn(evidence, tokens)
    return tuple(votes.get(cook, own) for cook in range(view.players))


def refused_tiles(menu: Menu, lexicon: Lexicon) -> set[str]:
    """The tiles that the menu says it is without: the word holds up to the next noun, or the next link."""
    refused = set()
    for dish in menu.dishes:
        negated = False
        for magnet in dish.magnets:
            if magnet.link:
                negated = not NEGATIONS.isdisjoint(words_in(magnet.link))
            if negated:
                refused.add(magnet.tile)
                negated = not lexicon.tiles[magnet.tile].is_noun
    return refused


def clues(chef: Chef, menu: Menu, theme: str) -> dict[str, float]:
    """How strongly each tile of the menu points to the theme."""
    refused = refused_tiles(menu, chef.lexicon)
    strength = {tile: chef.fit(tile, theme) * (-1 if tile in refused else 1) for tile in menu.tiles}
    for dish in menu.dishes:
        for pair, meaning in chef.dish_fits({magnet.tile for magnet in dish.magnets} - refused, theme).items():
            for tile in pair:
                strength[tile] += meaning / len(pair)
    for tile in menu.tiles[:2]:
        strength[tile] *= chef.skill.first_impression
    return strength


def _evidence(chef: Chef, menu: Menu, rack: tuple[str, ...], theme: str) -> float:
    """The log of how likely a cook with this theme would be to choose these tiles."""
    appeal = {tile: chef.fit(tile, theme) for tile in rack} | clues(chef, menu, theme)
    chosen = sum(appeal[tile] for tile in menu.tiles)
    if not chef.skill.subtle:
        return chosen
    # A position may list a rack in part. The rest are taken to say nothing, or the menu would seem no choice at all.
    appeals = [*appeal.values(), *[0.0] * (RACK_SIZE - len(rack))]
    return chosen - log(_weight_of_all_choices(appeals, len(menu.tiles)))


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
