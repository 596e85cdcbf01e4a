from PySide6.QtWidgets import QFormLayout, QLayout, QVBoxLayout

from tablee import __version__
from tablee.registry import game_ids, manifest_of
from tablee.text.language import _
from tablee.ui.sheets.sheet import Sheet
from tablee.ui.style.widgets import label


def _credits() -> dict[str, str]:
    return {manifest.title: manifest.credit() for manifest in map(manifest_of, game_ids())}


def _disclaimer() -> str:
    return _(
        "This is an unofficial edition, which the games’ authors and publishers have neither made nor approved. "
        "The names of the games belong to their owners. If you enjoy a game here, buy its box."
    )


def _licences() -> str:
    return _(
        "Tablée’s code, pictures, sounds and words are its own, under the MIT licence. It uses Qt and PySide6 under "
        "the GNU LGPL, version 3, and the fonts Source Sans Pro, Source Serif Pro and Fredoka One under the SIL Open "
        "Font License. NOTICES.md, which comes with the program, lists everything that it uses."
    )


class AboutSheet(Sheet):
    paper_width = 660

    def title(self) -> str:
        return f"Tablée {__version__}"

    def spoken(self) -> list[str]:
        return [self.title(), *(line for credit in _credits().items() for line in credit), _disclaimer(), _licences()]

    def body(self) -> QLayout:
        layout = QVBoxLayout()
        games = QFormLayout()
        for title, credit in _credits().items():
            games.addRow(label(title, "heading"), label(credit))
        layout.addLayout(games)
        layout.addWidget(label(_disclaimer(), wraps=True))
        layout.addWidget(label(_licences(), "help", wraps=True))
        return layout
