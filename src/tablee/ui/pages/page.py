from abc import abstractmethod

from PySide6.QtWidgets import QWidget


class Page(QWidget):
    """Something that fills the window, under any sheets."""

    @abstractmethod
    def translate(self) -> None:
        """The language or the size of text has changed."""

    def set_motion(self, pace: float, is_calm: bool) -> None:
        """`pace` multiplies every duration. On a calm page, nothing travels."""

    def set_paused(self, paused: bool) -> None:
        """Something lies over it, or no longer does."""

    def leave(self) -> None:
        """It is about to be thrown away."""
