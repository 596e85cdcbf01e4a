"""Takes the screenshots in docs/pictures, off screen and from seeded games: `python3 run.py pictures`."""

from collections.abc import Callable
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from phone_pictures import phone_pictures
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QApplication

from tablee.bench.evening_screens import show_lobby
from tablee.bench.history import make_up_a_past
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
WIDTH = 1600
HEIGHT = 900
GAP = 8


def suggestion(page: PlayPage, level: str = "medium") -> Move:
    client = page.client
    return Question(client.setup.game, level, client.view, str(client.decisions_made))()


def play(
    bistro: Bistro, game: str, *, players: int, seed: int, until: Callable[[Any], object], level: str = "medium"
) -> PlayPage:
    bistro.start_game(quick_setup(game, Random(seed), players), seed)
    QApplication.processEvents()
    page = bistro.page
    assert isinstance(page, PlayPage)
    while not until(page.client.view):
        assert page.client.play(suggestion(page, level)) is None
        page.director.advance()
    return page


def photograph(bistro: Bistro) -> QImage:
    for _turn in range(3):  # a sheet is laid out over a few
        QApplication.processEvents()
    return bistro.grab().toImage()


def save(name: str, *pictures: QImage) -> None:
    """Several go two abreast."""
    across = min(2, len(pictures))
    width, height = WIDTH // across, HEIGHT // across
    down = len(pictures) // across
    sheet = QImage(across * (width + GAP) - GAP, down * (height + GAP) - GAP, QImage.Format.Format_RGB32)
    sheet.fill(Qt.GlobalColor.white)
    with QPainter(sheet) as painter:
        for number, picture in enumerate(pictures):
            line, column = divmod(number, across)
            place = QRect(column * (width + GAP), line * (height + GAP), width, height)
            painter.drawImage(place, picture.scaled(place.size(), mode=Qt.TransformationMode.SmoothTransformation))
    write(name, sheet)


def write(name: str, picture: QImage) -> None:
    if not picture.save(str(FOLDER / name), quality=88):
        raise OSError(f"cannot write {FOLDER / name}")
    print(FOLDER / name)


def is_mid_race(view: Any) -> bool:
    has_begun = view.parked(0) and view.track().has_pawn_out(0)
    return has_begun and not view.swapping and len(view.hands[0]) > 3


def take_all(bistro: Bistro) -> None:
    home = photograph(bistro)
    page = play(bistro, "toque", players=4, seed=15, until=lambda _view: True)
    page.client.set_draft(suggestion(page, "expert"))
    page.director.advance()
    save("toque.jpg", photograph(bistro))

    tables = []
    for game, players, until in (
        ("pic", 3, lambda view: view.bag_size < 28 and not view.to_take),
        ("toc", 4, is_mid_race),
        ("boursicocotte", 4, lambda view: len(view.pile) < 18 and view.phase == "bid" and view.auction.bid),
    ):
        play(bistro, game, players=players, seed=3, until=until)
        tables.append(photograph(bistro))
    save("tables.jpg", *tables, home)

    page = play(bistro, "pic", players=2, seed=3, until=lambda view: view.bag_size < 30 and not view.to_take)
    page.hint_button.click()
    hint = photograph(bistro)
    play(bistro, "pic", players=2, seed=3, until=lambda view: view.result, level="easy")
    record = bistro.staff.tables.record()
    assert record
    bistro.staff.reviews.open(record)
    save("learning.jpg", hint, photograph(bistro))

    show_lobby(bistro, guests=3)
    save("lobby.jpg", photograph(bistro))

    for name, picture in phone_pictures(bistro).items():
        write(name, picture)

    make_up_a_past(bistro.library, games=160)
    bistro.staff.go_home()
    bistro.staff.players.open()
    players_page = photograph(bistro)
    bistro.staff.players.open_history()
    save("players.jpg", players_page, photograph(bistro))


if __name__ == "__main__":
    start_qt(off_screen=True)
    with TemporaryDirectory() as folder:
        bistro = Bistro(Preferences(None, "en"), InlineThinker(), Library(Path(folder)))
        bistro.settings.speed = "instant"
        bistro.speaker.volume = 0
        bistro.resize(WIDTH, HEIGHT)
        bistro.show()
        take_all(bistro)
        dispose(bistro)
