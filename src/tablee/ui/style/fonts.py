"""Typefaces from packages, so that nothing depends on the system's."""

from enum import Enum
from functools import cache, lru_cache

from PySide6.QtGui import QFont, QFontDatabase, QFontMetricsF

from tablee.files import font_files
from tablee.text.direction import ISOLATE, isolated
from tablee.text.lettering import current_lettering

TINY = 12
SMALL = 14
BODY = 16
LARGE = 19
HEADING = 24
TITLE = 32
DISPLAY = 46


def text_scale() -> float:
    return current_lettering().scale


def enlarged(size: int) -> int:
    return round(size * text_scale())


class Face(Enum):
    PLAIN = ("Source Sans Pro", QFont.Weight.Normal, False)
    STRONG = ("Source Sans Pro", QFont.Weight.DemiBold, False)
    SERIF = ("Source Serif Pro", QFont.Weight.Bold, False)
    ITALIC = ("Source Serif Pro", QFont.Weight.Normal, True)
    CHALK = ("Source Serif Pro", QFont.Weight.DemiBold, True)
    ROUND = ("Fredoka One", QFont.Weight.Normal, False)

    @property
    def family(self) -> str:
        return self.value[0]

    def able_to_write(self, text: str) -> "Face":
        """Arabic has no italics, and the system's italic fonts often lack its letters."""
        return Face.SERIF if self in (Face.ITALIC, Face.CHALK) and ISOLATE in isolated(text) else self


@cache
def load_fonts() -> None:
    for path in font_files():
        QFontDatabase.addApplicationFont(str(path))


@cache
def font(face: Face, size: int) -> QFont:
    family, weight, italic = face.value
    result = QFont([family, Face.PLAIN.family], weight=weight, italic=italic)
    result.setPixelSize(size)
    # Unhinted text keeps its proportions at any zoom, so a layout measured once always fits.
    result.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return result


@lru_cache(maxsize=8192)
def text_width(text: str, face: Face, size: int) -> float:
    return QFontMetricsF(font(face, size)).horizontalAdvance(text)
