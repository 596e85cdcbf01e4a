"""Reads the referee's notation for a position."""

from itertools import chain

from attrs import Factory, frozen

from tablee.games.toc.rules.box import GARAGE, PLAYERS, RANKS, pack_for, progress_at, value_of
from tablee.games.toc.rules.dealing import LARGEST_HAND, SMALLEST_HAND
from tablee.games.toc.rules.engine import NO_RANK, NOBODY, Engine
from tablee.games.toc.rules.house import HOUSE_OPTIONS, HouseRules
from tablee.games.toc.rules.state import TocState
from tablee.games.toc.rules.terms import Terms, terms_for
from tablee.games.toc.rules.track import PAWNS, RESERVE, Track, track_with
from tablee.rules.contract import Position
from tablee.rules.options import check_options
from tablee.rules.strict_json import structure
from tablee.rules.validation import require, require_in_box, require_one_each, require_seat


@frozen
class _Last:
    rank: str
    entered: bool = False


@frozen
class _Written:
    pawns: list[list[int | str]]
    hands: list[list[str]]
    turn: int | None
    last: _Last | None = None
    pack: tuple[str, ...] = ()
    dealer: int | None = None
    swap: list[str | None] | None = None
    rules: dict[str, int | str] = Factory(dict)
    fresh: tuple[int, ...] = ()
    forced: bool = False
    dealt: int = SMALLEST_HAND


def read_position(position: Position) -> TocState:
    written = structure(position, _Written)
    players = len(written.pawns)
    turn = written.turn
    last = written.last
    swap = written.swap
    require(players in PLAYERS, "pawns must hold a list for each of 2 to 6 seats")
    check_options(written.rules, HOUSE_OPTIONS)
    terms = terms_for(HouseRules.chosen(written.rules), players)
    _check_house_keys(written, terms)
    require_one_each(players, hands=written.hands, swap=swap)
    require_seat("turn", turn, players)
    require_seat("dealer", written.dealer, players)
    require_in_box(chain(written.pack, *written.hands), pack_for(terms), "card")
    require(last is None or last.rank in RANKS, "last.rank must be a rank from A to K")
    require(last is None or not last.entered or last.rank in ("A", "K"), "only an A or a K can have been an entry")
    track = _track(written.pawns, written.fresh, terms)
    won = any(map(track.has_won, range(players)))
    require(won or turn is not None, "turn is null, but no team has won")
    require(won or turn is None or written.hands[turn], "turn must name a seat that holds cards")
    if swap is not None:
        require(not won and turn is not None and swap[turn] is None, "turn must name a seat that has yet to give")
        holdings = zip(written.hands, swap, strict=True)
        require(all(hand and gift in (None, *hand) for hand, gift in holdings), "each seat gives a card that it holds")
    engine = Engine(
        track,
        hands=[[value_of(card) for card in hand] for hand in written.hands],
        turn=NOBODY if won or turn is None else turn,
        last_rank=value_of(last.rank) if last else NO_RANK,
        last_entered=last is not None and last.entered,
        is_forced=written.forced,
    )
    dealer = players - 1 if written.dealer is None else written.dealer
    gifts = swap or [None] * players
    return TocState(engine, written.pack, dealer, swapping=swap is not None, gifts=gifts, dealt=written.dealt)


def _check_house_keys(written: _Written, terms: Terms) -> None:
    require(written.swap is None or terms.swaps_cards, "no card is swapped under these rules")
    require(SMALLEST_HAND <= written.dealt <= LARGEST_HAND, f"dealt must be from {SMALLEST_HAND} to {LARGEST_HAND}")
    for seat in written.fresh:
        require_seat("fresh", seat, terms.players)
        require(seat * terms.spacing in written.pawns[seat], f"seat {seat} is fresh, but has no pawn on its base")
    if written.forced:
        require(terms.ten_forces, "nobody is forced unless ten is discard")
        require(written.swap is None, "nobody is forced during the swap")


def _track(pawns: list[list[int | str]], fresh: tuple[int, ...], terms: Terms) -> Track:
    ring = terms.ring
    progress = []
    for seat, places in enumerate(pawns):
        require(len(places) <= PAWNS, f"seat {seat} has more than {PAWNS} pawns")
        require(all(place in (*range(ring), *GARAGE) for place in places), f"a square is 0 to {ring - 1}, or g1 to g4")
        progress += [progress_at(place, seat, terms) for place in places] + [RESERVE] * (PAWNS - len(places))
    track = track_with(terms, progress, fresh)
    require(track.pawns == progress, "two pawns share a square")
    return track
