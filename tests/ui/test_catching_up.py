"""No screen holds up a table of several, so one that has fallen behind hurries."""

import pytest

from tablee.ui.table.director import BRISK, HOPELESS_FROM, SKIPPING_FROM
from tests.ui.test_several_clients import gather  # noqa: F401


@pytest.fixture
def behind(gather, monkeypatch):  # noqa: F811
    """How long a watcher that hears of that many moves at once stays on the first beat that it shows."""

    def behind(moves):
        _host, guests, watcher = gather("pic", first=0)
        director = watcher.window.page.director
        waits = []
        monkeypatch.setattr(director._timer, "start", waits.append)
        watcher.table.pace = 1
        for _ in range(moves):
            client = next(guest.client for guest in guests if guest.client.actor is not None)
            client.play(client.moves()[0])
        director.advance()
        return director._beats[0].seconds, waits[0] / 1000, len(watcher.client.steps)

    return behind


def test_a_screen_that_keeps_up_takes_its_time(behind):
    seconds, shown_for, _left = behind(1)
    assert shown_for == pytest.approx(seconds, abs=0.002)


def test_one_a_few_moves_behind_shows_them_faster(behind):
    seconds, shown_for, left = behind(4)
    assert (shown_for, left) == (pytest.approx(seconds * BRISK, abs=0.002), 3)


def test_one_far_behind_skips_to_the_last_few(behind):
    assert behind(HOPELESS_FROM + 2)[2] < SKIPPING_FROM
