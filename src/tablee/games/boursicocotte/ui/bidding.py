"""The bidder's desk: quick raises, any amount, and standing bids."""

from functools import partial

from attrs import define, evolve
from PySide6.QtCore import QRectF

from tablee.games.boursicocotte.bots.standing_bids import BidUpTo
from tablee.games.boursicocotte.rules.box import WORTH
from tablee.games.boursicocotte.rules.engine import BID_STEP
from tablee.games.boursicocotte.rules.moves import PASS, Bid
from tablee.games.boursicocotte.rules.view import Auction
from tablee.games.boursicocotte.ui.drawing import BoursicocotteDrawing
from tablee.rules.validation import whole_number
from tablee.text.language import _
from tablee.ui.stage.label import Label
from tablee.ui.stage.looks import Button, button
from tablee.ui.stage.sprites import CONTROL, Field, Objection, Sprite
from tablee.ui.style import palette
from tablee.ui.style.fonts import HEADING, LARGE, SMALL, Face

RAISES = (BID_STEP, 5 * BID_STEP)


@define
class Dial:
    """The amount that the bidder has dialled, and whether it is being typed."""

    amount: int = 0
    typing: bool = False
    typed: int = 0  # so far


class Bidding:
    def __init__(self, drawing: BoursicocotteDrawing, auction: Auction, seat: int, dial: Dial) -> None:
        self._drawing = drawing
        self._table = drawing.table
        self._view = drawing.view
        self._auction = auction
        self._seat = seat
        self._dial = dial
        purse = self._view.purses[seat]
        self._cash = None if purse is None else sum(purse)  # on a shared screen, even a warning would tell
        self._amount = self._shown_amount()
        self._places = drawing.layout.bidding_places()

    def _shown_amount(self) -> int:
        if self._dial.typing and self._dial.typed:
            return self._dial.typed
        return self._dial.amount or self._opening_amount()

    def _opening_amount(self) -> int:
        """A few steps up, yet never most of the purse, nor more than a step into a bluff."""
        bid = self._auction.bid
        cash = self._cash
        if cash is None:
            return bid + 2 * BID_STEP
        return max(bid + BID_STEP, min(bid + 10 * BID_STEP, cash // 2 // BID_STEP * BID_STEP))

    def spoken(self) -> list[str]:
        return [_("Amount: {amount}", amount=self._dial.amount)] if self._dial.amount else []

    def focus(self) -> str:
        """A second Enter bids the amount that was just typed."""
        dial = self._dial
        was_just_typed = not dial.typing and dial.typed != 0 and dial.typed == dial.amount
        return "bid" if was_just_typed else ""

    def _is_bluff(self, amount: int) -> bool:
        return self._cash is not None and amount > self._cash

    def sprites(self) -> list[Sprite]:
        table = self._table
        bid = self._auction.bid
        *raises, passing, leaving = self._places.quick
        less, amount, more, any_amount, up_to = self._places.dial
        heading = Label(table.prompt(self._seat, _("Your bid?")), LARGE, palette.CHALK, Face.CHALK)
        pass_button = button("pass", passing, _("Pass"), partial(table.play, PASS))
        leave_button = button("out", leaving, _("Leave this auction"), partial(self._leave_standing_bid, limit=0))
        return [
            *([Sprite("bid:heading", self._places.heading, heading)] if self._places.heading else []),
            *(
                self._bid_button(f"raise:{step}", place, f"+{step} → {bid + step}", bid + step)
                for step, place in zip(RAISES, raises, strict=True)
            ),
            evolve(pass_button, tip=_("You are asked again if someone raises.")),
            evolve(leave_button, tip=_("You are not asked again about this animal.")),
            evolve(button("less", less, "−", partial(self._turn_dial, -BID_STEP)), name=_("Lower the amount")),
            Sprite(
                "amount",
                amount,
                Button(str(self._amount), palette.WHITE, HEADING),
                CONTROL,
                click=self._type,
                tip=_("Press here to type any amount."),
            ),
            evolve(button("more", more, "+", partial(self._turn_dial, BID_STEP)), name=_("Raise the amount")),
            self._bid_button("bid", any_amount, _("Bid {amount}", amount=self._amount), self._amount),
            self._standing_bid_button(up_to),
            self._footnote(),
        ]

    def _warning(self) -> str:
        cash = self._cash
        if self._view.house.caught == "free":
            return _(
                "Above {cash} you are bluffing (gold buttons): if the seller sells, all see your money.", cash=cash
            )
        return _(
            "Above {cash} you are bluffing (gold buttons): if the seller sells, you are caught and miss a turn.",
            cash=cash,
        )

    def _footnote(self) -> Sprite:
        place = self._places.footnote
        if self._is_bluff(max(self._amount, self._auction.bid + max(RAISES))):
            return Sprite("bid:warning", place, Label(self._warning(), SMALL + 1, palette.GLOW, Face.PLAIN))
        animal = self._auction.animal
        words = _(
            "You have {held} of the 4 in this family, which is worth {worth}.",
            held=self._view.held(self._seat, animal),
            worth=WORTH[animal],
        )
        return Sprite("bid:stake", place, Label(words, SMALL + 1, palette.FAINT_CHALK, Face.PLAIN))

    def _with_warning(self, words: str, amount: int) -> str:
        return f"{words}\n" + _("That is more than you hold.") if self._is_bluff(amount) else words

    def _bid_button(self, name: str, place: QRectF, words: str, amount: int) -> Sprite:
        ready = self._table.client.allows(Bid(amount))
        look = Button(words, palette.BRASS if self._is_bluff(amount) else palette.RED, LARGE, ready)
        spoken = self._with_warning(_("Bid {amount}", amount=amount), amount)
        bid = partial(self._table.play, Bid(amount))
        return Sprite(name, place, look, CONTROL, click=bid, inviting=ready, name=spoken)

    def _standing_bid_button(self, place: QRectF) -> Sprite:
        words = _("Bid for me up to {amount}", amount=self._amount)
        is_bluff = self._is_bluff(self._amount)
        look = Button(words, palette.BRASS if is_bluff else palette.PARCHMENT)
        spoken = self._with_warning(words, self._amount)
        return Sprite("up-to", place, look, CONTROL, click=partial(self._leave_standing_bid, self._amount), name=spoken)

    def _leave_standing_bid(self, limit: int) -> Objection | None:
        refusal = self._table.client.check(Bid(limit)) if limit else None
        if refusal:
            return self._table.explain(refusal)
        self._table.client.seats[self._seat].leave_standing_bid(BidUpTo.in_auction(self._view, limit))
        return None

    def _turn_dial(self, change: int) -> None:
        self._dial.amount = max(BID_STEP, (self._amount + change) // BID_STEP * BID_STEP)

    def _type(self) -> None:
        self._dial.typing = True
        self._dial.typed = 0

    def _follow(self, text: str) -> None:
        self._dial.typed = whole_number(text.strip()) or 0

    def field(self) -> Field | None:
        if not self._dial.typing:
            return None
        return Field(
            "amount",
            self._places.dial[1],
            text=str(self._amount),
            commit=self._typed,
            placeholder=_("amount"),
            max_length=5,
            is_numeric=True,
            edited=self._follow,
        )

    def _typed(self, text: str) -> Objection | None:
        amount = whole_number(text.strip())
        if amount is None:
            return Objection(_("Type an amount in digits, such as 120."))
        if reason := self._table.explain(self._table.client.check(Bid(amount))):
            return reason
        self._dial.amount = amount
        self._dial.typed = amount
        self._dial.typing = False
        return None
