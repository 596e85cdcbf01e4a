from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QLabel, QWidget

from tablee.ui.speech import Voice
from tablee.ui.widgets import styled, window_zoom

TROUBLE_MS, NOTICE_MS = 12_000, 4_000


class Banner(QLabel):
    """A message over the top of the window, which takes no clicks and goes away by itself."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(
            window, textFormat=Qt.TextFormat.PlainText, wordWrap=True, alignment=Qt.AlignmentFlag.AlignCenter
        )
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self.voice = Voice(window)
        self.hide()

    def announce(self, text: str, is_trouble: bool) -> None:
        styled(self, "warning" if is_trouble else "notice").style().polish(self)
        self.setText(text)
        self.voice.say(text)
        self.place()
        self.show()
        self.raise_()
        self._timer.start(TROUBLE_MS if is_trouble else NOTICE_MS)

    def place(self) -> None:
        zoom, room = window_zoom(self), self.window().width()
        self.setMargin(round(10 * zoom))
        width = min(room * 3 // 4, self.fontMetrics().horizontalAdvance(self.text()) + round(48 * zoom))
        self.setGeometry((room - width) // 2, round(52 * zoom), width, max(0, self.heightForWidth(width)))
