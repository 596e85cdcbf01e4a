"""An auction as it goes round: the hammer, and the paddle of someone who is not due."""

from tablee.games.boursicocotte.bots.standing_bids import BidUpTo
from tablee.games.boursicocotte.rules.engine import BID_STEP
from tablee.games.boursicocotte.rules.view import Auction, BoursicocotteView, Phase
from tablee.games.boursicocotte.ui.auction_looks import Paddle
from tablee.games.boursicocotte.ui.layout import Layout
from tablee.text.language import _
from tablee.ui.stage.label import Label
from tablee.ui.stage.looks import Artwork, Button, Tag
from tablee.ui.stage.sprites import CONTROL, Sprite
from tablee.ui.style import palette
from tablee.ui.style.fonts import LARGE, Face
from tablee.ui.table.table import Table

RESTING = 0.35  # the opacity of a paddle that cannot be raised now


def hammer(view: BoursicocotteView, auction: Auction, layout: Layout) -> list[Sprite]:
    """It rises as the bidders pass, and is down once they all have."""
    rivals = set(range(view.players)) - {view.turn, auction.leader, *auction.caught, *auction.passed}
    if view.phase is not Phase.BID:
        call, angle = _("Gone!"), -24
    elif auction.leader is None:
        call, angle = _("Who will bid?"), 0
    elif len(rivals) > 1:
        call, angle = _("Going once…"), 25
    else:
        call, angle = _("Going twice…"), 55
    rest, words = layout.hammer_places()
    return [
        Sprite("hammer", rest.translated(0, -angle * rest.height() / 200), Artwork("hammer"), CONTROL, angle=angle),
        Sprite("hammer:call", words, Tag(call, palette.CREAM), CONTROL - 1),
    ]


def paddle_at_rest(table: Table[BoursicocotteView], view: BoursicocotteView, layout: Layout) -> list[Sprite]:
    """It keeps its place between a bidder's turns. A screen with no bidder gets none."""
    auction = view.auction
    if auction is None or view.phase is not Phase.BID:
        return []
    bidders = table.client.seats.keys() - {view.turn, *auction.caught}
    if not bidders:
        return []
    places = layout.bidding_places()
    paddle = Paddle("", auction.bid + BID_STEP, palette.FAINT_CHALK)
    news = Label(_standing(table, view, auction), LARGE, palette.CHALK, Face.CHALK)
    return [
        Sprite("paddle", places.paddle, paddle, CONTROL, opacity=RESTING),
        Sprite("pass", places.way_out, Button(_("Pass"), size=LARGE, ready=False), CONTROL),
        Sprite("bid:news", places.dial[0].united(places.footnote), news),
    ]


def _standing(table: Table[BoursicocotteView], view: BoursicocotteView, auction: Auction) -> str:
    if table.is_shared:  # where a limit is a secret
        return ""
    if auction.leader == view.viewer:
        return _("Yours is the top bid.")
    order = table.client.seats[table.client.anchor].standing_bid
    if not isinstance(order, BidUpTo) or not order.is_for(view):
        return ""
    if order.limit > auction.bid:
        return _("Bidding for you, up to {amount}.", amount=order.limit)
    return _("You are out of this auction.")
