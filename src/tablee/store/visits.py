"""The tokens that bring this computer's people back to their seats at other people's tables."""

from contextlib import suppress
from pathlib import Path

from attrs import field, frozen

from tablee.rules.validation import Unreadable
from tablee.store.storage import read_file, write_file

FORMAT = "tablee-visits"
VERSION = 1
MOST_REMEMBERED = 20


@frozen
class Stub:
    address: str
    name: str  # as it was typed, so that two people on one computer each keep their own seat
    token: str = field(repr=False)


@frozen
class Stubs:
    stubs: tuple[Stub, ...] = ()  # the latest first


class Visits:
    """Trouble with the file stops nobody: someone with no token asks for their seat back."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / "visits.json"

    def last_address(self) -> str:
        return next((stub.address for stub in self._read()), "")

    def token_for(self, address: str, name: str) -> str | None:
        return next((stub.token for stub in self._read() if (stub.address, stub.name) == (address, name)), None)

    def remember(self, new: Stub) -> None:
        stubs = self._read()
        others = (stub for stub in stubs if (stub.address, stub.name) != (new.address, new.name))
        latest = (new, *others)[:MOST_REMEMBERED]
        if latest != stubs:
            with suppress(OSError):
                write_file(self._path, FORMAT, VERSION, Stubs(latest), is_private=True)

    def _read(self) -> tuple[Stub, ...]:
        try:
            return read_file(self._path, FORMAT, VERSION, Stubs).stubs
        except (OSError, Unreadable):
            return ()
