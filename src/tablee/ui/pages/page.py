from abc import abstractmethod

from PySide6.QtWidgets import QWidget

from tablee.ui.stage.aids import Aids


class Page(QWidget):
    """Something that fills the window, under any sheets."""

    @abstractmethod
    def translate(self) -> None:
        """The language or the size of text has changed."""

    def set_motion(self, pace: float, is_calm: bool) -> None:
        """`pace` multiplies every duration. On a calm page, nothing travels."""

    def set_aids(self, aids: Aids) -> None:
        """For a table."""

    def set_paused(self, paused: bool) -> None:
        """Something lies over it, or no longer does."""

    def leave(self) -> None:
        """It is about to be thrown away."""
