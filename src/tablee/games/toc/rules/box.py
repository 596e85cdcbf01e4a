"""The cards, and the names of the places where a pawn can be."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from tablee.games.toc.rules.dealing import whole_pack
from tablee.games.toc.rules.terms import Terms
from tablee.games.toc.rules.track import RESERVE

PLAYERS = (2, 3, 4, 5, 6)
RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
JOKER = "X"
CARDS = (*RANKS, JOKER)
GARAGE = ("g1", "g2", "g3", "g4")
IN_RESERVE = "r"
Place = int | str  # a square of the track, one of GARAGE, or IN_RESERVE


@lru_cache(maxsize=64)  # a search asks at each deal that it imagines
def pack_for(terms: Terms) -> Mapping[str, int]:
    pack = whole_pack(terms)
    return {card: pack.count(value_of(card)) for card in CARDS}


def value_of(card: str) -> int:
    """The engine's number for a card, which is also how far most cards go."""
    return CARDS.index(card) + 1


def card_of(value: int) -> str:
    return CARDS[value - 1]


def in_order(cards: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(cards, key=CARDS.index))


def progress_at(place: Place, owner: int, terms: Terms) -> int:
    if isinstance(place, int):
        return (place - owner * terms.spacing) % terms.ring
    return RESERVE if place == IN_RESERVE else terms.ring + GARAGE.index(place)


def place_at(progress: int, owner: int, terms: Terms) -> Place:
    if progress == RESERVE:
        return IN_RESERVE
    if progress >= terms.ring:
        return GARAGE[progress - terms.ring]
    return (progress + owner * terms.spacing) % terms.ring
