"""Draws a view of Boursicocotte. Nothing here can be touched: `handling` adds that."""

from collections.abc import Callable
from functools import cached_property, partial
from itertools import takewhile

from attrs import evolve
from PySide6.QtCore import QPointF, QRectF

from tablee.games.boursicocotte.rules import events
from tablee.games.boursicocotte.rules.box import ANIMALS, WORTH, Notes, score_of
from tablee.games.boursicocotte.rules.moves import Trade
from tablee.games.boursicocotte.rules.recall import Bounds, purse_bounds
from tablee.games.boursicocotte.rules.view import BoursicocotteView, Haggle
from tablee.games.boursicocotte.text.readout import farm_text
from tablee.games.boursicocotte.text.wording import animal_name, notes_count, some
from tablee.games.boursicocotte.ui.layout import Layout
from tablee.games.boursicocotte.ui.looks import NOTE_COLOURS, AnimalCard, Bubble, EmptyPen, Pasture, Pen, Stall
from tablee.games.boursicocotte.ui.purses import Purses
from tablee.games.boursicocotte.ui.saleroom import hammer, paddle_at_rest
from tablee.rules.contract import PUBLIC, clockwise
from tablee.text.language import _, ngettext
from tablee.ui.stage.label import Label
from tablee.ui.stage.look import Look
from tablee.ui.stage.looks import Artwork, NamePlate, Patch, Slate, Tag
from tablee.ui.stage.sprites import BOARD, CONTROL, PIECE, Sprite
from tablee.ui.style import palette
from tablee.ui.style.fonts import BODY, DISPLAY, HEADING, LARGE, Face
from tablee.ui.style.painting import RIGHT, around, band, inset, stacked
from tablee.ui.table.table import Table

RUNNING_LOW = 10


class BoursicocotteDrawing:
    layout_kind = Layout
    purses_kind = Purses
    recap_size = BODY

    def __init__(self, table: Table[BoursicocotteView], view: BoursicocotteView) -> None:
        self.table = table
        self.view = view
        # Farms keep their places on a shared screen, since everyone bids on it at once.
        self.layout = self.layout_kind(table.stage, clockwise(table.client.first_seat, view.players))

    def sprites(self) -> list[Sprite]:
        desk = paddle_at_rest(self.table, self.view, self.layout) or self.recap()
        return [*self.furniture(), *self.purse(), *desk]

    def furniture(self) -> list[Sprite]:
        sprites = [
            Sprite(
                "desk",
                self.layout.desk,
                Slate(self.layout.desk_frame),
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
        return self._whole_farm(seat, self.layout.farms[seat], partial(self.layout.pen_place, seat))

    @cached_property
    def _purse_bounds(self) -> list[Bounds]:
        return purse_bounds(self.view)

    def _remembered(self, seat: int) -> str:
        """What is known of a purse that cannot be seen, for someone who has asked for that help."""
        if not self.table.aids.memory or self.view.purses[seat] is not None:
            return ""
        bounds = self._purse_bounds[seat]
        return str(bounds.least) if bounds.least == bounds.most else f"{bounds.least}–{bounds.most}"

    def _notes(self, seat: int) -> str:
        return notes_count(self.view.purse_sizes[seat])

    def _state_of(self, seat: int) -> str:
        return _("will miss a turn") if seat in self.view.skips else self._notes(seat)

    def _known_purse(self, seat: int, head: QRectF) -> list[Sprite]:
        if not (known := self._remembered(seat)):
            return []
        tip = _("What this purse must hold, from the money that you have seen move.")
        place = QRectF(head.right() - 84, head.bottom() - 16, 84, 20)
        return [Sprite(f"known:{seat}", place, Tag(known, NOTE_COLOURS[10]), tip=tip)]

    def _points(self, seat: int) -> str:
        return ngettext("{count} pt", "{count} pts", score_of(self.view.farms[seat]))

    def _whole_farm(self, seat: int, farm: QRectF, pen_place: Callable[[str], QRectF]) -> list[Sprite]:
        view = self.view
        head = band(inset(farm, 11, 0), 9, 42)
        plate = NamePlate(self.table.player(seat, view), self._state_of(seat))
        known = self._known_purse(seat, head)
        sprites = [
            *known,
            Sprite(
                f"farm:{seat}",
                farm,
                Pasture(lit=seat in view.actors),
                BOARD,
                tip=_("A farm. Each pen holds one species, and only a whole family of 4 scores."),
                name=farm_text(view, seat, self.table.names),
            ),
            Sprite(f"name:{seat}", head.adjusted(0, 0, -96, 0), plate),
            Sprite(
                f"score:{seat}",
                QRectF(head.right() - 96, head.top(), 96, 24 if known else 42),
                Label(self._points(seat), HEADING - 3, palette.GLOW, Face.ROUND, RIGHT),
                tip=_("The score so far: whole families added up, times their number."),
            ),
        ]
        for animal, count in zip(ANIMALS, view.farms[seat], strict=True):
            sprites.append(Sprite(f"empty:{seat}:{animal}", pen_place(animal), EmptyPen(animal), BOARD + 1))
            if count:
                sprites.append(self._pen(seat, animal, pen_place(animal), Pen(animal, count)))
        return sprites

    def _pen(self, seat: int, animal: str, place: QRectF, look: Look) -> Sprite:
        count = self.view.held(seat, animal)
        tip = _(
            "{animal}: {count} of 4. The family is worth {worth}.",
            animal=animal_name(animal),
            count=count,
            worth=WORTH[animal],
        )
        return Sprite(
            f"pen:{seat}:{animal}", place, look, tip=tip, name=f"{self.table.names[seat]}, {some(animal, count)}"
        )

    def _pile(self) -> list[Sprite]:
        left = len(self.view.pile)
        words = ngettext("{count} animal left", "{count} animals left", left) if left else _("Empty pile")
        sprites = [
            Sprite("pile:place", self.layout.pile, Patch(), BOARD, tip=_("The pile of animals still to be auctioned.")),
            *self._pile_notes(words),
        ]
        for depth in range(min(left, 4)):
            place = self.layout.pile.translated(QPointF(-depth, depth) * self.layout.pile.width() / 56)
            sprites.append(Sprite(f"pile:{depth}", place, AnimalCard(None), PIECE - depth))
        return sprites

    def _pile_notes(self, words: str) -> list[Sprite]:
        pile = self.layout.pile
        count = Sprite("pile:count", self.layout.pile_count, Label(words, BODY))
        if len(self.view.pile) > RUNNING_LOW or self.view.result:
            return [count, Sprite("hay", around(pile.center() + QPointF(-138, 24), 112), Artwork("hay"))]
        warning = Label(self._end_warning(), BODY, palette.GLOW, Face.CHALK, RIGHT)
        return [count, Sprite("pile:warning", QRectF(pile.left() - 158, pile.top() + 10, 140, 120), warning)]

    def _end_warning(self) -> str:
        if self.view.ending == "pile":
            return _("The end is near: unfinished families will score nothing.")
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
        sign = self.layout.sign
        top, middle, foot = stacked(sign, (0.2 * sign.height(), None, 0.24 * sign.height()), gap=0)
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
                Sprite("sign:seller", top, Label(seller, BODY, palette.PARCHMENT, Face.PLAIN)),
                Sprite(
                    "sign:bid",
                    middle,
                    Label(str(auction.bid), min(DISPLAY + 10, round(middle.height() * 0.85)), palette.GLOW, Face.ROUND),
                ),
                Sprite("sign:leader", foot, Label(leader, LARGE)),
                *hammer(self.view, auction, self.layout),
            ]
        if haggle:
            offered = notes_count(haggle.cards) if self.view.phase == "answer" else _("A tie!")
            if haggle.offer:
                offered += f" · {sum(haggle.offer)}"
            return [
                *sprites,
                *self._stakes(haggle, sign),
                Sprite("sign:cards", foot, Label(offered, LARGE)),
            ]
        draft = self.table.client.draft
        if isinstance(draft, Trade):
            return [*sprites, *self._stakes(draft, sign)]
        outline = Patch(None, palette.faded(palette.CREAM, 0.4), radius=10, dashed=True)
        return [
            *sprites,
            Sprite("block", block, outline, BOARD + 1),
            Sprite("gavel", around(top.united(middle).center(), 0.63 * sign.height()), Artwork("gavel")),
            Sprite("sign:idle", foot, Label(_("Auction block"), LARGE, face=Face.CHALK)),
        ]

    def _stakes(self, trade: Haggle | Trade, sign: QRectF) -> list[Sprite]:
        names = self.table.names
        pen = self.layout.pen_place(trade.rival, trade.animal).center()
        parties = _("{name} against {rival}", name=names[self.view.turn], rival=names[trade.rival])
        cards = [
            self.card(
                trade.animal,
                self.layout.block.translated(-sign.height() / 10 * (trade.count - 1 - copy), 0),
                f"stake:{copy}",
            )
            for copy in range(trade.count)
        ]
        parties_place = band(sign, 0, max(30, 0.29 * sign.height()))
        room = sign.adjusted(0, parties_place.height(), 0, -0.2 * sign.height())
        envelope = around(room.center(), 1.2 * room.height())
        return [
            *(evolve(card, origin=pen, z=PIECE + 1 + copy / 2) for copy, card in enumerate(cards)),
            Sprite("sign:parties", parties_place, Label(parties, BODY, palette.PARCHMENT)),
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
        return self.purses_kind(self.table, self.view, self.layout).sprites(set_aside)

    def recap(self) -> list[Sprite]:
        """What happened last, in words. Like the log, it tells only what everyone may know on a shared screen."""
        inner = self.layout.words_place()
        lines = self._recap_lines()
        viewer = PUBLIC if self.table.is_shared else self.view.viewer
        notable = [
            event for event in self.view.history[-40:] if not isinstance(event, events.Called | events.PursesOpened)
        ]
        told = [self.table.wording.event(each.seen_by(viewer), self.table.names)[0] for each in notable[-lines:]]
        height = inner.height() / lines
        return [
            Sprite(
                f"recap:{index}",
                band(inner, inner.height() - (len(told) - index) * height, height),
                Label(
                    line, self.recap_size, palette.CHALK if index == len(told) - 1 else palette.FAINT_CHALK, Face.PLAIN
                ),
            )
            for index, line in enumerate(told)
        ]

    def _recap_lines(self) -> int:
        return 5

    def chalked(self, words: str, place: QRectF) -> Sprite:
        return Sprite("chalked", place, Label(words, LARGE, palette.CHALK, Face.CHALK))
