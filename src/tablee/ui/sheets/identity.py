"""The fields in which someone gives a name and picks a face."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, QSizeF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QGridLayout, QLayout, QLineEdit, QWidget

from tablee.match.setup import REGULARS
from tablee.ui.sheets.sheet import Sheet
from tablee.ui.stage.label import FocusRing
from tablee.ui.stage.look import Look
from tablee.ui.stage.look_widgets import LookButton, paint_look
from tablee.ui.stage.looks import Player, Portrait
from tablee.ui.style.widgets import is_upright, window_zoom

FACE = 40
CHOSEN_FACE = 48


class FaceButton(LookButton):
    def __init__(self, parent: QWidget, face: str, is_chosen: bool) -> None:
        side = CHOSEN_FACE if is_chosen else FACE
        super().__init__(parent, QSizeF(side, side))
        self._face = face
        self.setCheckable(True)
        self.setChecked(is_chosen)
        self.setAccessibleName(face)
        self.setFixedSize(QSize(side + 8, CHOSEN_FACE + 14) * window_zoom(parent))

    def look(self) -> Look:
        colour = "red" if self.isChecked() else ""
        return Portrait(Player(self._face, self._face, colour, level=""))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.hasFocus():
            paint_look(self, FocusRing(), self.rect().toRectF().center(), self.look_size)


def face_chooser(sheet: Sheet, chosen: str, choose: Callable[[str], None]) -> QLayout:
    def pick(face: str, _checked: bool = False) -> None:
        choose(face)
        sheet.rebuild_soon()

    strip = QGridLayout()
    in_a_row = len(REGULARS) // 2 if is_upright(sheet.ground.size()) else len(REGULARS)
    strip.setSpacing(0)
    for index, face in enumerate(REGULARS):
        button = FaceButton(sheet, face, is_chosen=face == chosen)
        button.clicked.connect(partial(pick, face))
        strip.addWidget(button, *divmod(index, in_a_row))
    return strip


def text_field(text: str, name: str, longest: int, edited: Callable[[str], None]) -> QLineEdit:
    field = QLineEdit(text, maxLength=longest)
    field.setAccessibleName(name)
    field.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
    field.textEdited.connect(edited)
    return field
