"""The desk of the bidder who is due: a paddle, a way out and, for those who want one, a limit."""

from functools import partial

from attrs import evolve
from PySide6.QtCore import QRectF

from tablee.games.boursicocotte.bots.standing_bids import BidUpTo
from tablee.games.boursicocotte.rules.box import WORTH
from tablee.games.boursicocotte.rules.engine import BID_STEP
from tablee.games.boursicocotte.rules.moves import PASS, Bid
from tablee.games.boursicocotte.rules.view import Auction
from tablee.games.boursicocotte.ui.auction_looks import Paddle, TickBox
from tablee.games.boursicocotte.ui.dial import Dial
from tablee.games.boursicocotte.ui.drawing import BoursicocotteDrawing
from tablee.rules.validation import whole_number
from tablee.text.language import _
from tablee.ui.stage.label import Label
from tablee.ui.stage.looks import Button, button
from tablee.ui.stage.sprites import CONTROL, Action, Field, Objection, Sprite
from tablee.ui.style import palette
from tablee.ui.style.fonts import HEADING, LARGE, SMALL, Face


class Bidding:
    def __init__(self, drawing: BoursicocotteDrawing, auction: Auction, seat: int, dial: Dial) -> None:
        self._table = drawing.table
        self._view = drawing.view
        self._auction = auction
        self._seat = seat
        self._dial = dial
        purse = self._view.purses[seat]
        self._cash = None if purse is None else sum(purse)  # on a shared screen, even a warning would tell
        self._least = auction.bid + BID_STEP
        self._places = drawing.layout.bidding_places()

    def spoken(self) -> list[str]:
        return [_("Amount: {amount}", amount=self._dial.amount)] if self._dial.amount else []

    def focus(self) -> str:
        """A second Enter bids the amount that was just typed."""
        return "bid" if self._dial.was_just_typed else ""

    def sprites(self) -> list[Sprite]:
        lower_row = self._dial_row() if self._dial.amount else self._extras()
        return [self._paddle(), self._way_out(), *lower_row, self._footnote()]

    def _is_bluff(self, amount: int) -> bool:
        return self._cash is not None and amount > self._cash

    def _with_warning(self, words: str, amount: int) -> str:
        return f"{words}\n" + _("That is more than you hold.") if self._is_bluff(amount) else words

    def _paddle(self) -> Sprite:
        bid = Bid(self._least)
        is_bluff = self._is_bluff(bid.amount)
        word = _("Bluff") if is_bluff else _("Bid")
        if self._table.is_shared:
            word = self._table.names[self._seat]
        return Sprite(
            "paddle",
            self._places.paddle,
            Paddle(word, bid.amount, palette.BRASS if is_bluff else palette.RED),
            CONTROL,
            click=partial(self._table.play, bid),
            inviting=self._table.client.allows(bid),
            name=self._with_warning(_("Bid {amount}", amount=bid.amount), bid.amount),
        )

    def _way_out(self) -> Sprite:
        """Whoever cannot pay even this bid is not asked about a higher one."""
        leave: Action = partial(self._leave_standing_bid, limit=0)
        tip = _("You are not asked again about this animal.")
        if self._dial.asks_again and not self._is_bluff(self._least):
            leave = partial(self._table.play, PASS)
            tip = _("You are asked again if someone raises.")
        return Sprite("pass", self._places.way_out, Button(_("Pass"), size=LARGE), CONTROL, click=leave, tip=tip)

    def _extras(self) -> list[Sprite]:
        dial = self._dial
        limit, again = self._places.extras
        words = _("Ask me again after a raise")
        state = _("Yes") if dial.asks_again else _("No")

        def toggle() -> None:
            dial.asks_again = not dial.asks_again

        return [
            button("limit", limit, _("Limit or higher bid…"), partial(dial.take_out, self._auction.bid, self._cash)),
            Sprite("again", again, TickBox(words, dial.asks_again), CONTROL, click=toggle, name=f"{words}\n{state}"),
        ]

    def _dial_row(self) -> list[Sprite]:
        dial = self._dial
        amount = dial.shown
        less, figure, more, up_to, at_once = self._places.dial
        return [
            evolve(button("less", less, "−", partial(dial.turn, -BID_STEP)), name=_("Lower the amount")),
            Sprite(
                "amount",
                figure,
                Button(str(amount), palette.WHITE, HEADING),
                CONTROL,
                click=dial.start_typing,
                tip=_("Press here to type any amount."),
            ),
            evolve(button("more", more, "+", partial(dial.turn, BID_STEP)), name=_("Raise the amount")),
            self._use_of_dial(
                "up-to", up_to, _("Bid for me up to {amount}", amount=amount), partial(self._leave_standing_bid, amount)
            ),
            self._use_of_dial("bid", at_once, _("Bid {amount}", amount=amount), partial(self._table.play, Bid(amount))),
        ]

    def _use_of_dial(self, name: str, place: QRectF, words: str, action: Action) -> Sprite:
        amount = self._dial.shown
        ready = self._table.client.allows(Bid(amount))
        look = Button(words, palette.BRASS if self._is_bluff(amount) else palette.PARCHMENT, ready=ready)
        return Sprite(name, place, look, CONTROL, click=action, inviting=ready, name=self._with_warning(words, amount))

    def _warning(self) -> str:
        cash = self._cash
        if self._view.house.caught == "free":
            return _("Above {cash} you are bluffing: if the seller sells, all see your money.", cash=cash)
        return _("Above {cash} you are bluffing: if the seller sells, you are caught and miss a turn.", cash=cash)

    def _footnote(self) -> Sprite:
        place = self._places.footnote
        if self._is_bluff(max(self._dial.shown, self._least)):
            return Sprite("bid:warning", place, Label(self._warning(), SMALL + 1, palette.GLOW, Face.PLAIN))
        animal = self._auction.animal
        words = _(
            "You have {held} of the 4 in this family, which is worth {worth}.",
            held=self._view.held(self._seat, animal),
            worth=WORTH[animal],
        )
        return Sprite("bid:stake", place, Label(words, SMALL + 1, palette.FAINT_CHALK, Face.PLAIN))

    def _leave_standing_bid(self, limit: int) -> Objection | None:
        refusal = self._table.client.check(Bid(limit)) if limit else None
        if refusal:
            return self._table.explain(refusal)
        self._table.client.seats[self._seat].leave_standing_bid(BidUpTo.in_auction(self._view, limit))
        return None

    def field(self) -> Field | None:
        if not self._dial.typing:
            return None
        return Field(
            "amount",
            self._places.dial[1],
            text=str(self._dial.shown),
            commit=self._typed,
            placeholder=_("amount"),
            max_length=5,
            is_numeric=True,
            edited=self._dial.follow,
        )

    def _typed(self, text: str) -> Objection | None:
        amount = whole_number(text.strip())
        if amount is None:
            return Objection(_("Type an amount in digits, such as 120."))
        if reason := self._table.explain(self._table.client.check(Bid(amount))):
            return reason
        self._dial.enter(amount)
        return None
