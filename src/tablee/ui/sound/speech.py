"""What a screen reader hears. Graphics items are absent from the accessibility tree, so a table announces itself."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

_STOPS = (".", "!", "?", "…", ":")


def sentences(*parts: str) -> str:
    """Each part ends in a stop, at which a voice pauses."""
    lines = (line.strip() for part in parts for line in part.splitlines())
    return " ".join(line if line.endswith(_STOPS) else f"{line}." for line in lines if line)


class Voice(QObject):
    said = Signal(str)

    def __init__(self, speaker: QObject) -> None:
        super().__init__(speaker)
        self._speaker = speaker

    def say(self, *parts: str, urgent: bool = False) -> None:
        """What is urgent answers a key, and cuts in. The rest waits its turn."""
        if not (words := sentences(*parts)):
            return
        announcement = QAccessibleAnnouncementEvent(self._speaker, words)
        politeness = QAccessible.AnnouncementPoliteness
        announcement.setPoliteness(politeness.Assertive if urgent else politeness.Polite)
        QAccessible.updateAccessibility(announcement)
        self.said.emit(words)
