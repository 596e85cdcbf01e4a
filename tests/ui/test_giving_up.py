"""Restarting and resigning."""

from PySide6.QtCore import Qt

from tablee.protocol.match import HandOver
from tablee.store.library import Library
from tablee.ui.pages.home import HomePage
from tablee.ui.pages.replay import ReplayPage
from tests.store.test_results import all_played
from tests.ui.evenings import begin
from tests.ui.players import play_pic


def give_up(hand, push, command, answer=None):
    hand.window.page.menu_button.click()
    push(hand.window, command)
    push(hand.window, answer or command)


def test_a_restart_asks_first_and_deals_the_same_table_afresh(sit, push, tmp_path):
    hand = sit("pic", 2)
    play_pic(hand)
    first = hand.record()
    give_up(hand, push, "Restart", "Back")
    hand.press(Qt.Key.Key_Escape)
    assert hand.record() == first
    give_up(hand, push, "Restart")
    assert (hand.record().setup, hand.record().id != first.id) == (first.setup, True)
    hand.window.staff.go_home()
    assert (Library(tmp_path).unfinished(), all_played(Library(tmp_path))) == ([], [])


def test_to_resign_alone_ends_the_game_as_lost_and_lays_it_open(sit, push, tmp_path, hasty_reviewer):
    hand = sit("pic", 2)
    library = Library(tmp_path)
    play_pic(hand)
    give_up(hand, push, "Resign")
    push(hand.window, "See the table")
    own = all_played(library)[0].places[0]
    assert (own.counts, own.won, own.against, library.unfinished()) == (True, False, "easy", [])
    assert None not in hand.view.waiters
    hand.window.open_file(library.last_finished("pic"))
    assert isinstance(hand.window.page, ReplayPage)
    hand.press(Qt.Key.Key_R)
    hand.qtbot.waitUntil(lambda: "chart:curve" in hand.sprites)


def test_after_resigning_one_click_goes_home(sit, push):
    hand = sit("pic", 2)
    give_up(hand, push, "Resign")
    push(hand.window, "Home")
    assert isinstance(hand.window.page, HomePage)


def test_one_of_two_people_leaves_the_seat_to_a_bot_for_good(sit, push):
    hand = sit("pic", 3, people=2)
    give_up(hand, push, "Resign", "Player 1 resigns")
    hand.client.send(HandOver(seat=0, level=None))
    assert (hand.client.status.levels, hand.record().resigned) == (("easy", None, "easy"), (0,))
    assert hand.client.curtain_for == 1


def test_a_guest_resigns_and_the_host_is_told(host, invite, push):
    guest = invite("Zoé")
    begin(host, [guest], "pic", 3)
    give_up(guest, push, "Resign")
    host.until(lambda: host.client.status.resigned == (1,))
    assert host.window.banner.text() == "Zoé resigns, and a bot plays on."
    played = host.client
    give_up(host, push, "Restart")  # with nobody left to ask
    guest.until(lambda: guest.visit.client.status.levels[1] is None and host.visit.client is not played)


def test_a_game_given_up_before_its_first_round_has_no_review(sit, push):
    hand = sit("toque", 3)
    give_up(hand, push, "Resign")
    push(hand.window, "See the table")
    hand.press(Qt.Key.Key_R)
    hand.qtbot.waitUntil(lambda: bool(hand.window.sheets))
    assert hand.window.sheets[-1].text == "The game ended too soon to have a review."


def test_a_hosts_resignation_counts_at_once_and_a_menu_that_has_gone_stale_does_nothing(host, invite, push, tmp_path):
    guest = invite("Zoé")
    begin(host, [guest], "pic", 2)
    give_up(host, push, "Resign")
    guest.until(lambda: guest.client.status.resigned)
    (played,) = all_played(Library(tmp_path / "host"))
    assert [(place.counts, place.won) for place in played.places] == [(True, False), (False, False)]
    guest.window.page.menu_button.click()
    guest.client.lose_connection()
    push(guest.window, "Resign")
    assert guest.window.sheets == []
