"""Draws a view of Boursicocotte. Nothing here can be touched: `handling` adds that."""

from itertools import takewhile

from attrs import evolve
from PySide6.QtCore import QPointF, QRectF

from tablee.games.boursicocotte.rules import events
from tablee.games.boursicocotte.rules.box import ANIMALS, WORTH, Notes, score_of
from tablee.games.boursicocotte.rules.moves import Trade
from tablee.games.boursicocotte.rules.view import BoursicocotteView, Haggle
from tablee.games.boursicocotte.text.readout import farm_text
from tablee.games.boursicocotte.text.wording import animal_name, notes_count
from tablee.games.boursicocotte.ui.layout import CARD_HEIGHT, Layout
from tablee.games.boursicocotte.ui.looks import AnimalCard, Bubble, EmptyPen, Pasture, Pen, Stall
from tablee.games.boursicocotte.ui.purses import Purses
from tablee.rules.contract import PUBLIC, clockwise
from tablee.text.language import _, ngettext
from tablee.ui.stage.label import Label
from tablee.ui.stage.looks import Artwork, NamePlate, Patch, Slate
from tablee.ui.stage.sprites import BOARD, CONTROL, PIECE, Sprite
from tablee.ui.style import palette
from tablee.ui.style.fonts import BODY, DISPLAY, HEADING, LARGE, Face
from tablee.ui.style.painting import RIGHT, around, band, inset
from tablee.ui.table.table import Table

RUNNING_LOW = 10
RECAP_LINES = 5


class BoursicocotteDrawing:
    def __init__(self, table: Table[BoursicocotteView], view: BoursicocotteView) -> None:
        self.table = table
        self.view = view
        # Farms keep their places on a shared screen, since everyone bids on it at once.
        self.layout = Layout(table.stage, clockwise(table.client.first_seat, view.players))

    def sprites(self) -> list[Sprite]:
        return [*self.furniture(), *self.purse(), *self.recap()]

    def furniture(self) -> list[Sprite]:
        sprites = [
            Sprite(
                "desk",
                self.layout.desk,
                Slate(frame=9),
                BOARD,
                tip=_("What has just happened, and your choices when it is up to you."),
            ),
            *self._pile(),
            *self._stall(),
            *self._bubbles(),
        ]
        for seat in range(self.view.players):
            sprites += self._farm(seat)
        return sprites

    def _farm(self, seat: int) -> list[Sprite]:
        view = self.view
        farm = self.layout.farms[seat]
        head = band(inset(farm, 11, 0), 9, 42)
        detail = _("will miss a turn") if seat in view.skips else notes_count(view.purse_sizes[seat])
        points = ngettext("{count} pt", "{count} pts", score_of(view.farms[seat]))
        score = Label(points, HEADING - 3, palette.GLOW, Face.ROUND, RIGHT)
        sprites = [
            Sprite(
                f"farm:{seat}",
                farm,
                Pasture(lit=seat in view.actors),
                BOARD,
                tip=_("A farm. Each pen holds one species, and only a whole family of 4 scores."),
                name=farm_text(view, seat, self.table.names),
            ),
            Sprite(f"name:{seat}", head.adjusted(0, 0, -96, 0), NamePlate(self.table.player(seat, view), detail)),
            Sprite(
                f"score:{seat}",
                QRectF(head.right() - 96, head.top(), 96, 42),
                score,
                tip=_("The score so far: whole families added up, times their number."),
            ),
        ]
        for animal, count in zip(ANIMALS, view.farms[seat], strict=True):
            place = self.layout.pen_place(seat, animal)
            sprites.append(Sprite(f"empty:{seat}:{animal}", place, EmptyPen(animal), BOARD + 1))
            if count:
                tip = _(
                    "{animal}: {count} of 4. The family is worth {worth}.",
                    animal=animal_name(animal),
                    count=count,
                    worth=WORTH[animal],
                )
                pen = Pen(animal, count)
                sprites.append(Sprite(f"pen:{seat}:{animal}", place, pen, tip=tip, name=self.table.names[seat]))
        return sprites

    def _pile(self) -> list[Sprite]:
        left = len(self.view.pile)
        words = ngettext("{count} animal left", "{count} animals left", left) if left else _("Empty pile")
        sprites = [
            Sprite("pile:place", self.layout.pile, Patch(), BOARD, tip=_("The pile of animals still to be auctioned.")),
            Sprite("pile:count", inset(band(self.layout.pile, CARD_HEIGHT + 10, 22), -30, 0), Label(words, BODY)),
        ]
        for depth in range(min(left, 4)):
            place = self.layout.pile.translated(-2 * depth, 2 * depth)
            sprites.append(Sprite(f"pile:{depth}", place, AnimalCard(None), PIECE - depth))
        if left <= RUNNING_LOW and not self.view.result:
            place = QRectF(self.layout.pile.left() - 158, self.layout.pile.top() + 10, 140, 120)
            warning = Label(self._end_warning(), BODY, palette.GLOW, Face.CHALK, RIGHT)
            sprites.append(Sprite("pile:warning", place, warning))
        else:
            sprites.append(Sprite("hay", around(self.layout.pile.center() + QPointF(-138, 24), 112), Artwork("hay")))
        return sprites

    def _end_warning(self) -> str:
        if self.view.ending == "pile":
            return _("The end is near: odd cards will score nothing.")
        if self.view.pile:
            return _("Then trades go on until every family is whole.")
        return _("Trades go on until every family is whole.")

    def card(self, animal: str, place: QRectF, name: str = "lot") -> Sprite:
        return Sprite(name, place, AnimalCard(animal, animal_name(animal)), PIECE + 1, side="up")

    def _stall(self) -> list[Sprite]:
        auction = self.view.auction
        haggle = self.view.haggle
        names = self.table.names
        block = self.layout.block
        sign = QRectF(block.right() + 14, block.top(), self.layout.stall.right() - block.right() - 40, CARD_HEIGHT)
        sprites = [
            Sprite(
                "stall",
                self.layout.stall,
                Stall(),
                BOARD,
                tip=_("The auction block shows the animal on sale and the top bid, or what a trade is for."),
            )
        ]
        if auction:
            leader = _("No bid yet") if auction.leader is None else names[auction.leader]
            seller = _("Seller: {name}", name=names[self.view.turn])
            return [
                *sprites,
                evolve(self.card(auction.animal, block), origin=self.layout.pile.center()),
                Sprite("sign:seller", band(sign, 4, 24), Label(seller, BODY, palette.PARCHMENT, Face.PLAIN)),
                Sprite("sign:bid", band(sign, 36, 70), Label(str(auction.bid), DISPLAY + 10, palette.GLOW, Face.ROUND)),
                Sprite("sign:leader", band(sign, 110, 28), Label(leader, LARGE)),
            ]
        if haggle:
            offered = notes_count(haggle.cards) if self.view.phase == "answer" else _("A tie!")
            if haggle.offer:
                offered += f" · {sum(haggle.offer)}"
            return [
                *sprites,
                *self._stakes(haggle, sign),
                Sprite("sign:cards", band(sign, 124, 26), Label(offered, LARGE)),
            ]
        draft = self.table.client.draft
        if isinstance(draft, Trade):
            return [*sprites, *self._stakes(draft, sign)]
        outline = Patch(None, palette.faded(palette.CREAM, 0.4), radius=10, dashed=True)
        return [
            *sprites,
            Sprite("block", block, outline, BOARD + 1),
            Sprite("gavel", around(sign.center() - QPointF(0, 16), 96), Artwork("gavel")),
            Sprite("sign:idle", band(sign, 116, 30), Label(_("Auction block"), LARGE, face=Face.CHALK)),
        ]

    def _stakes(self, trade: Haggle | Trade, sign: QRectF) -> list[Sprite]:
        names = self.table.names
        pen = self.layout.pen_place(trade.rival, trade.animal).center()
        parties = _("{name} against {rival}", name=names[self.view.turn], rival=names[trade.rival])
        cards = [
            self.card(trade.animal, self.layout.block.translated(-16 * (trade.count - 1 - copy), 0), f"stake:{copy}")
            for copy in range(trade.count)
        ]
        envelope = around(sign.center() + QPointF(0, 6), 96)
        return [
            *(evolve(card, origin=pen, z=PIECE + 1 + copy / 2) for copy, card in enumerate(cards)),
            Sprite("sign:parties", band(sign, 0, 44), Label(parties, BODY, palette.PARCHMENT)),
            Sprite("envelope", envelope, Artwork("envelope"), origin=self.layout.face_of(self.view.turn)),
        ]

    def bubble(self, seat: int, text: str, *, strong: bool) -> Sprite:
        farm = self.layout.farms[seat]
        above = seat != self.layout.nearest
        place = QRectF(farm.left() + 10, farm.bottom() - 6 if above else farm.top() - 38, 112, 42)
        return Sprite(f"bubble:{seat}", place, Bubble(text, strong, above), CONTROL, side=text)

    def _bubbles(self) -> list[Sprite]:
        auction = self.view.auction
        if auction is None:
            return []
        recent = takewhile(lambda event: not isinstance(event, events.PutUp), reversed(self.view.history))
        calls = {call.seat: call.amount for call in reversed(list(recent)) if isinstance(call, events.Called)}
        said = {seat: str(amount) if amount else _("Pass!") for seat, amount in calls.items()}
        said |= dict.fromkeys(auction.caught, _("Caught!"))
        return [self.bubble(seat, text, strong=seat == auction.leader) for seat, text in said.items()]

    def purse(self, set_aside: Notes = ()) -> list[Sprite]:
        return Purses(self.table, self.view, self.layout).sprites(set_aside)

    def recap(self) -> list[Sprite]:
        """What happened last, in words. Like the log, it tells only what everyone may know on a shared screen."""
        inner = inset(self.layout.desk, 24, 20)
        viewer = PUBLIC if self.table.is_shared else self.view.viewer
        notable = [
            event for event in self.view.history[-40:] if not isinstance(event, events.Called | events.PursesOpened)
        ]
        told = [self.table.wording.event(each.seen_by(viewer), self.table.names)[0] for each in notable[-RECAP_LINES:]]
        height = inner.height() / RECAP_LINES
        return [
            Sprite(
                f"recap:{index}",
                band(inner, inner.height() - (len(told) - index) * height, height),
                Label(line, BODY, palette.CHALK if index == len(told) - 1 else palette.FAINT_CHALK, Face.PLAIN),
            )
            for index, line in enumerate(told)
        ]

    def chalked(self, words: str, *, height: float) -> Sprite:
        place = band(inset(self.layout.desk, 24, 0), 16, height)
        return Sprite("chalked", place, Label(words, LARGE, palette.CHALK, Face.CHALK))
