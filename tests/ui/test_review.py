from pathlib import Path

import pytest
from attrs import evolve
from PySide6.QtCore import QSizeF, Qt
from PySide6.QtWidgets import QApplication

from tablee.bots.appraisal import LEAST_COST, Comparison, Decision
from tablee.match.match import Match
from tablee.match.review import Finding
from tablee.match.study import Study
from tablee.store.game_file import read_record
from tablee.store.library import Library
from tablee.text.language import set_language
from tablee.ui.pages.playing import PlayPage
from tablee.ui.review.remarks import Remark
from tablee.ui.stage.sprites import OVERLAY
from tests.playing import SlowThinker, host_for, only_screen, play_on, setup_for
from tests.ui.hand import Fingers, Hand
from tests.ui.test_upright import SMALLEST, cramped_words, misplaced

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.fixture(scope="module")
def found():
    """What one test's analyst has found, the next need not."""
    return {}


@pytest.fixture
def reviewed(open_window, qtbot, hasty_reviewer, found):
    def reviewed(by=Hand, **window):
        host = host_for(setup_for("pic", 2, level="easy"))
        play_on(only_screen(host), choice=-1)
        window = open_window(**window)
        window.staff.reviews.analyst.effort = 0.1
        window.staff.reviews.analyst._found = found
        window.staff.reviews.open(host.live.record())
        return by(qtbot, window)

    return reviewed


def worst_of(hand):
    return next(each for each in hand.window.staff.reviews.study.review.findings() if each.is_mistake)


def play(hand, move):
    assert hand.client.play(move) is None
    hand.window.page.director.advance()
    QApplication.processEvents()
    return hand.sprites["advice"].look.title


@pytest.mark.parametrize("by", [Hand, Fingers])
def test_a_mistake_is_shown_on_the_table_as_its_player_saw_it(reviewed, by):
    hand = reviewed(by=by)
    worst = worst_of(hand)
    assert worst.comparison.gap >= LEAST_COST
    assert hand.sprites["remark:1:heading"].look.text == f"Move {worst.number + 1}"
    assert hand.sprites["remark:0:heading"].look.text.startswith("Your best")
    hand.click("remark:1:show")
    table = hand.window.page.director.table
    assert hand.view == worst.decision.view
    assert hand.sprites["advice"].look.title == f"Better: {table.move_text(hand.view, worst.comparison.good)}"
    hand.press(Qt.Key.Key_Right)
    assert "advice" not in hand.sprites
    hand.press(Qt.Key.Key_R)
    QApplication.processEvents()
    assert "chart" in hand.sprites


def test_a_click_on_the_chart_goes_to_that_move_and_the_timeline_spans_the_table(reviewed):
    hand = reviewed()
    page = hand.window.page
    number = list(hand.window.staff.reviews.study.review.chances())[2]
    hand.click(f"chart:{number}")
    assert (page.replay.moves_shown, page.timeline.value(), hand.view.viewer) == (number, number, 0)
    assert page.timeline.width() == hand.table.width()


def test_a_second_try_is_weighed_and_is_saved_only_once_it_is_played_on_as_practice(reviewed, tmp_path):
    hand = reviewed()
    worst = worst_of(hand)
    hand.click("remark:1:again")
    assert hand.view == worst.decision.view
    assert play(hand, worst.decision.played) == "That is the move that you made"
    hand.click("advice:again")
    other = next(move for move in hand.client.moves() if move not in (worst.comparison.good, worst.decision.played))
    play(hand, other)
    assert hand.sprites["advice"].look.words.startswith("It gives you about")
    hand.click("advice:again")
    assert play(hand, worst.comparison.good) == "That is the expert’s move!"
    assert (hand.client.played, Library(tmp_path).unfinished()) == (worst.number + 1, [])
    hand.click("advice:play-on")
    QApplication.processEvents()
    assert isinstance(hand.window.page, PlayPage)
    assert (hand.record().practice, hand.record().moves[worst.number]) == (True, f"0 {worst.comparison.good}")


def test_the_review_fits_a_phone(reviewed):
    hand = reviewed(language="fr")
    table = hand.window.page.director.table
    table.stage.setSize(QSizeF(*SMALLEST))
    set_language("fr")
    frame = hand.window.page.dress(table.frame(hand.view))
    frame = evolve(frame, sprites=[sprite for sprite in frame.sprites if sprite.z >= OVERLAY])
    assert "remark:1:again" in {sprite.id for sprite in frame.sprites}
    assert (misplaced(frame, SMALLEST), cramped_words([frame])) == ([], set())


def test_an_older_game_shows_progress_and_its_review_stops_when_it_is_left(open_window, qtbot):
    window = open_window(thinker := SlowThinker())
    window.staff.reviews.analyst.effort = 0.02
    window.staff.reviews.open(read_record(SAMPLES / "pic-1.json"))
    hand = Hand(qtbot, window)
    at_first = hand.sprites["review:progress"].rect.width()
    while not window.staff.reviews.study.review.is_charted:
        thinker.finish_one()
    qtbot.waitUntil(lambda: hand.sprites["review:progress"].rect.width() > at_first)
    assert "chart:curve" in hand.sprites
    hand.click("review:home")
    thinker.finish_one()
    assert thinker.asked == []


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


def test_a_second_try_is_of_the_reviewed_seat_and_of_one_move_alone(open_window, qtbot):
    window = open_window()
    window.settings.forced_moves = True
    record = read_record(SAMPLES / "toc-house-1.json")
    study = Study(record, 0, window.staff.reviews.analyst)
    study.seat = record.setup.people[-1]
    state = Match.replayed(record).rewound(0).state
    good, poor, *_others = state.moves(study.seat)
    finding = Finding(0, Decision("toc", state.view(study.seat), poor), Comparison(good, poor, 0.6, 0.4, 0.01))
    window.staff.reviews._try_again(study, Remark(finding, 1, "", "", ""))
    hand = Hand(qtbot, window)
    for _each_try in range(2):
        assert hand.view == finding.decision.view
        assert play(hand, good) == "That is the expert’s move!"
        hand.click("advice:again")
    assert not window.page.director.forced_moves.are_allowed
