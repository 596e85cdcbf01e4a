"""What the farmer due can do with the mouse."""

from functools import partial

from attrs import evolve

from tablee.games.boursicocotte.rules.box import ANIMALS
from tablee.games.boursicocotte.rules.moves import ACCEPT, AUCTION, SELL, Counter, Keep, Offer, Pay, Trade, WithNotes
from tablee.games.boursicocotte.rules.view import Phase
from tablee.games.boursicocotte.text.wording import some
from tablee.games.boursicocotte.ui.bidding import Bidding
from tablee.games.boursicocotte.ui.dial import Dial
from tablee.games.boursicocotte.ui.drawing import BoursicocotteDrawing
from tablee.games.boursicocotte.ui.paying import Paying
from tablee.rules.contract import Move
from tablee.text.language import _
from tablee.ui.stage.looks import button
from tablee.ui.stage.sprites import Action, Frame, Objection, Sprite, Target

BLANKS: dict[Phase, WithNotes] = {Phase.PAY: Pay(), Phase.ANSWER: Counter(), Phase.OFFER: Offer()}


class Handling:
    def __init__(self, drawing: BoursicocotteDrawing, seat: int, dial: Dial) -> None:
        self._drawing = drawing
        self._table = drawing.table
        self._view = drawing.view
        self._seat = seat
        self._dial = dial
        self._client = drawing.table.client

    def frame(self) -> Frame:
        drawing = self._drawing
        view = self._view
        draft = self._client.draft
        if draft is None and view.viewer == self._seat:
            draft = BLANKS.get(view.phase)
        sprites = drawing.furniture()
        field = None
        spoken = []
        focus = ""
        if view.phase is Phase.CHOOSE:
            sprites = [self._touchable(sprite) for sprite in sprites]
        if isinstance(draft, WithNotes):
            paying = Paying(drawing, draft)
            sprites += paying.sprites()
            spoken = [paying.sum_text()]
            focus = "" if draft.notes else "cheapest"
        elif view.auction and view.phase is Phase.BID:
            bidding = Bidding(drawing, view.auction, self._seat, self._dial)
            sprites += drawing.purse() + bidding.sprites()
            field = bidding.field()
            spoken = bidding.spoken()
            focus = bidding.focus()
        else:
            sprites += drawing.purse() + self._choices()
        status = self._table.prompt(self._seat, self._instruction(draft))
        return Frame(sprites, status, field, spoken=spoken, focus=focus)

    def _instruction(self, draft: Move | None) -> str:
        view = self._view
        names = self._table.names
        if isinstance(draft, Trade):
            return _(
                "Put your secret offer to {name} in the envelope. The higher offer takes the animals.",
                name=names[draft.rival],
            )
        if isinstance(draft, Keep) or view.phase is Phase.PAY:
            return _("Pay with any notes that reach the price.")
        if view.auction and view.phase is Phase.BID:
            return _("Bid for {animal}, or pass.", animal=some(view.auction.animal))
        if view.phase is Phase.DECIDE:
            return _("Sell at that price, or pay it yourself and keep the animal.")
        if view.haggle and view.phase is Phase.ANSWER:
            facts = {"name": names[view.turn], "animals": some(view.haggle.animal, view.haggle.count)}
            return _("{name} wants {animals} of yours: accept the offer unseen, or counter it.", **facts)
        if view.phase is Phase.OFFER:
            return _("A tie: offer again. After a second tie, the animals are yours for nothing.")
        if not view.pile:
            return _("Your turn: drag one of your animals onto a rival’s, to force a trade.")
        if not any(isinstance(move, Trade) for move in self._client.moves()):
            return _("Your turn: drag the top card to the auction block.")
        return _("Your turn: drag the top card to the block, or an animal onto a rival’s to force a trade.")

    def _choices(self) -> list[Sprite]:
        """Buttons that need no purse. One that starts a draft brings the curtain down on a shared screen."""
        drawing = self._drawing
        table = self._table
        auction = self._view.auction
        choices: list[tuple[str, str, Action]]
        if self._view.phase is Phase.CHOOSE:
            if len(self._view.history) > 1:  # the first event only opens the purses
                return drawing.recap()
            return [
                drawing.chalked(
                    _("Only a whole family of four is worth points. Money scores nothing."),
                    drawing.layout.words_place(),
                )
            ]
        if auction and self._view.phase is Phase.DECIDE:
            words = _("{name} bids {amount}.", name=table.names[auction.leader or 0], amount=auction.bid)
            choices = [
                ("sell", _("Sell for {price}", price=auction.bid), partial(table.play, SELL)),
                ("keep", _("Keep it and pay {price}", price=auction.bid), partial(table.set_draft, Keep())),
            ]
        elif auction:
            words = _("To pay: {price}", price=auction.bid)
            choices = [
                ("cheapest", _("Pay the cheapest way"), partial(table.play, self._client.moves()[0])),
                ("choose", _("Choose my notes…"), partial(table.set_draft, Pay())),
            ]
        else:
            words = _("The higher offer takes the animals, and the offers are swapped.")
            choices = [
                ("choose", _("Counter…"), partial(table.set_draft, Counter())),
                ("accept", _("Accept unseen"), partial(table.play, ACCEPT)),
            ]
        heading, places = drawing.layout.choice_places()
        buttons = (
            button(name, place, text, action, primary=True, ready=name != "keep" or self._may_keep())
            for (name, text, action), place in zip(choices, places, strict=True)
        )
        return [drawing.chalked(words, heading), *buttons]

    def _may_keep(self) -> bool:
        """On a shared screen the button always looks ready, or it would tell of the purse."""
        return self._view.viewer != self._seat or self._client.allows_draft(Keep())

    def _touchable(self, sprite: Sprite) -> Sprite:
        if sprite.id == "pile:0":
            auction = partial(
                self._table.move_target,
                "block",
                self._drawing.layout.stall,
                AUCTION,
                glow=self._drawing.layout.block,
                default=True,
                becomes="lot",
                name=_("Auction block"),
            )
            not_free = Objection(_("An animal is never simply taken: put it up for auction first."))
            farm = Target("farm", self._drawing.layout.farms[self._seat], refusal=not_free, name=_("Your farm"))
            return evolve(sprite, pick=lambda: [auction(), farm], name=_("The top card of the pile"))
        for animal in ANIMALS:
            if sprite.id == f"pen:{self._seat}:{animal}":
                tradable = any(not target.refusal for target in self._trades(animal))
                return evolve(sprite, pick=partial(self._trades, animal), inviting=tradable)
        return sprite

    def _trades(self, animal: str) -> list[Target]:
        return [self._trade(rival, animal) for rival in self._drawing.layout.farms if rival != self._seat]

    def _trade(self, rival: int, animal: str) -> Target:
        layout = self._drawing.layout
        trade = Trade(rival=rival, animal=animal, count=2)
        if not self._client.allows_draft(trade):
            trade = evolve(trade, count=1)
        name = _("Challenge {name} for {animals}", name=self._table.names[rival], animals=some(animal, trade.count))
        pen = layout.pen_place(rival, animal)
        return self._table.draft_target(f"farm:{rival}", layout.farms[rival], trade, glow=pen, name=name)
