from typing import ClassVar

from attrs import frozen
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QRadialGradient

from tablee.games.toc.rules.box import JOKER
from tablee.games.toc.rules.house import BOOK, HouseRules
from tablee.games.toc.text.cards import card_index, special_power
from tablee.ui.stage.look import Look
from tablee.ui.style import palette
from tablee.ui.style.emblems import emblem
from tablee.ui.style.fonts import SMALL, TINY, Face
from tablee.ui.style.painting import (
    around,
    art,
    band,
    cross,
    disc,
    inset,
    line,
    pen,
    polygon,
    rounded,
    shape,
    slab,
    write,
)

COURTS = {"J": "jack", "Q": "queen", "K": "king", JOKER: "joker"}
SMALLEST_FACE = 40  # a narrower card shows its index alone
CAPTION = 46  # the height of a card's power
DIMMED = "#a69884"  # the face of a card that cannot be played: dark enough to tell, light enough to read


@frozen
class Pawn(Look):
    elevation: ClassVar[float] = 2.2
    colour: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        colour = palette.PIECE_COLOURS[self.colour]
        disc(painter, box, palette.darker(colour, 0.45), pen(palette.WHITE, 1.6))
        shine = QRadialGradient(box.center() - QPointF(0.15, 0.25) * box.width(), box.width() * 0.8)
        for place, tone in ((0, palette.lighter(colour, 0.45)), (0.5, colour), (1, palette.darker(colour, 0.35))):
            shine.setColorAt(place, QColor(tone))
        ball = QPainterPath()
        ball.addEllipse(inset(box, 0.8))
        painter.fillPath(ball, shine)
        emblem(painter, inset(box, box.width() * 0.27), self.colour, palette.ink_on(colour))


@frozen
class Card(Look):
    elevation: ClassVar[float] = 2
    card: str | None  # None for its back
    power: str = ""
    dimmed: bool = False
    house: HouseRules = BOOK

    def paint(self, painter: QPainter, box: QRectF) -> None:
        radius = box.width() / 11
        if self.card is None:
            top = slab(painter, box, radius, palette.WHITE, thickness=1)
            rounded(painter, inset(top, box.width() / 12), radius / 2, palette.RED)
            emblem(painter, around(top.center(), box.width() * 0.45), "purple", palette.BRASS)
            return
        top = slab(painter, box, radius, DIMMED if self.dimmed else palette.WHITE, thickness=2)
        special = bool(special_power(self.card, self.house))
        ink = palette.RED if special and not self.dimmed else palette.INK
        if box.width() < SMALLEST_FACE:
            write(painter, top, card_index(self.card), Face.SERIF, max(TINY, round(box.width() * 0.6)), ink)
            return
        unit = box.width() / 96
        face = top.adjusted(0, 12 * unit, 0, -CAPTION - 5) if self.power else inset(top, 0, 22 * unit)
        if court := COURTS.get(self.card):
            side = min(face.height(), face.width() * 0.9)
            painter.setOpacity(0.5 if self.dimmed else 1)
            art(painter, around(face.center() + QPointF(4, 2) * unit, side), f"courts/{court}")
            painter.setOpacity(1)
        else:
            write(painter, face, card_index(self.card), Face.SERIF, round(box.width() * 0.54), ink, grows=False)
        if self.card != JOKER:
            if court:
                corner = QRectF(top.left() + 3 * unit, top.top() + 2 * unit, 24 * unit, 26 * unit)
                write(painter, corner, card_index(self.card), Face.SERIF, max(SMALL, round(24 * unit)), ink)
            pips = [top.topRight() + QPointF(-13, 13) * unit, top.bottomLeft() + QPointF(13, -13) * unit]
            for pip in pips[: 1 if self.power else 2]:
                _pip(painter, around(pip, 14 * unit), special=special)
        if self.power:
            caption = band(inset(top, 4 if unit > 0.9 else 2), -CAPTION, CAPTION)
            tint = palette.lighter(palette.BRASS, 0.6) if special else palette.CREAM
            rounded(painter, caption, radius / 2, palette.lighter(DIMMED, 0.15) if self.dimmed else tint)
            write(painter, inset(caption, 2 if unit > 0.9 else -1, 0), self.power, Face.STRONG, SMALL, palette.INK)


def _pip(painter: QPainter, box: QRectF, *, special: bool) -> None:
    """Suits mean nothing in TOC, so the cards have none: a spark marks a power, and chevrons a plain advance."""

    def at(*offsets: tuple[float, float]) -> list[QPointF]:
        return [box.center() + QPointF(*offset) * box.width() for offset in offsets]

    if special:
        half = ((0, -0.58), (0.16, -0.16), (0.58, 0), (0.16, 0.16))
        shape(painter, polygon(at(*half, *((-across, -down) for across, down in half))), palette.RED)
        return
    for drop in (-0.18, 0.24):
        line(
            painter, pen(palette.INK, box.width() / 6), *at((-0.36, drop + 0.16), (0, drop - 0.18), (0.36, drop + 0.16))
        )


@frozen
class Doom(Look):
    """Crosses out a pawn that would be eaten."""

    def paint(self, painter: QPainter, box: QRectF) -> None:
        for colour, width in ((palette.WHITE, 8), (palette.INK, 4.5)):
            cross(painter, pen(colour, width * min(1, box.width() / 28)), inset(box, box.width() * 0.2))


@frozen
class Halo(Look):
    """Rings a pawn that can move, and leaves its square in sight while it is carried."""

    def paint(self, painter: QPainter, box: QRectF) -> None:
        unit = min(1, box.width() / 46)
        for colour, width in ((palette.INK, 8), (palette.GLOW, 5)):
            disc(painter, inset(box, 3.5 * unit), None, pen(colour, width * unit))
