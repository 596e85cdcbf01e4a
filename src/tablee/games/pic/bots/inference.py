"""Reads each waiter's colour from what they have laid, covered, taken and held back."""

from collections.abc import Iterable
from math import exp
from random import Random

from tablee.games.pic.bots.suspicion import Reading, Suspicion
from tablee.games.pic.rules.box import COLOURS
from tablee.games.pic.rules.events import Laid, Struck, Took
from tablee.rules.contract import Event


def suspicion_after(history: Iterable[Event], readings: list[Reading]) -> Suspicion:
    """With a reading for each seat."""
    suspicion = Suspicion(readings, [0.0] * len(COLOURS) * len(readings))
    seen = [[0] * len(COLOURS) for _ in readings]  # the plates that each hand is known to hold

    def note_kept(seat: int, played: str) -> None:
        for colour, count in enumerate(seen[seat]):
            if COLOURS[colour] != played:
                suspicion.note_held(seat, colour, count)

    for event in history:
        match event:
            case Laid(seat, plate, _, covered):
                laid = COLOURS.index(plate)
                for pile in covered:
                    suspicion.note_plate(seat, laid, COLOURS.index(pile[-1:]), len(pile))
                seen[seat][laid] = max(0, seen[seat][laid] - len(covered))
                note_kept(seat, plate)
            case Struck(seat, tile, _, pile):
                suspicion.note_loss(seat, COLOURS.index(pile[-1]), len(pile))
                note_kept(seat, tile)
            case Took(seat, tiles):
                for colour, plate in enumerate(COLOURS):
                    suspicion.note_taken(seat, colour, tiles.count(plate))
                    seen[seat][colour] += tiles.count(plate)
    return suspicion


def evidence_on(suspicion: Suspicion, seat: int) -> list[float]:
    return suspicion.evidence[seat * len(COLOURS) : (seat + 1) * len(COLOURS)]


def likely_waiters(known: tuple[str | None, ...], suspicion: Suspicion, rng: Random) -> list[int]:
    waiters = {seat: COLOURS.index(waiter) for seat, waiter in enumerate(known) if waiter}
    for seat in rng.sample(range(len(known)), len(known)):
        if seat not in waiters:
            evidence = evidence_on(suspicion, seat)
            free = [colour for colour in range(len(COLOURS)) if colour not in waiters.values()]
            waiters[seat] = rng.choices(free, [exp(evidence[colour]) for colour in free])[0]
    return [waiters[seat] for seat in range(len(known))]
