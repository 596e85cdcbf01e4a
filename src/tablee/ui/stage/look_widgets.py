"""Widgets drawn with the tables' own looks."""

from abc import abstractmethod

from PySide6.QtCore import QEvent, QPointF, QSize, QSizeF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from tablee.ui.stage.look import Look
from tablee.ui.stage.pixmaps import PIXMAPS
from tablee.ui.style.widgets import window_zoom


def paint_look(widget: QWidget, look: Look, centre: QPointF, size: QSizeF, lift: float = 0) -> None:
    """`centre` is in the widget's pixels, and `size` in stage units."""
    ratio = widget.devicePixelRatioF()
    pixmap = PIXMAPS.get(look, size, window_zoom(widget) * ratio, lift)
    with QPainter(widget) as painter:
        painter.scale(1 / ratio, 1 / ratio)
        corner = centre * ratio - QPointF(pixmap.width(), pixmap.height()) / 2
        painter.drawPixmap(corner.toPoint(), pixmap)


class LookButton(QAbstractButton):
    def __init__(self, parent: QWidget, look_size: QSizeF) -> None:
        super().__init__(parent)
        self.look_size = look_size
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    @abstractmethod
    def look(self) -> Look: ...

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.HoverEnter, QEvent.Type.HoverLeave):
            self.update()
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        lift = 2 if self.underMouse() and not self.isDown() else 0
        centre = self.rect().toRectF().center() - QPointF(0, 2 * lift * window_zoom(self))
        paint_look(self, self.look(), centre, self.look_size, lift)


class LookPanel(QWidget):
    """A look among ordinary widgets, as large as the window's zoom makes it."""

    def __init__(self, look: Look, look_size: QSizeF, zoom: float, name: str = "") -> None:
        super().__init__()
        self.look = look
        self._look_size = look_size
        self.setAccessibleName(name)
        self.set_zoom(zoom)

    def set_zoom(self, zoom: float) -> None:
        self.setFixedSize((self._look_size * zoom).toSize() + QSize(4, 4))

    def paintEvent(self, event: QPaintEvent) -> None:
        paint_look(self, self.look, self.rect().toRectF().center(), self._look_size)
