"""What stops a pawn that is in play from going to a square. One rule a function."""

from collections.abc import Sequence

from tablee.games.toc.rules import refusals
from tablee.games.toc.rules.hops import Leg, steps_left, way_to
from tablee.games.toc.rules.track import EMPTY, PAWNS, Track
from tablee.games.toc.rules.ways import Way, homeward, retreat, steps_forward
from tablee.rules.contract import Refusal


def _check_way(track: Track, pawn: int, way: Way) -> Refusal | None:
    colour = pawn // PAWNS
    barred = next((progress for progress in way.squares if track.is_barred(colour, progress)), None)
    if barred is None:
        return None
    if barred >= track.ring:
        return refusals.NoPassingInGarage()
    return refusals.BaseBarsTheWay(track.pawn_at(colour, barred) // PAWNS)


def check_advance(track: Track, pawn: int, steps: int) -> Refusal | None:
    way = homeward(track, pawn, steps)
    if way.end >= track.ring + PAWNS:
        return refusals.TooFarForGarage(track.reach(pawn, steps), track.can_go_round(pawn, steps))
    return _check_way(track, pawn, way)


def _check_has_come_round(track: Track, pawn: int, end: int) -> Refusal | None:
    """For a pawn that stands beside its garage, and yet has a whole lap to go."""
    is_past_mouth = track.terms.mouth_progress > 0 and track.terms.mouth_progress < track.pawns[pawn] < track.ring
    is_fresh_on_mouth = track.terms.mouth_progress == 0 and track.is_fresh(pawn)
    if end >= track.ring and (is_past_mouth or is_fresh_on_mouth):
        return refusals.MustGoRound(is_fresh_on_mouth)
    return None


def check_move(track: Track, seat: int, pawn: int, rank: str, end: int) -> Refusal | None:
    """For any rank but the 7 and the jack."""
    if way := way_to(track, seat, pawn, rank, end):
        return _check_way(track, pawn, way)
    return _likeliest_cause(track, pawn, rank, end) or refusals.WrongSquare(rank, house=track.terms.house)


def _likeliest_cause(track: Track, pawn: int, rank: str, end: int) -> Refusal | None:
    """For a square that the rank never leads to: what stops its usual move says more than “wrong square”."""
    is_parked = track.pawns[pawn] >= track.ring
    forward = steps_forward(rank, track.terms)
    if rank == "K" and not forward:
        return refusals.KingOnlyEnters()
    if not forward:
        is_garage = is_parked or end >= track.ring
        return refusals.GarageIsOneWay() if is_garage else _check_way(track, pawn, retreat(track, pawn))
    is_jump = rank == "2" and track.terms.two_jumps and end == track.along(pawn, track.ring // 2)
    if is_parked and end < track.ring and (rank == "4" or is_jump):
        return refusals.GarageIsOneWay()
    if refusal := _check_has_come_round(track, pawn, end):
        return refusal
    if end < track.ring and track.can_go_round(pawn, forward[0]):
        return None
    meant = next((steps for steps in forward if not is_parked and track.along(pawn, steps) == end), forward[0])
    return check_advance(track, pawn, meant)


def check_share(track: Track, seat: int, pawn: int, end: int, earlier: Sequence[Leg]) -> Refusal | None:
    """One hop of a 7, after the earlier ones."""
    left = steps_left(earlier)
    way = way_to(track, seat, pawn, "7", end)
    if way is None:
        return _check_has_come_round(track, pawn, end) or _beyond_a_seven(track, pawn, end, left)
    if len(way.squares) > left:
        return refusals.TooManySteps(left)
    if earlier and not track.terms.seven_eats and (pawn == earlier[0].pawn or len(way.squares) < left):
        return refusals.SplitInTwo(left)
    return _check_way(track, pawn, way)


def _beyond_a_seven(track: Track, pawn: int, end: int, left: int) -> Refusal:
    start = track.pawns[pawn]
    side = track.terms.side
    wrong_square = refusals.WrongSquare("7", house=track.terms.house)
    if start >= track.ring or end == start:
        return wrong_square
    steps = (end - start) % track.ring
    if end >= track.ring or steps <= track.to_mouth(pawn):
        return refusals.TooManySteps(left)
    if steps >= side:
        return wrong_square
    return (
        refusals.TooManySteps(left) if track.terms.laps_are_free else refusals.TooFarForGarage(track.reach(pawn, side))
    )


def check_swap(track: Track, pawn: int, end: int) -> Refusal | None:
    other = track.pawn_at(pawn // PAWNS, end)
    is_another_colour = other != EMPTY and other // PAWNS != pawn // PAWNS
    if is_another_colour and track.is_exposed(pawn) and track.is_exposed(other):
        return None
    return refusals.CannotSwap(track.terms.guards_only_fresh)


def check_push(track: Track, seat: int, pawn: int, end: int) -> Refusal | None:
    if not track.is_exposed(pawn) or end >= track.ring:
        return refusals.CannotPush()
    way = way_to(track, seat, pawn, "5", end)
    return _check_way(track, pawn, way) if way else refusals.WrongSquare("5", house=track.terms.house)
