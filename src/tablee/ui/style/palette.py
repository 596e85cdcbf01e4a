from PySide6.QtGui import QColor

WALNUT = "#5a3a26"
DARK_WALNUT = "#2e1c12"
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
    "green": "#31854a",
    "yellow": "#efbd32",
    "purple": "#8a58b0",
    "orange": "#ee8b36",
}


def faded(colour: str, opacity: float) -> str:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result.name(QColor.NameFormat.HexArgb)


def mixed(colour: str, other: str, share: float) -> str:
    one, two = QColor(colour), QColor(other)
    channels = zip((one.red(), one.green(), one.blue()), (two.red(), two.green(), two.blue()), strict=True)
    return "#" + "".join(f"{round(start + (end - start) * share):02x}" for start, end in channels)


def darker(colour: str, share: float = 0.3) -> str:
    return mixed(colour, "#1a0d06", share)


def lighter(colour: str, share: float = 0.2) -> str:
    return mixed(colour, WHITE, share)


def ink_on(colour: str) -> str:
    """Whichever of dark and light reads better on this colour."""
    shade = QColor(colour)
    return INK if 0.3 * shade.redF() + 0.59 * shade.greenF() + 0.11 * shade.blueF() > 0.56 else WHITE
