"""An evening, as its windows show it."""

import socket
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox

from tablee.bench.relay import Relay
from tablee.registry import game_ids, game_named
from tablee.rules.contract import PUBLIC
from tablee.store.library import Library
from tablee.ui.app import evenings
from tablee.ui.pages.home import HomePage
from tablee.ui.pages.replay import ReplayPage
from tablee.ui.sheets.poll import PollSheet
from tests.store.test_results import all_played
from tests.ui.evenings import begin, next_due, relay_to
from tests.ui.players import PLAYERS


def knock(guest, address, name="Zoe"):
    sheet = guest.sheet
    for field, text in ((sheet.address_field, address), (sheet.name_field, name)):
        field.selectAll()
        guest.qtbot.keyClicks(field, text)
    guest.qtbot.keyClick(sheet.name_field, Qt.Key.Key_Return)


def refusal_at_the_door(guest, address):
    knock(guest, address)
    guest.until(lambda: guest.sheet.problem)
    guest.qtbot.wait(1)  # for the sheet to be built again
    return guest.sheet.problem


def test_from_the_home_screen_to_the_first_move(host, person):
    assert host.sprites["qr"].look.text == str(host.connection.address)
    typed = host.sprites["place"].look.text + host.sprites["code"].look.text.lower()
    guest = person("guest", language="fr")
    guest.push("Rejoindre…")
    knock(guest, typed, "<b>Zoe</b>")
    guest.wait_for_lobby()
    assert guest.status == "L’hôte choisit un jeu…"
    host.until(lambda: "name:1" in host.sprites)
    assert host.sprites["name:1"].look.text == "<b>Zoe</b>"
    host.window.lettering.adopt()  # the latest window's is in force, as there is one to a process
    host.click("game:toc")
    partner = host.sheet.findChildren(QComboBox)[4]
    partner.activated.emit(partner.findText("<b>Zoe</b>"))
    host.push("Allowed")
    host.push("Start")
    for each in (host, guest):
        each.wait_for_table()
    assert (list(host.client.seats), list(guest.client.seats)) == ([0], [2])
    assert guest.window.page.hint_button.isVisible()
    PLAYERS["toc"](guest)


def test_the_menus_are_in_the_hosts_language_unless_they_choose(person):
    host = person("host", language="fr")
    host.push("Jouer ensemble")
    host.wait_for_lobby()
    host.click("game:toque")
    assert host.sheet
    host.push("Commencer")
    host.wait_for_table()
    assert host.client.setup.options["lang"] == "fr"


@pytest.mark.parametrize("game", game_ids())
def test_three_windows_play_by_mouse_and_each_shows_its_own_seat(host, invite, game):
    people = [host, invite("A"), invite("B")]
    begin(host, people[1:], game, max(3, game_named(game).player_counts[0]))
    for _ in range(12):
        PLAYERS[game](next_due(people))
    assert [each.view.viewer for each in people] == [0, 1, 2]
    assert not any(each.window.page.hint_button.isVisible() for each in people)


def test_a_shared_screen_a_review_and_a_rematch_with_a_latecomer(host, invite, tmp_path):
    guest = invite("A")
    begin(host, [guest], "toque", 3, host_plays=False, rounds=2)
    late = invite("Late")
    late.wait_for_table()
    assert late.window.banner.text() == "You have no seat in this game, so you are watching."
    for each in (host, late):
        assert (each.view.viewer, [name for name, sprite in each.sprites.items() if sprite.is_live]) == (PUBLIC, [])
        assert each.sprites["brigade:doing:0"].look.text.endswith("is cooking…")
    while due := next_due([guest, host, late]):
        due.play_without_the_mouse()
    (played,) = all_played(Library(tmp_path / "host"))
    assert played.place_of("first") is None  # a guest's game is not the host's
    guest.click("finale:replay")
    guest.until(lambda: isinstance(guest.window.page, ReplayPage))
    host.click("finale:again")
    guest.wait_for_table()
    late.until(lambda: late.client.seats)
    assert (guest.view.result, late.view.viewer) == (None, 1)


def test_an_undo_is_put_to_the_others(host, invite):
    guest = invite("A")
    begin(host, [guest], "pic", 2, first=1)
    PLAYERS["pic"](guest)
    for answer, played in (("No", 1), ("I agree", 0)):
        guest.push("Undo")
        assert isinstance(host.sheet, PollSheet)
        guest.until(lambda: guest.status == "Waiting for Host to agree…")
        host.push(answer)
        guest.until(lambda played=played: guest.visit.company.poll is None and guest.client.played == played)
        notice = "Not everyone agreed." if played else "A move was taken back."
        guest.until(lambda notice=notice: guest.window.banner.text() == notice)


def test_a_piece_stays_where_it_was_dropped_until_the_host_answers(host, invite):
    with relay_to(host.connection.address) as (address, tell_relay):
        guest = invite("A", address)
        begin(host, [guest], "boursicocotte", 3, host_plays=False)
        assert next_due([guest])
        tell_relay(Relay.stall)
        guest.lift("pile:0")
        landing = guest.targets["block"].landing_place().center()
        becomes = guest.targets["block"].becomes or "pile:0"
        guest.drop("block")
        assert guest.table.table_scene.centre_of(becomes) == landing
        assert [name for name, sprite in guest.sprites.items() if sprite.is_live] == []
        tell_relay(Relay.flow)
        guest.until(lambda: guest.client.played)


def test_a_move_made_offline_is_not_shown_as_played_and_the_menu_is_not_lost(host, invite):
    with relay_to(host.connection.address) as (address, tell_relay):
        guest = invite("A", address)
        begin(host, [guest], "toque", 3)
        tell_relay(Relay.stall)
        for tile in guest.movable("tile:")[:4]:
            guest.drag(tile, "new-dish")
        menu = guest.client.draft
        guest.click("serve")
        tell_relay(Relay.cut)
        guest.until(lambda: guest.status == "The connection is lost.")
        assert [name for name, sprite in guest.sprites.items() if sprite.is_live] == ["trouble:leave"]
        host.until(lambda: host.client.status.away == (1,))
        tell_relay(Relay.flow)
        guest.wait_for_table()
        assert (guest.client.draft, 1 in guest.view.actors) == (menu, True)
        assert guest.window.banner.text() == "Your last move did not reach the table. Play it again."
        guest.until(lambda: guest.record().drafts == (f"1 {menu}",))


def test_the_host_lends_an_absent_seat_and_its_guest_takes_it_back_from_a_new_window(host, invite):
    guest = invite("A")
    begin(host, [guest], "pic", 2, first=1)
    guest.window.staff.go_home()
    guest.push("Leave the table")
    host.until(lambda: host.status == "Waiting for A to come back…")
    host.push("Let a bot stand in")
    assert next_due([host])
    again = invite("A")
    again.wait_for_table()
    assert (again.view.viewer, again.client.status.levels) == (1, (None, None))
    elsewhere = invite("A")
    elsewhere.wait_for_table()
    again.until(lambda: "trouble:detail" in again.sprites)
    assert "another window or device" in again.sprites["trouble:detail"].look.text


def test_someone_on_another_computer_asks_for_their_seat_and_the_host_confirms(host, invite):
    guest = invite("A")
    begin(host, [guest], "pic", 2)
    guest.window.staff.end_evening()
    again = invite("A", folder="another computer")
    again.wait_for_table()
    again.until(again.window.page.claim_button.isVisible)
    again.push("Take my seat back…")
    assert again.sheet
    again.push("I am A")
    assert host.sheet.title() == "Is this A?"
    host.push("I agree")
    again.until(lambda: again.view.viewer == 1)


def test_someone_behind_a_menu_or_in_the_lobby_is_told_of_their_turn_and_of_a_stand_in(host, invite):
    guest = invite("A")
    begin(host, [guest], "pic", 2, first=0)
    guest.window.page.menu_button.click()
    while host.is_due:
        host.play_without_the_mouse()
    guest.until(lambda: guest.window.banner.text() == "It is your turn.")
    guest.push("Lobby")
    assert guest.status == "It is your turn."
    guest.click("table")
    guest.wait_for_table()
    host.window.page.menu_button.click()
    guests_seat = host.sheet.findChildren(QComboBox)[1]
    guests_seat.activated.emit(guests_seat.findText("Bot: easy"))
    guest.until(lambda: guest.window.banner.text().startswith("A bot is playing your seat."))


@pytest.mark.parametrize(("ending", "way_back"), [("closed", "card"), ("killed", "card"), ("killed", "Play together")])
def test_reopening_the_game_brings_the_guests_back_by_themselves(host, invite, ending, way_back):
    guest = invite("A")
    begin(host, [guest], "pic", 2, first=1)
    PLAYERS["pic"](guest)
    address = host.connection.address
    if ending == "closed":
        host.window.staff.go_home()
        host.push("Close the table")
    else:
        host.connection.hosting.process.kill()
        assert "The table has stopped" in host.sheet.text
        host.push("Done")
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(address.place.split(":"))
    said = {"closed": "The host has closed the table.", "killed": "The connection is lost."}[ending]
    guest.until(lambda: guest.status == said)
    host.until(lambda: isinstance(host.window.page, HomePage) and host.window.page.cards)
    if way_back == "card":
        host.window.page.cards[0].click()
    else:
        host.push(way_back)
    for each in (host, guest):
        each.wait_for_table()
    assert (host.connection.address, guest.client.played) == (address, 1)
    PLAYERS["pic"](guest)


def test_a_table_that_was_closed_on_purpose_is_not_taken_for_one_that_died(host, invite):
    begin(host, [invite("A")], "pic", 2)
    code = host.connection.address.code
    host.window.staff.go_home()
    host.push("Close the table")
    host.push("Play together")
    host.wait_for_lobby()
    assert (host.visit.client, host.visit.players()) == (None, [])
    assert host.connection.address.code != code


def test_an_error_in_an_evening_ends_it_and_is_reported(host, invite):
    guest = invite("A")
    begin(host, [guest], "pic", 2)
    host.window.survive(RuntimeError("unforeseen"))
    assert host.sheet.title() == "Something went wrong"
    assert host.sheet.isAncestorOf(host.window.childAt(host.window.rect().center()))
    guest.until(lambda: guest.status == "The host has closed the table.")
    host.until(lambda: host.window.page.cards)


def test_a_lobby_that_died_is_opened_again_with_its_guests(host, invite, tmp_path):
    guest = invite("A")
    address = host.connection.address
    host.connection.hosting.process.kill()
    assert host.sheet
    host.push("Done")
    host.push("Play together")
    host.until(lambda: [member.is_here for member in host.visit.players()] == [True])
    assert (host.connection.address, guest.visit.number) == (address, 1)
    host.window.staff.end_evening()
    assert list((tmp_path / "host" / "unfinished").iterdir()) == []


def test_a_host_that_died_at_the_final_scores_comes_back_to_them(host, invite, hasty_reviewer):
    guest = invite("A")
    begin(host, [guest], "pic", 2, size=4)
    while due := next_due([guest, host]):
        due.play_without_the_mouse()
    host.connection.hosting.process.kill()
    assert host.sheet
    host.push("Done")
    guest.until(lambda: guest.visit.trouble)
    host.push("Play together")
    for each in (host, guest):
        each.wait_for_table()
    guest.click("finale:review")
    guest.until(lambda: "chart" in guest.sprites)
    assert guest.window.staff.reviews.study.seat == 1
    guest.click("review:game")
    guest.wait_for_table()


def test_the_host_removes_a_guest_and_locks_the_door_and_each_refusal_says_why(host, invite, person, monkeypatch):
    guest = invite("A")
    host.until(lambda: "remove:1" in host.sprites)
    host.click("lock")
    host.click("remove:1")
    assert host.sheet
    host.push("Remove")
    guest.until(lambda: "trouble:detail" in guest.sprites)
    assert guest.sprites["trouble:detail"].look.text == "The host has removed you from the table."
    guest.click("trouble:leave")
    guest.until(lambda: isinstance(guest.window.page, HomePage))
    guest.push("Join…")
    address = host.connection.address
    assert guest.sheet.address_field.text() == str(address)
    assert refusal_at_the_door(guest, str(address)) == "The host has locked the table."
    assert "No table has that code" in refusal_at_the_door(guest, f"{address.place}/WRONG1")
    assert "three parts" in refusal_at_the_door(guest, address.code)
    monkeypatch.setattr(evenings, "EDITION", 99)
    monkeypatch.setattr("tablee.ui.table.trouble.EDITION", 99)
    assert "The host needs to update" in refusal_at_the_door(guest, str(address))
    host.window.staff.end_evening()
    assert "Nothing answers" in refusal_at_the_door(guest, str(address))


ALONE = """
import sys
from tablee.bench.window import quiet_bistro, wait
from tablee.match.setup import quick_setup
from random import Random

sys.addaudithook(lambda event, _arguments: event.startswith("socket.") and print(event))
with quiet_bistro() as bistro:
    bistro.show()
    wait(0.1)
    bistro.start_game(quick_setup("pic", Random()))
    wait(0.1)
print([name for name in ("aiohttp", "segno", "PIL", "asyncio", "wakepy", "ifaddr") if name in sys.modules])
"""


def test_playing_alone_opens_no_socket_and_loads_no_network_code():
    assert subprocess.check_output([sys.executable, "-c", ALONE], cwd=Path(__file__).parent, text=True) == "[]\n"
