import pytest

from tablee.control.controller import Controller
from tablee.control.match import Match
from tablee.control.thinking import InlineThinker
from tablee.ui.preferences import Preferences
from tablee.ui.window import Window
from tests.games import setup_for, state_after
from tests.ui.hand import Hand


@pytest.fixture
def open_window(qtbot, tmp_path):
    def open_window(thinker=None, speed="instant", language="en"):
        window = Window(Preferences(tmp_path / "settings.json", language), thinker or InlineThinker())
        window.settings.speed = speed
        qtbot.addWidget(window)
        with qtbot.waitActive(window):
            window.show()
        return window

    return open_window


@pytest.fixture
def sit(open_window, qtbot):
    """Starts a game, from a given position if one is wanted, and returns the hand that plays it."""

    def sit(game, players=None, people=1, seed=1, speed="instant", position=None, moves=(), **options):
        window = open_window(speed=speed)
        match = Match(setup_for(game, players, people, level="easy", **options), seed)
        if position:
            match.state = state_after(position, *moves)
        window.sit_at(Controller(match, InlineThinker()))
        return Hand(qtbot, window)

    return sit
