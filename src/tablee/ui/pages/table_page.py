"""A game on screen: the status bar, the table and the log."""

from abc import abstractmethod
from collections.abc import Callable, Collection, Mapping
from functools import partial

from PySide6.QtCore import QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QKeySequence, QPainter, QPaintEvent, QResizeEvent, QShortcut
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QSizePolicy, QVBoxLayout, QWidget

from tablee.client.client import Client
from tablee.registry import manifest_of
from tablee.text.language import _
from tablee.text.lettering import Lettering, lettered
from tablee.ui.pages.log import Log
from tablee.ui.pages.page import Page
from tablee.ui.stage.aids import Aids
from tablee.ui.stage.sprites import Choice, Frame
from tablee.ui.stage.stage import WIDE
from tablee.ui.stage.widget import StageWidget
from tablee.ui.style import palette
from tablee.ui.style.fonts import LARGE, Face
from tablee.ui.style.painting import SMOOTH, write
from tablee.ui.style.widgets import is_upright, push_button, styled, window_zoom
from tablee.ui.table.director import Director

BAR_HEIGHT = 44
STAGE_WIDTH = round(WIDE.width())
LOG_WIDTH = 220
NARROWEST_LOG = 160
FLOATING_LOG = 340
FLOATING_SHARE = 0.38  # of the height, so that a floating log leaves the hand and its buttons clear


def log_floats(width: int) -> bool:
    """It goes beside the table only if there is room, since a table made any narrower has text under 12 px."""
    return width - STAGE_WIDTH < NARROWEST_LOG


class StatusLine(QWidget):
    """Painted, so that a long line shrinks to fit and no name is ever read as markup."""

    def __init__(self, parent: QWidget, lettering: Lettering) -> None:
        super().__init__(parent)
        self.lettering = lettering
        self.text = ""
        self.text_size = LARGE
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)  # or as low as the buttons

    def set_text(self, text: str) -> None:
        self.text = text
        self.setAccessibleName(text)
        self.update()

    @lettered
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            zoom = window_zoom(self)
            painter.scale(zoom, zoom)  # so that a small window lets it shrink as far as the rest
            box = QRectF(0, 0, self.width() / zoom, self.height() / zoom)
            write(painter, box, self.text, Face.STRONG, self.text_size, palette.CREAM)


class TablePage(Page):
    menu_asked = Signal()
    rules_asked = Signal()
    asked = Signal(str)  # the name of a choice that the window carries out

    def __init__(self, client: Client, parent: QWidget) -> None:
        super().__init__(parent)
        self.client = client
        self.lettering = client.lettering
        self.stage_widget = StageWidget(self, client.lettering)
        self.director = Director(client, self.stage_widget, self.dress)
        self.log = Log(self)
        self._logged = 0
        self._bar = styled(QFrame(self), "bar")
        self.status = StatusLine(self._bar, client.lettering)
        self.menu_button = self.bar_button(self.menu_asked.emit)
        self.rules_button = self.bar_button(self.rules_asked.emit)
        self.log_button = self.bar_button(self._arrange)
        self.log_button.setCheckable(True)
        self._bar_rows = QVBoxLayout(self._bar)
        self._bar_rows.setContentsMargins(10, 0, 10, 0)
        self._bar_rows.setSpacing(0)
        self._in_the_bar = [self.menu_button, *self.controls(), self.status, self.rules_button, self.log_button]
        self._fill_bar([self._in_the_bar])
        self.setFocusProxy(self.stage_widget)
        self.director.shown.connect(self._tell)
        self.director.restarted.connect(self._clear_log)
        self.stage_widget.pressed.connect(self._fold_floating_log)
        self.stage_widget.rule_asked.connect(self.rules_asked)
        self.on_keys({"L": self.log_button.click, "T": self.read_out})
        self.translate()

    @abstractmethod
    def controls(self) -> list[QWidget]:
        """Makes what this kind of page adds to the bar."""

    @abstractmethod
    def refresh_controls(self) -> None: ...

    @abstractmethod
    def dress(self, frame: Frame) -> Frame:
        """Adds this kind of page's own things to the table at rest."""

    @property
    def has_review(self) -> bool:
        return manifest_of(self.client.setup.game).has_review

    def seats_to_hand_over(self) -> Collection[int]:
        """Those that its menu offers to a bot."""
        return ()

    def on_keys(self, actions: Mapping[str, Callable[[], object]]) -> list[QShortcut]:
        shortcuts = [QShortcut(QKeySequence(keys), self) for keys in actions]
        for shortcut, action in zip(shortcuts, actions.values(), strict=True):
            shortcut.activated.connect(partial(self._perform, action))
        return shortcuts

    def bar_button(self, action: Callable[[], object], text: str = "") -> QPushButton:
        return push_button(text, partial(self._perform, action), "quiet")

    @lettered
    def _perform(self, action: Callable[[], object]) -> None:
        action()

    def set_motion(self, pace: float, is_calm: bool) -> None:
        self.stage_widget.pace = pace
        self.stage_widget.is_calm = is_calm

    def set_aids(self, aids: Aids) -> None:
        self.stage_widget.aids = aids

    def set_paused(self, paused: bool) -> None:
        self.director.set_paused(paused)

    def leave(self) -> None:
        self.director.stop()
        self.stage_widget.table_scene.empty()

    def choice(self, name: str, words: str) -> Choice:
        return name, words, partial(self.ask, name)

    def ask(self, name: str) -> None:
        self.later(lambda: self.asked.emit(name))

    def later(self, action: Callable[[], object]) -> None:
        """For what may take this page away, while it is still handling the click."""
        QTimer.singleShot(0, self, action)

    def escape(self) -> bool:
        """Backs out of one thing, and says whether there was any."""
        return self.stage_widget.cancel()

    def read_out(self) -> None:
        table = self.director.table
        frame = self.stage_widget.frame
        lines = [] if self.client.curtain_for is not None else table.read_out(table.view)
        each_once = dict.fromkeys([frame.status, *lines, *frame.spoken])
        self.stage_widget.read_out("\n".join(line for line in each_once if line))

    def _clear_log(self) -> None:
        self.log.clear()
        self._logged = 0

    @lettered
    def translate(self) -> None:
        self.menu_button.setText(_("Menu"))
        self.rules_button.setText(_("Rules"))
        self.log_button.setText(_("Log"))
        self.stage_widget.setAccessibleName(manifest_of(self.client.setup.game).title)
        self.stage_widget.setAccessibleDescription(
            _("Tab goes through the pieces, T reads out the table, and F2 lists the keys.")
        )
        self.log.setAccessibleName(_("Log"))
        self.log.placeholder = _("Nothing has happened yet.")
        self._clear_log()
        self.director.redraw()

    def _tell(self) -> None:
        self.status.set_text(self.stage_widget.frame.status)
        self.refresh_controls()
        table = self.director.table
        events = self.client.steps.log[self._logged :]
        self._logged += len(events)
        names = table.names
        lines = [line for event in events for line in table.wording.event(event, names)]
        if lines:
            self.log.add(lines)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        zoom = window_zoom(self)
        is_open = self.log_button.isChecked()
        self._turn_bar()
        top = round(BAR_HEIGHT * zoom) * self._bar_rows.count()
        width = self.width()
        height = self.height() - top
        if log_floats(width):
            log_width = round(FLOATING_LOG * min(1, zoom))
            log_height = round(height * FLOATING_SHARE)
            stage_width = width
        else:
            log_width = min(round(LOG_WIDTH * zoom), width - STAGE_WIDTH)
            log_height = height
            stage_width = width - log_width if is_open else width
        self._bar.setGeometry(0, 0, width, top)
        self.stage_widget.setGeometry(0, top, stage_width, height)
        self.log.setGeometry(width - log_width, top, log_width, log_height)
        self.log.setVisible(is_open)
        self.log.show_the_end()
        self.arrange_under_bar(top)

    def arrange_under_bar(self, top: int) -> None:
        """For what a kind of page lays over the table."""

    def lower_rows(self) -> list[list[QWidget]]:
        """What an upright window has no room for in the bar's first row."""
        return [[self.status]]

    def _turn_bar(self) -> None:
        upright = is_upright(self.window().size())
        if upright != (self._bar_rows.count() > 1):
            lower = self.lower_rows() if upright else []
            first = [widget for widget in self._in_the_bar if not any(widget in row for row in lower)]
            self.rules_button.setVisible(not upright)  # the menu has them too
            self._fill_bar([first, *lower])

    def _fill_bar(self, rows: list[list[QWidget]]) -> None:
        for old in self._bar_rows.findChildren(QHBoxLayout):
            self._bar_rows.removeItem(old)
            old.setParent(None)
        for widgets in rows:
            row = QHBoxLayout()
            row.setSpacing(6)
            self._bar_rows.addLayout(row, stretch=1)
            for widget in widgets:
                widget.setFocusPolicy(Qt.FocusPolicy.NoFocus)
                row.addWidget(widget, stretch=1 if widget is self.status else 0)

    def _fold_floating_log(self) -> None:
        if log_floats(self.width()) and self.log_button.isChecked():
            self.log_button.click()
