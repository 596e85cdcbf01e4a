from PySide6.QtGui import QColor

WALNUT = "#5a3a26"
DARK_WALNUT = "#2e1c12"
SHADE = "#160b05"
OAK = "#b98550"
CREAM = "#f7eedb"
PARCHMENT = "#e9dab9"
WHITE = "#fffcf4"
SLATE = "#262b2d"
CHALK = "#f4f1e8"
FAINT_CHALK = "#aeb6b4"
RED = "#b8352c"
BRASS = "#e0b458"
DARK_BRASS = "#9c7424"
INK = "#33241c"
FAINT_INK = "#6b5646"
GREEN = "#2f7d46"
GLOW = "#ffd970"
SKY = "#6fd0f2"  # advice alone is this colour
DEEP_BLUE = "#17557a"

PIECE_COLOURS = {
    "red": "#cf3f35",
    "blue": "#2f72bd",
    "green": "#2e8147",
    "yellow": "#efbd32",
    "purple": "#8a58b0",
    "orange": "#ee8b36",
}


def faded(colour: str, opacity: float) -> str:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result.name(QColor.NameFormat.HexArgb)


def mixed(colour: str, other: str, share: float) -> str:
    one = QColor(colour)
    two = QColor(other)
    channels = zip((one.red(), one.green(), one.blue()), (two.red(), two.green(), two.blue()), strict=True)
    return "#" + "".join(f"{round(start + (end - start) * share):02x}" for start, end in channels)


def darker(colour: str, share: float = 0.3) -> str:
    return mixed(colour, "#1a0d06", share)


def lighter(colour: str, share: float = 0.2) -> str:
    return mixed(colour, WHITE, share)


def _luminance(colour: str) -> float:
    shade = QColor(colour)
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in (shade.redF(), shade.greenF(), shade.blueF())
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def ink_on(colour: str) -> str:
    """Whichever of dark and light has more contrast with this colour, as WCAG measures it."""
    ground, dark, light = (_luminance(each) + 0.05 for each in (colour, INK, WHITE))
    return INK if ground / dark > light / ground else WHITE
