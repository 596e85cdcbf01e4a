from itertools import count
from types import SimpleNamespace

import pytest
from attrs import evolve
from PySide6.QtWidgets import QApplication, QPushButton

from tablee.bots.thinker import InlineThinker
from tablee.host.live_match import LiveMatch
from tablee.match.match import Match
from tablee.net.address import LOOPBACK
from tablee.registry import game_ids
from tablee.store.library import Library
from tablee.ui.app.bistro import Bistro
from tablee.ui.app.evenings import Evenings
from tablee.ui.app.preferences import Preferences
from tablee.ui.stage import freshness
from tests.playing import setup_for, state_after
from tests.ui.evenings import Person
from tests.ui.hand import LEFT, Hand


@pytest.fixture(autouse=True)
def unhurried(monkeypatch):
    """Presses come a second apart, unless a test is `hasty`."""
    monkeypatch.setattr(freshness, "monotonic", count().__next__)


@pytest.fixture(autouse=True)
def on_the_loopback_address(monkeypatch):
    monkeypatch.setattr(Evenings, "bind", LOOPBACK)
    monkeypatch.setattr(Evenings, "port", 0)
    monkeypatch.setattr(Evenings, "pace", 0)


@pytest.fixture
def hasty(monkeypatch):
    """Time stands still, but for `hasty.wait`."""
    clock = SimpleNamespace(now=0)
    clock.wait = lambda seconds: setattr(clock, "now", clock.now + seconds)
    monkeypatch.setattr(freshness, "monotonic", lambda: clock.now)
    return clock


@pytest.fixture
def open_window(qtbot, tmp_path):
    def open_window(thinker=None, speed="instant", language="en", is_new=False, folder=tmp_path):
        window = Bistro(Preferences(folder / "settings.json", language), thinker or InlineThinker(), Library(folder))
        window.settings.speed = speed
        window.speaker.volume = 0
        if not is_new:
            window.settings.lessons_offered = list(game_ids())
            window.settings.name_asked = True
        qtbot.addWidget(window, before_close_func=lambda each: each.staff.end_evening())
        with qtbot.waitActive(window):
            window.show()
        return window

    return open_window


@pytest.fixture
def sit(open_window, qtbot):
    """Starts a game, from a given position if one is wanted, and returns the hand that plays it."""

    def sit(game, players=None, people=1, seed=1, speed="instant", position=None, moves=(), by=Hand, **options):
        window = open_window(speed=speed)
        setup = setup_for(game, players, people, level="easy", **options)
        if position and game == "toque":  # whose words are sent with the set-up, and not with each view
            options["lang"] = position.get("lang", "fr")
            setup = evolve(setup, options=options, extras=position.get("packs", {}))
        match = Match(setup, seed)
        if position:
            match.state = state_after(position, *moves)
        window.staff.tables.sit_at(LiveMatch(match))
        if position:
            window.staff.tables.host.on_change = lambda: None  # its record would not lead to that position
        return by(qtbot, window)

    return sit


@pytest.fixture
def push(qtbot):
    def push(window, words):
        place = window.sheets[-1] if window.sheets else window.page
        qtbot.mouseClick(next(each for each in place.findChildren(QPushButton) if each.text() == words), LEFT)
        QApplication.processEvents()

    return push


@pytest.fixture
def person(open_window, qtbot, tmp_path):
    def person(name, **window):
        return Person(qtbot, open_window(folder=tmp_path / name, **window), tmp_path / "host")

    return person


@pytest.fixture
def host(person):
    host = person("host")
    host.push("Play together")
    host.wait_for_lobby()
    return host


@pytest.fixture
def invite(person, host):
    def invite(name, address=None, folder=None, **window):
        guest = person(folder or name, **window)
        guest.window.staff.evenings.join(address or host.connection.address, name)
        guest.until(lambda: guest.window.staff.party)
        return guest

    return invite
