from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QPushButton

from tablee.store.game_file import read_record
from tablee.ui.sheets.mistakes import MistakesSheet
from tests.playing import SlowThinker, setup_for
from tests.ui.hand import Hand
from tests.ui.players import play_to_the_end

SAMPLES = Path(__file__).parents[1] / "samples"


def test_a_mistake_opens_the_replay_at_that_move_as_its_player_saw_it(open_window, qtbot, push, hasty_reviewer):
    window = open_window()
    window.staff.reviews.effort = 0.25
    window.start_game(setup_for("pic", 2, level="easy"), 1)
    hand = Hand(qtbot, window)
    play_to_the_end(hand)
    hand.click("finale:review")
    qtbot.waitUntil(lambda: any(button.text() == "Show me" for button in window.findChildren(QPushButton)))
    mistakes = window.sheets[-1].review.mistakes()
    assert [each.cost.mean for each in mistakes] == sorted((each.cost.mean for each in mistakes), reverse=True)
    assert isinstance(QApplication.focusWidget(), QPushButton)
    push(window, "Show me")
    assert hand.view == mistakes[0].decision.view
    assert (
        hand.sprites["advice"].look.title
        == f"Better: {window.page.director.table.move_text(mistakes[0].decision.view, mistakes[0].better)}"
    )
    hand.press(Qt.Key.Key_Right)
    assert "advice" not in hand.sprites
    hand.press(Qt.Key.Key_R)
    qtbot.waitUntil(lambda: bool(window.sheets))
    assert window.sheets[-1].review.mistakes() == mistakes


def test_a_game_under_house_rules_with_two_seats_held_is_reviewed_too(open_window, qtbot, push, hasty_reviewer):
    window = open_window()
    window.staff.reviews.effort = 0.02
    window.staff.reviews.open(read_record(SAMPLES / "toc-house-1.json"))
    qtbot.waitUntil(lambda: any(button.text() == "Show me" for button in window.findChildren(QPushButton)))
    push(window, "Show me")
    assert Hand(qtbot, window).sprites["advice"].look.title.startswith("Better: ")


def test_the_review_shows_progress_and_can_be_cancelled(open_window, push):
    window = open_window(thinker := SlowThinker())
    window.staff.reviews.effort = 0.02
    window.staff.reviews.open(read_record(SAMPLES / "pic-1.json"))
    QApplication.processEvents()
    sheet = window.sheets[-1]
    thinker.finish_one()
    assert (type(sheet), 0 < sheet.bar.value() < 100) == (MistakesSheet, True)
    push(window, "Cancel")
    thinker.finish_one()
    assert (window.sheets, thinker.asked) == ([], [])


def test_et_toque_is_gone_over_round_by_round(open_window, push):
    window = open_window()
    heard = []
    window.staff.reviews.open(record := read_record(SAMPLES / "toque-1.json"))
    sheet = window.sheets[-1]
    first_round = sheet.spoken()
    sheet.voice.said.connect(heard.append)
    push(window, "2")
    assert all(name in " ".join(heard) for name in record.setup.names())
    assert sheet.spoken()[1] != first_round[1]
    assert "guessed by" in first_round[-1]
