"""Choosing house rules at set-up, and reading them in the lobby."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QComboBox, QLabel, QLineEdit, QPushButton

from tablee.registry import game_ids, game_named
from tablee.store.mixes import MOST_MIXES
from tablee.store.settings import read_settings
from tablee.ui.sheets.own_rules import OwnRulesSheet
from tablee.ui.sheets.rules import RulesSheet

PRESETS = game_named("toc").presets()


def set_up(window, game="toc"):
    window.staff.new_games.set_up(game)
    QApplication.processEvents()
    return window


def pick(qtbot, sheet, name, words):
    box = next(each for each in sheet.findChildren(QComboBox) if each.accessibleDescription() == name)
    assert box.findText(words) >= 0
    box.showPopup()
    box.view().setCurrentIndex(box.model().index(box.findText(words), 0))
    qtbot.keyClick(box.view(), Qt.Key.Key_Return)
    QApplication.processEvents()


def name_a_mix(qtbot, push, window, name, king="only enters"):
    push(window, "Our own rules…")
    sheet = window.sheets[-1]
    pick(qtbot, sheet, "The king", king)
    field = sheet.findChild(QLineEdit)
    field.selectAll()
    qtbot.keyClicks(field, name)
    push(window, "Use them")


def down(window):
    return [each.text() for each in window.sheets[-1].findChildren(QPushButton) if each.isChecked()]


def test_a_preset_is_one_click_and_is_remembered(open_window, push):
    window = set_up(open_window())
    assert down(window) == ["4", "Nantes"]
    push(window, "Swiss Dog")
    assert down(window) == ["4", "Swiss Dog"]
    push(window, "Start")
    assert window.page.client.view.house.deal == "countdown"
    assert down(set_up(open_window())) == ["4", "Swiss Dog"]


def test_a_named_mix_is_remembered_renamed_and_forgotten(open_window, qtbot, push, tmp_path):
    window = set_up(open_window())
    name_a_mix(qtbot, push, window, "<b>Gran")
    assert window.sheets[-1].setup.options == {"king": "enter"}
    later = set_up(open_window())
    push(later, "<b>Gran")
    name_a_mix(qtbot, push, later, "Gran")
    assert read_settings(tmp_path / "settings.json").mixes == {"toc": {"Gran": {"king": "enter"}}}
    push(later, "Our own rules…")
    push(later, "Forget them")
    assert read_settings(tmp_path / "settings.json").mixes == {"toc": {}}
    assert down(later) == ["4", "Our own rules…"]


def test_two_windows_lose_none_of_each_others_mixes(open_window, qtbot, push, tmp_path):
    for window, name in [(open_window(), "Ours"), (open_window(), "Theirs")]:
        name_a_mix(qtbot, push, set_up(window), name)
    assert list(read_settings(tmp_path / "settings.json").mixes["toc"]) == ["Ours", "Theirs"]


def test_a_change_for_one_evening_leaves_the_remembered_mix_alone(open_window, qtbot, push):
    window = set_up(open_window())
    name_a_mix(qtbot, push, window, "gran")
    name_a_mix(qtbot, push, window, "Gran")
    push(window, "Our own rules…")
    pick(qtbot, window.sheets[-1], "The 2", "only goes forward")
    push(window, "Use them")
    assert window.sheets[-1].setup.options == {"king": "enter", "two": "plain"}
    assert window.settings.mixes == {"toc": {"Gran": {"king": "enter"}}}


@pytest.mark.parametrize(
    ("kept", "name", "problem"),
    [
        ({"Mix": {"side": 16}}, "MIX", "already go by"),
        ({"Mix": {"side": 16}}, "nantes", "already go by"),
        ({"Mix": {"king": "enter"}}, "New", "already in the list, as “Mix”"),
        ({f"Mix {number}": {"side": 16} for number in range(MOST_MIXES)}, "New", "At most"),
    ],
)
def test_no_mix_is_overwritten_doubled_or_pushed_out(open_window, qtbot, push, kept, name, problem):
    window = open_window()
    window.settings.mixes["toc"] = dict(kept)
    name_a_mix(qtbot, push, set_up(window), name)
    assert isinstance(window.sheets[-1], OwnRulesSheet)
    assert problem in window.sheets[-1].findChild(QLabel, "problem").text()
    assert window.settings.mixes["toc"] == kept


@pytest.mark.parametrize("game", game_ids())
def test_the_number_of_players_can_change_whatever_has_been_chosen(open_window, push, game):
    window = set_up(open_window(), game)
    counts = game_named(game).player_counts
    for players in (counts[-1], *counts):
        sheet = window.sheets[-1]
        sheet.setup.options.update(
            {each.key: each.choices[-1] for each in game_named(game).options(len(sheet.setup.seats), "en")}
        )
        push(window, str(players))
        assert len(sheet.setup.seats) == players
    push(window, "Start")
    assert len(window.page.client.setup.seats) == counts[-1]


def test_a_partners_seat_can_be_the_same_persons_until_they_are_no_longer_partners(open_window, qtbot, push):
    window = set_up(open_window())
    sheet = window.sheets[-1]
    pick(qtbot, sheet, sheet.setup.names()[2], "Same person")
    assert sheet.setup.names()[::2] == ["Player 1", "Player 1 (green)"]
    push(window, "3")
    assert sheet.setup.people == (0,)


def test_guests_read_the_rules_in_the_lobby_and_one_may_hold_two_seats(host, invite, qtbot):
    guest = invite("A")
    host.until(lambda: "name:1" in host.sprites)
    host.click("game:toc")
    host.until(lambda: host.sheet)
    host.push("Québec Tock")
    guest.until(lambda: "rules" in guest.sprites and guest.sprites["next-game:rules"].look.text == "Québec Tock")
    guest.click("rules")
    guest.until(lambda: isinstance(guest.sheet, RulesSheet))
    assert "push a pawn of another colour" in guest.sheet.page.toPlainText()
    guest.push("Done")
    pick(qtbot, host.sheet, host.sheet.setup.names()[3], "Same person")
    host.push("Start")
    guest.wait_for_table()
    for seat in (1, 3):
        guest.until(lambda seat=seat: guest.is_due and guest.view.viewer == seat and guest.movable("card:"))
        guest.drag(guest.movable("card:")[0], "partner")
    guest.until(lambda: not {1, 3} & set(guest.view.actors))
    assert (guest.client.setup.options, guest.client.curtain_for) == (PRESETS["quebec-tock"], None)


def test_the_lobby_stops_showing_a_game_that_the_host_backs_out_of(host, invite):
    guest = invite("A")
    host.click("game:pic")
    guest.until(lambda: "next-game" in guest.sprites)
    assert guest.sprites["next-game:rules"].look.text == "Board: 5 × 5"
    host.push("Back")
    guest.until(lambda: "next-game" not in guest.sprites)
