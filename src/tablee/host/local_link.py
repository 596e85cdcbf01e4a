"""The link to a host in the same process."""

from tablee.host.host import Host
from tablee.host.screen import Screen
from tablee.protocol.match import ForMatch, Receiver


class LocalLink:
    def __init__(self, host: Host, seats: tuple[int, ...], is_awaited: bool = False) -> None:
        """With no seats, it watches. Bots never run ahead of a screen that is awaited, nor of its pause."""
        self._host = host
        self._seats = seats
        self._is_awaited = is_awaited
        self._screen: Screen | None = None

    def open(self, receive: Receiver) -> None:
        self._screen = Screen(self._seats, self._is_awaited, receive)
        self._host.admit(self._screen)

    def send(self, message: ForMatch) -> None:
        if self._screen:
            self._host.hear(self._screen, message)

    def close(self) -> None:
        if self._screen:
            self._host.dismiss(self._screen)
            self._screen = None


def only_link(host: Host) -> LocalLink:
    """For a table with one screen, which holds every person's seat. A game of bots is seen from the first seat."""
    return LocalLink(host, host.live.setup.people or (0,), is_awaited=True)
