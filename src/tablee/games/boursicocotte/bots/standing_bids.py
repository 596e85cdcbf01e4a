"""A person's standing bid for one auction."""

from attrs import frozen

from tablee.games.boursicocotte.rules.engine import BID_STEP
from tablee.games.boursicocotte.rules.events import PutUp
from tablee.games.boursicocotte.rules.moves import PASS, Bid
from tablee.games.boursicocotte.rules.view import BoursicocotteView, Phase
from tablee.rules.contract import Move


def _auctions_opened(view: BoursicocotteView) -> int:
    return sum(isinstance(event, PutUp) for event in view.history)


@frozen
class BidUpTo:
    """With a limit of 0, it only passes. It lapses with its auction, even one that starts again."""

    auction: int
    limit: int

    @classmethod
    def in_auction(cls, view: BoursicocotteView, limit: int) -> "BidUpTo":
        return cls(_auctions_opened(view), limit)

    def is_for(self, view: BoursicocotteView) -> bool:
        return view.phase is Phase.BID and _auctions_opened(view) == self.auction

    def __call__(self, view: BoursicocotteView) -> Move | None:
        if not view.auction or not self.is_for(view):
            return None
        # About a tenth at a time, so that two such bids do not creep up for a minute.
        raised = view.auction.bid + max(1, view.auction.bid // (10 * BID_STEP)) * BID_STEP
        return Bid(min(raised, self.limit)) if view.auction.bid < self.limit else PASS
