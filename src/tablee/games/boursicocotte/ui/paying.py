"""The tray and the envelope: choosing notes for a payment or an offer."""

from collections import Counter
from functools import partial

from attrs import evolve
from PySide6.QtCore import QPointF, QRectF

from tablee.games.boursicocotte.rules import moves
from tablee.games.boursicocotte.rules.moves import Keep, Pay, Trade, WithNotes
from tablee.games.boursicocotte.text.wording import notes_count, some
from tablee.games.boursicocotte.ui.drawing import BoursicocotteDrawing
from tablee.games.boursicocotte.ui.looks import Banknote
from tablee.text.language import _
from tablee.ui.stage.label import Label
from tablee.ui.stage.looks import Artwork, Button, Patch, button
from tablee.ui.stage.sprites import BOARD, CONTROL, Action, Sprite, Target
from tablee.ui.style import palette
from tablee.ui.style.fonts import BODY
from tablee.ui.style.painting import around, inset, row


def _spread(strip: QRectF, *, count: int, widest: float) -> list[QRectF]:
    return row(strip.center(), count, min(widest, (strip.width() + 6) / count - 6), strip.height(), gap=6)


class Paying:
    def __init__(self, drawing: BoursicocotteDrawing, draft: WithNotes) -> None:
        self._drawing = drawing
        self._table = drawing.table
        self._view = drawing.view
        self._draft = draft
        self._client = drawing.table.client
        self._places = drawing.layout.paying_places()
        self._tray = self._places.tray
        self._price = self._view.auction.bid if self._view.auction else None
        payments = (move for move in self._client.moves() if isinstance(move, Keep | Pay))
        self._cheapest = next(payments, None)

    @property
    def _cheaper(self) -> int:
        """What the purse could pay, if that is less than what lies in the tray."""
        least = sum(self._cheapest.notes) if self._cheapest else 0
        return least if least < sum(self._draft.notes) else 0

    def sprites(self) -> list[Sprite]:
        fill = palette.WALNUT if self._price else palette.PARCHMENT
        sprites = [Sprite("tray", self._tray, Patch(fill, palette.BRASS), BOARD + 1)]
        for sprite in self._drawing.purse(set_aside=self._draft.notes):
            if isinstance(sprite.look, Banknote):
                sprite = evolve(sprite, pick=partial(self._from_purse, sprite.look.value))
            sprites.append(sprite)
        sprites += self._laid_notes() if self._draft.notes else self._invitation()
        return [
            *sprites,
            *self._heading(),
            Sprite("sum", self._places.total, Label(self.sum_text(), BODY + 1, palette.GLOW)),
            *self._buttons(),
        ]

    def _laid_notes(self) -> list[Sprite]:
        places = self._drawing.layout.note_places(self._tray, width=70)
        return [
            Sprite(
                f"laid:{value}",
                places[value],
                Banknote(value, copies),
                pick=partial(self._from_tray, value),
                name=_("Put down: {count} × {value}", count=copies, value=value),
            )
            for value, copies in Counter(self._draft.notes).items()
        ]

    def _invitation(self) -> list[Sprite]:
        if self._price:
            return [Sprite("tray:hint", self._tray, Label(_("Drag notes into the tray"), BODY, palette.CREAM))]
        return [
            Sprite(
                "tray:hint", inset(self._tray, 64, 0), Label(_("Drag notes into the envelope"), BODY, palette.FAINT_INK)
            ),
            Sprite(
                "tray:envelope",
                around(self._tray.center() - QPointF(0.405 * self._tray.width(), 0), min(68, self._tray.height() - 4)),
                Artwork("envelope"),
            ),
        ]

    def _heading(self) -> list[Sprite]:
        draft = self._draft
        if not isinstance(draft, Trade):
            words = _("To pay: {price}", price=self._price) if self._price else _("Your secret offer")
            return [self._drawing.chalked(words, self._places.heading)]
        sprites = []
        for count, place in enumerate(_spread(self._places.heading, count=2, widest=190), 1):
            other = evolve(draft, count=count)
            words = _("For {animals}", animals=some(draft.animal, count))
            ready = self._client.allows_draft(other)
            look = Button(words, palette.GLOW if other == draft else palette.PARCHMENT, ready=ready)
            choose = partial(self._table.set_draft, other)
            sprites.append(Sprite(f"count:{count}", place, look, CONTROL, click=choose, inviting=ready))
        return sprites

    def sum_text(self) -> str:
        total = sum(self._draft.notes)
        if self._price is None and not self._draft.notes:
            return _("The others will see how many notes, never how much.")
        if self._price is None:
            return _(
                "Total {total}. The others see {notes}, face down.",
                total=total,
                notes=notes_count(len(self._draft.notes)),
            )
        if self._cheaper:
            return _("Careful: you can pay {cheapest} instead of {total}.", cheapest=self._cheaper, total=total)
        if total > self._price:
            return _("Total {total}: {extra} too much, and no change is given.", total=total, extra=total - self._price)
        return _("Total {total} of {price}", total=total, price=self._price)

    def _buttons(self) -> list[Sprite]:
        draft = self._draft
        table = self._table
        others: list[tuple[str, str, Action]] = []
        if cheapest := self._cheapest:
            words = _("Pay cheapest: {total}", total=sum(cheapest.notes))
            others.append(("cheapest", words, partial(table.play, cheapest)))
        if isinstance(draft, moves.Counter):
            others.append(("accept", _("Accept unseen"), partial(table.play, moves.ACCEPT)))
        if isinstance(draft, Keep | Trade):
            others.append(("back", _("Take back"), self._client.drop_draft))
        first, *rest = _spread(self._places.buttons, count=len(others) + 1, widest=220)
        ready = self._client.allows(draft)
        pay = partial(table.play, draft)
        confirm = button("confirm", first, self._confirm_text(), pay, primary=not self._cheaper, ready=ready)
        return [
            confirm,
            *(
                button(name, place, words, action, primary=name == "cheapest" and bool(self._cheaper))
                for (name, words, action), place in zip(others, rest, strict=True)
            ),
        ]

    def _confirm_text(self) -> str:
        if self._cheaper:
            return _("Pay {total} anyway", total=sum(self._draft.notes))
        if self._price:
            return _("Pay")
        return _("Counter") if isinstance(self._draft, moves.Counter) else _("Make the offer")

    def _from_purse(self, value: int) -> list[Target]:
        draft = evolve(self._draft, notes=(*self._draft.notes, value))
        layout = self._drawing.layout
        tray = self._table.draft_target(
            "tray",
            layout.desk if self._price else layout.desk.united(layout.stall),  # which shows an envelope too
            draft,
            glow=self._tray,
            default=True,
            by_tap=True,
            becomes=f"laid:{value}",
            name=_("The tray") if self._price else _("The envelope"),
        )
        return [tray]

    def _from_tray(self, value: int) -> list[Target]:
        notes = list(self._draft.notes)
        notes.remove(value)
        draft = evolve(self._draft, notes=notes)
        shelf = self._drawing.layout.shelf
        return [
            self._table.draft_target(
                "shelf", shelf, draft, default=True, by_tap=True, becomes=f"note:{value}", name=_("Your purse")
            )
        ]
