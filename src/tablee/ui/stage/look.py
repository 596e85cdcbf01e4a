from abc import ABC, abstractmethod
from typing import ClassVar

from attrs import frozen
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter


@frozen
class Look(ABC):
    """A picture as a value: equal looks share one cached pixmap."""

    elevation: ClassVar[float] = 0  # how far its shadow falls
    stays_clear: ClassVar[bool] = False  # too small to be read through a hint's rings and arrows

    @abstractmethod
    def paint(self, painter: QPainter, box: QRectF) -> None: ...

    def spoken(self) -> str:
        """What a screen reader says for it."""
        return ""
