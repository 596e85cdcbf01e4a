from collections import Counter
from itertools import chain

from tablee.games.toque.rules.view import Phase


def census(state):
    tiles = chain(state.bag.pieces, state.bag.discards, *state.racks)
    return Counter(tiles), Counter(chain(state.deck.pieces, state.deck.discards, state.column or state.themes))


def scramble(state, viewer, rng):
    """Some secrets and not all, so that a move which uncovers one kind can be seen to keep the others."""
    for stock in (state.bag, state.deck):
        if rng.random() < 0.5:
            rng.shuffle(stock.pieces)
    others = [seat for seat in range(state.players) if seat != viewer]
    if rng.random() < 0.25:
        return
    if state.phase is Phase.COOK and rng.random() < 0.5:
        themes = [state.themes[seat] for seat in others]
        for seat, theme in zip(others, [*themes[1:], themes[0]], strict=True):
            state.themes[seat] = theme
    elif state.phase is Phase.COOK:
        for seat in others:
            state.themes[seat], state.deck.pieces[seat] = state.deck.pieces[seat], state.themes[seat]
            state.menus[seat] = rng.choice(state.moves(seat)).menu if state.menus[seat] else None
    elif state.phase is Phase.VOTE:
        free = [theme for theme in state.column if viewer not in range(state.players) or theme != state.themes[viewer]]
        for seat, theme in zip(others, rng.sample(free, len(others)), strict=True):
            state.themes[seat] = theme
            state.ballots[seat] = rng.choice(state.moves(seat)).tokens if state.ballots[seat] else None


def secretly_varied(state, seat, move, rng):
    return rng.choice(state.moves(seat)) if state.phase is not Phase.CLEAR else move


def uncovered(before, _seat, _move, after, viewer):
    """The last menu uncovers them all, and the last vote every vote and theme. Tiles are drawn face up."""
    match before.phase, after.phase:
        case Phase.COOK, Phase.VOTE:
            return after.column, after.menus
        case Phase.VOTE, Phase.CLEAR:
            return after.themes, after.ballots
        case Phase.CLEAR, _:
            return after.racks, after.themes[viewer] if isinstance(viewer, int) else None
    return None
