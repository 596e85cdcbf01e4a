import re

from attrs import frozen

from tablee.games.toc.rules.box import CARDS, RANKS, Place
from tablee.rules.contract import Move, Refusal, UnreadableMove

_HOP = re.compile(r"([0-9]):(r|g[1-4]|[0-9]{1,3})-(g[1-4]|[0-9]{1,3})")


@frozen
class Hop:
    """A pawn of this seat's colour goes from one place to another. With a jack, it ends on the other pawn's square."""

    owner: int
    start: Place
    end: Place

    def __str__(self) -> str:
        return f"{self.owner}:{self.start}-{self.end}"


@frozen
class Play(Move):
    """A card, the rank that it counts as, and its hop: several for a 7. A draft may lack hops and rank."""

    card: str
    rank: str | None = None
    hops: tuple[Hop, ...] = ()

    def __str__(self) -> str:
        counted_as = "" if self.rank == self.card else f"={self.rank or '?'}"
        return " ".join([f"play {self.card}{counted_as}", *map(str, self.hops)])


@frozen
class Force(Move):
    """A card that counts as a 10 moves nothing, and makes the next player discard."""

    card: str

    def __str__(self) -> str:
        return f"force {self.card}"


@frozen
class Give(Move):
    card: str

    def __str__(self) -> str:
        return f"give {self.card}"


@frozen
class Discard(Move):
    card: str

    def __str__(self) -> str:
        return f"discard {self.card}"


@frozen
class Fold(Move):
    def __str__(self) -> str:
        return "fold"


CardMove = Play | Force | Give | Discard


def _place(text: str) -> Place:
    return int(text) if text.isdigit() else text


def parse_move(text: str) -> Move | Refusal:
    match text.split():
        case ["play", use, *written]:
            card, counts_as, rank = use.partition("=")
            rank = rank if counts_as else card
            found = list(filter(None, map(_HOP.fullmatch, written)))
            if card in CARDS and rank in (*RANKS, "?") and len(found) == len(written):
                hops = tuple(Hop(int(hop[1]), _place(hop[2]), _place(hop[3])) for hop in found)
                return Play(card, None if rank == "?" else rank, hops)
        case ["give" | "discard" as verb, card] if card in CARDS:
            return Give(card) if verb == "give" else Discard(card)
        case ["force", card] if card in CARDS:
            return Force(card)
        case ["fold"]:
            return Fold()
    return UnreadableMove(text)
