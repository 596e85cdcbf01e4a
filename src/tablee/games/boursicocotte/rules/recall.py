"""What a viewer who forgets nothing knows of each purse."""

from attrs import frozen

from tablee.games.boursicocotte.rules.box import unpacked
from tablee.games.boursicocotte.rules.purse import size, total
from tablee.games.boursicocotte.rules.sampling import ledger_of
from tablee.games.boursicocotte.rules.view import BoursicocotteView


@frozen
class Bounds:
    least: int
    most: int


def purse_bounds(view: BoursicocotteView) -> list[Bounds]:
    """The notes known to be in a purse, and then the smallest or the largest of those that could be anywhere."""
    ledger = ledger_of(view)
    unseen = unpacked(ledger.unseen)
    bounds = []
    for seat, sure in enumerate(ledger.sure):
        count = ledger.sizes[seat] - size(sure)
        smallest = unseen[:count]
        largest = unseen[len(unseen) - count :]
        bounds.append(Bounds(total(sure) + sum(smallest), total(sure) + sum(largest)))
    return bounds
