"""The review at a glance: the chart, and under it a card for each remark."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from attrs import evolve, frozen
from PySide6.QtCore import QRectF

from tablee.match.review import Review
from tablee.text.language import _, whose
from tablee.ui.review.chart import MARK, Chart, badge
from tablee.ui.review.remarks import MISTAKES_NAMED, Remark, chart_text, conclusion
from tablee.ui.stage.label import Label
from tablee.ui.stage.look import Look
from tablee.ui.stage.looks import Paper, Patch, button, shade
from tablee.ui.stage.sprites import OVERLAY, Choice, Frame, Sprite
from tablee.ui.stage.stage import column
from tablee.ui.style import palette
from tablee.ui.style.fonts import BODY, LARGE, SMALL, Face
from tablee.ui.style.painting import LEFT, UPPER_LEFT, abreast, around, band, inset, row, stacked
from tablee.ui.table.table import Table

SHADE = shade(0.93)
CARDS = MISTAKES_NAMED + 1
PROGRESS_STEPS = 20


@frozen
class Overview:
    review: Review
    remarks: Sequence[Remark]
    go_to: Callable[[int], None]
    try_again: Callable[[Remark], None]
    choices: Sequence[Choice]

    def over(self, frame: Frame, table: Table[Any]) -> Frame:
        if table.is_upright:
            slate, cards, words, foot = stacked(column(table.stage), (None, CARDS * 72, 32, 44), gap=4)
            places = stacked(cards, [None] * CARDS, gap=4)
            buttons = abreast(foot, [None] * len(self.choices), gap=5)
        else:
            whole = around(table.stage.center(), 1240, 656)
            slate, cards, words, foot = stacked(whole, (None, 286, 24, 48), gap=8)
            places = row(
                cards.center(), len(self.remarks), min(420, 1250 / max(1, len(self.remarks)) - 10), 286, gap=10
            )
            buttons = row(foot.center(), len(self.choices), 220, 48, gap=12)
        if self.review.is_done and not self.remarks:
            slate = slate.united(cards)
        title = _("Your chance of winning, from what you could see")
        if len(self.review.record.setup.people) != 1:
            title = _("This is {whose} chance of winning", whose=whose(table.names[self.review.seat]))
        summary = conclusion(self.review, list(self.remarks))
        sprites = [
            *(evolve(sprite.inert(), tip="") for sprite in frame.sprites),
            Sprite("review:shade", table.stage, SHADE, OVERLAY),
            *Chart(self.review, slate, self.go_to).sprites(title, self.remarks),
            Sprite("review:words", words, Label(summary, BODY, palette.PARCHMENT, Face.PLAIN), OVERLAY + 1),
            *self._progress(cards),
        ]
        for remark, place in zip(self.remarks, places, strict=False):
            sprites += self._slip(remark, place) if table.is_upright else self._card(remark, place)
        for (name, text, action), place in zip(self.choices, buttons, strict=True):
            sprites.append(button(f"review:{name}", place, text, action, z=OVERLAY + 2))
        findings = (
            [chart_text(self.review), *(remark.spoken() for remark in self.remarks)] if self.review.is_done else []
        )
        return Frame(sprites, _("Review"), spoken=[*findings, summary])

    def _progress(self, room: QRectF) -> list[Sprite]:
        if self.review.is_done:
            return []
        groove = around(room.center(), min(520, room.width() - 40), 14)
        done = QRectF(groove)
        done.setWidth(14 + (groove.width() - 14) * int(self.review.progress * PROGRESS_STEPS) / PROGRESS_STEPS)
        return [
            Sprite("review:groove", groove, Patch(palette.WALNUT, radius=7), OVERLAY + 1),
            Sprite("review:progress", done, Patch(palette.BRASS, radius=7), OVERLAY + 2),
        ]

    def _card(self, remark: Remark, place: QRectF) -> list[Sprite]:
        part = partial(_part, remark)
        head, played, stakes, reason, foot = stacked(inset(place, 16, 14), (28, 42, 22, None, 42), gap=3)
        mark, heading = abreast(head, (head.height(), None), gap=8)
        show = partial(self.go_to, remark.finding.number)
        buttons: list[Choice] = [("show", _("Show me"), show)]
        if remark.rank:
            buttons.insert(0, ("again", _("Try again"), partial(self.try_again, remark)))
        return [
            Sprite(f"remark:{remark.rank}", place, Paper(ruled=False), OVERLAY + 1),
            part("badge", mark, badge(remark)),
            part("heading", heading, Label(remark.heading, LARGE, palette.INK, Face.SERIF, LEFT)),
            part("played", played, Label(remark.played, BODY, palette.INK, align=LEFT)),
            part("stakes", stakes, Label(remark.stakes, SMALL + 1, _ink(remark), align=LEFT)),
            part("reason", reason, Label(remark.explanation, SMALL + 1, palette.INK, Face.PLAIN, UPPER_LEFT)),
            *(
                evolve(
                    button(f"remark:{remark.rank}:{name}", slot, words, action, primary=name == "again", z=OVERLAY + 2),
                    name=f"{words}\n{remark.heading}",
                )
                for (name, words, action), slot in zip(buttons, abreast(foot, [None] * len(buttons), 8), strict=True)
            ),
        ]

    def _slip(self, remark: Remark, place: QRectF) -> list[Sprite]:
        """Its reason waits on the table, a tap away."""
        part = partial(_part, remark)
        mark, text, side = abreast(inset(place, 5, 4), (MARK, None, 78 if remark.rank else 0), gap=5)
        played, stakes = stacked(text.adjusted(0, 0, 0, -2), (None, 16), gap=0)
        show = partial(self.go_to, remark.finding.number)
        paper = Paper(radius=9, ruled=False)
        sprites = [
            Sprite(f"remark:{remark.rank}:show", place, paper, OVERLAY + 1, click=show, name=remark.spoken()),
            part("badge", around(mark.center(), MARK), badge(remark)),
            part("played", played, Label(f"{remark.heading} · {remark.played}", SMALL, palette.INK, align=LEFT)),
            part("stakes", stakes, Label(remark.stakes, SMALL, _ink(remark), align=LEFT)),
        ]
        if remark.rank:
            again = partial(self.try_again, remark)
            slot = band(side, side.height() / 2 - 23, 44)
            sprites.append(button(f"remark:{remark.rank}:again", slot, _("Try again"), again, z=OVERLAY + 2))
        return sprites


def _part(remark: Remark, name: str, place: QRectF, look: Look) -> Sprite:
    return Sprite(f"remark:{remark.rank}:{name}", place, look, OVERLAY + 2)


def _ink(remark: Remark) -> str:
    return palette.RED if remark.rank else palette.darker(palette.GREEN, 0.15)
