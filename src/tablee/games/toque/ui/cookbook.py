"""The cookbook: every menu that was given a star at this computer."""

from collections import Counter
from functools import partial
from math import ceil
from pathlib import Path

from attrs import frozen
from PySide6.QtCore import QDate, QLocale, QRectF, QSizeF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLayout, QPushButton, QVBoxLayout, QWidget

from tablee.client.client import Client
from tablee.games.toque.packs.recipes import Recipe, RecipeStore
from tablee.games.toque.rules.events import MenusRevealed, SlateScored
from tablee.games.toque.text.wording import menu_text, theme_title
from tablee.games.toque.ui.looks import KEEPSAKE_SIZE, Keepsake
from tablee.store.causes import cannot_write
from tablee.text.direction import isolated
from tablee.text.language import _, current_language, ngettext
from tablee.ui.sheets.album import Album
from tablee.ui.sheets.message import MessageSheet
from tablee.ui.sheets.picture import PictureSheet
from tablee.ui.sheets.sheet import Sheet
from tablee.ui.sheets.shelf import Shelved, shelf
from tablee.ui.stage.look import Look
from tablee.ui.stage.pixmaps import PIXMAPS
from tablee.ui.style.widgets import is_upright, label, push_button, window_zoom
from tablee.ui.table.director import PICTURE_SCALE

PAGE = QSizeF(450, 240)
UPRIGHT_PAGE = QSizeF(384, 204)
WHOLE_PAGE = QSizeF(660, 352)  # what a page is painted at, before it is reduced
SHELF_HEIGHT = 512


@frozen
class Reduced(Look):
    keepsake: Keepsake

    def paint(self, painter: QPainter, box: QRectF) -> None:
        scale = box.width() / WHOLE_PAGE.width()
        painter.save()
        painter.scale(scale, scale)
        self.keepsake.paint(painter, QRectF(box.topLeft() / scale, box.size() / scale))
        painter.restore()


class Cookbook(Album):
    def collect(self, client: Client, round_number: int) -> None:
        events = client.steps.all_heard()
        rounds = [number for number, event in enumerate(events) if isinstance(event, MenusRevealed)]
        if len(rounds) < round_number:  # the game began in the middle of one
            return
        served, *later = events[rounds[round_number - 1] :]
        assert isinstance(served, MenusRevealed)
        themes = [event.theme for event in later if isinstance(event, SlateScored)]
        for cook, stars in Counter(star.to for star in client.stars if star.round == round_number).items():
            name = client.setup.seats[cook].name or client.setup.names()[cook]
            RecipeStore(self.folder).add(Recipe.of(served.menus[cook], themes[cook], served.lexicon, name, stars))

    def sheet(self, parent: QWidget) -> Sheet:
        return CookbookSheet(parent, RecipeStore(self.folder))


def _keepsake(recipe: Recipe) -> Keepsake:
    when = recipe.day()
    day = QLocale(current_language()).toString(QDate(when.year, when.month, when.day), "d MMMM yyyy")
    return Keepsake(recipe.dishes(), recipe.lexicon, recipe.theme, f"{isolated(recipe.cook)} · {day}", recipe.stars)


def _in_words(recipe: Recipe) -> str:
    lexicon = recipe.lexicon
    stars = ngettext("{count} star", "{count} stars", recipe.stars)
    return "\n".join((theme_title(recipe.theme, lexicon), menu_text(recipe.dishes(), lexicon), recipe.cook, stars))


class CookbookSheet(Sheet):
    paper_width = 1020

    def __init__(self, parent: QWidget, store: RecipeStore) -> None:
        super().__init__(parent)
        self._store = store
        self._recipes, self._unreadable = store.read()
        self._problem = ""

    def title(self) -> str:
        return _("The cookbook")

    def buttons(self) -> list[QPushButton]:
        done = push_button(_("Done"), self.closed.emit, "primary")
        if not self._recipes:
            return [done]
        return [push_button(_("Remove"), self._ask_to_remove), push_button(_("Picture"), self._show_picture), done]

    def body(self) -> QLayout:
        zoom = window_zoom(self)
        size, abreast = (UPRIGHT_PAGE, 1) if is_upright(self.size()) else (PAGE, 2)
        pieces = [Shelved(Reduced(_keepsake(each)), size, _in_words(each)) for each in self._recipes.values()]
        layout = QVBoxLayout()
        if pieces:
            self.pages = shelf(pieces, zoom)
            self.pages.setFixedHeight(
                round(min(SHELF_HEIGHT, ceil(len(pieces) / abreast) * (size.height() + 8) + 16) * zoom)
            )
            self.pages.setCurrentRow(0)
            self.pages.doubleClicked.connect(self._show_picture)
            layout.addWidget(self.pages)
        else:
            empty = _("It is empty so far. As you vote, give a star to a menu that you like, and it will be kept here.")
            layout.addWidget(label(empty, wraps=True))
        if self._unreadable:
            words = ngettext("{count} menu could not be read.", "{count} menus could not be read.", self._unreadable)
            layout.addWidget(label(words, "help"))
        if self._problem:
            layout.addWidget(label(self._problem, "problem", wraps=True))
        return layout

    def _chosen(self) -> Path:
        return list(self._recipes)[self.pages.currentRow()]

    def _show_picture(self) -> None:
        picture = PIXMAPS.get(_keepsake(self._recipes[self._chosen()]), KEEPSAKE_SIZE, PICTURE_SCALE)
        self.opens.emit(PictureSheet(self.ground, picture))

    def _ask_to_remove(self) -> None:
        path = self._chosen()
        words = menu_text(self._recipes[path].dishes(), self._recipes[path].lexicon)
        yes = (_("Remove"), partial(self._remove, path))
        self.opens.emit(MessageSheet(self.ground, _("Remove this menu from the cookbook?"), words, yes))

    def _remove(self, path: Path) -> None:
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            self._problem = cannot_write(path.name, error)
        self._recipes, self._unreadable = self._store.read()
        self.rebuild_soon()
