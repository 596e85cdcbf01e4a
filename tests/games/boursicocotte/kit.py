from collections import Counter
from itertools import chain

from attrs import evolve

from tablee.games.boursicocotte.rules.box import packed
from tablee.games.boursicocotte.rules.moves import Counter as CounterOffer
from tablee.games.boursicocotte.rules.moves import Keep, Offer, Trade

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


def secretly_varied(state, seat, move, rng):
    return evolve(move, notes=rng.sample(state.purse(seat), len(move.notes))) if isinstance(move, SECRET) else move


def uncovered(before, _seat, move, after, viewer):
    """An auction shows an animal, and a bluff a purse. A trade shows who won or a tie, and its parties the money."""
    old = before.position()
    new = after.position()
    if before.phase == "decide" and not isinstance(move, Keep):
        purse = before.purse(old["auction"]["leader"])
        return purse if sum(purse) < old["auction"]["bid"] else None
    if "auction" in new:
        return new["auction"]["animal"]
    if before.phase == "answer":
        is_party = viewer in (old["host"], old["trade"]["rival"])
        is_tie = isinstance(move, CounterOffer) and sum(move.notes) == sum(old["trade"]["offer"])
        return new["animals"], is_tie, (old["trade"]["offer"], move) if is_party else None
    return None
