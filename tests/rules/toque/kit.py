from collections import Counter
from itertools import chain

from tablee.rules.toque.moves import Clear
from tablee.rules.toque.view import Phase


def census(state):
    tiles = chain(state.bag.pieces, state.bag.discards, *state.racks)
    return Counter(tiles), Counter(chain(state.deck.pieces, state.deck.discards, state.column or state.themes))


def scramble(state, viewer, rng):
    rng.shuffle(state.bag.pieces)
    rng.shuffle(state.deck.pieces)
    others = [seat for seat in range(state.players) if seat != viewer]
    if state.phase is Phase.COOK:
        for seat in others:
            state.themes[seat], state.deck.pieces[seat] = state.deck.pieces[seat], state.themes[seat]
            state.menus[seat] = state.menus[seat] and rng.choice(state.moves(seat)).menu
    elif state.phase is Phase.VOTE:
        free = [theme for theme in state.column if viewer not in range(state.players) or theme != state.themes[viewer]]
        for seat, theme in zip(others, rng.sample(free, len(others)), strict=True):
            state.themes[seat] = theme
            state.ballots[seat] = state.ballots[seat] and rng.choice(state.moves(seat)).tokens


def is_secret(move, _other):
    return not isinstance(move, Clear)


def secretly_varied(state, seat, move, rng):
    return rng.choice(state.moves(seat)) if is_secret(move, move) else move
