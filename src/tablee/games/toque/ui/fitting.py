"""Fits the words of players' own packs, which can be far longer than the built-in ones, into the same places."""

from collections.abc import Callable, Sequence

from attrs import frozen
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from tablee.text.direction import isolated
from tablee.ui.stage.label import Label
from tablee.ui.style.fonts import TINY, Face, font, text_width
from tablee.ui.style.painting import CENTRE, write

SMALLEST = 8  # only what is crammed goes under TINY, and that beats hiding some of it
_WRAPS = (Qt.TextFlag.TextWordWrap, Qt.TextFlag.TextWrapAnywhere)


def shortened(word: str, face: Face, size: int, width: float) -> str:
    if text_width(word, face, size) <= width + 0.5:
        return word
    return QFontMetricsF(font(face, size)).elidedText(word, Qt.TextElideMode.ElideRight, width)


def fits(text: str, face: Face, size: int, box: QRectF, wrap: Qt.TextFlag = Qt.TextFlag.TextWordWrap) -> bool:
    needed = QFontMetricsF(font(face, size)).boundingRect(box, wrap, text)
    return needed.width() <= box.width() + 0.5 and needed.height() <= box.height() + 2


def listed_within(words: Sequence[str], sentence: Callable[[str], str], face: Face, box: QRectF) -> str:
    """Cuts the longest words short, so that the list loses none."""
    widest = max(text_width(word, face, TINY) for word in words)
    while True:
        text = sentence(", ".join(isolated(shortened(word, face, TINY, widest)) for word in words))
        if widest < 3 * TINY or fits(text, face, TINY, box):
            return text
        widest -= TINY / 2


def write_uncut(
    painter: QPainter, box: QRectF, text: str, face: Face, size: int, colour: str, align: Qt.AlignmentFlag = CENTRE
) -> None:
    """For text that the game cannot be played without: where `write` would cut it, breaks words and shrinks more."""
    ways = ((small, wrap) for small in range(TINY, SMALLEST - 1, -1) for wrap in _WRAPS)
    fitting = ((small, wrap) for small, wrap in ways if fits(text, face, small, box, wrap))
    way = next(fitting, None)
    if way is None or fits(text, face, TINY, box):
        write(painter, box, text, face, size, colour, align)
        return
    small, wrap = way
    painter.setFont(font(face, small))
    painter.setPen(QColor(colour))
    painter.drawText(box, align | wrap | Qt.TextFlag.TextDontClip, text)


@frozen
class WholeLabel(Label):
    def paint(self, painter: QPainter, box: QRectF) -> None:
        write_uncut(painter, box, self.text, self.face, self.size, self.colour, self.align)
