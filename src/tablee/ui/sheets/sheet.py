from abc import abstractmethod
from collections.abc import Callable

from PySide6.QtCore import QEvent, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QApplication,
    QBoxLayout,
    QFormLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from tablee.text.language import _
from tablee.ui.sheets.scroller import Scroller
from tablee.ui.sound.speech import Voice
from tablee.ui.stage.look_widgets import LookPanel
from tablee.ui.style import palette
from tablee.ui.style.fonts import text_scale
from tablee.ui.style.widgets import is_upright, label, push_button, styled, window_zoom

EDGE = 8  # of shade, at the least, round the paper
COLUMNS = "columns"


def _space(layout: QLayout, spacing: int) -> None:
    if layout.spacing() != spacing:
        layout.setSpacing(spacing)  # which asks for another layout, even if nothing changes


def _wrap_forms(paper: QWidget, upright: bool) -> None:
    """In an upright window captions go above their fields."""
    wrapping = QFormLayout.RowWrapPolicy.WrapAllRows if upright else QFormLayout.RowWrapPolicy.DontWrapRows
    for form in paper.findChildren(QFormLayout):
        if form.rowWrapPolicy() != wrapping:
            form.setRowWrapPolicy(wrapping)


def columns(*parts: QLayout) -> QBoxLayout:
    """Side by side, or one above the other where the window has no room for that."""
    layout = QBoxLayout(QBoxLayout.Direction.LeftToRight)
    layout.setObjectName(COLUMNS)
    for part in parts:
        layout.addLayout(part, stretch=1)
    return layout


def _turn_columns(paper: QWidget, *, is_narrow: bool) -> None:
    direction = QBoxLayout.Direction.TopToBottom if is_narrow else QBoxLayout.Direction.LeftToRight
    for layout in paper.findChildren(QBoxLayout, COLUMNS):
        layout.setDirection(direction)


class Sheet(QWidget):
    """Shades the window and lays a paper over it. The paper is built afresh from its data whenever that changes."""

    closed = Signal()
    opens = Signal(QWidget)  # another sheet, over this one
    paper_width = 560

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.ground = parent  # what it lies on
        self._paper: QFrame | None = None
        self.voice = Voice(self)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)

    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def body(self) -> QLayout: ...

    def buttons(self) -> list[QPushButton]:
        """The last is the one that Enter presses."""
        return [push_button(_("Done"), self.closed.emit, "primary")]

    def closing_button(self, words: str, action: Callable[[], object], kind: str = "") -> QPushButton:
        def close_and_act() -> None:
            self.closed.emit()
            action()

        return push_button(words, close_and_act, kind)

    def first_focus(self) -> QWidget:
        return self._buttons[-1]

    def build(self) -> None:
        focused = None
        scrolled = 0
        if self._paper:
            scrolled = self.scroller.verticalScrollBar().value()
            focused = next((n for n, child in enumerate(self._paper.findChildren(QWidget)) if child.hasFocus()), None)
            self._paper.setParent(None)
            self._paper.deleteLater()
        self._paper = styled(QFrame(self), "paper")
        layout = QVBoxLayout(self._paper)
        foot = QHBoxLayout()
        layout.addWidget(label(self.title(), "title"))
        self.scroller: Scroller = Scroller(self.body())
        layout.addWidget(self.scroller, stretch=1)
        layout.addLayout(foot)
        foot.addStretch()
        self._buttons = self.buttons()
        for button in self._buttons:
            foot.addWidget(button)
        self._paper.show()
        self._arrange()
        self.scroller.verticalScrollBar().setValue(scrolled)
        if problem := self._paper.findChild(QLabel, "problem"):
            self.scroller.ensureWidgetVisible(problem)
        children = self._paper.findChildren(QWidget)
        same = children[focused] if focused is not None and focused < len(children) else None
        (same if same and same.focusPolicy() & Qt.FocusPolicy.TabFocus else self.first_focus()).setFocus()

    def take_focus(self) -> None:
        if not self.isAncestorOf(QApplication.focusWidget() or self.ground):
            self.setFocus()

    def spoken(self) -> list[str]:
        """What a screen reader says when it opens, since the focus never rests on plain words."""
        return [self.title()]

    def leave(self) -> None:
        """It is about to be thrown away."""

    def uncovered(self) -> None:
        """The sheet that lay over this one has closed."""

    def rebuild_soon(self) -> None:
        """Not at once, since the widget that asks is still handling its click."""
        QTimer.singleShot(0, self, self.build)

    def paper_height(self, needed: int) -> int:
        return needed

    def _arrange(self) -> None:
        if self._paper is None or (layout := self._paper.layout()) is None:
            return
        zoom = window_zoom(self)
        upright = is_upright(self.size())
        side = 12 if upright else 30
        layout.setContentsMargins(*(round(margin * zoom) for margin in (side, 16, side, 20)))
        _wrap_forms(self._paper, upright)
        _turn_columns(self._paper, is_narrow=upright)
        for each in (layout, self.scroller.column):
            _space(each, round(9 * zoom))
        for panel in self._paper.findChildren(LookPanel):
            panel.set_zoom(zoom)
        room = self.size() - QSize(2 * EDGE, 2 * EDGE)
        margins = layout.contentsMargins() + self._paper.contentsMargins()
        sides = margins.left() + margins.right()
        bare = layout.totalSizeHint()  # the title and the buttons
        wanted = round(self.paper_width * zoom * text_scale())
        width = min(max(wanted, bare.width(), self.scroller.narrowest() + sides), room.width())
        height = self.paper_height(bare.height() + self.scroller.height_needed(width - sides))
        if self.scroller.narrowest() + sides > width:
            height += self.scroller.horizontalScrollBar().sizeHint().height()
        scrolls = height > room.height()
        self.scroller.show_bar(scrolls)
        if scrolls:
            width += self.scroller.verticalScrollBar().sizeHint().width()
        size = QSize(width, height).boundedTo(room)
        corner = (self.size() - size) / 2
        self._paper.setGeometry(corner.width(), corner.height(), size.width(), size.height())

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self._arrange()
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(palette.faded(palette.SHADE, 0.72)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            focused = QApplication.focusWidget()
            (focused if isinstance(focused, QPushButton) else self._buttons[-1]).click()
        elif event.key() in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            self.scroller.keyPressEvent(event)
