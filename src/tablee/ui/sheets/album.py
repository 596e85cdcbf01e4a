from abc import ABC, abstractmethod
from pathlib import Path

from PySide6.QtWidgets import QWidget

from tablee.client.client import Client
from tablee.ui.sheets.sheet import Sheet


class Album(ABC):
    """Where this computer keeps what was given a star, in a game that has any."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    @abstractmethod
    def collect(self, client: Client, round_number: int) -> None:
        """From a round that is over. Raises `OSError`."""

    @abstractmethod
    def sheet(self, parent: QWidget) -> Sheet: ...
