"""Where guests gather, before a game and between two."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from tablee.client.visit import Visit
from tablee.net.address import Address
from tablee.text.language import _
from tablee.text.lettering import Lettering, lettered
from tablee.ui.pages.lobby_drawing import ARRIVAL_SECONDS, lobby_frame
from tablee.ui.pages.page import Page
from tablee.ui.stage.sprites import Decision
from tablee.ui.stage.widget import StageWidget
from tablee.ui.table.trouble import troubled


class LobbyPage(Page):
    asked = Signal(str, object)  # what the window is to do, and with which game or guest

    def __init__(self, visit: Visit, lettering: Lettering, parent: QWidget) -> None:
        super().__init__(parent)
        self.lettering = lettering
        self.stage_widget = StageWidget(self, lettering)
        self._visit = visit
        self._address: Address | None = None
        self.stage_widget.resized.connect(self.translate)
        self.setFocusProxy(self.stage_widget)

    def follow(self, address: Address | None) -> None:
        """Someone has come or gone, or the address has changed."""
        self._address = address
        self._draw(ARRIVAL_SECONDS)

    def translate(self) -> None:
        self._draw(0)

    def set_motion(self, pace: float, is_calm: bool) -> None:
        self.stage_widget.pace = pace
        self.stage_widget.is_calm = is_calm

    def leave(self) -> None:
        self.stage_widget.table_scene.empty()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.stage_widget.setGeometry(self.rect())

    @lettered
    def _draw(self, seconds: float) -> None:
        widget = self.stage_widget
        frame = lobby_frame(widget.stage, self._visit, self._address, self._ask)
        if trouble := self._visit.trouble:
            frame = troubled(frame, widget.stage, trouble, lambda: self._ask("home"))
        if (frame.status, frame.spoken) != (widget.frame.status, widget.frame.spoken):
            widget.voice.say(*frame.spoken, frame.status)
        widget.setAccessibleName(_("Lobby"))
        # Faces move up as people come and go, so each × is then a new control.
        widget.show_frame(frame, seconds, Decision(number=len(self._visit.company.members)))

    def _ask(self, name: str, subject: object = None) -> None:
        """Later, since the answer may take this page away while it is still handling the click."""
        QTimer.singleShot(0, self, lambda: self.asked.emit(name, subject))
