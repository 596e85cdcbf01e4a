"""Plays a game of bots off screen, and photographs each of its phases."""

from pathlib import Path

from tablee.bots.thinker import InlineThinker
from tablee.match.record import Record
from tablee.match.setup import Setup
from tablee.rules.contract import Result
from tablee.store.library import Library
from tablee.ui.app.application import dispose, start_qt
from tablee.ui.app.bistro import Bistro
from tablee.ui.app.preferences import Preferences
from tablee.ui.pages.table_page import TablePage


def photograph_game(setup: Setup, seed: int, language: str | None, folder: Path) -> tuple[Record, Result]:
    start_qt(off_screen=True)
    bistro = Bistro(Preferences(None, language), InlineThinker(), Library(folder))  # a game of bots writes no autosave
    bistro.settings.speed = "instant"
    bistro.speaker.volume = 0
    bistro.show()
    bistro.start_game(setup, seed)
    page = bistro.page
    assert isinstance(page, TablePage)
    pictures: dict[str, bool] = {}

    def photograph() -> None:
        phase = page.stage_widget.frame.phase
        if phase and phase not in pictures:
            pictures[phase] = bistro.grab().save(str(folder / f"{len(pictures) + 1:02}-{phase}.png"))

    page.director.shown.connect(photograph)
    page.director.set_paused(False)  # with no pauses and no waiting for bots, this returns when the game is over
    record = bistro.staff.tables.record()
    result = page.client.view.result
    bistro.close()
    dispose(bistro)
    if not all(pictures.values()):
        raise OSError("a picture could not be saved")
    assert record and result
    return record, result
