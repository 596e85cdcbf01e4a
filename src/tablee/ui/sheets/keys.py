from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLayout

from tablee.text.language import _
from tablee.ui.sheets.sheet import Sheet
from tablee.ui.style.keys import FULL_SCREEN, OPEN, QUIT, REDO, SAVE, UNDO, key_names
from tablee.ui.style.widgets import label

Group = tuple[str, list[tuple[str, str]]]


def _columns() -> list[list[Group]]:
    playing = [
        (_("Tab, arrows"), _("Choose a piece, then where it goes")),
        (_("Space, Enter"), _("Pick up, put down, press; skip ahead")),
        (_("Shift + arrows"), _("Look round the whole table")),
        (_("Esc"), _("Put back, take back, or pause")),
        ("H", _("Hint")),
        ("T", _("Read out the table")),
        ("L", _("Log")),
        (key_names(UNDO, REDO), _("Undo, redo")),
        ("S", _("Skip the guide")),
    ]
    slate = [(_("Enter"), _("Change a tile’s form")), (_("Up, down"), _("Go through the suggested link words"))]
    anywhere = [
        ("F1", _("Rules")),
        ("F2", _("Keys")),
        ("M", _("Sound on or off")),
        (key_names(FULL_SCREEN), _("Full screen")),
        (key_names(SAVE, OPEN), _("Save, open")),
        (key_names(QUIT), _("Quit")),
    ]
    replay = [
        (_("Left, right"), _("One move back, or on")),
        (_("Home, End"), _("The first move, or the last")),
        (_("Space"), _("Watch, or pause")),
        ("V", _("Change whose view it is")),
        ("R", _("Review")),
    ]
    return [
        [(_("At the table"), playing), (_("On your slate") + " (Et Toque!)", slate)],
        [(_("Anywhere"), anywhere), (_("In a replay"), replay)],
    ]


class KeysSheet(Sheet):
    paper_width = 900

    def title(self) -> str:
        return _("Keys")

    def spoken(self) -> list[str]:
        groups = (group for column in _columns() for group in column)
        return [line for title, keys in groups for line in (title, *(f"{key}, {words}" for key, words in keys))]

    def body(self) -> QLayout:
        layout = QHBoxLayout()
        for column in _columns():
            grid = QGridLayout()
            grid.setVerticalSpacing(5)
            grid.setColumnStretch(1, 1)
            for title, keys in column:
                grid.addWidget(label(title, "heading"), grid.rowCount(), 0, 1, 2)
                for key, words in keys:
                    line = grid.rowCount()
                    grid.addWidget(label(key, "key"), line, 0, Qt.AlignmentFlag.AlignLeft)
                    grid.addWidget(label(words), line, 1)
            layout.addLayout(grid)
        return layout
