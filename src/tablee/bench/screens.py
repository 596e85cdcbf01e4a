"""A tour of every screen and sheet of the window."""

from collections.abc import Callable, Iterator
from random import Random

from PySide6.QtGui import QGuiApplication, QPixmap
from PySide6.QtWidgets import QApplication, QPushButton

from tablee.bench.evening_screens import evening_screens
from tablee.bots.contract import Question, answer
from tablee.client.client import Client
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


def play_turn(client: Client) -> None:
    if client.actor is not None:
        client.play(answer(Question(client.setup.game, "easy", client.view, str(client.decisions_made))))
    while client.next_step():
        pass


def _sit(bistro: Bistro, game: str, people: int = 1) -> TablePage:
    bistro.start_game(quick_setup(game, Random(1), game_named(game).player_counts[-1], "easy", people), seed=1)
    assert isinstance(bistro.page, TablePage)
    return bistro.page


def _sheets_of_home(bistro: Bistro) -> Iterator[str]:
    assert isinstance(bistro.page, HomePage)
    for name, button in bistro.page.buttons.items():
        if name.startswith(("setup", "rules", "album", "deal", "players", "settings", "about")):
            button.click()
            yield name
            bistro.sheets.close_top()


def _press(bistro: Bistro, words: str) -> None:
    buttons = bistro.sheets[-1].findChildren(QPushButton)
    next(button for button in buttons if button.text() == words).click()


def _pack_editor(bistro: Bistro) -> Iterator[str]:
    assert isinstance(bistro.page, HomePage)
    bistro.page.buttons["setup:toque"].click()
    _press(bistro, _("Your own words…"))
    yield "pack editor"
    QGuiApplication.clipboard().setText("ratatouille\npâté")
    _press(bistro, _("Paste a list"))
    yield "import"
    while bistro.sheets:
        bistro.sheets.close_top()


def _other_sheets(bistro: Bistro) -> Iterator[str]:
    picture = QPixmap(1200, 800)
    picture.fill()
    sheets: dict[str, Callable[[], Sheet]] = {
        "keys": lambda: KeysSheet(bistro),
        "message": lambda: MessageSheet(bistro, _("That did not work"), _("the disk is full")),
        "picture": lambda: PictureSheet(bistro, picture),
    }
    for name, make in sheets.items():
        bistro.sheets.open(make())
        yield name
        bistro.sheets.close_top()


def _tables(bistro: Bistro) -> Iterator[str]:
    for game in game_ids():
        page = _sit(bistro, game)
        yield f"table:{game}"
        play_turn(page.client)  # so that the game is kept
    page.log_button.click()
    page.director.advance()
    yield "log"
    page.log_button.click()
    page.menu_button.click()
    yield "pause"
    _press(bistro, _("Resign"))
    yield "resign"
    _sit(bistro, "toque", people=2)
    yield "curtain"
    for game in game_ids():
        bistro.staff.new_games.teach(game)
        yield f"guided game:{game}"


def _ending(bistro: Bistro, game: str) -> Iterator[str]:
    page = _sit(bistro, game)
    while not page.client.view.result:
        play_turn(page.client)
    page.director.advance()
    yield f"final screen:{game}"
    record = bistro.staff.tables.record()
    assert record
    bistro.staff.tables.replay(record)
    yield f"replay:{game}"
    bistro.staff.reviews.open(record)
    yield f"review:{game}"


def _players(bistro: Bistro) -> Iterator[str]:
    bistro.staff.go_home()
    bistro.staff.players.open()
    yield "players with results"
    _press(bistro, _("Edit…"))
    yield "name and face"
    bistro.sheets.close_top()
    QApplication.processEvents()  # the page is rebuilt once uncovered, before anyone could press
    _press(bistro, _("History"))
    yield "history"


def tour(bistro: Bistro) -> Iterator[str]:
    """Yields each one's name while it is on show. The window starts at home, with no saved game."""
    yield "home"
    yield from _sheets_of_home(bistro)
    yield from _pack_editor(bistro)
    yield from _other_sheets(bistro)
    yield from evening_screens(bistro)
    yield from _tables(bistro)
    bistro.staff.go_home()
    yield "home with saved games"
    for game in REVIEWED:
        yield from _ending(bistro, game)
    yield from _players(bistro)
