"""Matches slates to themes."""

from collections import defaultdict
from itertools import permutations
from math import exp, log

from tablee.games.toque.bots.notions import pair_strengths, weight
from tablee.games.toque.bots.reading import Sense, senses
from tablee.games.toque.bots.taste import Chef
from tablee.games.toque.rules.menu import Menu
from tablee.games.toque.rules.state import RACK_SIZE
from tablee.games.toque.rules.view import ToqueView

# How closely a cook goes by one's own notions, and the share of such cooks: some overlook their best tile.
COOKS = {0.9: 0.7, 0.3: 0.3}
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


def clues(chef: Chef, menu: Menu, theme: str) -> dict[str, float]:
    """How strongly each tile of the menu points to the theme."""
    said = senses(menu, chef.lexicon)
    strength = {tile: _clue(chef.own_notion(tile, theme), sense) for tile, sense in said.items()}
    for dish in menu.dishes:
        served = {magnet.tile for magnet in dish.magnets if said[magnet.tile] is Sense.SERVED}
        for pair, meaning in pair_strengths(served, theme).items():
            for tile in pair:
                strength[tile] += meaning / len(pair)
    for tile in menu.tiles[:2]:
        strength[tile] *= chef.skill.first_impression
    return strength


def _clue(notion: float, sense: Sense) -> float:
    match sense:
        case Sense.SERVED:
            return notion
        case Sense.REFUSED:
            return -notion if notion < 0 else -notion / 4  # one may also go without what one longs for
        case Sense.CONTRASTED:
            return abs(notion)


def _evidence(chef: Chef, menu: Menu, rack: tuple[str, ...], theme: str) -> float:
    """The log of how likely a cook with this theme would be to choose these tiles."""
    said = sum(clues(chef, menu, theme).values())
    if not chef.skill.reads_racks:
        return said
    notions = {tile: chef.own_notion(tile, theme) for tile in rack}
    chance = 0.0
    for care, share in COOKS.items():
        appeals = [_appeal(chef, tile, care * notion) for tile, notion in notions.items()]
        # A position may list a rack in part. The rest say nothing, or the menu would seem no choice at all.
        appeals += [0.0] * (RACK_SIZE - len(rack))
        chance += share * exp(care * said) / _weight_of_all_choices(appeals, len(menu.tiles))
    return log(chance)


def _appeal(chef: Chef, tile: str, notion: float) -> float:
    """The log odds that a cook puts this tile on the menu, to serve it or to refuse it."""
    serving = weight(chef.lexicon.tiles[tile].role) + _clue(notion, Sense.SERVED)
    refusing = weight("refusal") + _clue(notion, Sense.REFUSED)
    return log(exp(serving) + exp(refusing))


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
