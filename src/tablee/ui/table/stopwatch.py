from time import monotonic


class Stopwatch:
    """The seconds for which a table has been played, without its pauses."""

    def __init__(self) -> None:
        self._before = 0.0
        self._running_since: float | None = monotonic()

    def read(self) -> float:
        return self._before + (0 if self._running_since is None else monotonic() - self._running_since)

    def set_running(self, is_running: bool) -> None:
        self._before = self.read()
        self._running_since = monotonic() if is_running else None
