"""Takes the screenshots in docs/pictures, off screen and from seeded games: `python3 run.py pictures`."""

from collections.abc import Callable
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QApplication

from tablee.bots.contract import Question
from tablee.bots.thinker import InlineThinker
from tablee.match.setup import quick_setup
from tablee.rules.contract import Move
from tablee.store.library import Library
from tablee.ui.app.application import dispose, start_qt
from tablee.ui.app.bistro import Bistro
from tablee.ui.app.preferences import Preferences
from tablee.ui.pages.playing import PlayPage

FOLDER = Path(__file__).resolve().parents[1] / "docs" / "pictures"
WIDTH, HEIGHT, GAP = 1600, 900, 8


def suggestion(page: PlayPage, level: str = "medium") -> Move:
    controller = page.controller
    return Question(controller.setup.game, level, controller.view(), str(controller.decisions_made))()


def play(
    window: Bistro, game: str, players: int, seed: int, until: Callable[[Any], object], level: str = "medium"
) -> PlayPage:
    window.start_game(quick_setup(game, Random(seed), players), seed)
    QApplication.processEvents()
    page = window.page
    assert isinstance(page, PlayPage)
    while not until(page.controller.view()):
        assert page.controller.play(suggestion(page, level)) is None
        page.director.advance()
    return page


def photograph(window: Bistro) -> QImage:
    for _turn in range(3):  # a sheet is laid out over a few
        QApplication.processEvents()
    return window.grab().toImage()


def save(name: str, *pictures: QImage) -> None:
    """Several go two abreast."""
    across = min(2, len(pictures))
    width, height = WIDTH // across, HEIGHT // across
    sheet = QImage(
        across * (width + GAP) - GAP, len(pictures) // across * (height + GAP) - GAP, QImage.Format.Format_RGB32
    )
    sheet.fill(Qt.GlobalColor.white)
    with QPainter(sheet) as painter:
        for number, picture in enumerate(pictures):
            line, column = divmod(number, across)
            place = QRect(column * (width + GAP), line * (height + GAP), width, height)
            painter.drawImage(place, picture.scaled(place.size(), mode=Qt.TransformationMode.SmoothTransformation))
    if not sheet.save(str(FOLDER / name), quality=88):
        raise OSError(f"cannot write {FOLDER / name}")
    print(FOLDER / name)


def take_all(window: Bistro) -> None:
    home = photograph(window)
    page = play(window, "toque", 4, 15, lambda _view: True)
    page.controller.set_draft(suggestion(page, "expert"))
    page.director.advance()
    save("toque.jpg", photograph(window))

    tables = []
    for game, players, until in (
        ("pic", 3, lambda view: view.bag_size < 28 and not view.to_take),
        ("toc", 4, lambda view: view.parked(0) and not view.swapping and len(view.hands[0]) > 3),
        ("boursicocotte", 4, lambda view: len(view.pile) < 18 and view.phase == "bid" and view.auction.bid),
    ):
        play(window, game, players, 3, until)
        tables.append(photograph(window))
    save("tables.jpg", *tables, home)

    play(window, "pic", 2, 3, lambda view: view.bag_size < 30 and not view.to_take).hint_button.click()
    hint = photograph(window)
    window.reviews.open(play(window, "pic", 2, 3, lambda view: view.result, "easy").controller.record())
    save("learning.jpg", hint, photograph(window))


if __name__ == "__main__":
    start_qt(off_screen=True)
    with TemporaryDirectory() as folder:
        window = Bistro(Preferences(None, "en"), InlineThinker(), Library(Path(folder)))
        window.settings.speed, window.speaker.volume = "instant", 0
        window.resize(WIDTH, HEIGHT)
        window.show()
        take_all(window)
        dispose(window)
