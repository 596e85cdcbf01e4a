"""Starts Qt, without ever letting it abort."""

import builtins
import os
import signal
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QMessageLogContext, QStandardPaths, Qt, QtMsgType, Signal, qInstallMessageHandler
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication, QWidget

from tablee.files import chosen_home

if TYPE_CHECKING:
    from tablee.ui.app.bistro import Bistro

NO_DISPLAY = 3
DESKTOP_ID = "org.tablee.Tablee"  # by which a Linux desktop finds the window's entry and icon


class Application(QApplication):
    file_opened = Signal(Path)  # from the Finder, which passes no argument

    def event(self, event: QEvent) -> bool:
        if not isinstance(event, QFileOpenEvent):
            return super().event(event)
        path = Path(event.file())
        if all(path.resolve() != Path(each).resolve() for each in sys.argv):  # macOS tells of those too
            self.file_opened.emit(path)
        return True


def start_qt(off_screen: bool = False) -> QApplication:
    if isinstance(running := QApplication.instance(), QApplication):
        return running
    # PySide wraps `import` to read each new module's source, for a feature that we do not use.
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
    if off_screen:
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    qInstallMessageHandler(_exit_if_fatal)
    if sys.platform == "win32":
        Application.setDesktopSettingsAware(False)  # we use none of its colours, and Wine cannot give them
    application = Application(["tablee"])
    application.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)  # a Mac skips buttons
    application.setApplicationName("tablee")
    application.setDesktopFileName(DESKTOP_ID)
    qInstallMessageHandler(None)
    application.setStyle("Fusion")
    return application


def _exit_if_fatal(kind: QtMsgType, _context: QMessageLogContext, message: str) -> None:
    if kind != QtMsgType.QtFatalMsg:
        return
    display = os.environ.get("WAYLAND_DISPLAY") or os.environ.get("DISPLAY")
    cause = (
        f"Qt cannot use display {display} (is it running, and libxcb-cursor0 installed?)" if display else "no display"
    )
    cause = cause if sys.platform == "linux" else message.partition("\n")[0].rstrip(".")
    print(f"tablee: {cause}, so no window can open.", file=sys.stderr, flush=True)
    os._exit(NO_DISPLAY)  # Qt aborts as soon as this handler returns


def dispose(window: QWidget) -> None:
    """A window left for Python to destroy on its way out can crash the process."""
    window.hide()  # or it loses the focus while half destroyed
    window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def _folder(kind: QStandardPaths.StandardLocation) -> Path:
    return chosen_home() or Path(QStandardPaths.writableLocation(kind))


def run_window(begin: "Callable[[Bistro], None] | None" = None, language: str | None = None) -> int:
    application = start_qt()
    from tablee.ui.app.window import Window  # only now, since `start_qt` makes importing quicker

    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Python's own handler never runs while Qt waits

    def fill(window: QWidget) -> "Bistro":
        # Most of the start-up time goes on these, so they wait until there is a window to look at.
        from tablee.store.library import Library
        from tablee.store.writing import sweep_own_folder
        from tablee.ui.app.bistro import Bistro
        from tablee.ui.app.preferences import Preferences
        from tablee.ui.app.window_thinker import WindowThinker

        settings = _folder(QStandardPaths.StandardLocation.AppConfigLocation) / "settings.json"
        preferences = Preferences(settings, language)
        if preferences.settings.full_screen:
            window.showFullScreen()
        library = Library(_folder(QStandardPaths.StandardLocation.AppDataLocation))
        for folder in (settings.parent, library.folder):
            sweep_own_folder(folder)
        bistro = Bistro(preferences, WindowThinker(), library, window, background=WindowThinker(is_in_background=True))
        sys.excepthook = lambda _kind, error, _trace: bistro.survive(error)
        bistro.show()
        if begin:
            begin(bistro)
        return bistro

    def give_up(_kind: object, error: BaseException, _trace: object) -> None:
        traceback.print_exception(error)
        application.exit(1)

    sys.excepthook = give_up
    window = Window(fill)
    if isinstance(application, Application):
        application.file_opened.connect(window.open_file)
    window.show()
    code = application.exec()
    sys.excepthook = sys.__excepthook__
    dispose(window)
    return code
