"""The form for one tile or theme, with its preview."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QComboBox, QCompleter, QFormLayout, QGridLayout, QLineEdit, QWidget

from tablee.games.toque.packs.entries import name_of
from tablee.games.toque.rules import pack
from tablee.games.toque.rules.custom import MAX_FLAVOUR, MAX_TITLE, MAX_WORD, CustomPack
from tablee.games.toque.rules.pack import Role
from tablee.games.toque.text.wording import role_name
from tablee.games.toque.ui.flow import magnet_height, magnet_width
from tablee.games.toque.ui.looks import MagnetLook, NumberedTheme
from tablee.text.language import _, current_language
from tablee.ui.style.fonts import HEADING
from tablee.ui.style.materials import framed_slate
from tablee.ui.style.painting import SMOOTH, around
from tablee.ui.style.widgets import DropDown, label, window_zoom

TAGS_ASKED = 3
TILES_ASKED = 6
PREVIEW_HEIGHT = 124


class Preview(QWidget):
    def __init__(self, row: Callable[[], Mapping[str, str]], zoom: float) -> None:
        super().__init__()
        self._row = row
        self._zoom = zoom
        self.setFixedHeight(round(PREVIEW_HEIGHT * zoom))

    def paintEvent(self, event: QPaintEvent) -> None:
        row = self._row()
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            painter.scale(self._zoom, self._zoom)
            centre = framed_slate(painter, QRectF(0, 0, self.width() / self._zoom, PREVIEW_HEIGHT), 7).center()
            if "title" in row:
                NumberedTheme(1, row["title"] or "…", row["flavour"]).paint(painter, around(centre, 316, 94))
            else:
                word = row["word"] or "…"
                place = around(centre, magnet_width(word, HEADING), magnet_height(HEADING))
                MagnetLook(Role(row["role"]), word, HEADING).paint(painter, place)


class EntryForm(QWidget):
    """It reads and gives the same row as a list does, so that both go through the same checks."""

    def __init__(self, parent: QWidget, custom: CustomPack, is_theme: bool, row: Mapping[str, str]) -> None:
        super().__init__(parent)
        self.fields: dict[str, list[QLineEdit | QComboBox]] = {}
        self._preview = Preview(self.row, window_zoom(parent))
        self._form = QFormLayout(self)
        self._form.setContentsMargins(0, 0, 0, 0)
        self._form.addRow(self._preview)
        if is_theme:
            self._add_theme_fields(row, custom)
        else:
            self._add_tile_fields(row)

    def _add_theme_fields(self, row: Mapping[str, str], custom: CustomPack) -> None:
        lang = current_language()
        names = [tile.word for tile in custom.tiles] + [name_of(tile, lang, custom) for tile in pack.tiles()]
        suited = _padded(row.get("tiles", "").splitlines(), TILES_ASKED)
        self._add("title", _("Title"), self._line(row.get("title", ""), MAX_TITLE))
        self._add("flavour", _("Flavour"), self._line(row.get("flavour", ""), MAX_FLAVOUR))
        self._add("tiles", _("Tiles that suit it"), *(self._tile(name, names) for name in suited))

    def _add_tile_fields(self, row: Mapping[str, str]) -> None:
        lang = current_language()
        roles = {role.value: role_name(role) for role in Role}
        genders = {"m": _("masculine"), "f": _("feminine")}
        names = [name_of(tile, lang) for tile in pack.tiles()]
        tag_rows = sorted(pack.read_rows("tags.csv"), key=lambda each: each[lang])
        tags = {"": ""} | {each["id"]: each[lang] for each in tag_rows}
        chosen = [tag for tag in row.get("tags", "").split(", ") if tag]
        self._add("word", _("Word"), self._line(row.get("word", ""), MAX_WORD))
        self._add("role", _("Kind"), self._choice(roles, row.get("role", "food")))
        self._add("gender", _("In French"), self._choice(genders, row.get("gender", "m")))
        self._add("plural", _("Plural, if irregular"), self._line(row.get("plural", ""), MAX_WORD + 2))
        self._add("like", _("It resembles"), self._tile(row.get("like", ""), names))
        self._add("tags", _("Or it is"), *(self._choice(tags, tag) for tag in _padded(chosen, TAGS_ASKED)))

    def row(self) -> dict[str, str]:
        def value(field: QLineEdit | QComboBox) -> str:
            return str(field.currentData() or "") if isinstance(field, QComboBox) else field.text().strip()

        return {key: "\n".join(filter(None, map(value, fields))) for key, fields in self.fields.items()}

    def _add(self, key: str, caption: str, *fields: QLineEdit | QComboBox) -> None:
        self.fields[key] = list(fields)
        grid = QGridLayout()
        for index, field in enumerate(fields):
            field.setAccessibleName(caption)
            grid.addWidget(field, index // 3, index % 3)
        self._form.addRow(label(caption, "caption"), grid)

    def _line(self, text: str, longest: int) -> QLineEdit:
        line = QLineEdit(text, maxLength=longest)
        line.textChanged.connect(self._preview.update)
        return line

    def _tile(self, text: str, names: list[str]) -> QLineEdit:
        line = QLineEdit(text, placeholderText=_("type a tile…"))
        completer = QCompleter(sorted(names), line)
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        completer.setFilterMode(Qt.MatchFlag.MatchContains)
        line.setCompleter(completer)
        return line

    def _choice(self, choices: Mapping[str, str], current: str) -> QComboBox:
        box = DropDown(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        for value, words in choices.items():
            box.addItem(words, value)
        box.setCurrentIndex(box.findData(current))
        box.currentIndexChanged.connect(lambda _index: self._preview.update())
        return box


def _padded(values: list[str], count: int) -> list[str]:
    return values + [""] * (count - len(values))
