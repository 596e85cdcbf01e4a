"""The keys that differ from one system to another. On a Mac, Qt reads Ctrl as ⌘ and Meta as ⌃."""

import sys

from PySide6.QtGui import QKeySequence

SAVE = "Ctrl+S"
OPEN = "Ctrl+O"
QUIT = "Ctrl+Q"
UNDO = "Ctrl+Z"
REDO, OTHER_REDO = ("Ctrl+Shift+Z", "Ctrl+Y") if sys.platform == "darwin" else ("Ctrl+Y", "Ctrl+Shift+Z")
FULL_SCREEN = "Meta+Ctrl+F" if sys.platform == "darwin" else "F11"  # where F11 shows the desktop


def key_names(*keys: str) -> str:
    """As this system writes them."""
    return ", ".join(QKeySequence(each).toString(QKeySequence.SequenceFormat.NativeText) for each in keys)
