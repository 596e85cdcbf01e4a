"""What neither end may exceed. docs/protocol.md states these."""

from collections import deque
from collections.abc import Callable
from time import monotonic

from tablee.rules.strict_json import MAX_JSON_BYTES

GUEST_MESSAGE_BYTES = 64 * 1024
GUEST_MESSAGES_A_SECOND = 30
HOST_MESSAGE_BYTES = MAX_JSON_BYTES  # a sync carries the game's packs
HOST_MESSAGES_A_SECOND = 500
UNREAD_BYTES = 4_000_000  # waiting for someone who does not read
SOCKETS = 64
BROWSERS = 12  # of those, since one process paints for them all
OVERFLOW_SECONDS = 0.5  # for one socket too many to show that it is a player's
IDLE_CONNECTIONS = 64  # that are no WebSockets. With those, it all fits in the 256 files that macOS allows
HELLO_SECONDS = 10.0
WRONG_CODES_A_MINUTE = 10
PING_SECONDS = 4.5  # of silence before a ping
UNANSWERED_PINGS = 2  # so a dead connection is found in 13.5 s
GOODBYE_SECONDS = 1.0
MINUTE = 60


class Throttle:
    """Lets a second's worth through at once, and the rest at the rate."""

    def __init__(self, per_second: float) -> None:
        self._interval = 1 / per_second
        self._paid_until = 0.0

    def delay(self) -> float:
        """Counts one message, and says how long to wait before the next."""
        now = monotonic()
        self._paid_until = max(self._paid_until, now - 1) + self._interval
        return max(0, self._paid_until + self._interval - now)


class WrongCodes:
    """Those of the last minute, with where each came from."""

    def __init__(self, clock: Callable[[], float] = monotonic) -> None:
        self._clock = clock
        self._guesses: deque[tuple[float, str]] = deque()

    def note(self, source: str) -> None:
        self._guesses.append((self._clock(), source))

    def bars(self, source: str) -> bool:
        """Even from the right code, or the refusal would tell the two apart."""
        while self._guesses and self._guesses[0][0] <= self._clock() - MINUTE:
            self._guesses.popleft()
        return sum(each == source for _when, each in self._guesses) >= WRONG_CODES_A_MINUTE
