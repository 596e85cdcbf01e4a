"""The tray and the envelope: choosing notes for a payment or an offer."""

from collections import Counter
from functools import partial

from attrs import evolve
from PySide6.QtCore import QPointF

from tablee.games.boursicocotte.rules import moves
from tablee.games.boursicocotte.rules.moves import Keep, Pay, Trade, WithNotes
from tablee.games.boursicocotte.text.wording import notes_count, some
from tablee.games.boursicocotte.ui.drawing import BoursicocotteDrawing
from tablee.games.boursicocotte.ui.looks import Banknote
from tablee.text.language import _
from tablee.ui.stage.looks import Artwork, Button, Label, Patch, button
from tablee.ui.stage.sprites import BOARD, CONTROL, Action, Sprite, Target
from tablee.ui.style import palette
from tablee.ui.style.fonts import BODY
from tablee.ui.style.painting import around, band, inset, row


class Paying:
    def __init__(self, drawing: BoursicocotteDrawing, draft: WithNotes) -> None:
        self._drawing = drawing
        self._table = drawing.table
        self._view = drawing.view
        self._draft = draft
        self._client = drawing.table.client
        self._inner = inset(drawing.layout.desk, 22, 16)
        self._tray = band(self._inner, 34, 76)
        self._price = self._view.auction.bid if self._view.auction else None

    def sprites(self) -> list[Sprite]:
        sprites = [
            Sprite(
                "tray",
                self._tray,
                Patch(palette.WALNUT if self._price else palette.PARCHMENT, palette.BRASS),
                BOARD + 1,
            )
        ]
        for sprite in self._drawing.purse(set_aside=self._draft.notes):
            value = sprite.look.value if isinstance(sprite.look, Banknote) else None
            sprites.append(sprite if value is None else evolve(sprite, pick=partial(self._from_purse, value)))
        places = self._drawing.layout.note_places(self._tray, 70)
        for value, copies in Counter(self._draft.notes).items():
            sprites.append(
                Sprite(
                    f"laid:{value}",
                    places[value],
                    Banknote(value, copies),
                    pick=partial(self._from_tray, value),
                    name=_("Put down: {count} × {value}", count=copies, value=value),
                )
            )
        if not self._draft.notes:
            words = _("Drag notes into the tray") if self._price else _("Drag notes into the envelope")
            sprites.append(
                Sprite("tray:hint", self._tray, Label(words, BODY, palette.CREAM if self._price else palette.FAINT_INK))
            )
            sprites += (
                []
                if self._price
                else [Sprite("tray:envelope", around(self._tray.center() - QPointF(190, 0), 68), Artwork("envelope"))]
            )
        return [
            *sprites,
            *self._heading(),
            Sprite("sum", band(self._inner, 114, 26), Label(self.sum_text(), BODY + 1, palette.GLOW)),
            *self._buttons(),
        ]

    def _heading(self) -> list[Sprite]:
        draft = self._draft
        drawing = self._drawing
        if not isinstance(draft, Trade):
            return [
                drawing.chalked(_("To pay: {price}", price=self._price) if self._price else _("Your secret offer"), 30)
            ]
        sprites = []
        for count, place in enumerate(row(band(self._inner, 0, 30).center(), 2, 190, 30, 8), 1):
            other = evolve(draft, count=count)
            words = _("For {animals}", animals=some(draft.animal, count))
            look = Button(
                words,
                palette.GLOW if other == draft else palette.PARCHMENT,
                ready=not self._client.check_draft(other),
            )
            sprites.append(
                Sprite(
                    f"count:{count}",
                    place,
                    look,
                    CONTROL,
                    click=partial(self._table.set_draft, other),
                    inviting=look.ready,
                )
            )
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
        if total > self._price:
            return _("Total {total}: {extra} too much, and no change is given.", total=total, extra=total - self._price)
        return _("Total {total} of {price}", total=total, price=self._price)

    def _buttons(self) -> list[Sprite]:
        draft = self._draft
        table = self._table
        others: list[tuple[str, str, Action]] = []
        if isinstance(draft, Keep | Pay):
            cheapest = next(move for move in self._client.moves() if type(move) is type(draft))
            assert isinstance(cheapest, WithNotes)
            others.append(
                ("cheapest", _("Pay cheapest: {total}", total=sum(cheapest.notes)), partial(table.play, cheapest))
            )
        if isinstance(draft, moves.Counter):
            others.append(("accept", _("Accept unseen"), partial(table.play, moves.ACCEPT)))
        if isinstance(draft, Keep | Trade):
            others.append(("back", _("Take back"), self._client.drop_draft))
        words = _("Pay") if self._price else _("Counter") if isinstance(draft, moves.Counter) else _("Make the offer")
        first, *rest = row(band(self._inner, -48, 46).center(), len(others) + 1, 160 if len(others) > 1 else 220, 46, 8)
        confirm = button("confirm", first, words, partial(table.play, draft), True, ready=not self._client.check(draft))
        return [
            confirm,
            *(button(name, place, words, action) for (name, words, action), place in zip(others, rest, strict=True)),
        ]

    def _from_purse(self, value: int) -> list[Target]:
        draft = evolve(self._draft, notes=(*self._draft.notes, value))
        layout = self._drawing.layout
        return [
            self._table.draft_target(
                "tray",
                layout.desk if self._price else layout.desk.united(layout.stall),  # which shows an envelope too
                draft,
                glow=self._tray,
                default=True,
                becomes=f"laid:{value}",
                name=_("The tray") if self._price else _("The envelope"),
            )
        ]

    def _from_tray(self, value: int) -> list[Target]:
        notes = list(self._draft.notes)
        notes.remove(value)
        return [
            self._table.draft_target(
                "shelf",
                self._drawing.layout.shelf,
                evolve(self._draft, notes=notes),
                default=True,
                becomes=f"note:{value}",
                name=_("Your purse"),
            )
        ]
