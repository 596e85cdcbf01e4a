"""The cards, and the names of the places where a pawn can be."""

from collections.abc import Iterable

from tablee.games.toc.rules.track import ARM, RESERVE

PLAYERS = (4, 6)
RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
JOKER = "X"
CARDS = (*RANKS, JOKER)
GARAGE = ("g1", "g2", "g3", "g4")
IN_RESERVE = "r"
Place = int | str  # a square of the track, one of GARAGE, or IN_RESERVE


def pack_for(players: int) -> dict[str, int]:
    return dict.fromkeys(RANKS, 4) | {JOKER: 2 if players == 6 else 0}


def value_of(card: str) -> int:
    """The engine's number for a card, which is also how far most cards go."""
    return CARDS.index(card) + 1


def card_of(value: int) -> str:
    return CARDS[value - 1]


def in_order(cards: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(cards, key=CARDS.index))


def partner_of(seat: int, players: int) -> int:
    return (seat + players // 2) % players


def progress_at(place: Place, owner: int, ring: int) -> int:
    if isinstance(place, int):
        return (place - owner * ARM) % ring
    return RESERVE if place == IN_RESERVE else ring + GARAGE.index(place)


def place_at(progress: int, owner: int, ring: int) -> Place:
    if progress == RESERVE:
        return IN_RESERVE
    return (progress + owner * ARM) % ring if progress < ring else GARAGE[progress - ring]
