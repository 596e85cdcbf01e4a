from collections import UserList
from collections.abc import Callable

from tablee.ui.sheets.sheet import Sheet


class SheetStack(UserList[Sheet]):
    """The open sheets, of which only the last is shown."""

    def __init__(self, changed: Callable[[], None]) -> None:
        super().__init__()
        self._changed = changed

    def open(self, sheet: Sheet) -> None:
        if self:
            self[-1].hide()
        self.append(sheet)
        sheet.closed.connect(self.close_top)
        sheet.opens.connect(self.open)
        sheet.setGeometry(sheet.ground.rect())
        sheet.show()
        sheet.raise_()  # it may have been made before the page that it is to cover
        self._changed()
        sheet.build()
        sheet.voice.say(*sheet.spoken())

    def has(self, kind: type[Sheet]) -> bool:
        return any(isinstance(sheet, kind) for sheet in self)

    def close_top(self) -> None:
        self._discard_top()
        if self:
            self[-1].show()
        self._changed()
        if self:
            self[-1].uncovered()

    def close(self, sheet: Sheet) -> None:
        """Wherever it lies in the pile."""
        if sheet is self[-1]:
            self.close_top()
        else:
            self.remove(sheet)
            sheet.leave()
            sheet.deleteLater()

    def return_to_page(self) -> None:
        self.close_all()
        self._changed()

    def close_all(self) -> None:
        """For a page that is being left, and must not start again."""
        while self:
            self._discard_top()

    def _discard_top(self) -> None:
        sheet = self.pop()
        sheet.leave()
        sheet.hide()
        sheet.deleteLater()
