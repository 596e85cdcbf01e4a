"""What a hop does to the pawns, square by square."""

from collections.abc import Sequence

from attrs import frozen

from tablee.games.toc.rules.box import GARAGE, IN_RESERVE, Place, place_at, progress_at, value_of
from tablee.games.toc.rules.moves import Hop, Play
from tablee.games.toc.rules.sevens import STEPS
from tablee.games.toc.rules.track import EMPTY, PAWNS, RESERVE, Track

Pawns = tuple[Place, ...]  # four to a seat; a pawn keeps its index for the whole game


@frozen
class Leg:
    pawn: int
    path: tuple[Place, ...]  # from where it stood to where it ends
    eaten: tuple[int, ...]
    pawns: Pawns  # afterwards


def eaten_in(legs: Sequence[Leg]) -> list[int]:
    return [pawn for leg in legs for pawn in leg.eaten]


def parks_a_pawn(legs: Sequence[Leg]) -> bool:
    return any(leg.path[0] not in GARAGE and leg.path[-1] in GARAGE for leg in legs)


def places_of(track: Track) -> Pawns:
    return tuple(place_at(progress, pawn // PAWNS, track.ring) for pawn, progress in enumerate(track.pawns))


def pawn_of(track: Track, hop: Hop) -> int | None:
    pawns = range(hop.owner * PAWNS, (hop.owner + 1) * PAWNS)
    return next((pawn for pawn in pawns if place_at(track.pawns[pawn], hop.owner, track.ring) == hop.start), None)


def length_of(hop: Hop, ring: int) -> int:
    return progress_at(hop.end, hop.owner, ring) - progress_at(hop.start, hop.owner, ring)


def steps_left(play: Play, ring: int) -> int:
    return STEPS - sum(length_of(hop, ring) for hop in play.hops)


def natural_ends(track: Track, pawn: int, rank: str) -> list[Place]:
    """Where this rank would take the pawn if nothing stood in its way."""
    start = track.pawns[pawn]
    ring = track.ring
    if rank == "J" and start != RESERVE:
        return [place for other, place in enumerate(places_of(track)) if isinstance(place, int) and other != pawn]
    if start == RESERVE:
        ends = [0]
    elif rank == "4":
        ends = [(start - 4) % ring]
    elif rank == "7":
        ends = [start + steps for steps in range(STEPS, 0, -1)]
    else:
        ends = [start + value_of(rank)]
        if rank == "2" and start < ring:
            ends.append((start + ring // 2) % ring)
    return [place_at(end, pawn // PAWNS, ring) for end in ends if end < ring + PAWNS]


def take_hop(track: Track, rank: str, hop: Hop) -> Leg:
    """Moves the pawns for a hop that has been checked."""
    pawn = pawn_of(track, hop)
    ring = track.ring
    assert pawn is not None
    start = track.pawns[pawn]
    end = progress_at(hop.end, hop.owner, ring)
    if rank == "4":
        way = [(start - step) % ring for step in range(1, 5)]
    elif hop.start == IN_RESERVE or rank == "J" or (rank == "2" and end != start + 2):
        way = [end]
    else:
        way = list(range(start + 1, end + 1))
    eaten = []
    if rank == "J":
        track.swap(pawn, track.pawn_at(hop.owner, end))
    else:
        eaten = [track.move(pawn, progress) for progress in (way if rank == "7" else [end])]
    path = (hop.start, *(place_at(progress, hop.owner, ring) for progress in way))
    return Leg(pawn, path, tuple(victim for victim in eaten if victim != EMPTY), places_of(track))


def take_hops(track: Track, play: Play) -> tuple[Leg, ...]:
    return tuple(take_hop(track, play.rank or play.card, hop) for hop in play.hops)
