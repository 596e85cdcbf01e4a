"""On Windows a file cannot be replaced, renamed or deleted while a virus scanner or another window has it open."""

import sys
from collections.abc import Callable
from time import sleep
from typing import TypeVar

T = TypeVar("T")
WAITS = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4) if sys.platform == "win32" else ()  # seconds


def patiently(action: Callable[[], T]) -> T:
    for seconds in WAITS:
        try:
            return action()
        except PermissionError:
            sleep(seconds)
    return action()
