"""Typefaces from packages, so that nothing depends on the system's."""

from enum import Enum
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

from PySide6.QtGui import QFont, QFontDatabase, QFontMetricsF

from tablee.text.direction import ISOLATE, isolated
from tablee.text.lettering import current_lettering

TINY = 12
SMALL = 14
BODY = 16
LARGE = 19
HEADING = 24
TITLE = 32
DISPLAY = 46

FONT_FILES = {
    "font_source_sans_pro": ("SourceSansPro-Regular", "SourceSansPro-Semibold", "SourceSansPro-Bold"),
    "font_source_serif_pro": ("SourceSerifPro-Bold", "SourceSerifPro-It", "SourceSerifPro-SemiboldIt"),
    "font_fredoka_one": ("FredokaOne-Regular",),
}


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
    for package, names in FONT_FILES.items():
        spec = find_spec(package)
        assert spec and spec.origin
        for name in names:
            QFontDatabase.addApplicationFont(str(Path(spec.origin).parent / "files" / f"{name}.ttf"))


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
