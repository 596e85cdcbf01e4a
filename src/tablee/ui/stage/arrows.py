"""Where an arrow key leads, among things that lie anywhere."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from PySide6.QtCore import QPointF, Qt

T = TypeVar("T")
ARROWS = {Qt.Key.Key_Left: (-1, 0), Qt.Key.Key_Right: (1, 0), Qt.Key.Key_Up: (0, -1), Qt.Key.Key_Down: (0, 1)}


def towards(arrow: Qt.Key, stops: Iterable[T], current: T, centre_of: Callable[[T], QPointF]) -> T:
    """The closest in that direction, favouring what is in line. With none there, the current one."""
    across, down = ARROWS[arrow]

    def forward(stop: T) -> float:
        way = centre_of(stop) - centre_of(current)
        return way.x() * across + way.y() * down

    def remoteness(stop: T) -> tuple[bool, float]:
        way = centre_of(stop) - centre_of(current)
        aside = abs(way.x() * down + way.y() * across)
        is_out_of_line = aside > 2 * forward(stop)
        return is_out_of_line, forward(stop) + 2.5 * aside

    ahead = [stop for stop in stops if forward(stop) > 8]
    return min(ahead, key=remoteness, default=current)
