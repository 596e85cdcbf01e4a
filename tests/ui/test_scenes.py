"""Et Toque!'s reading out and reveal, kept in step over several screens."""

import pytest
from PySide6.QtCore import QPointF

from tablee.bench.drag import piece_to_drag
from tablee.protocol.match import Cue, MoveOn, Role
from tests.ui.evenings import begin


def has(name):
    return lambda person: name in person.sprites


def all_come_to(people, is_there):
    people[0].until(lambda: all(map(is_there, people)))


def serve(people):
    for person in people:
        person.until(lambda person=person: person.is_due)
        person.play_without_the_mouse()


@pytest.fixture
def room(host, invite):
    """A shared screen, two guests and a bot."""
    guests = [invite("A"), invite("B")]
    begin(host, guests, "toque", 3, host_plays=False)
    all_come_to(guests, lambda guest: guest.client.status.room.role is Role.FOLLOWER)
    return host, *guests


def test_a_cook_or_the_host_moves_on_and_anyone_does_for_a_bot_or_an_absent_cook(room):
    host, first, second = room
    serve([first, second])
    all_come_to(room, has("presented:1"))
    assert list(map(has("next:1"), room)) == [True, False, True]
    second.click("next:1")
    all_come_to(room, has("presented:2"))
    assert all(map(has("next:2"), room))
    host.click("next:2")
    all_come_to(room, has("presented:0"))
    assert "next:0" not in second.sprites
    first.window.staff.end_evening()
    all_come_to([second], has("next:0"))
    second.click("next:0")
    all_come_to([second], has("vote"))


def test_no_guest_runs_ahead_of_the_shared_screen_which_holds_up_no_move(room):
    host, *guests = room
    host.table.pace = 1000
    serve(guests)
    all_come_to(room, has("cloche:0"))
    guests[0].click(QPointF(4, 4))
    assert not any(map(has("read:1"), room))
    host.click(QPointF(4, 4))
    all_come_to(room, has("read:1"))
    guests[0].play_without_the_mouse()
    host.until(lambda: 0 not in host.view.actors and host.view.phase == "vote")
    assert all(map(has("read:1"), room))
    host.window.staff.party.show_lobby()  # so it leads no more, and guests go at their own speed
    all_come_to(guests, has("presented:1"))
    host.window.staff.party.show_table()
    all_come_to(room, has("presented:1"))


def test_a_guest_who_comes_back_rejoins_the_reading_out(room, invite):
    host, first, second = room
    serve([first, second])
    all_come_to(room, has("presented:1"))
    first.client.send(MoveOn(cue=Cue(scene=99)))  # which no game has reached
    again = invite("B")
    again.wait_for_table()
    all_come_to([again], has("next:1"))
    again.click("next:1")
    all_come_to([host, first, again], has("presented:2"))


def test_the_bench_finds_a_piece_to_drag_though_no_guest_moves_on(host, invite):
    guest = invite("A")
    begin(host, [guest], "toque", 3)
    serve([guest, host])
    all_come_to([host], lambda person: any(name.startswith("next:") for name in person.sprites))
    assert piece_to_drag(host.window.page, after_moves=0).id.startswith(("token", "theme"))
