"""What a teacher would draw over the pieces."""

from PySide6.QtCore import QPointF

from tablee.ui.stage.looks import Player, Portrait
from tablee.ui.stage.marks import Arrow
from tablee.ui.style import palette
from tablee.ui.table.illustration import Piece


def arrow(start: tuple[float, float], tip: tuple[float, float], bend: float = 0) -> Piece:
    return Arrow.between(QPointF(*start), QPointF(*tip), bend, palette.GLOW, width=3.5)


def someone(colour: str) -> Portrait:
    """Each colour has the same face in every picture."""
    faces = {"red": "cerise", "blue": "anis", "green": "olive", "yellow": "romarin"}
    return Portrait(Player(name="", face=faces[colour], colour=colour, level=""))
