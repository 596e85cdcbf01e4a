"""The area on which a table is laid out, wide or upright, and what a director needs of whatever shows it."""

from typing import Protocol

from PySide6.QtCore import QRectF, QSizeF, SignalInstance

from tablee.ui.sound.speech import Voice
from tablee.ui.stage.aids import Aids
from tablee.ui.stage.landing import Landing
from tablee.ui.stage.sprites import Decision, Frame
from tablee.ui.style.painting import around, inset
from tablee.ui.style.widgets import is_upright

# The least that a layout is given. One side or the other is longer, to fit the screen.
WIDE = QSizeF(1280, 676)
UPRIGHT = QSizeF(360, 548)
LARGEST_COLUMN = QSizeF(440, 760)
COLUMN_MARGIN = 5


def zoom_to_fit(size: QSizeF) -> float:
    least = UPRIGHT if is_upright(size) else WIDE
    return min(size.width() / least.width(), size.height() / least.height())


def column(stage: QRectF) -> QRectF:
    """The part of an upright stage that a layout fills."""
    size = stage.size().boundedTo(LARGEST_COLUMN)
    return inset(around(stage.center(), size.width(), size.height()), COLUMN_MARGIN)


class Stage(Protocol):
    """A widget, or a browser far away."""

    stage: QRectF
    pace: float
    by_touch: bool
    aids: Aids
    frame: Frame
    voice: Voice
    last_landing: Landing | None  # only while its drop is being carried out

    @property
    def acted(self) -> SignalInstance: ...

    @property
    def landed(self) -> SignalInstance: ...

    @property
    def refused(self) -> SignalInstance: ...

    @property
    def pressed(self) -> SignalInstance:
        """Before the press is handled, so that an animation can get out of its way."""

    @property
    def resized(self) -> SignalInstance: ...

    def show_frame(self, frame: Frame, seconds: float, decision: Decision) -> None: ...

    def cancel(self) -> bool:
        """Puts down whatever is held and takes away any note. Says whether there was either."""
