"""A list whose items are pieces."""

from collections.abc import Sequence

from attrs import frozen
from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QListView, QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from tablee.ui.stage.look import Look
from tablee.ui.stage.looks import Glow
from tablee.ui.style.painting import SMOOTH, inset
from tablee.ui.style.widgets import styled

MARGIN = 4  # room for the glow


@frozen
class Shelved:
    look: Look
    size: QSizeF
    name: str


class _Painter(QStyledItemDelegate):
    def __init__(self, parent: QWidget, pieces: Sequence[Shelved], zoom: float) -> None:
        super().__init__(parent)
        self._pieces = pieces
        self._zoom = zoom

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        cell = QRectF(option.rect)
        place = inset(QRectF(cell.topLeft() / self._zoom, cell.size() / self._zoom), MARGIN)
        painter.save()
        painter.setRenderHints(SMOOTH)
        painter.scale(self._zoom, self._zoom)
        self._pieces[index.row()].look.paint(painter, place)
        if option.state & QStyle.StateFlag.State_Selected:
            Glow().paint(painter, place)
        painter.restore()


def shelf(pieces: Sequence[Shelved], zoom: float) -> QListWidget:
    """They run on from line to line, like words."""
    view = styled(QListWidget(), "shelf")
    view.setFlow(QListView.Flow.LeftToRight)
    view.setWrapping(True)
    view.setResizeMode(QListView.ResizeMode.Adjust)
    view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    view.setItemDelegate(_Painter(view, pieces, zoom))
    view.addItems([piece.name for piece in pieces])
    for row, piece in enumerate(pieces):
        view.item(row).setSizeHint(((piece.size + QSizeF(2 * MARGIN, 2 * MARGIN)) * zoom).toSize())
    return view
