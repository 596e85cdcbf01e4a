"""The lobby and its sheets, for the tour. Their evening is made up, so no socket is opened."""

from collections.abc import Callable, Iterator
from random import Random

from tablee.client.visit import Visit
from tablee.match.setup import REGULARS, quick_setup
from tablee.net.address import Address
from tablee.protocol.evening import HOST, Company, Matter, Member, Poll, Welcome
from tablee.ui.app.bistro import Bistro
from tablee.ui.pages.lobby import LobbyPage
from tablee.ui.sheets.join import Caller, JoinSheet
from tablee.ui.sheets.own_rules import OwnRulesSheet
from tablee.ui.sheets.poll import ClaimSheet, PollSheet
from tablee.ui.sheets.reach import ReachSheet
from tablee.ui.sheets.seating import SeatingSheet
from tablee.ui.sheets.sheet import Sheet

HOSTS = ("192.168.1.20", "10.8.0.2")
ADDRESS = Address(f"{HOSTS[0]}:7353", "ACEF34")


def _nothing(*_arguments: object) -> None:
    pass


def show_lobby(bistro: Bistro, guests: int) -> Visit:
    """As its host sees it."""
    host = Member(number=HOST, name="", face="", is_here=True, watches=False, wants_rematch=False)
    others = (
        Member(number=number, name=face, face=face, is_here=True, watches=False, wants_rematch=False)
        for number, face in enumerate(REGULARS[:guests], 1)
    )
    visit = Visit(_nothing, bistro.lettering)
    visit.hear(Welcome(token="", guest=HOST, name=""))
    visit.hear(Company(members=(host, *others)))
    bistro.pages.leave()
    lobby = LobbyPage(visit, bistro.lettering, bistro)
    bistro.pages.enter(lobby, "Tablée")
    lobby.follow(ADDRESS)
    return visit


def evening_screens(bistro: Bistro) -> Iterator[str]:
    guests = show_lobby(bistro, guests=7).players()
    yield "lobby"
    setup = quick_setup("toc", Random(1))
    offer = bistro.staff.new_games.offer(setup.game)
    poll = Poll(number=1, matter=Matter.CLAIM, asker=1, seat=1, awaited=(HOST,))
    sheets: dict[str, Callable[[], Sheet]] = {
        "join": lambda: JoinSheet(bistro, "", Caller(name="", face=REGULARS[0]), _nothing, _nothing),
        "reach": lambda: ReachSheet(bistro, HOSTS, HOSTS[0], 7353, _nothing),
        "seating": lambda: SeatingSheet(
            bistro, setup, offer, _nothing, host_names=[""], host_plays=True, allows_hints=False, guests=guests
        ),
        "own-rules": lambda: OwnRulesSheet(bistro, setup.variant(), offer.mixes, _nothing),
        "poll": lambda: PollSheet(bistro, poll, (guests[0].name, guests[1].name), _nothing),
        "claim": lambda: ClaimSheet(bistro, setup, (1, 2), _nothing),
    }
    for name, make in sheets.items():
        bistro.sheets.open(make())
        yield name
        bistro.sheets.close_top()
