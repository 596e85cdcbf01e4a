"""What hides the table while people change places."""

from attrs import frozen
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter

from tablee.text.language import _
from tablee.ui.stage.label import Label
from tablee.ui.stage.look import Look
from tablee.ui.stage.looks import Paper, Player, Portrait, button
from tablee.ui.stage.sprites import OVERLAY, Action, Frame, Sprite
from tablee.ui.style import palette
from tablee.ui.style.fonts import LARGE, TITLE, Face
from tablee.ui.style.painting import around, band, disc, inset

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


def curtain_frame(stage: QRectF, player: Player, lift: Action) -> Frame:
    card = _card(stage, height=340)
    words = inset(card, 30, 0)
    invitation = _("Pass the screen to {name}", name=player.name)
    advice = Label(_("Everyone else, look away!"), LARGE, palette.FAINT_INK, Face.ITALIC)
    foot = around(band(card, -84, 52).center(), 260, 52)
    sprites = [
        Sprite("curtain", stage, Velvet(), OVERLAY),
        Sprite("curtain:card", card, Paper(), OVERLAY + 1),
        Sprite("curtain:face", around(card.center() - QPointF(0, 90), 110), Portrait(player), OVERLAY + 2),
        Sprite("curtain:name", band(words, 146, 56), Label(invitation, TITLE, palette.INK, Face.SERIF), OVERLAY + 2),
        Sprite("curtain:advice", band(words, 204, 30), advice, OVERLAY + 2),
        button("curtain:lift", foot, _("Lift the curtain"), lift, primary=True, z=OVERLAY + 2),
    ]
    return Frame(sprites, invitation)
