"""One host, a screen for each seat and one that watches, each with its own language and size of text."""

import json
from itertools import cycle
from random import Random
from types import SimpleNamespace

import pytest
from PySide6.QtWidgets import QApplication, QWidget

from tablee.bots.contract import Question
from tablee.client.client import Client
from tablee.host.local_link import LocalLink
from tablee.registry import game_ids, game_named
from tablee.rules.contract import PUBLIC
from tablee.text.language import current_language
from tablee.text.lettering import LARGER, Lettering, current_lettering
from tablee.ui.app.application import dispose
from tablee.ui.pages.playing import PlayPage
from tablee.ui.stage import pixmaps
from tablee.ui.stage.tabletop import Tabletop
from tablee.ui.style.fonts import load_fonts
from tests.links import JsonLink
from tests.playing import host_for, setup_for, steps
from tests.ui.hand import Hand
from tests.ui.players import PLAYERS, hear_the_menus

LETTERINGS = [("fr", 1), ("en", LARGER), ("fr", LARGER), ("en", 1)]


class Guest(Hand):
    """A table in a bare window of its own."""

    def __init__(self, qtbot, host, seats, lettering):
        self.host = host
        self.frame = QWidget()
        self.frame.resize(1280, 720)
        self.link = JsonLink(LocalLink(host, seats))
        page = PlayPage(Client(self.link, lettering), self.frame)
        page.set_motion(pace=0, is_calm=False)
        page.setGeometry(self.frame.rect())
        self.frame.show()
        page.set_paused(False)
        super().__init__(qtbot, SimpleNamespace(page=page))

    def record(self):
        return self.host.live.record()


@pytest.fixture
def gather(qtbot):
    everyone = []

    def gather(game, **options):
        load_fonts()
        players = game_named(game).player_counts[0]
        host = host_for(setup_for(game, players, people=players, **options))
        seatings = [*((seat,) for seat in range(players)), ()]
        letterings = (Lettering(*each) for each in cycle(LETTERINGS))
        everyone.extend(Guest(qtbot, host, seats, next(letterings)) for seats in seatings)
        *guests, watcher = everyone
        return host, guests, watcher

    yield gather
    for guest in everyone:
        dispose(guest.frame)


@pytest.mark.parametrize("game", game_ids())
def test_a_whole_game_with_a_client_a_seat_and_one_watching(gather, game):
    host, guests, watcher = gather(game, **({"rounds": 2} if game == "toque" else {}))
    state = host.live.match.state
    screens = {**dict(enumerate(guests)), PUBLIC: watcher}
    rng = Random(1)
    while not state.result():
        seat = rng.choice(state.actors())
        guest = guests[seat]
        if len(host.live.match.played) < 40:
            PLAYERS[game](guest)
            QApplication.processEvents()
        else:  # the mouse is slow, and its players would take too long to win
            assert guest.client.play(Question(game, "medium", guest.view, "")()) is None
        if state.view(PUBLIC).scene():
            hear_the_menus(*guests)
        for viewer, screen in screens.items():
            if len(host.live.match.played) >= 40:
                steps(screen.client)
            if len(host.live.match.played) % 25 == 0:
                screen.window.page.director.advance()
            assert (screen.view, screen.client.curtain_for) == (state.view(viewer), None)
    for viewer, screen in screens.items():
        screen.window.page.director.advance()
        assert screen.client.steps.log == [event.seen_by(viewer) for event in host.live.match.events]
        home = {"fr": "Accueil", "en": "Home"}[screen.client.lettering.language]
        assert screen.sprites["finale:home"].look.text == home
    assert {json.loads(text)["type"] for text in watcher.link.sent} <= {"caught-up", "paused", "resumed"}


def test_each_screen_speaks_and_paints_in_its_own_lettering(gather, monkeypatch):
    painted = {}
    render = pixmaps.render_look

    def note_and_render(look, *rest):
        painted.setdefault(look, set()).add(current_lettering().key())
        return render(look, *rest)

    pixmaps.PIXMAPS.clear()
    monkeypatch.setattr(pixmaps, "render_look", note_and_render)
    _host, guests, _watcher = gather("toque")
    for guest in guests:
        guest.click("serve")
        guest.window.page.read_out()
    assert painted[Tabletop()] == set(LETTERINGS)
    assert ["tuiles" in " ".join(guest.heard) for guest in guests] == [True, False, True]
    assert ["tiles" in " ".join(guest.heard) for guest in guests] == [False, True, False]
    assert [guest.window.page.rules_button.text() for guest in guests] == ["Règles", "Rules", "Règles"]
    notes = [guest.table.note.rect.height() for guest in guests]
    assert notes[2] > 1.1 * notes[0]
    assert current_language() == "en"
