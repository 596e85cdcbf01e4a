from datetime import date, timedelta

import pytest

from tablee.match.daily import SEAT, Showing, experts_showing, seed_of, streak, table_of
from tablee.match.match import Match
from tablee.registry import game_ids
from tests.playing import host_for, only_screen, steps

DAY = date(2027, 1, 1)


def dealt(game, day, **player):
    return Match(table_of(game, day, **player), seed_of(game, day))


@pytest.mark.parametrize("game", game_ids())
def test_everyone_has_the_same_deal_and_bots_and_tomorrow_another(game):
    plain = dealt(game, DAY)
    named = dealt(game, DAY, name="Zoé", face=plain.setup.seats[1].face)
    assert (named.record().shuffles, named.setup.seats[1:]) == (plain.record().shuffles, plain.setup.seats[1:])
    assert named.setup.seats[SEAT].portrait == ""
    assert dealt(game, DAY + timedelta(days=1)).record().shuffles != plain.record().shuffles


def test_a_deal_stays_the_same_from_one_release_to_the_next():
    faces = [seat.face for seat in table_of("toc", DAY).seats]
    assert (seed_of("toc", DAY), faces) == (1011574238321852340, ["", "Sésame", "Basile", "Cerise"])


def test_whoever_follows_every_hint_does_just_as_the_expert_did(monkeypatch):
    monkeypatch.setattr("tablee.games.pic.bots.expert.PLAYOUTS", 12)
    setup = table_of("pic", DAY)
    host = host_for(setup, seed_of("pic", DAY))
    client = only_screen(host)
    steps(client)
    while not client.view.result:
        client.play(host.live.match.question(SEAT, "expert")())
        steps(client)
    own, *others = client.view.result.scores
    expected = Showing(score=own, rank=1 + sum(score > own for score in others))
    assert experts_showing(setup, seed_of("pic", DAY)) == expected


@pytest.mark.parametrize(("ago", "length"), [((), 0), ((0,), 1), ((1, 2), 2), ((0, 1, 3), 2), ((2, 3), 0)])
def test_a_streak_lasts_until_a_whole_day_is_missed(ago, length):
    assert streak({DAY - timedelta(days=days) for days in ago}, DAY) == length
