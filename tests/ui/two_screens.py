"""Moves the window from a large screen to a small one, and prints its size and its least size on each."""

import json

from PySide6.QtWidgets import QApplication, QWidget

from tablee.ui.app.window import Window

if __name__ == "__main__":
    application = QApplication([])
    shell = Window(QWidget)
    shell.show()
    sizes = []
    for screen in application.screens():
        shell.windowHandle().setScreen(screen)
        shell.move(screen.geometry().topLeft())
        application.processEvents()
        sizes.append([shell.size().toTuple(), shell.minimumSize().toTuple()])
    print(json.dumps(sizes))
