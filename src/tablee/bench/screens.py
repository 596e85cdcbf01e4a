"""A tour of every screen and sheet of the window."""

from collections.abc import Callable, Iterator
from random import Random

from PySide6.QtGui import QGuiApplication, QPixmap
from PySide6.QtWidgets import QPushButton

from tablee.bots.contract import Question, answer
from tablee.control.controller import Controller
from tablee.control.replay import Replay
from tablee.match.setup import quick_setup
from tablee.registry import game_ids, game_named
from tablee.text.language import _
from tablee.ui.app.bistro import Bistro
from tablee.ui.pages.home import HomePage
from tablee.ui.pages.table_page import TablePage
from tablee.ui.sheets.keys import KeysSheet
from tablee.ui.sheets.message import MessageSheet
from tablee.ui.sheets.picture import PictureSheet
from tablee.ui.sheets.sheet import Sheet

REVIEWED = ("toque", "pic")  # one for each kind of review


def play_on(controller: Controller) -> None:
    if controller.actor is not None:
        controller.play(
            answer(Question(controller.setup.game, "easy", controller.view(), str(controller.decisions_made)))
        )
    while controller.next_step():
        pass


def _sit(window: Bistro, game: str, people: int = 1) -> TablePage:
    window.start_game(quick_setup(game, Random(1), game_named(game).player_counts[-1], "easy", people), seed=1)
    assert isinstance(window.page, TablePage)
    return window.page


def _sheets_of_home(window: Bistro) -> Iterator[str]:
    assert isinstance(window.page, HomePage)
    for name, button in window.page.buttons.items():
        if name.startswith(("setup", "rules", "statistics", "settings", "about")):
            button.click()
            yield name
            window.sheets.close_top()


def _press(window: Bistro, words: str) -> None:
    buttons = window.sheets[-1].findChildren(QPushButton)
    next(button for button in buttons if button.text() == words).click()


def _pack_editor(window: Bistro) -> Iterator[str]:
    assert isinstance(window.page, HomePage)
    window.page.buttons["setup:toque"].click()
    _press(window, _("Your own words…"))
    yield "pack editor"
    QGuiApplication.clipboard().setText("ratatouille\npâté")
    _press(window, _("Paste a list"))
    yield "import"
    while window.sheets:
        window.sheets.close_top()


def _other_sheets(window: Bistro) -> Iterator[str]:
    picture = QPixmap(1200, 800)
    picture.fill()
    sheets: dict[str, Callable[[], Sheet]] = {
        "keys": lambda: KeysSheet(window),
        "message": lambda: MessageSheet(window, _("That did not work"), _("the disk is full")),
        "picture": lambda: PictureSheet(window, picture),
    }
    for name, make in sheets.items():
        window.sheets.open(make())
        yield name
        window.sheets.close_top()


def _tables(window: Bistro) -> Iterator[str]:
    for game in game_ids():
        page = _sit(window, game)
        yield f"table:{game}"
        play_on(page.controller)  # so that the game is kept
    page.log_button.click()
    page.director.advance()
    yield "log"
    page.log_button.click()
    page.menu_button.click()
    yield "pause"
    _sit(window, "toque", people=2)
    yield "curtain"
    for game in game_ids():
        window.teach(game)
        yield f"guided game:{game}"


def _ending(window: Bistro, game: str) -> Iterator[str]:
    page = _sit(window, game)
    while not page.controller.result:
        play_on(page.controller)
    page.director.advance()
    yield f"final screen:{game}"
    record = page.controller.record()
    window.replay(Replay(record))
    yield f"replay:{game}"
    window.reviews.open(record)
    yield f"review:{game}"


def tour(window: Bistro) -> Iterator[str]:
    """Yields each one's name while it is on show. The window starts at home, with no saved game."""
    yield "home"
    yield from _sheets_of_home(window)
    yield from _pack_editor(window)
    yield from _other_sheets(window)
    yield from _tables(window)
    window.go_home()
    yield "home with saved games"
    for game in REVIEWED:
        yield from _ending(window, game)
