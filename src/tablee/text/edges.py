"""Why one move is better than another: the weightiest fact of the table in which it has the edge."""

from collections.abc import Iterable

from attrs import frozen


@frozen
class Edge:
    size: float  # by how much it speaks for the better move, in a unit that is the game's own
    words: str


def weightiest(edges: Iterable[Edge]) -> str:
    """Empty if none speaks for it."""
    best = max(edges, key=lambda edge: edge.size, default=None)
    return best.words if best and best.size > 0 else ""
