from abc import ABC, abstractmethod
from collections.abc import Callable
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QLayout

from tablee.ui.sheets.sheet import Sheet

Written = dict[str, Any]


class Workshop(ABC):
    """Where players make and choose pieces of their own, for a game that takes any."""

    def __init__(self, folder: Path, remember: Callable[[Written], None]) -> None:
        """`remember` keeps a choice for the next game, even if this set-up is left without starting."""
        self.folder = folder
        self.remember = remember

    @abstractmethod
    def up_to_date(self, extras: Written) -> Written:
        """The same choice, with whatever has been edited or deleted since."""

    @abstractmethod
    def chooser(self, sheet: Sheet, extras: Written, choose: Callable[[Written], None]) -> QLayout: ...
