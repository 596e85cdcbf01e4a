"""Measures text as it is really drawn: through opacity, dimming, and whatever lies under it."""

from collections import Counter
from contextlib import contextmanager
from unittest.mock import patch

from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QLineEdit, QWidget

from tablee.ui.pages.table_page import TablePage
from tablee.ui.stage import pixmaps
from tablee.ui.style import painting

AA = 4.5  # asked of all text here, though WCAG lets large text go down to 3
STEP = 4
SHADED = 0.5  # text that shows less than this lies under a sheet's shade, and is not meant to be read


def contrast(one, other):
    def luminance(colour):
        channels = (
            part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in colour.getRgbF()[:3]
        )
        return sum(weight * part for weight, part in zip((0.2126, 0.7152, 0.0722), channels, strict=True))

    darker, lighter = sorted(map(luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def repaint(window):
    pixmaps.PIXMAPS.clear()
    if isinstance(window.page, TablePage):
        window.page.stage_widget.table_scene.empty()
        window.page.director.redraw()
    return window.grab().toImage()


@contextmanager
def text_drawn_by(draw):
    with patch.object(pixmaps, "QPainter", type("Painter", (QPainter,), {"drawText": draw})):
        yield


def _with_text_as_blocks(window, colour_of):
    def block(painter, box, flags, text):
        metrics = QFontMetricsF(painter.font())
        lines = metrics.boundingRect(QRectF(box), flags, text)
        top = metrics.ascent() - metrics.capHeight()
        side = painter.font().pixelSize() / 8
        if text.strip():
            painter.fillRect(lines.adjusted(side, top, -side, -metrics.descent()), colour_of(painter.pen().color()))

    with text_drawn_by(block):
        return repaint(window)


def faint_painted_text(window):
    """Each place where painted text falls short, with its contrast."""
    inks = (lambda ink: ink, *(lambda _ink, fixed=fixed: fixed for fixed in (Qt.transparent, Qt.white, Qt.black)))
    inked, bare, white, black = (_with_text_as_blocks(window, ink) for ink in inks)
    repaint(window)

    def showing(x, y):
        return ((white.pixel(x, y) & 255) - (black.pixel(x, y) & 255)) / 255

    faint = {}
    for y in range(1, inked.height() - 1, STEP):
        for x in range(1, inked.width() - 1, STEP):
            share = showing(x, y)
            is_inside = share > SHADED and all(
                abs(showing(x + across, y + down) - share) < 0.02 for across in (-1, 1) for down in (-1, 1)
            )
            if is_inside and (ratio := contrast(inked.pixelColor(x, y), bare.pixelColor(x, y))) < AA:
                faint[x, y] = round(ratio, 2)
    return faint


def faint_widget_text(window):
    picture = window.grab().toImage()
    faint = {}
    for widget in window.findChildren(QWidget):
        is_wordy = isinstance(widget, QLabel | QAbstractButton | QLineEdit | QComboBox)
        if is_wordy and widget.isEnabled() and not widget.visibleRegion().isEmpty() and _words(widget):
            box = QRect(widget.mapTo(window, QPoint()), widget.size()).intersected(picture.rect())
            pixels = Counter(
                picture.pixel(x, y)
                for x in range(box.left(), box.right(), 2)
                for y in range(box.top(), box.bottom(), 2)
            )
            ink = widget.palette().color(widget.foregroundRole())
            if getattr(widget, "isChecked", bool)():  # the palette knows nothing of a checked button's style
                ink = max(map(QColor, pixels), key=QColor.lightness)
            if (ratio := contrast(ink, QColor(pixels.most_common(1)[0][0]))) < AA:
                faint[_words(widget)] = round(ratio, 2)
    return faint


def _words(widget):
    return widget.currentText() if isinstance(widget, QComboBox) else widget.text()


def cramped_text(window):
    """Painted text that is cut short, or drawn under 12 units high."""
    cramped = set()

    def note_size(painter, _box, _flags, text):
        if text and painter.font().pixelSize() < 12:
            cramped.add(text)

    def note_cut(_metrics, text, *_how):
        cramped.add(text)
        return ""

    metrics = type("Metrics", (QFontMetricsF,), {"elidedText": note_cut})
    with text_drawn_by(note_size), patch.object(painting, "QFontMetricsF", metrics):
        repaint(window)
    repaint(window)
    return cramped
