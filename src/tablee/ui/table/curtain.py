"""What hides the table while people change places."""

from typing import Any

from attrs import evolve, frozen
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter

from tablee.text.language import _, listed, ngettext
from tablee.ui.stage.label import Label
from tablee.ui.stage.look import Look
from tablee.ui.stage.looks import Paper, Portrait, button
from tablee.ui.stage.marks import Tick
from tablee.ui.stage.sprites import OVERLAY, Frame, Sprite
from tablee.ui.style import palette
from tablee.ui.style.fonts import BODY, LARGE, TITLE, Face
from tablee.ui.style.painting import around, band, disc, inset, row
from tablee.ui.table.table import Table

FOLD = 80


@frozen
class Velvet(Look):
    def paint(self, painter: QPainter, box: QRectF) -> None:
        box = inset(box, -2)
        folds = QLinearGradient(0, 0, FOLD / 2, 0)
        folds.setSpread(QLinearGradient.Spread.ReflectSpread)
        for place, shade in ((0, 0.55), (0.45, 0.25), (1, 0.1)):
            folds.setColorAt(place, QColor(palette.darker(palette.RED, shade)))
        painter.fillRect(box, folds)
        painter.fillRect(band(box, -26, 8), QColor(palette.DARK_BRASS))
        for left in range(-FOLD // 2, int(box.width()) + FOLD, FOLD * 2):
            swag = QRectF(left, -50, FOLD * 2, 100)
            disc(painter, swag.translated(0, 5), palette.BRASS)
            disc(painter, swag, palette.darker(palette.RED, 0.35))


def _card(stage: QRectF, height: float) -> QRectF:
    return around(stage.center(), min(520, stage.width() - 20), height)


def gathering(stage: QRectF) -> Frame:
    """Calls back those who were looking away, before something that all should see."""
    card = _card(stage, height=190)
    call = _("Everyone can look!")
    heading = Label(call, TITLE, palette.INK, Face.SERIF)
    advice = Label(_("Click to continue"), LARGE, palette.FAINT_INK, Face.ITALIC)
    sprites = [
        Sprite("curtain", stage, Velvet(), OVERLAY),
        Sprite("gathering:card", card, Paper(), OVERLAY + 1),
        Sprite("gathering:call", band(inset(card, 30, 0), 40, 56), heading, OVERLAY + 2),
        Sprite("gathering:advice", band(card, 108, 30), advice, OVERLAY + 2),
    ]
    return Frame(sprites, call)


def curtain_frame(table: Table[Any], seat: int) -> Frame:
    stage = table.stage
    progress = _progress(table, seat)
    card = _card(stage, height=430 if progress else 340)
    words = inset(card, 30, 0)
    invitation = _("Pass the screen to {name}", name=table.names[seat])
    advice = Label(_("Everyone else, look away!"), LARGE, palette.FAINT_INK, Face.ITALIC)
    face = around(band(card, 25, 110).center(), 110)
    foot = around(band(card, 256, 52).center(), 260, 52)
    sprites = [
        Sprite("curtain", stage, Velvet(), OVERLAY),
        Sprite("curtain:card", card, Paper(), OVERLAY + 1),
        Sprite("curtain:face", face, Portrait(table.player(seat)), OVERLAY + 2),
        Sprite("curtain:name", band(words, 146, 56), Label(invitation, TITLE, palette.INK, Face.SERIF), OVERLAY + 2),
        Sprite("curtain:advice", band(words, 204, 30), advice, OVERLAY + 2),
        button("curtain:lift", foot, _("Lift the curtain"), table.client.lift_curtain, primary=True, z=OVERLAY + 2),
    ]
    if progress:
        sprites += _queue(table, band(words, 324, 38))
        sprites.append(
            Sprite("curtain:progress", band(words, 368, 44), Label(progress, BODY, palette.INK), OVERLAY + 2)
        )
    return Frame(sprites, invitation, spoken=[progress] if progress else ())


def _finished(table: Table[Any]) -> list[int]:
    return [seat for seat in table.finished_seats(table.view) if seat in table.client.setup.people]


def _progress(table: Table[Any], seat: int) -> str:
    finished = [table.names[each] for each in _finished(table)]
    later = [table.names[each.number] for each in table.client.seats_due() if each.number != seat]
    sentences = []
    if finished:
        sentences.append(
            ngettext("{names} has finished.", "{names} have finished.", len(finished), names=listed(finished))
        )
    if later:
        sentences.append(_("Next: {names}.", names=", ".join(later)))
    return " ".join(sentences)


def _queue(table: Table[Any], box: QRectF) -> list[Sprite]:
    finished = _finished(table)
    seats = [*finished, *(each.number for each in table.client.seats_due())]
    sprites = []
    for seat, place in zip(seats, row(box.center(), len(seats), box.height(), box.height(), gap=8), strict=True):
        player = evolve(table.player(seat), due=seat == table.client.curtain_for)
        sprites.append(Sprite(f"curtain:seat:{seat}", place, Portrait(player), OVERLAY + 2))
        if seat in finished:
            sprites.append(
                Sprite(f"curtain:done:{seat}", around(place.topRight() + QPointF(-5, 5), 20), Tick(), OVERLAY + 3)
            )
    return sprites
