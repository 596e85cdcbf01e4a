"""Moves the window from a large screen to a small one, and prints its size and its least size on each."""

import json

from PySide6.QtWidgets import QApplication, QWidget

from tablee.ui.app.window import Window

if __name__ == "__main__":
    application = QApplication([])
    window = Window(QWidget)
    window.show()
    sizes = []
    for screen in application.screens():
        window.windowHandle().setScreen(screen)
        window.move(screen.geometry().topLeft())
        application.processEvents()
        sizes.append([window.size().toTuple(), window.minimumSize().toTuple()])
    print(json.dumps(sizes))
