from collections import Counter
from itertools import chain

from attrs import evolve

from tablee.rules.boursicocotte.box import packed
from tablee.rules.boursicocotte.moves import Counter as CounterOffer
from tablee.rules.boursicocotte.moves import Offer, Trade

SECRET = (Trade, Offer, CounterOffer)


def census(state):
    position = state.position()
    animals = Counter(position["pile"]) + sum(map(Counter, position["animals"]), Counter())
    animals.update([position["auction"]["animal"]] if "auction" in position else [])
    still_to_pay = [500, 200, 100, 50][: position["pile"].count("donkey")]
    return animals, Counter(chain(*position["money"], still_to_pay * state.players))


def scramble(state, viewer, rng):
    engine = state.engine
    rng.shuffle(engine.pile)
    # A buyer is known to hold the price, so that purse stays as it is.
    others = [
        seat for seat in range(state.players) if seat != viewer and (state.phase != "pay" or seat != engine.rival)
    ]
    offered = len(state.position().get("trade", {}).get("offer", ()))
    pool = [note for seat in others for note in state.purse(seat)]
    rng.shuffle(pool)
    for seat in others:
        engine.purses[seat] = packed([pool.pop() for _ in state.purse(seat)])
    if engine.turn != viewer:
        engine.offer = packed(rng.sample(state.purse(engine.turn), offered))


def is_secret(move, other):
    return isinstance(move, SECRET) and type(move) is type(other)


def secretly_varied(state, seat, move, rng):
    return evolve(move, notes=rng.sample(state.purse(seat), len(move.notes))) if isinstance(move, SECRET) else move
