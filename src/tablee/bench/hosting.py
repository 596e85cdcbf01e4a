"""A window as a host, on the loopback address."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from multiprocessing.connection import Connection
from random import Random
from typing import Any

from tablee.bench.window import Deadline, quiet_bistro, wait
from tablee.match.seating import laid_for
from tablee.match.setup import quick_setup
from tablee.net.address import LOOPBACK
from tablee.registry import game_named
from tablee.serving.orders import Start
from tablee.ui.app.bistro import Bistro
from tablee.ui.app.party import Party
from tablee.ui.pages.party import PartyPage


def wait_until(is_so: Callable[[], object]) -> None:
    deadline = Deadline("the table")
    while not is_so():
        deadline.check()
        wait(0.02)


def answer(pipe: Connection) -> Any:
    wait_until(pipe.poll)
    return pipe.recv()


def most_players(game: str) -> int:
    return game_named(game).player_counts[-1]


@contextmanager
def window() -> Iterator[Bistro]:
    with quiet_bistro() as bistro:
        bistro.resize(1920, 1080)
        bistro.show()
        yield bistro
        bistro.staff.end_evening()


@contextmanager
def hosting(bistro: Bistro) -> Iterator[Party]:
    evenings = bistro.staff.evenings
    evenings.bind = LOOPBACK
    evenings.port = 0
    evenings.host()
    party = evenings.party
    assert party
    wait_until(lambda: party.visit.welcome)
    yield party
    evenings.end()


def start(bistro: Bistro, party: Party, game: str, seed: int, host_names: list[str]) -> PartyPage:
    """At the game's largest table."""
    setup = laid_for(quick_setup(game, Random(seed), most_players(game)), host_names, party.visit.players())
    before = bistro.page
    party.connection.order(Start(setup=setup, allows_hints=False, seed=seed))
    wait_until(lambda: bistro.page is not before)
    assert isinstance(bistro.page, PartyPage)
    return bistro.page
