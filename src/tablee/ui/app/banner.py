from collections import deque

from attrs import frozen
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QLabel, QWidget

from tablee.ui.sound.speech import Voice
from tablee.ui.style.widgets import styled, window_zoom

TROUBLE_MS = 12_000
NOTICE_MS = 4_000


@frozen
class Message:
    text: str
    is_trouble: bool
    is_refusal: bool = False


class Banner(QLabel):
    """Messages over the top of the window, one at a time, which take no clicks and go away by themselves."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(
            window, textFormat=Qt.TextFormat.PlainText, wordWrap=True, alignment=Qt.AlignmentFlag.AlignCenter
        )
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._messages: deque[Message] = deque()  # the first is on show
        self.timer = QTimer(self, singleShot=True)
        self.timer.timeout.connect(self._move_on)
        self.voice = Voice(window)
        self.hide()

    def warn(self, text: str) -> None:
        """Trouble waits its turn."""
        self._announce(Message(text, is_trouble=True))

    def tell(self, text: str) -> None:
        """A notice answers a press, so it shows at once, and trouble comes back after it."""
        self._announce(Message(text, is_trouble=False))

    def refuse(self, text: str) -> None:
        """As brief as a notice, but it must not look like a success."""
        self._announce(Message(text, is_trouble=False, is_refusal=True))

    def _announce(self, message: Message) -> None:
        self.voice.say(message.text)
        if not message.is_trouble:
            self._messages = deque([message, *(each for each in self._messages if each.is_trouble)])
        elif message not in self._messages:
            self._messages.append(message)
        if self._messages[0] == message:
            self._show(message)

    def _move_on(self) -> None:
        self._messages.popleft()
        if self._messages:
            self._show(self._messages[0])
        else:
            self.hide()

    def _show(self, message: Message) -> None:
        styled(self, "warning" if message.is_trouble or message.is_refusal else "notice").style().polish(self)
        self.setText(message.text)
        self.place()
        self.show()
        self.raise_()
        self.timer.start(TROUBLE_MS if message.is_trouble else NOTICE_MS)

    def place(self) -> None:
        zoom = window_zoom(self)
        room = self.window().width()
        self.setMargin(round(10 * zoom))
        width = min(room * 3 // 4, self.fontMetrics().horizontalAdvance(self.text()) + round(48 * zoom))
        self.setGeometry((room - width) // 2, round(52 * zoom), width, max(0, self.heightForWidth(width)))
