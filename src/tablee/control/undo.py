"""Taking moves back, and putting them back again."""

from tablee.control.controller import Controller
from tablee.match.record import Record


class Undo:
    def __init__(self, controller: Controller) -> None:
        self._controller = controller
        self._undone: list[Record] = []
        self._decisions = controller.decisions_made

    @property
    def can_undo(self) -> bool:
        return self._controller.last_decision() is not None

    @property
    def makes_practice(self) -> bool:
        number = self._controller.last_decision()
        return number is not None and self._controller.is_spoilt_by_rewinding(number)

    @property
    def can_redo(self) -> bool:
        if self._decisions != self._controller.decisions_made:
            self._undone, self._decisions = [], self._controller.decisions_made
        return bool(self._undone)

    def undo(self) -> None:
        if (number := self._controller.last_decision()) is not None:
            self._undone = [*(self._undone if self.can_redo else ()), self._controller.record()]
            self._controller.rewind(number)

    def redo(self) -> None:
        if self.can_redo:
            self._controller.restore(self._undone.pop())
