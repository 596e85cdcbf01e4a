"""Starts Qt, without ever letting it abort."""

import os
import signal
import sys
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QMessageLogContext, QStandardPaths, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from tablee.control.library import Library
from tablee.ui.preferences import Preferences
from tablee.ui.thinking import WindowThinker
from tablee.ui.window import Window

NO_DISPLAY = 3


def start_qt(off_screen: bool = False) -> QApplication:
    if isinstance(running := QApplication.instance(), QApplication):
        return running
    if off_screen:
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    qInstallMessageHandler(_exit_if_fatal)
    application = QApplication(["tablee"])
    application.setApplicationName("tablee")
    qInstallMessageHandler(None)
    application.setStyle("Fusion")
    return application


def _exit_if_fatal(kind: QtMsgType, _context: QMessageLogContext, _message: str) -> None:
    if kind != QtMsgType.QtFatalMsg:
        return
    display = os.environ.get("WAYLAND_DISPLAY") or os.environ.get("DISPLAY")
    cause = (
        f"Qt cannot use display {display} (is it running, and libxcb-cursor0 installed?)" if display else "no display"
    )
    print(f"tablee: {cause}, so no window can open.", file=sys.stderr, flush=True)
    os._exit(NO_DISPLAY)  # Qt aborts as soon as this handler returns


def _folder(kind: QStandardPaths.StandardLocation) -> Path:
    return Path(QStandardPaths.writableLocation(kind))


def run_window(begin: Callable[[Window], None] | None = None, language: str | None = None) -> int:
    application = start_qt()
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Python's own handler never runs while Qt waits
    folder = _folder(QStandardPaths.StandardLocation.AppConfigLocation)
    window = Window(
        Preferences(folder / "settings.json", language),
        WindowThinker(),
        Library(_folder(QStandardPaths.StandardLocation.AppDataLocation)),
    )
    sys.excepthook = lambda _kind, error, _trace: window.survive(error)
    room = window.screen().availableSize()
    window.resize(window.size().expandedTo(room * 0.75).boundedTo(room))
    if begin:
        begin(window)
    window.show_as_set()
    return application.exec()
