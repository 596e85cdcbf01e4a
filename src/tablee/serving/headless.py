"""The evening of `tablee serve`: it has no host to arrange it, so it starts by itself and tells its news."""

import asyncio
import signal
import socket
from collections.abc import Callable
from contextlib import suppress

from attrs import frozen

from tablee.host.archive import Archive
from tablee.host.evening import Evening
from tablee.host.live_match import LiveMatch
from tablee.match.seating import refilled
from tablee.match.setup import Setup
from tablee.protocol.evening import Company, Member
from tablee.serving.venue import open_evening
from tablee.store.guest_file import GuestFile

Say = Callable[[str], None]


@frozen(kw_only=True)
class Plan:
    setup: Setup  # of bots, whose seats guests take from the first
    guests: int
    seed: int
    pace: float
    resumed: LiveMatch | None = None


class Usher:
    def __init__(self, evening: Evening, plan: Plan, say: Say) -> None:
        self._evening = evening
        self._plan = plan
        self._say = say
        self._here: dict[int, Member] = {}
        self._announced: LiveMatch | None = None
        evening.most_guests = plan.guests
        evening.company_followers.append(self._follow)

    def begin(self) -> None:
        self._evening.save()
        if self._plan.resumed:
            self._evening.resume(self._plan.resumed)
        else:
            self._evening.announce(self._plan.setup.variant())

    def _follow(self, company: Company) -> None:
        self._tell_news(company)
        players = [member for member in self._here.values() if not member.watches]
        if self._evening.host is None and len(players) >= self._plan.guests:
            setup = refilled(self._plan.setup, staying=(), waiting=players[: self._plan.guests])
            self._evening.start(setup, allows_hints=False, seed=self._plan.seed)

    def _tell_news(self, company: Company) -> None:
        here = {member.number: member for member in company.members if member.is_here}
        for number in here.keys() - self._here.keys():
            self._say(f"{here[number].name} is here.")
        for number in self._here.keys() - here.keys():
            self._say(f"{self._here[number].name} is away.")
        self._here = here
        host = self._evening.host
        if host and host.live is not self._announced:
            self._announced = host.live
            self._say(f"At the table: {', '.join(host.live.setup.names())}.")


async def serve(
    listener: socket.socket, saved: GuestFile, archive: Archive, plan: Plan, opened: Callable[[], None], say: Say
) -> None:
    """Until it is interrupted or terminated."""
    stopped = asyncio.Event()
    with suppress(NotImplementedError):  # on Windows
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stopped.set)
    async with open_evening(listener, saved, archive, plan.pace) as evening:
        opened()
        Usher(evening, plan, say).begin()
        await stopped.wait()
