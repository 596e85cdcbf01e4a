"""The slips of paper that lie over a table for a moment: why a move is refused, and what a thing is."""

from typing import ClassVar

from attrs import frozen
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from tablee.ui.stage.look import Look
from tablee.ui.stage.sprites import ADVICE_CARD, NOTE, Frame, Objection, Sprite
from tablee.ui.style import palette
from tablee.ui.style.fonts import BODY, SMALL, Face, enlarged, text_width
from tablee.ui.style.painting import CENTRE, LEFT, around, band, inset, line, pen, rounded, text_height, write
from tablee.ui.style.widgets import is_upright

PADDING = 13
WIDEST = 340
WIDEST_READOUT = 760
BIG_ZONE = 150  # a tip goes beside the pointer, not the zone, when the zone is taller than this


@frozen
class Note(Look):
    elevation: ClassVar[float] = 4
    text: str
    refusal: bool
    link: str = ""
    align: Qt.AlignmentFlag = CENTRE

    def paint(self, painter: QPainter, box: QRectF) -> None:
        rounded(painter, box, 9, palette.WHITE, pen(palette.RED if self.refusal else palette.DARK_BRASS, 2))
        words = inset(box, PADDING, 6).adjusted(0, 0, 0, -self._link_height())
        write(painter, words, self.text, Face.STRONG if self.refusal else Face.PLAIN, BODY, palette.INK, self.align)
        if self.link:
            place = self.link_place(box)
            write(painter, place, self.link, Face.STRONG, SMALL, palette.RED)
            rise = QPointF(0, 2)
            line(painter, pen(palette.RED, 1), place.bottomLeft() - rise, place.bottomRight() - rise)

    def spoken(self) -> str:
        return self.text

    def _link_height(self) -> float:
        return enlarged(SMALL) + 8 if self.link else 0

    def _link_width(self) -> float:
        return text_width(self.link, Face.STRONG, enlarged(SMALL)) + 2

    def link_place(self, box: QRectF) -> QRectF:
        height = self._link_height()
        return around(band(box, -height - 6, height).center(), self._link_width(), height)

    def beside(self, target: QRectF, stage: QRectF, below: bool = False, widest: float = WIDEST) -> QRectF:
        size = enlarged(BODY)
        longest = max(text_width(each, Face.STRONG, size) + 2 for each in self.text.split("\n"))
        width = max(self._link_width(), min(widest * size / BODY, longest, stage.width() - 2 * PADDING - 12))
        height = min(text_height(self.text, Face.STRONG, size, width) + 16 + self._link_height(), stage.height() - 8)
        above = target.top() - height - 8
        top = above if above > 4 and not below else min(target.bottom() + 8, stage.bottom() - height - 4)
        left = max(6, min(target.center().x() - width / 2 - PADDING, stage.right() - width - 2 * PADDING - 6))
        return QRectF(left, top, width + 2 * PADDING, height)


def refusal_note(objection: Objection, near: QRectF, stage: QRectF, frame: Frame, link: str) -> Sprite:
    """Above what it is about, unless it would hide what is being written or a card of advice."""
    look = Note(objection.words, refusal=True, link=link if objection.rule else "")
    above = look.beside(near, stage)
    hides_advice = any(sprite.id == ADVICE_CARD and sprite.rect.intersects(above) for sprite in frame.sprites)
    hides_typing = frame.field is not None and not is_upright(stage)  # upright, the suggestions are what lies below
    return Sprite("note", look.beside(near, stage, below=hides_advice or hides_typing), look, NOTE)


def link_place(note: Sprite) -> QRectF:
    return note.look.link_place(note.rect) if isinstance(note.look, Note) else QRectF()


def is_on_link(note: Sprite | None, point: QPointF) -> bool:
    """Only the link takes a click, so that a note never stands between the hand and a piece."""
    return note is not None and link_place(note).contains(point)


def tip_id(sprite: Sprite) -> str:
    return f"tip:{sprite.id}"


def tip_note(sprite: Sprite, pointer: QPointF, stage: QRectF) -> Sprite:
    look = Note(sprite.tip, refusal=False)
    near = around(pointer, 36) if sprite.rect.height() > BIG_ZONE else sprite.rect
    return Sprite(tip_id(sprite), look.beside(near, stage), look, NOTE)


def readout_note(words: str, stage: QRectF) -> Sprite:
    look = Note(words, refusal=False, align=LEFT)
    size = look.beside(stage, stage, widest=WIDEST_READOUT).size()
    return Sprite("note", around(stage.center(), size.width(), size.height()), look, NOTE)
