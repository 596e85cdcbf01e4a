"""What a hop does to the pawns, square by square."""

from collections.abc import Sequence

from attrs import frozen

from tablee.games.toc.rules.box import GARAGE, Place, place_at, progress_at
from tablee.games.toc.rules.moves import Hop, Play
from tablee.games.toc.rules.sevens import STEPS
from tablee.games.toc.rules.track import EMPTY, PAWNS, Track
from tablee.games.toc.rules.ways import Gait, Way, ways_of

Pawns = tuple[Place, ...]  # four to a seat; a pawn keeps its index for the whole game


@frozen
class Leg:
    pawn: int
    gait: Gait
    path: tuple[Place, ...]  # from where it stood to where it ends
    eaten: tuple[int, ...]
    pawns: Pawns  # afterwards
    fresh: tuple[int, ...]  # likewise


def eaten_in(legs: Sequence[Leg]) -> list[int]:
    return [pawn for leg in legs for pawn in leg.eaten]


def parks_a_pawn(legs: Sequence[Leg]) -> bool:
    return any(leg.path[0] not in GARAGE and leg.path[-1] in GARAGE for leg in legs)


def steps_left(legs: Sequence[Leg]) -> int:
    """Of a 7."""
    return STEPS - sum(len(leg.path) - 1 for leg in legs)


def places_of(track: Track) -> Pawns:
    return tuple(place_at(progress, pawn // PAWNS, track.terms) for pawn, progress in enumerate(track.pawns))


def fresh_seats(track: Track) -> tuple[int, ...]:
    return tuple(seat for seat in range(track.terms.players) if track.fresh >> seat & 1)


def pawn_of(track: Track, hop: Hop) -> int | None:
    pawns = range(hop.owner * PAWNS, (hop.owner + 1) * PAWNS)
    return next((pawn for pawn in pawns if place_at(track.pawns[pawn], hop.owner, track.terms) == hop.start), None)


def way_to(track: Track, seat: int, pawn: int, rank: str, end: int) -> Way | None:
    return next((way for way in ways_of(track, seat, pawn, rank) if way.end == end), None)


def take_hop(track: Track, seat: int, rank: str, hop: Hop) -> Leg:
    """Moves the pawns for a hop that has been checked."""
    pawn = pawn_of(track, hop)
    assert pawn is not None
    way = way_to(track, seat, pawn, rank, progress_at(hop.end, hop.owner, track.terms))
    assert way
    if way.gait is Gait.SWAP:
        track.swap(pawn, track.pawn_at(hop.owner, way.end))
        met = []
    elif way.gait is Gait.ENTRY:
        met = [track.enter(pawn)]
    elif rank == "7" and track.terms.seven_eats:
        met = [track.move(pawn, progress) for progress in way.squares]
    else:
        met = [track.move(pawn, way.end)]
    path = (hop.start, *(place_at(progress, hop.owner, track.terms) for progress in way.squares))
    eaten = tuple(victim for victim in met if victim != EMPTY)
    return Leg(pawn, way.gait, path, eaten, places_of(track), fresh_seats(track))


def take_hops(track: Track, seat: int, play: Play) -> tuple[Leg, ...]:
    return tuple(take_hop(track, seat, play.rank or play.card, hop) for hop in play.hops)
