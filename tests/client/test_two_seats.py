"""One person who plays both seats of a team."""

from tablee.client.client import Client
from tablee.host.local_link import only_link
from tablee.match.seating import with_holder
from tablee.protocol.match import HandOver
from tablee.rules.contract import PUBLIC
from tablee.text.lettering import Lettering
from tests.playing import host_for, play_first_move, setup_for, steps


def client_for(people):
    setup = setup_for("toc", 4, people)
    for seat in range(people):
        setup = with_holder(setup, seat + 2)
    client = Client(only_link(host_for(setup)), Lettering())
    steps(client)
    return client


def test_their_own_moves_are_never_shown_with_their_cards_hidden():
    client = client_for(people=1)
    shown = [step for _ in range(8) for step in play_first_move(client)]
    assert {view.viewer for step in shown for view in (step.before, step.after)} == {0, 2}


def test_their_hands_are_put_away_while_a_bot_plays_their_other_seat():
    client = client_for(people=2)
    client.send(HandOver(seat=2, level="easy"))
    client.lift_curtain()
    assert client.view.viewer == 0
    client.play(client.moves()[0])
    assert client.view.viewer is PUBLIC
