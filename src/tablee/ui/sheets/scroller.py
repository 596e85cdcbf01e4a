from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtWidgets import QLayout, QScrollArea, QVBoxLayout, QWidget

from tablee.ui.style.widgets import styled


class Scroller(QScrollArea):
    """Holds the body of a sheet, and scrolls only if the window has no room for all of it."""

    def __init__(self, body: QLayout) -> None:
        super().__init__(widgetResizable=True)
        content = styled(QWidget(), "scrolled")
        self.column = QVBoxLayout(content)
        self.column.setContentsMargins(0, 0, 0, 0)
        self.column.addLayout(body)
        self.setWidget(content)
        self.viewport().setAutoFillBackground(False)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.verticalScrollBar().rangeChanged.connect(self._take_keys_if_needed)

    def _take_keys_if_needed(self, _lowest: int, highest: int) -> None:
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if highest else Qt.FocusPolicy.NoFocus)

    def show_bar(self, is_needed: bool) -> None:
        """Left to Qt, a bar that once appeared would narrow the text, wrap it, and so go on being needed."""
        policy = Qt.ScrollBarPolicy.ScrollBarAsNeeded if is_needed else Qt.ScrollBarPolicy.ScrollBarAlwaysOff
        self.setVerticalScrollBarPolicy(policy)

    def narrowest(self) -> int:
        return self.column.minimumSize().width()

    def height_needed(self, width: int) -> int:
        if self.column.hasHeightForWidth():
            return max(self.column.heightForWidth(width), self.column.minimumSize().height())
        return self.column.sizeHint().height()

    def sizeHint(self) -> QSize:
        """It takes whatever the title and the buttons leave."""
        return QSize(0, 0)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.updateGeometry()  # so that the paper follows what it holds
        return super().viewportEvent(event)
