import shutil
from datetime import date, timedelta

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QLabel, QPushButton

from tablee.bench.history import make_up_a_past
from tablee.bench.screens import play_turn
from tablee.bots.thinker import InlineThinker
from tablee.match.daily import Showing, seed_of
from tablee.protocol.match import HandOver
from tablee.registry import game_ids
from tablee.store.deals import read_deal
from tablee.store.library import Library
from tablee.store.players import read_household
from tablee.ui.app import deals
from tablee.ui.app.bistro import Bistro
from tablee.ui.app.preferences import Preferences
from tablee.ui.pages.playing import PlayPage
from tablee.ui.pages.replay import ReplayPage
from tablee.ui.players.naming import NamingSheet
from tablee.ui.stage.look_widgets import LookPanel
from tests.playing import SlowThinker
from tests.store.test_files import SAMPLES
from tests.ui.evenings import begin, next_due
from tests.ui.hand import LEFT, Hand
from tests.ui.legibility import cramped_text, faint_widget_text

DAY = date(2027, 1, 1)


@pytest.fixture
def newcomer(open_window):
    window = open_window(is_new=True)
    window.settings.lessons_offered = list(game_ids())
    return window


@pytest.fixture
def window(open_window, tmp_path):
    """Of Prune, Marius and Cerise."""
    make_up_a_past(Library(tmp_path), 40)
    return open_window()


@pytest.fixture
def type_name(qtbot):
    def type_name(window, name):
        field = window.sheets[-1].name_field
        field.selectAll()
        qtbot.keyClicks(field, name)
        qtbot.keyClick(field, Qt.Key.Key_Return)
        QApplication.processEvents()

    return type_name


@pytest.fixture
def pick(qtbot):
    def pick(window, name):
        buttons = window.sheets[-1].findChildren(QAbstractButton)
        qtbot.mouseClick(next(each for each in buttons if each.accessibleName() == name), LEFT)
        QApplication.processEvents()

    return pick


@pytest.fixture
def today(monkeypatch):
    """With an expert who answers at once."""
    monkeypatch.setattr(deals, "experts_showing", lambda _setup, _seed: Showing(score=30, rank=1))
    monkeypatch.setattr(deals.Deals, "today", staticmethod(lambda: DAY))


def shown(window):
    QApplication.processEvents()
    sheet = window.sheets[-1]
    return [each.accessibleName() for each in sheet.findChildren(LookPanel)] + [
        each.text() for each in sheet.findChildren(QLabel)
    ]


def finish(window):
    while not window.page.client.view.result:
        play_turn(window.page.client)
    window.page.director.advance()
    return window.page.client.view.result


def choose(box, words):
    box.activated.emit(box.findText(words))
    QApplication.processEvents()


def test_the_first_game_asks_who_is_playing_and_the_results_so_far_are_theirs(newcomer, qtbot, push, pick, type_name):
    newcomer.library.results.mkdir()
    shutil.copy(SAMPLES / "result-1.json", newcomer.library.result_of("pic-1"))
    qtbot.mouseClick(newcomer.page.boxes["pic"], LEFT)
    pick(newcomer, "Olive")
    type_name(newcomer, "Zoe")
    seat = newcomer.page.client.setup.seats[0]
    assert (seat.name, seat.portrait) == ("Zoe", "Olive")
    newcomer.staff.go_home()
    push(newcomer, "Players")
    assert "Expert, 1 win in 1, best: 21" in shown(newcomer)


def test_the_question_can_be_skipped_and_is_not_asked_again(newcomer, qtbot, push):
    qtbot.mouseClick(newcomer.page.boxes["pic"], LEFT)
    push(newcomer, "Skip")
    assert isinstance(newcomer.page, PlayPage)
    newcomer.staff.go_home()
    qtbot.mouseClick(newcomer.page.boxes["toc"], LEFT)
    assert (newcomer.page.client.setup.game, list(newcomer.sheets)) == ("toc", [])


def test_a_name_that_is_empty_or_taken_is_refused(window, push, type_name):
    push(window, "Players")
    push(window, "New player…")
    type_name(window, " ")
    assert "Type a name first." in shown(window)
    type_name(window, "marius")
    assert "There is already a player called marius." in shown(window)
    type_name(window, "<b>A&B</b>")
    assert not window.sheets.has(NamingSheet)
    push(window, "Play")
    assert window.page.client.setup.seats[0].name == "<b>A&B</b>"


def test_a_renamed_player_keeps_their_page_and_their_games(window, push, type_name):
    push(window, "Players")
    before = shown(window)
    push(window, "Edit…")
    type_name(window, "Zoe")
    assert (shown(window), window.sheets[-1].player.name) == (before, "Zoe")
    push(window, "History")
    assert window.sheets[-1].games.entry(0).scores.startswith("Zoe")


def open_players_after_seating(window, push, name):
    """In the second seat of Pîc Assiettes, whose set-up is then remembered."""
    window.staff.new_games.set_up("pic")
    choose(window.sheets[-1].findChildren(QComboBox)[1], name)
    push(window, "Start")
    window.staff.go_home()
    push(window, "Players")


def test_a_removed_player_leaves_the_set_ups_and_stays_in_the_history(window, push, pick):
    open_players_after_seating(window, push, "Marius")
    pick(window, "Marius")
    for words in ("Edit…", "Remove…", "Remove"):
        push(window, words)
    push(window, "History")
    games = window.sheets[-1].games
    assert (len(games.names), any("Marius: 1" in games.entry(row).scores for row in range(40))) == (40, True)
    window.staff.new_games.play("pic")
    assert [player.name for player in read_household(window.library).players] == ["Prune", "Cerise"]


def test_the_set_up_offers_the_players_and_the_next_click_seats_the_same_one(window, qtbot, push):
    window.staff.new_games.set_up("pic")
    choose(window.sheets[-1].findChildren(QComboBox)[1], "Prune")
    assert [seat.name for seat in window.sheets[-1].setup.seats] == ["", "Prune", ""]
    choose(window.sheets[-1].findChildren(QComboBox)[1], "Cerise")
    push(window, "Start")
    window.staff.go_home()
    qtbot.mouseClick(window.page.boxes["toc"], LEFT)
    assert window.page.client.setup.seats[0].portrait == "Cerise"


def test_the_set_up_suggests_a_level_and_only_sets_it_when_asked(window, push, monkeypatch):
    monkeypatch.setattr("tablee.ui.app.roster.even_level", lambda _game, _ratings: "strong")
    window.staff.new_games.set_up("pic")
    assert "For an even game: strong" in shown(window)
    assert window.sheets[-1].setup.usual_level == "medium"
    push(window, "Use this level")
    assert [seat.level for seat in window.sheets[-1].setup.seats] == [None, "strong", "strong"]


def test_the_history_opens_a_games_replay_and_its_review(window, qtbot, push, hasty_reviewer):
    window.staff.new_games.play("pic")
    finish(window)
    record = window.staff.tables.record()
    for words, has_review in (("Watch it again", False), ("Review", True)):
        window.staff.go_home()
        push(window, "Players")
        push(window, "History")
        push(window, words)
        assert isinstance(window.page, ReplayPage)
        assert (window.page.replay.record, window.page.looking_back is not None) == (record, has_review)
        assert has_review or window.page.replay.moves_shown < 5  # even at instant speed
    window.staff.go_home()
    window.staff.players.open_history()
    qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Down)
    qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return)
    assert "not its moves" in window.sheets[-1].text


@pytest.mark.parametrize("size", [(1280, 720), (480, 760)])
def test_the_sheets_of_a_household_can_be_read(open_window, tmp_path, today, size):
    make_up_a_past(Library(tmp_path), 40)
    window = open_window(language="fr")
    window.resize(*size)
    for open_sheet in (window.staff.players.open, window.staff.players.open_history, window.staff.deals.open):
        open_sheet()
        QApplication.processEvents()
        assert (faint_widget_text(window), list(cramped_text(window))) == ({}, [])
        assert window.sheets[-1].scroller.horizontalScrollBar().maximum() == 0


def test_a_damaged_list_of_players_is_set_aside_and_a_game_still_starts(window, tmp_path):
    (tmp_path / "players.json").write_text("{")
    window.staff.new_games.play("pic")
    assert isinstance(window.page, PlayPage)
    assert (tmp_path / "players.json.damaged-1").read_text() == "{"
    assert "players.json.damaged-1" in window.banner.text()
    assert (read_household(window.library).current.name, len(read_household(window.library).players)) == ("Prune", 3)


def test_a_long_past_is_indexed_elsewhere_while_the_set_up_opens_at_once(qtbot, tmp_path, push):
    make_up_a_past(Library(tmp_path), 60)
    background = SlowThinker()
    window = Bistro(Preferences(None, "en"), InlineThinker(), Library(tmp_path), background=background)
    qtbot.addWidget(window)
    window.show()
    window.staff.new_games.set_up("pic")
    assert not any("even game" in words for words in shown(window))
    push(window, "Back")
    push(window, "Players")
    assert (list(window.sheets), window.banner.text()) == ([], "Reading your past games…")
    background.finish_one()
    assert "Against each level" in shown(window)


def play_deal(window, qtbot, words):
    if not window.sheets:
        window.staff.go_home()
        qtbot.mouseClick(window.page.buttons["deal"], LEFT)
    buttons = window.sheets[-1].findChildren(QPushButton)
    button = next(each for each in buttons if each.accessibleDescription().startswith("Pîc"))
    assert button.text() == words
    qtbot.mouseClick(button, LEFT)
    return window.staff.tables.record()


def test_the_first_try_at_the_deal_counts_beside_the_expert_and_can_be_copied(window, qtbot, push, today):
    first = play_deal(window, qtbot, "Play")
    assert (first.seed, first.practice) == (seed_of("pic", DAY), False)
    assert play_deal(window, qtbot, "Continue").id == first.id
    own, *others = finish(window).scores
    rank = ("1st", "2nd", "3rd")[sum(score > own for score in others)]
    Hand(qtbot, window).click("finale:deal")
    qtbot.waitUntil(lambda: bool(window.sheets))
    expected = f"Tablée, Pîc Assiettes, 2027-01-01 · {own} plates, {rank} · the expert: 30 plates, 1st · 1 day in a row"
    push(window, "Copy")
    assert QGuiApplication.clipboard().text() == expected
    before = shown(window)
    assert play_deal(window, qtbot, "Practise").practice
    finish(window)
    window.staff.deals.open()
    assert shown(window) == before


def test_to_restart_the_deal_spends_the_first_try_but_not_another_players(window, qtbot, pick, today):
    play_deal(window, qtbot, "Play")
    window.staff.tables.restart()
    assert play_deal(window, qtbot, "Practise").practice
    window.staff.deals.open()
    pick(window, "Marius")
    record = play_deal(window, qtbot, "Play")
    assert (record.practice, record.setup.seats[0].name) == (False, "Marius")


def test_the_streak_grows_from_day_to_day(window, qtbot, today, monkeypatch):
    for days in (0, 1):
        monkeypatch.setattr(deals.Deals, "today", staticmethod(lambda days=days: DAY + timedelta(days=days)))
        play_deal(window, qtbot, "Play")
        finish(window)
    window.staff.deals.open()
    assert "2 Jan 2027 · 2 days in a row" in shown(window)
    window.staff.deals.open(DAY)
    assert not any("Not played yet" in words for words in shown(window))


def test_a_deal_that_cannot_be_written_still_has_one_first_try(window, qtbot, today, tmp_path):
    (tmp_path / "deals").write_text("in the way")
    play_deal(window, qtbot, "Play")
    window.staff.tables.restart()
    assert play_deal(window, qtbot, "Practise").practice


def test_a_deal_of_format_version_1_still_opens(tmp_path):
    (tmp_path / "deals").mkdir()
    shutil.copy(SAMPLES / "deal-1.json", tmp_path / "deals" / "pic-2027-01-01.json")
    deal = read_deal(Library(tmp_path), "pic", DAY)
    assert (deal.first_tries, deal.expert) == ({"first": "5f1c0d2e9a7b3c44"}, Showing(score=17, rank=1))


def test_a_guest_has_a_page_on_the_hosts_computer(host, invite):
    host.window.staff.roster.change(lambda household: household.with_new("Host", "Colin"))
    guest = invite("Mamie")
    begin(host, [guest], "pic", 2, size=4)
    while person := next_due([host, guest]):
        person.play_without_the_mouse()
    own, theirs = host.view.result.scores
    roster = host.window.staff.roster
    (rivalry,) = host.window.staff.annals.history().rivalries(roster.household().called("Mamie").id, "pic")
    assert (rivalry.ahead, rivalry.behind) == (theirs > own, theirs < own)


def test_play_on_a_page_seats_that_player_alone_and_the_history_tells_of_a_stand_in(window, push, pick):
    open_players_after_seating(window, push, "Marius")
    push(window, "Pîc Assiettes")
    pick(window, "Marius")
    push(window, "Play")
    client = window.page.client
    assert [seat.name for seat in client.setup.seats] == ["Marius", "", ""]
    client.send(HandOver(seat=0, level="easy"))
    finish(window)
    window.staff.players.open_history()
    assert window.sheets[-1].games.entry(0).scores.startswith("Marius (a bot stood in)")
