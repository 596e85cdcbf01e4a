"""Why a card cannot be played that way. One rule a function."""

from tablee.games.toc.rules import refusals
from tablee.games.toc.rules.box import IN_RESERVE, JOKER, RANKS, card_of, place_at, progress_at, value_of
from tablee.games.toc.rules.engine import NO_RANK, Engine
from tablee.games.toc.rules.hops import length_of, natural_ends, pawn_of, take_hop
from tablee.games.toc.rules.moves import Hop, Play
from tablee.games.toc.rules.sevens import STEPS, all_ways
from tablee.games.toc.rules.track import ARM, EMPTY, PAWNS, RESERVE, Track
from tablee.rules.contract import Refusal


def ranks_of(card: str, last_rank: str | None) -> tuple[str, ...]:
    """What a card can count as."""
    if card == JOKER:
        return RANKS
    if card == "3" and last_rank and last_rank != "3":
        return (card, last_rank)
    return (card,)


def check_play(engine: Engine, play: Play, *, finished: bool) -> Refusal | None:
    last_rank = None if engine.last_rank == NO_RANK else card_of(engine.last_rank)
    ranks = ranks_of(play.card, last_rank)
    if play.rank and play.rank not in ranks:
        if play.card == "3" and not last_rank:
            return refusals.NothingToCopy()
        return refusals.WrongRank(play.card, play.rank)
    if not play.hops and not finished:
        return _check_has_a_use(engine, play.card, (play.rank,) if play.rank else ranks)
    if not play.rank or not play.hops or (len(play.hops) > 1 and play.rank != "7"):
        return refusals.OnePawnOnly()
    track = engine.track.copy()
    left = STEPS
    for hop in play.hops:
        if refusal := _check_hop(engine, track, play.card, play.rank, hop, left):
            return refusal
        left -= length_of(hop, track.ring)
        take_hop(track, play.rank, hop)
    if play.rank != "7" or not left:
        return None
    if finished:
        return refusals.StepsLeftOver(left)
    return None if all_ways(track, engine.turn, steps=left, enough=1) else refusals.StepsWouldBeStranded(left)


def _check_has_a_use(engine: Engine, card: str, ranks: tuple[str, ...]) -> Refusal | None:
    """If the card has none, blames what stops the pawn that is nearest to having one."""
    uses: list[int] = []
    engine.add_plays(value_of(card), every_seven=False, moves=uses)
    if any(card_of(use >> 4 & 15) in ranks for use in uses):
        return None
    track = engine.track
    colour = track.colour_played_by(engine.turn)
    pawns = range(colour * PAWNS, (colour + 1) * PAWNS)
    pawn = min(pawns, key=lambda each: (track.pawns[each] >= track.ring, track.pawns[each] == RESERVE))
    start = place_at(track.pawns[pawn], colour, track.ring)
    end = next(iter(natural_ends(track, pawn, ranks[-1])), "g4")
    if ranks[-1] == "7" and start != IN_RESERVE and not track.reach(pawn, STEPS):
        return _check_advance(track, pawn, STEPS)
    hop = Hop(colour, start, end)
    return _check_hop(engine, track, card, ranks[-1], hop, left=STEPS) or _check_advance(track, pawn, STEPS)


def _check_hop(engine: Engine, track: Track, card: str, rank: str, hop: Hop, left: int) -> Refusal | None:
    colour = track.colour_played_by(engine.turn)
    if hop.owner != colour:
        return refusals.NotYourPawn(colour)
    pawn = pawn_of(track, hop)
    if pawn is None:
        return refusals.NoPawnThere()
    if isinstance(hop.end, int) and hop.end >= track.ring:
        return refusals.WrongSquare(rank)
    start = track.pawns[pawn]
    end = progress_at(hop.end, colour, track.ring)
    if start == RESERVE:
        if refusal := _check_entry(engine, card, rank, colour):
            return refusal
        return refusals.WrongSquare(rank, entering=True) if end else None
    if rank == "7":
        return _check_share(track, pawn, end, left)
    if rank == "J":
        return _check_swap(track, pawn, end)
    if rank == "4":
        obstacle = _check_retreat(track, pawn, end)
    elif rank == "2" and end == (start + track.ring // 2) % track.ring:
        obstacle = refusals.GarageIsOneWay() if start >= track.ring else _check_passage(track, colour, end)
    else:
        obstacle = _check_advance(track, pawn, value_of(rank))
    if obstacle:
        return obstacle
    return None if hop.end in natural_ends(track, pawn, rank) else refusals.WrongSquare(rank)


def _check_entry(engine: Engine, card: str, rank: str, colour: int) -> Refusal | None:
    if card == "3" and engine.last_rank == NO_RANK:
        return refusals.NothingToCopy()
    if card == "3" and not engine.last_entered:
        return refusals.CopyCannotEnter()
    if rank not in ("A", "K"):
        return refusals.CardCannotEnter()
    return refusals.BaseOccupied() if engine.track.is_barred(colour, 0) else None


def _check_passage(track: Track, colour: int, progress: int) -> Refusal | None:
    standing = track.pawn_at(colour, progress)
    if standing == EMPTY:
        return None
    if progress >= track.ring:
        return refusals.NoPassingInGarage()
    return refusals.BaseBarsTheWay(standing // PAWNS) if track.pawns[standing] == 0 else None


def _check_advance(track: Track, pawn: int, steps: int) -> Refusal | None:
    start = track.pawns[pawn]
    deepest = track.ring + PAWNS - 1
    if start + steps > deepest:
        return refusals.TooFarForGarage(track.reach(pawn, steps))
    passages = (_check_passage(track, pawn // PAWNS, start + step) for step in range(1, steps + 1))
    return next(filter(None, passages), None)


def _check_retreat(track: Track, pawn: int, end: int) -> Refusal | None:
    start = track.pawns[pawn]
    if max(start, end) >= track.ring:
        return refusals.GarageIsOneWay()
    passages = (_check_passage(track, pawn // PAWNS, (start - step) % track.ring) for step in range(1, 5))
    return next(filter(None, passages), None)


def _check_share(track: Track, pawn: int, end: int, left: int) -> Refusal | None:
    steps = end - track.pawns[pawn]
    if steps <= 0:
        goes_round_again = steps < ARM - track.ring and track.pawns[pawn] < track.ring
        return refusals.TooFarForGarage(track.reach(pawn, ARM)) if goes_round_again else refusals.WrongSquare("7")
    return refusals.TooManySteps(left) if steps > left else _check_advance(track, pawn, steps)


def _check_swap(track: Track, pawn: int, end: int) -> Refusal | None:
    other = track.pawn_at(pawn // PAWNS, end)
    allowed = other != EMPTY and other // PAWNS != pawn // PAWNS and track.can_swap(pawn) and track.can_swap(other)
    return None if allowed else refusals.CannotSwap()
