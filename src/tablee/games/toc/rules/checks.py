"""Why a card cannot be played that way. `obstacles` says what stops one pawn."""

from tablee.games.toc.rules import refusals
from tablee.games.toc.rules.box import JOKER, RANKS, card_of, place_at, progress_at, value_of
from tablee.games.toc.rules.engine import NO_RANK, NOBODY, Engine
from tablee.games.toc.rules.hops import Leg, pawn_of, steps_left, take_hop
from tablee.games.toc.rules.moves import Force, Hop, Play
from tablee.games.toc.rules.obstacles import check_advance, check_move, check_push, check_share, check_swap
from tablee.games.toc.rules.sevens import STEPS, can_finish
from tablee.games.toc.rules.terms import Terms
from tablee.games.toc.rules.track import PAWNS, RESERVE, Track
from tablee.games.toc.rules.ways import ways_of
from tablee.rules.contract import Refusal


def ranks_of(card: str, last_rank: str | None, terms: Terms) -> tuple[str, ...]:
    """What a card can count as."""
    if card == JOKER:
        return RANKS
    if card == "3" and terms.three_copies and last_rank and last_rank != "3":
        return (card, last_rank)
    return (card,)


def _ranks_now(engine: Engine, card: str) -> tuple[str, ...]:
    return ranks_of(card, None if engine.last_rank == NO_RANK else card_of(engine.last_rank), engine.track.terms)


def _check_rank(engine: Engine, card: str, rank: str) -> Refusal | None:
    if rank in _ranks_now(engine, card):
        return None
    if card == "3" and engine.track.terms.three_copies and engine.last_rank == NO_RANK:
        return refusals.NothingToCopy()
    return refusals.WrongRank(card, rank)


def check_force(engine: Engine, force: Force) -> Refusal | None:
    if not engine.track.terms.ten_forces:
        return refusals.TenDoesNotForce()
    if refusal := _check_rank(engine, force.card, "10"):
        return refusal
    return refusals.NobodyToForce() if engine.next_to_force() == NOBODY else None


def check_play(engine: Engine, play: Play, *, finished: bool) -> Refusal | None:
    if play.rank and (refusal := _check_rank(engine, play.card, play.rank)):
        return refusal
    if not play.hops and not finished:
        return _check_has_a_use(engine, play.card, (play.rank,) if play.rank else _ranks_now(engine, play.card))
    if not play.rank or not play.hops or (len(play.hops) > 1 and play.rank != "7"):
        return refusals.OnePawnOnly()
    track = engine.track.copy()
    legs: list[Leg] = []
    for hop in play.hops:
        if refusal := _check_hop(engine, track, play.card, play.rank, hop, legs):
            return refusal
        legs.append(take_hop(track, engine.turn, play.rank, hop))
    left = steps_left(legs)
    if play.rank != "7" or not left:
        return None
    if finished:
        return refusals.StepsLeftOver(left)
    return None if can_finish(track, engine.turn, left, legs[-1].pawn) else refusals.StepsWouldBeStranded(left)


def _check_has_a_use(engine: Engine, card: str, ranks: tuple[str, ...]) -> Refusal | None:
    """If the card has none, blames what stops the pawn that is nearest to having one."""
    uses: list[int] = []
    engine.add_plays(value_of(card), every_seven=False, moves=uses)
    if any(card_of(use >> 4 & 15) in ranks for use in uses):
        return None
    track = engine.track
    rank = ranks[-1]
    colour = track.colour_played_by(engine.turn)
    pawns = range(colour * PAWNS, (colour + 1) * PAWNS)
    only_enters = rank == "K" and not track.terms.king_advances
    pawn = min(pawns, key=lambda each: (track.pawns[each] >= track.ring, (track.pawns[each] == RESERVE) != only_enters))
    if rank == "7" and track.pawns[pawn] != RESERVE and not track.reach(pawn, STEPS):
        return check_advance(track, pawn, STEPS)
    end = next((way.end for way in ways_of(track, engine.turn, pawn, rank)), track.ring + PAWNS - 1)
    hop = Hop(colour, place_at(track.pawns[pawn], colour, track.terms), place_at(end, colour, track.terms))
    return _check_hop(engine, track, card, rank, hop, earlier=[]) or check_advance(track, pawn, STEPS)


def _check_hop(engine: Engine, track: Track, card: str, rank: str, hop: Hop, earlier: list[Leg]) -> Refusal | None:
    terms = track.terms
    colour = track.colour_played_by(engine.turn)
    is_push = rank == "5" and terms.five_pushes and hop.owner != colour and hop.owner < terms.players
    if hop.owner != colour and not is_push:
        return refusals.NotYourPawn(colour, terms.is_solo, terms.five_pushes)
    pawn = pawn_of(track, hop)
    if pawn is None:
        return refusals.NoPawnThere()
    if isinstance(hop.end, int) and hop.end >= track.ring:
        return refusals.WrongSquare(rank, house=terms.house)
    end = progress_at(hop.end, hop.owner, terms)
    if is_push:
        return check_push(track, engine.turn, pawn, end)
    if track.pawns[pawn] == RESERVE:
        if refusal := _check_entry(engine, card, rank, colour):
            return refusal
        return refusals.WrongSquare(rank, entering=True) if end else None
    if rank == "7":
        return check_share(track, engine.turn, pawn, end, earlier)
    if rank == "J":
        return check_swap(track, pawn, end)
    return check_move(track, engine.turn, pawn, rank, end)


def _check_entry(engine: Engine, card: str, rank: str, colour: int) -> Refusal | None:
    is_copy = card == "3" and engine.track.terms.three_copies
    if is_copy and engine.last_rank == NO_RANK:
        return refusals.NothingToCopy()
    if is_copy and not engine.last_entered:
        return refusals.CopyCannotEnter()
    if rank not in ("A", "K"):
        return refusals.CardCannotEnter()
    return refusals.BaseOccupied() if engine.track.is_barred(colour, 0) else None
