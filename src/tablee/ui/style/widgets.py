"""Small builders for ordinary widgets."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from PySide6.QtCore import QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QButtonGroup, QComboBox, QHBoxLayout, QLabel, QPushButton, QWidget

T = TypeVar("T")
W = TypeVar("W", bound=QWidget)
DESIGN_WIDTH = 1280
DESIGN_HEIGHT = 720
UPRIGHT_DESIGN_WIDTH = 480
UPRIGHT_UNDER = 1.15  # width over height


def is_upright(shape: QRectF | QSize | QSizeF) -> bool:
    return shape.width() < UPRIGHT_UNDER * shape.height()


def window_zoom(widget: QWidget) -> float:
    window = widget.window()
    design_width = UPRIGHT_DESIGN_WIDTH if is_upright(window.size()) else DESIGN_WIDTH
    return min(window.width() / design_width, window.height() / DESIGN_HEIGHT)


def styled(widget: W, kind: str) -> W:
    """Names the rule of the style sheet that the widget follows."""
    widget.setObjectName(kind)
    return widget


def label(text: str, kind: str = "", wraps: bool = False) -> QLabel:
    return styled(QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wraps), kind)


def push_button(text: str, action: Callable[[], object], kind: str = "") -> QPushButton:
    button = styled(QPushButton(text.replace("&", "&&")), kind)
    button.setCursor(Qt.CursorShape.PointingHandCursor)
    button.clicked.connect(lambda: action())
    return button


def segments(choices: Mapping[T, str], current: T, choose: Callable[[T], object], name: str = "") -> QWidget:
    """A row of buttons, of which one is down. The name is for a screen reader."""
    strip = QWidget()
    layout = QHBoxLayout(strip)
    group = QButtonGroup(strip)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(4)

    def add(value: T) -> None:
        button = push_button(choices[value], lambda: choose(value))
        button.setCheckable(True)
        button.setAccessibleDescription(name)
        button.setChecked(value == current)
        group.addButton(button)
        layout.addWidget(button)

    for value in choices:
        add(value)
    layout.addStretch()
    return strip


class DropDown(QComboBox):
    def wheelEvent(self, event: QWheelEvent) -> None:
        """The wheel scrolls the sheet, and must not change a choice that passes under the pointer."""
        event.ignore()


def drop_down(choices: Mapping[T, str], current: T, choose: Callable[[T], object], name: str = "") -> QComboBox:
    box = DropDown()
    values = list(choices)
    box.addItems(list(choices.values()))
    box.setAccessibleDescription(name)
    box.setMaxVisibleItems(12)
    box.setCurrentIndex(values.index(current))
    box.activated.connect(lambda index: choose(values[index]))
    return box
